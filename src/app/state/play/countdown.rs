//! A round of Countdown: get as near the target as the clock allows, and declare.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::board::{self, Board, Pile};
use crate::{
    app::{
        protocol::Task,
        state::{
            context::Context,
            records::{Activity, DateRecord, MOST_STARS, Records, RoundScore},
            work::Work,
        },
    },
    cards::{Expr, Number, Puzzle, dealing::countdown},
};

pub const CLOCK_MS: u32 = 30_000;

/// How the next round is dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub large: usize,
    pub has_clock: bool,
    /// Whether the user enters the tiles and the target.
    pub is_television: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Settings { large: 1, has_clock: true, is_television: false }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CountdownRound {
    /// The day whose round it is, if it is a daily one.
    pub day: Option<u32>,
    pub board: Board,
    /// The board as it was when nearest the target, as a contestant notes a result and tries on.
    pub best: Board,
    /// `None` with no clock.
    pub left_ms: Option<u32>,
    pub is_declared: bool,
    /// Whether this try has followed a sight of the answer.
    #[serde(default)]
    pub was_helped: bool,
    /// Whether it came from Cards with its answer hidden.
    #[serde(default)]
    pub is_covered: bool,
    /// Whether the best answer has been asked for.
    #[serde(default)]
    pub is_revealed: bool,
    #[serde(default)]
    pub spent_ms: u32,
}

/// The nearest value that a round allows, by a way with the fewest steps.
pub struct BestAnswer {
    pub value: Number,
    pub way: Expr,
}

impl BestAnswer {
    /// `None` until the worker has found it.
    pub fn of(puzzle: &Puzzle, work: &Work) -> Option<BestAnswer> {
        let is_its_task = matches!(work.task(), Some(Task::Cards(its, _)) if its == puzzle);
        let report = work.cards().filter(|_| is_its_task)?;
        let exact = report.first.clone().filter(|_| work.is_finished());
        let (value, way) = exact.map(|way| (puzzle.target(), way)).or(report.nearest.clone())?;
        Some(BestAnswer { value, way })
    }
}

pub fn steps_in(way: &Expr) -> usize {
    way.cards().count() - 1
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
    pub(super) fn new(puzzle: Puzzle, day: Option<u32>) -> CountdownRound {
        let board = Board::new(puzzle);
        CountdownRound {
            day,
            best: board.clone(),
            is_declared: board.is_won(),
            board,
            left_ms: None,
            was_helped: false,
            is_covered: false,
            is_revealed: false,
            spent_ms: 0,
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

    /// One for any points, two for the best possible value, and three for that in the fewest steps.
    pub fn stars(&self, best: Option<&BestAnswer>) -> u8 {
        let least_away = best.map_or(0, |best| distance(best.value, &self.board.puzzle));
        if self.away() > least_away {
            return u8::from(self.points() > 0);
        }
        let steps = steps_in(&self.nearest().expr);
        if best.is_some_and(|best| steps <= steps_in(&best.way)) { MOST_STARS } else { 2 }
    }

    /// Until then there is only a dealt tile to declare.
    pub fn has_moved(&self) -> bool {
        !self.board.moves().is_empty() || !self.best.moves().is_empty()
    }

    /// A daily round's answer waits to be asked for too, to allow another try.
    pub fn hides_best(&self) -> bool {
        (self.is_covered || self.day.is_some()) && !self.is_revealed
    }

    /// Whether its ending has the best answer on it, which it has only if that is better.
    pub fn shows_best(&self, best: Option<&BestAnswer>) -> bool {
        self.is_declared && !self.hides_best() && self.stars(best) < MOST_STARS
    }

    pub fn is_timed(&self) -> bool {
        !self.is_declared && self.left_ms.is_some()
    }

    pub(super) fn play(&mut self, action: board::Action, context: &mut Context) {
        self.board.apply(action);
        let merit = |pile: Pile| (distance(pile.value, &self.board.puzzle), steps_in(&pile.expr));
        if merit(nearest_on(&self.board)) < merit(self.nearest()) {
            self.best = self.board.clone();
            self.best.last = None;
        }
        if self.board.is_won() {
            self.declare(context);
        }
    }

    pub(super) fn tick(&mut self, passed: u32, context: &mut Context) {
        self.left_ms = self.left_ms.map(|left| left.saturating_sub(passed));
        if self.left_ms == Some(0) {
            self.declare(context);
        }
    }

    pub(super) fn declare(&mut self, context: &mut Context) {
        self.is_declared = true;
        self.record(None, context.records);
        let records = Rc::make_mut(context.records);
        records.count_activity(Activity::CountdownRound, context.now.day, context.device);
        if self.points() > 0 {
            records.note_date(context.now.day, DateRecord::SOLVED);
        }
    }

    /// It writes to `records` only what is new to them.
    pub(super) fn record(&self, best: Option<&BestAnswer>, records: &mut Rc<Records>) {
        let Some(day) = self.day else { return };
        let score = RoundScore {
            stars: self.stars(best),
            is_unaided: !self.was_helped,
            points: self.points(),
        };
        if records.date(day).joined(score.into()) != records.date(day) {
            Rc::make_mut(records).note_date(day, score.into());
        }
    }
}
