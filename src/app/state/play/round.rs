//! One hand being played, its hints, and what it leaves in the records.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{
    board::{self, Board, Sign},
    course::Topic,
    solver_cache::SolverCache,
};
use crate::{
    app::state::{
        context::Context,
        records::{HandCounts, PlayResult},
    },
    cards::{
        Expr, Puzzle,
        hints::{self, Extra, Hint},
    },
    search::Status,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RoundAction {
    Board(board::Action),
    Hint,
    Reveal,
    /// Shows the next solution of a hand that is over.
    AnotherWay,
    /// Goes on to the next hand. Leaving one unsolved is a miss.
    Next,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Round {
    pub board: Board,
    /// Hints asked for since the last move.
    pub hints: u8,
    /// Whether this try has had a hint, or has followed a sight of the answer.
    pub was_helped: bool,
    pub is_revealed: bool,
    /// Whether it has been counted in the records.
    #[serde(default)]
    pub is_recorded: bool,
    #[serde(default)]
    pub spent_ms: u32,
    /// How long the timer has run for it.
    #[serde(default)]
    pub timed_ms: u32,
    /// How often another way has been asked for.
    #[serde(default)]
    pub ways_passed: u32,
}

/// What the Hint key has to say about the player's own position.
#[derive(Clone, Debug, PartialEq)]
pub enum Guidance {
    NotAsked,
    Waiting,
    Hints {
        shown: Vec<Hint>,
        has_more: bool,
    },
    /// A complete search found no way on.
    DeadEnd,
    /// No way on was found, which proves nothing.
    Unknown,
}

impl Round {
    pub fn new(puzzle: Puzzle) -> Round {
        Round {
            board: Board::new(puzzle),
            hints: 0,
            was_helped: false,
            is_revealed: false,
            is_recorded: false,
            spent_ms: 0,
            timed_ms: 0,
            ways_passed: 0,
        }
    }

    pub fn is_over(&self) -> bool {
        self.is_revealed || self.board.is_won()
    }

    pub fn result(&self) -> Option<PlayResult> {
        self.is_over().then(|| PlayResult::of(self.board.is_won(), !self.was_helped))
    }

    pub(super) fn play(&mut self, play: RoundAction, cache: &SolverCache, context: &mut Context) {
        if self.is_over() {
            self.ways_passed =
                self.ways_passed.wrapping_add(u32::from(play == RoundAction::AnotherWay));
            return;
        }
        let moves = self.board.moves().len();
        match play {
            RoundAction::Board(action) => self.board.apply(action),
            RoundAction::AnotherWay => return,
            RoundAction::Hint => {
                self.hints = self.hints.saturating_add(1);
                self.was_helped = true;
            }
            RoundAction::Reveal | RoundAction::Next => {
                self.board = Board::new(self.board.puzzle.clone());
                self.is_revealed = true;
            }
        }
        if self.board.moves().len() != moves {
            self.hints = 0;
        }
        // A link can deal an impossible hand, which is nobody's miss.
        if !cache.is_impossible(&self.board.puzzle) {
            self.record(cache, context);
        }
    }

    fn record(&mut self, cache: &SolverCache, context: &mut Context) {
        let puzzle = &self.board.puzzle;
        let Some(result) = self.result() else {
            // A hand waits in Review from its first hint, so that leaving it cannot keep it out.
            if self.was_helped && !context.records.is_missed(puzzle) {
                Rc::make_mut(context.records).note_missed(puzzle, context.now);
            }
            return;
        };
        let records = Rc::make_mut(context.records);
        match result {
            PlayResult::Solved => records.note_solved(puzzle, context.now),
            PlayResult::Hinted | PlayResult::Missed => records.note_missed(puzzle, context.now),
        }
        if !std::mem::replace(&mut self.is_recorded, true) {
            let topic = cache.solution(puzzle).and_then(|solution| Topic::of(puzzle, solution));
            let counts = HandCounts::one(result, self.spent_ms);
            records.count(counts, topic, context.now, context.device);
        }
    }

    /// The solutions to step through once it is over. The player's own comes first.
    pub fn ways(&self, cache: &SolverCache) -> Vec<Expr> {
        let own = self.board.winner().map(|(_, pile)| pile.expr);
        let found = cache.answers(&self.board.puzzle).map_or(&[][..], |it| &it.solutions);
        let is_other = |way: &&Expr| own.as_ref().is_none_or(|own| !hints::is_same_way(own, way));
        own.iter().chain(found.iter().filter(is_other)).cloned().collect()
    }

    /// The puzzles that its hints and its answer come from.
    pub(super) fn to_solve(&self) -> Vec<Puzzle> {
        let position = self.board.remaining().filter(|_| self.hints > 0 && !self.is_over());
        let position = position.filter(|position| *position != self.board.puzzle);
        position.into_iter().chain([self.board.puzzle.clone()]).collect()
    }

    /// Hints go as far as the first step to take. After that the position has hints of its own.
    pub fn guidance(&self, cache: &SolverCache) -> Guidance {
        if self.hints == 0 {
            return Guidance::NotAsked;
        }
        let Some(position) = self.board.remaining() else { return self.guidance_unsearched() };
        let Some(answers) = cache.answers(&position) else { return Guidance::Waiting };
        let Some(solution) = answers.solutions.first() else {
            let is_proved = answers.status == Status::Impossible
                && position.rules() == self.board.puzzle.rules();
            return if is_proved { Guidance::DeadEnd } else { Guidance::Unknown };
        };
        let mut shown = hints::ladder(&position, solution);
        shown.retain(|hint| !matches!(hint, Hint::Then(_)));
        let has_more = shown.len() > self.hints.into();
        shown.truncate(self.hints.into());
        Guidance::Hints { shown, has_more }
    }

    /// One card is no puzzle, but a root or a factorial of it may still be the target.
    fn guidance_unsearched(&self) -> Guidance {
        let wins = |sign| {
            let mut board = self.board.clone();
            board.selected = board.piles().iter().position(Option::is_some);
            board.apply(board::Action::Sign(sign));
            board.is_won()
        };
        let extras = [(Sign::Root, Extra::Root), (Sign::Factorial, Extra::Factorial)];
        match extras.into_iter().find(|(sign, _)| wins(*sign)) {
            Some((_, extra)) => {
                Guidance::Hints { shown: vec![Hint::UsesExtra(extra)], has_more: false }
            }
            None => Guidance::Unknown,
        }
    }
}
