//! What the worker has sent for this tab: pools of hands, and answers. None of it is stored.

use std::rc::Rc;

use super::daily::DayPuzzles;
use crate::{
    app::{
        protocol::{Answers, MOST_WAYS, Report, Series, Task},
        state::context::Context,
    },
    cards::{
        Expr, Game, Puzzle,
        dealing::{Dealt, Pool},
    },
    search::Status,
};

/// How many hands are sampled from a game too large to list. That is eighty per grade, and each
/// reload samples afresh.
const SAMPLE: usize = 240;
/// The size of a small first sample, so that the first hand can be dealt quickly.
const FIRST_SAMPLE: usize = 12;
const MOST_POOLS: usize = 6;
const MOST_DAYS: usize = 3;
/// How many answers are cached: more than the longest set needs at once.
const MOST_ANSWERS: usize = 300;
/// How many dealt hands are remembered, to avoid dealing the same hand again soon.
const MOST_RECENT: usize = 60;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SolverCache {
    seed: u64,
    /// Each pool, with the number of hands that were requested for it.
    pools: Vec<(Rc<Pool>, usize)>,
    days: Vec<Rc<DayPuzzles>>,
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
        self.pools.iter().map(|(pool, _)| pool).find(|pool| pool.game == *game)
    }

    /// The game's pool, unless it is only the first sample. A lesson needs the full pool to choose
    /// from.
    pub(super) fn whole_pool(&self, game: &Game) -> Option<&Rc<Pool>> {
        let is_whole =
            |(pool, wanted): &&(Rc<Pool>, usize)| pool.is_every_hand || *wanted == SAMPLE;
        self.pools.iter().filter(is_whole).map(|(pool, _)| pool).find(|pool| pool.game == *game)
    }

    pub fn day(&self, day: u32) -> Option<&DayPuzzles> {
        self.days.iter().map(Rc::as_ref).find(|puzzles| puzzles.day == day)
    }

    /// Computes what needs no worker: a day's puzzles, and the answers to small hands. `cache` is
    /// modified only if something is new.
    pub(super) fn fill(cache: &mut Rc<Self>, day: Option<u32>, puzzles: &[Puzzle]) {
        if let Some(day) = day.filter(|day| cache.day(*day).is_none()) {
            push_within(&mut Rc::make_mut(cache).days, DayPuzzles::of(day).into(), MOST_DAYS);
        }
        for puzzle in puzzles {
            if cache.answers(puzzle).is_none()
                && let Some(answers) = Answers::at_once(puzzle, MOST_WAYS)
            {
                push_within(
                    &mut Rc::make_mut(cache).answers,
                    Rc::new((puzzle.clone(), answers)),
                    MOST_ANSWERS,
                );
            }
        }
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

    /// The worker's task for whatever is not cached. Answers come first, because they are quick and
    /// the screen may be waiting for them.
    pub(super) fn task_for(
        &self,
        mut puzzles: Vec<Puzzle>,
        day: Option<u32>,
        game: Option<Game>,
    ) -> Option<Task> {
        puzzles.retain(|puzzle| self.answers(puzzle).is_none());
        if !puzzles.is_empty() {
            return Some(Task::Answers { puzzles, each: MOST_WAYS, most_ms: None });
        }
        if let Some(DayPuzzles { day, level: None, .. }) = day.and_then(|day| self.day(day)) {
            return Some(Task::NewLevel(Series::Daily.level(*day)));
        }
        let game = game.filter(|game| self.whole_pool(game).is_none())?;
        let wanted = if self.pool(&game).is_some() { SAMPLE } else { FIRST_SAMPLE };
        Some(Task::Deal { game, seed: self.seed, wanted, most_ms: None })
    }

    pub fn receive(&mut self, task: &Task, report: &Report) {
        match (task, report) {
            (Task::Deal { wanted, .. }, Report::Pool(pool)) => {
                self.pools.retain(|(earlier, _)| earlier.game != pool.game);
                push_within(&mut self.pools, (pool.clone(), *wanted), MOST_POOLS)
            }
            (Task::NewLevel(id), Report::NewLevel(level)) => {
                for puzzles in self.days.iter_mut().filter(|puzzles| puzzles.day == id.number) {
                    Rc::make_mut(puzzles).level = Some(level.clone());
                }
            }
            (Task::Answers { puzzles, .. }, Report::Answers(answers)) => {
                for known in puzzles.iter().cloned().zip(answers.iter().cloned()) {
                    push_within(&mut self.answers, Rc::new(known), MOST_ANSWERS);
                }
            }
            _ => {}
        }
    }

    /// Picks one of `hands` that has not been dealt lately, preferring one whose answer has not
    /// just been seen.
    pub(super) fn draw(&mut self, mut hands: Vec<&Dealt>, context: &mut Context) -> Option<Puzzle> {
        let lately = &self.recent[self.recent.len().saturating_sub(hands.len() / 2)..];
        context.random.shuffle(&mut hands);
        let due = || hands.iter().map(|dealt| dealt.puzzle()).filter(|hand| !lately.contains(hand));
        let puzzle = due().find(|hand| !context.has_just_seen(hand)).or_else(|| due().next())?;
        push_within(&mut self.recent, puzzle.clone(), MOST_RECENT);
        Some(puzzle)
    }
}
