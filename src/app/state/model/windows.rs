//! What two windows share, and what each keeps to itself. They share what was achieved: records,
//! ticks, settings, worksheets, the marked sheet, and any game with a score or a clock. Each keeps its own place,
//! hand and level, and a window that opens finds those of the last one to change them.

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
    /// Puts back this window's own, after the shared parts have been read from another.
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

    /// Whether a move that was meant for `other` still means the same.
    pub(in crate::app::state) fn shows_same_play(&self, other: &Model) -> bool {
        let (mode, game) = (self.places.play, self.games.game());
        self.play.round(mode, game) == other.play.round(mode, game)
            && self.play.countdown(mode) == other.play.countdown(mode)
            && self.duel_in_play() == other.duel_in_play()
    }
}
