//! As many hands as can be solved in two minutes.

use std::rc::Rc;

use super::round::Round;
use crate::{
    app::state::records::Records,
    cards::{Game, Puzzle, difficulty::Grade},
};

pub const SPRINT_MS: u32 = 120_000;

/// One sprint. It keeps the game and grade that it began with, and its score is recorded under
/// them.
#[derive(Clone, Debug, PartialEq)]
pub struct Sprint {
    pub game: Game,
    pub grade: Grade,
    pub left_ms: u32,
    pub score: u32,
    /// The best score when it began.
    pub score_to_beat: u32,
    pub skipped: Vec<Puzzle>,
    pub round: Option<Round>,
}

impl Sprint {
    pub(super) fn new(game: Game, grade: Grade, records: &Records) -> Sprint {
        let score_to_beat = records.best_sprint(&game, grade);
        Sprint {
            game,
            grade,
            left_ms: SPRINT_MS,
            score: 0,
            score_to_beat,
            skipped: Vec::new(),
            round: None,
        }
    }

    pub fn is_running(&self) -> bool {
        self.left_ms > 0
    }

    pub(super) fn tick(&mut self, passed: u32, records: &mut Rc<Records>) {
        self.left_ms = self.left_ms.saturating_sub(passed);
        if !self.is_running() {
            Rc::make_mut(records).note_sprint(&self.game, self.grade, self.score);
            self.round = None;
        }
    }
}
