//! What browser windows share. They share records, ticks, settings, worksheets, the marked sheet,
//! and any game with a score or a clock. Each keeps its own place, hand and level, and a new window
//! starts with the ones that were saved last.

use std::rc::Rc;

use super::{Model, Part};
use crate::app::state::calculator::CalculatorTab;

impl Part {
    pub fn is_shared(self) -> bool {
        match self {
            Part::Cards | Part::Places => false,
            Part::Preferences
            | Part::Games
            | Part::Sheet
            | Part::Calculator
            | Part::Play
            | Part::Duel
            | Part::Print
            | Part::Records
            | Part::Seen => true,
        }
    }
}

impl Model {
    /// Restores this window's own state from `ours`, after reading shared parts that another window
    /// stored.
    pub(in crate::app::state) fn keep_on_show(&mut self, ours: &Model) {
        self.places = ours.places.clone();

        let games = Rc::make_mut(&mut self.games);
        games.chosen = ours.games.chosen;
        games.draft = ours.games.draft.clone();

        if Part::Sheet.differs(ours, self) {
            Rc::make_mut(&mut self.cards).sheet_mut().keep_in_hand(&ours.cards.sheet);
        }

        let played = self.calculator.played.clone();
        self.calculator = Rc::new(CalculatorTab { played, ..(*ours.calculator).clone() });

        let play = Rc::make_mut(&mut self.play);
        play.grade = ours.play.grade;
        play.rounds = ours.play.rounds.clone();

        Rc::make_mut(&mut self.print).visits = ours.print.visits.clone();
    }

    /// Whether both models show the same hand, round or duel, so that a move made in `other` is
    /// still valid.
    pub(in crate::app::state) fn shows_same_play(&self, other: &Model) -> bool {
        let (mode, game) = (self.places.play, self.games.game());
        self.play.round(mode, game) == other.play.round(mode, game)
            && self.play.countdown(mode) == other.play.countdown(mode)
            && self.duel_in_play() == other.duel_in_play()
    }
}
