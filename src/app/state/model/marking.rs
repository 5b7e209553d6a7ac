//! Connects marking to the worker, to Review and to the Play board.

use std::rc::Rc;

use super::{Effect, Model, context};
use crate::app::{
    protocol::Task,
    state::{
        cards::marking::{MarkedQuestion, Sheet, SheetOnShow},
        play::SetName,
        tab::Tab,
    },
};

impl Model {
    pub(super) fn is_marking(&self) -> bool {
        self.tab() == Tab::Cards && self.places.cards.panel.is_marking()
    }

    pub fn sheet_on_show(&self) -> SheetOnShow {
        self.cards.sheet.on_show(&self.findings, &self.games.game())
    }

    /// Whether the question's correct solution stays hidden until the user taps to reveal it.
    pub fn hides_right_way(&self, marked: &MarkedQuestion) -> bool {
        let by_link =
            marked.puzzle.as_ref().is_some_and(|it| self.cards.is_hidden_by_link(it.numbers()));
        let hand = &marked.question.hand;
        let is_revealed =
            hand.disclosure.is_revealed && hand.disclosure.puzzle == marked.exercise.hand;
        (self.preferences.hide_answers || by_link) && !is_revealed
    }

    pub(super) fn marking_task(&self) -> Option<Task> {
        self.sheet_on_show().task(self.work.task().filter(|_| !self.work.is_finished()))
    }

    pub(super) fn keep_findings(&mut self) {
        if let (Some(task), Some(report)) = (self.work.task(), self.work.report())
            && self.is_marking()
        {
            Rc::make_mut(&mut self.findings).receive(
                task,
                report,
                &self.cards.sheet,
                &self.games.game(),
            );
        }
    }

    pub(super) fn settle_marking(&mut self) {
        Sheet::settle_early_enter(&mut self.cards, &self.findings, &self.games.game());
        self.sheet_on_show().update_review(&mut self.cards, &mut context!(self));
    }

    pub(super) fn play_misses(&mut self) -> Effect {
        let hands = self.sheet_on_show().missed_hands();
        let Some(game) = hands.first().map(|hand| self.games.game_of(hand)) else {
            return Effect::Change;
        };
        let (tab, context) = (Rc::make_mut(&mut self.play), &mut context!(self));
        self.places.play = tab.bring_set(SetName::Missed, hands, game, context);
        self.places.tab = Tab::Play;
        context.effect
    }
}
