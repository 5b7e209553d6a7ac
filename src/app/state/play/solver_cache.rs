//! What the worker has sent for this tab: pools of hands, and answers. None of it is stored.

use std::rc::Rc;

use crate::{
    app::{
        protocol::{Answers, MOST_WAYS, Report, Task},
        state::context::Context,
    },
    cards::{
        Expr, Game, Puzzle,
        dealing::{Dealt, Pool},
    },
    search::Status,
};

/// Of a game too large to list. That is eighty hands a grade, and others after each reload.
const SAMPLE: usize = 240;
const MOST_POOLS: usize = 6;
/// More than the longest set needs at once.
const MOST_ANSWERS: usize = 300;
/// A hand is not dealt again within this many, unless there is no other.
const MOST_RECENT: usize = 60;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SolverCache {
    seed: u64,
    pools: Vec<Rc<Pool>>,
    answers: Vec<Rc<(Puzzle, Answers)>>,
    recent: Vec<Puzzle>,
}

/// Adds `item`, and forgets the oldest beyond `most`.
pub(super) fn push_within<T>(items: &mut Vec<T>, item: T, most: usize) {
    items.push(item);
    items.drain(..items.len().saturating_sub(most));
}

impl SolverCache {
    pub fn new(seed: u64) -> SolverCache {
        SolverCache { seed, ..SolverCache::default() }
    }

    pub fn pool(&self, game: &Game) -> Option<&Rc<Pool>> {
        self.pools.iter().find(|pool| pool.game == *game)
    }

    pub fn answers(&self, puzzle: &Puzzle) -> Option<&Answers> {
        self.answers.iter().find(|known| known.0 == *puzzle).map(|known| &known.1)
    }

    pub fn solution(&self, puzzle: &Puzzle) -> Option<&Expr> {
        self.answers(puzzle)?.solutions.first()
    }

    pub fn is_impossible(&self, puzzle: &Puzzle) -> bool {
        self.answers(puzzle).is_some_and(|answers| answers.status == Status::Impossible)
    }

    /// The task that brings what is lacking: answers first, as they are quick and may be on show.
    pub(super) fn task_for(&self, mut puzzles: Vec<Puzzle>, game: Option<Game>) -> Option<Task> {
        puzzles.retain(|puzzle| self.answers(puzzle).is_none());
        if !puzzles.is_empty() {
            return Some(Task::Answers { puzzles, each: MOST_WAYS, most_ms: None });
        }
        let game = game.filter(|game| self.pool(game).is_none())?;
        Some(Task::Deal { game, seed: self.seed, wanted: SAMPLE, most_ms: None })
    }

    pub fn receive(&mut self, task: &Task, report: &Report) {
        match (task, report) {
            (Task::Deal { .. }, Report::Pool(pool)) if self.pool(&pool.game).is_none() => {
                push_within(&mut self.pools, pool.clone(), MOST_POOLS)
            }
            (Task::Answers { puzzles, .. }, Report::Answers(answers)) => {
                for known in puzzles.iter().cloned().zip(answers.iter().cloned()) {
                    push_within(&mut self.answers, Rc::new(known), MOST_ANSWERS);
                }
            }
            _ => {}
        }
    }

    /// One of `hands` that has not been dealt lately and, if there is one, whose answer has not been seen.
    pub(super) fn draw(&mut self, mut hands: Vec<&Dealt>, context: &mut Context) -> Option<Puzzle> {
        let lately = &self.recent[self.recent.len().saturating_sub(hands.len() / 2)..];
        context.random.shuffle(&mut hands);
        let due = || hands.iter().map(|dealt| dealt.puzzle()).filter(|hand| !lately.contains(hand));
        let puzzle = due().find(|hand| !context.has_just_seen(hand)).or_else(|| due().next())?;
        push_within(&mut self.recent, puzzle.clone(), MOST_RECENT);
        Some(puzzle)
    }
}
