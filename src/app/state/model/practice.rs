//! Where the Practice tab meets the rest of the model.

use std::rc::Rc;

use super::{Action, Model, context};
use crate::{
    app::{
        protocol::Task,
        state::{
            practice::{
                Mode, PracticeTab,
                duel::{self, Duel},
            },
            tab::Tab,
        },
    },
    cards::Game,
};

impl Model {
    /// The duel, if it is on screen.
    pub fn duel_in_play(&self) -> Option<&Duel> {
        let on_screen = self.tab() == Tab::Practice && self.places.practice == Mode::Duel;
        let can_be_played = on_screen && self.cache.pool(&Game::default()).is_some();
        self.duel.as_ref().as_ref().filter(|duel| can_be_played && !duel.is_paused)
    }

    /// Whether anything needs [`Action::Tick`].
    pub fn is_timed(&self) -> bool {
        self.practice.is_timed() || self.duel_in_play().is_some_and(Duel::is_timed)
    }

    /// A line to send with the link.
    pub fn shared_line(&self) -> Option<String> {
        let line = || self.practice.shared_line(self.places.practice, self.language());
        (self.tab() == Tab::Practice).then(line).flatten()
    }

    pub(super) fn tick(&mut self, passed: u32) {
        if self.practice.is_timed() {
            Rc::make_mut(&mut self.practice).tick(passed, &mut self.records);
        }
        if self.duel_in_play().is_some_and(Duel::is_timed) {
            self.reduce(duel::Action::Tick(passed).into());
        }
    }

    pub(super) fn deal_practice(&mut self) {
        let context = &mut context!(self);
        PracticeTab::deal(&mut self.practice, &mut self.places.practice, &mut self.cache, context);
    }

    pub(super) fn practice_task(&self) -> Option<Task> {
        self.practice.task(self.places.practice, self.games.game(), &self.cache)
    }

    /// Keeps what the worker has finished, so that the tab can ask it for something else.
    pub(super) fn keep_reply(&mut self) {
        if let (Some(task), Some(report)) = (self.work.task(), self.work.report())
            && self.tab() == Tab::Practice
            && matches!(task, Task::Deal { .. } | Task::Answers { .. })
        {
            Rc::make_mut(&mut self.cache).receive(task, report);
        }
    }

    pub(super) fn practice_key(&self, key: char) -> Option<Action> {
        match self.duel_in_play() {
            Some(duel) => duel.action_for_key(key).map(Action::Duel),
            None => {
                let action =
                    self.practice.action_for_key(key, self.places.practice, self.games.game());
                action.map(Action::Practice)
            }
        }
    }
}
