//! Where the Play tab meets the rest of the model.

use std::rc::Rc;

use super::{Action, Effect, Model, context};
use crate::{
    app::{
        protocol::Task,
        state::{
            keyboard::ESCAPE,
            play::{
                Mode, PlayTab,
                countdown::BestAnswer,
                duel::{self, Duel},
            },
            tab::Tab,
        },
    },
    cards::Game,
};

const FULL_SCREEN_KEY: char = 'f';

impl Model {
    fn mode_on_show(&self) -> Option<Mode> {
        (self.tab() == Tab::Play).then_some(self.places.play)
    }

    /// The duel, if it is on screen.
    pub fn duel_in_play(&self) -> Option<&Duel> {
        let on_screen = self.mode_on_show() == Some(Mode::Duel);
        let can_be_played = on_screen && self.cache.pool(&Game::default()).is_some();
        self.duel.as_ref().as_ref().filter(|duel| can_be_played && !duel.is_paused)
    }

    /// Whether anything needs [`Action::Tick`].
    pub fn is_timed(&self) -> bool {
        self.play.is_timed(self.mode_on_show(), self.games.game())
            || self.duel_in_play().is_some_and(Duel::is_timed)
    }

    /// A line to send with the link.
    pub fn shared_line(&self) -> Option<String> {
        if self.tab() == Tab::Calculator {
            return self.calculator.shared_line(
                &self.places.calculator,
                &self.seen,
                self.language(),
            );
        }
        self.play.shared_line(self.mode_on_show()?, &self.records, self.now.day, self.language())
    }

    pub(super) fn tick(&mut self, passed: u32) {
        let (on_show, game) = (self.mode_on_show(), self.games.game());
        if self.play.is_timed(on_show, game) {
            Rc::make_mut(&mut self.play).tick(passed, on_show, &mut context!(self));
        }
        if self.duel_in_play().is_some_and(Duel::is_timed) {
            self.reduce(duel::Action::Tick(passed).into());
        }
    }

    /// Adds the time since the last action to the hand or round that was on screen.
    pub(super) fn read_stopwatch(&mut self, action: &Action) {
        if *action == Action::Wake {
            return;
        }
        let lap = self.stopwatch.lap(self.now);
        let was_in_view = *action != Action::InView(true) && self.places.dialog.is_none();
        if let Some(mode) = self.mode_on_show().filter(|_| was_in_view && lap > 0) {
            PlayTab::spend(&mut self.play, lap, mode, self.games.game());
        }
    }

    pub(super) fn deal_play(&mut self) {
        let context = &mut context!(self);
        PlayTab::deal(&mut self.play, &mut self.places.play, &mut self.cache, context);
        let mode = self.places.play;
        self.play.fill_cache(mode, context.games.game(), context.now.day, &mut self.cache);
        PlayTab::note_help(&mut self.play, mode, context);
        let round = self.play.countdown(mode);
        if let Some(best) = round.and_then(|round| BestAnswer::of(&round.board.puzzle, &self.work))
        {
            self.play.award_stars(mode, &best, &mut self.records);
        }
    }

    pub(super) fn play_cards_on_show(&mut self) -> Effect {
        let on_show = self.cards_on_show();
        let is_covered = self.hides_answers() && !on_show.disclosure.is_revealed;
        let Some(Ok(puzzle)) = on_show.puzzle else { return Effect::Change };
        let context = &mut context!(self);
        self.places.play = Rc::make_mut(&mut self.play).bring(puzzle, is_covered, context);
        self.places.tab = Tab::Play;
        context.effect
    }

    pub(super) fn play_task(&self) -> Option<Task> {
        self.play.task(self.places.play, self.games.game(), self.now.day, &self.cache)
    }

    /// Keeps what the worker has finished, so that the tab can ask it for something else.
    pub(super) fn keep_reply(&mut self) {
        if let (Some(task), Some(report)) = (self.work.task(), self.work.report())
            && self.tab() == Tab::Play
            && matches!(task, Task::Deal { .. } | Task::Answers { .. } | Task::NewLevel(_))
        {
            Rc::make_mut(&mut self.cache).receive(task, report);
        }
    }

    pub(super) fn play_key(&self, key: char) -> Option<Action> {
        let is_projecting = self.places.is_projecting;
        if key == FULL_SCREEN_KEY || (key == ESCAPE && is_projecting) {
            return Some(Action::Project(!is_projecting));
        }
        if let Some(screen) = self.level_screen().filter(|_| key != ESCAPE) {
            return self.calculator.action_for_key(key, &screen).map(Action::Calculator);
        }
        match self.duel_in_play() {
            Some(duel) => duel.action_for_key(key).map(Action::Duel),
            None => {
                let action = self.play.action_for_key(key, self.places.play, self.games.game());
                action.map(Action::Play)
            }
        }
    }
}
