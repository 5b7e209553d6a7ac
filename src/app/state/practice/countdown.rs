//! A round of Countdown: get as near the target as the clock allows, and declare.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::board::{self, Board, Pile};
use crate::{
    app::state::{moment::Moment, records::Records},
    cards::{Number, Puzzle, dealing::countdown},
};

pub const CLOCK_MS: u32 = 30_000;

/// How the next round is dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub large: usize,
    pub has_clock: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Settings { large: 1, has_clock: true }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CountdownRound {
    /// The day whose round it is, if it is a daily one.
    pub day: Option<u32>,
    /// A daily round is recorded only if it was begun on its day.
    pub is_on_time: bool,
    pub board: Board,
    /// The board as it was when nearest the target, as a contestant notes a result and tries on.
    pub best: Board,
    /// `None` with no clock.
    pub left_ms: Option<u32>,
    pub is_declared: bool,
}

/// How far a whole value is from the puzzle's target.
pub fn distance(value: Number, puzzle: &Puzzle) -> u128 {
    value.numerator().abs_diff(puzzle.target().numerator())
}

fn nearest_on(board: &Board) -> Pile {
    let piles = board.piles().into_iter().flatten();
    piles.min_by_key(|pile| distance(pile.value, &board.puzzle)).expect("a board is never empty")
}

impl CountdownRound {
    pub(super) fn new(
        puzzle: Puzzle,
        day: Option<u32>,
        settings: Settings,
        now: Moment,
    ) -> CountdownRound {
        let board = Board::new(puzzle);
        CountdownRound {
            day,
            is_on_time: day == Some(now.day),
            best: board.clone(),
            board,
            left_ms: settings.has_clock.then_some(CLOCK_MS),
            is_declared: false,
        }
    }

    /// The nearest value made so far, which is the one that is declared.
    pub fn nearest(&self) -> Pile {
        nearest_on(&self.best)
    }

    pub fn away(&self) -> u128 {
        distance(self.nearest().value, &self.board.puzzle)
    }

    pub fn points(&self) -> u8 {
        countdown::points(self.away())
    }

    /// Until then there is only a dealt tile to declare.
    pub fn has_moved(&self) -> bool {
        !self.board.moves().is_empty() || !self.best.moves().is_empty()
    }

    pub fn is_timed(&self) -> bool {
        !self.is_declared && self.left_ms.is_some()
    }

    pub(super) fn play(&mut self, action: board::Action, records: &mut Rc<Records>) {
        self.board.apply(action);
        if distance(nearest_on(&self.board).value, &self.board.puzzle) < self.away() {
            self.best = self.board.clone();
            self.best.last = None;
        }
        if self.board.is_won() {
            self.declare(records);
        }
    }

    pub(super) fn tick(&mut self, passed: u32, records: &mut Rc<Records>) {
        self.left_ms = self.left_ms.map(|left| left.saturating_sub(passed));
        if self.left_ms == Some(0) {
            self.declare(records);
        }
    }

    pub(super) fn declare(&mut self, records: &mut Rc<Records>) {
        self.is_declared = true;
        if let Some(day) = self.day.filter(|_| self.is_on_time) {
            Rc::make_mut(records).note_daily_round(day, self.points());
        }
    }
}
