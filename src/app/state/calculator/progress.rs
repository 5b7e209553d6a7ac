//! The user's progress in each level. Opening another level does not lose it.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use crate::{
    app::protocol::LevelId,
    calculator::{Attempt, Level, known},
};

/// How many games are kept. Dropping older games is safe because results are in the records and
/// levels can be generated again. Games in progress are dropped last.
const MOST_GAMES: usize = 30;

/// The ticked rows of a solution. Presses happen in order, so a count of leading rows is enough.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ticks {
    pub rows: usize,
    pub is_to_end: bool,
}

/// How far the user has got with one goal.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct GoalProgress {
    /// Which solution is on show, counting from 0.
    pub way: usize,
    /// The ticks for each solution, by its number, so that viewing another solution loses none.
    pub ticks: FxHashMap<usize, Ticks>,
    /// How many rows hints have shown.
    pub hints: usize,
    pub is_revealed: bool,
    /// The page of the list of all solutions.
    pub page: usize,
    /// The presses made in Try it, if there are any.
    pub attempt: Option<Attempt>,
    /// Whether the user has ever reached this goal in Try it.
    pub is_won: bool,
}

impl GoalProgress {
    pub fn is_done(&self) -> bool {
        self.is_won || self.ticks.values().any(|ticks| ticks.is_to_end)
    }
}

/// How a level is marked in the grid of levels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Untouched,
    Begun,
    Done,
}

#[derive(Clone, Debug, PartialEq)]
pub struct LevelProgress {
    /// The level, with its buttons in the order they had when it was first stored. The order must
    /// not change, because solutions are numbered by it.
    pub level: Level,
    /// The goal that is open.
    pub goal: usize,
    /// One for each goal.
    pub goals: Vec<GoalProgress>,
    /// Set when this is a game of a generated level. A game is stored separately from the progress
    /// made while viewing the same level's answer.
    pub id: Option<LevelId>,
    /// Whether the level came from a link, and has not been matched with the level that this
    /// release generates for `id`.
    pub is_from_link: bool,
}

impl LevelProgress {
    pub fn new(level: Level) -> LevelProgress {
        LevelProgress {
            goals: vec![GoalProgress::default(); level.goals().len()],
            goal: 0,
            level,
            id: None,
            is_from_link: false,
        }
    }

    pub fn open(&self) -> &GoalProgress {
        &self.goals[self.goal]
    }

    pub(super) fn open_mut(&mut self) -> &mut GoalProgress {
        &mut self.goals[self.goal]
    }

    /// The Try it attempt for the open goal, or a fresh attempt if there is none.
    pub fn attempt(&self) -> Attempt {
        self.open().attempt.clone().unwrap_or_else(|| Attempt::new(&self.level))
    }

    /// Whether the presses of Try it have led to the open goal.
    pub fn is_on_goal(&self) -> bool {
        self.attempt().state().wins(&self.level.goals()[self.goal])
    }

    /// The first goal that has not been reached in Try it.
    pub fn goal_to_win(&self) -> Option<usize> {
        self.goals.iter().zip(self.level.goals()).position(|(progress, goal)| {
            let state = progress.attempt.as_ref().map_or(self.level.first_state(), Attempt::state);
            !state.wins(goal)
        })
    }

    pub fn mark(&self) -> Mark {
        if self.goals.iter().all(GoalProgress::is_done) {
            Mark::Done
        } else if self
            .goals
            .iter()
            .any(|goal| goal.is_won || goal.attempt.is_some() || !goal.ticks.is_empty())
        {
            Mark::Begun
        } else {
            Mark::Untouched
        }
    }

    pub(super) fn cover(&mut self) {
        // A game keeps its hints, because they count towards its result.
        if self.id.is_some() {
            return;
        }
        for goal in &mut self.goals {
            goal.hints = 0;
            goal.is_revealed = false;
        }
    }

    /// Whether both entries are for the same game, or both are for viewing the same level's answer.
    pub(super) fn is_in_same_level(&self, other: &LevelProgress) -> bool {
        match other.id {
            Some(_) => (self.id, &self.level) == (other.id, &other.level),
            None => self.is_of(&other.level),
        }
    }

    fn is_of(&self, level: &Level) -> bool {
        self.id.is_none() && is_same_level(&self.level, level)
    }
}

/// Whether two levels are the same, ignoring button order. Known levels must also have the same
/// name: level 2 of the two original games differs only in button order.
pub(super) fn is_same_level(a: &Level, b: &Level) -> bool {
    a.is_same_as(b) && known::identify(a) == known::identify(b)
}

/// Progress in every level, oldest first. Entries are behind `Rc` because each tap on a key copies
/// the list.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PlayedLevels {
    pub levels: Vec<Rc<LevelProgress>>,
    /// Where the player started the run, or the last level that they won in order.
    pub run_level: Option<u32>,
}

impl PlayedLevels {
    /// What has been done in `level`, in whatever order its buttons were given. A known level
    /// starts in the game's order.
    pub fn of(&self, level: &Level) -> Rc<LevelProgress> {
        let written = self.levels.iter().find(|play| play.is_of(level)).cloned();
        written.unwrap_or_else(|| {
            let level = known::identify(level).map_or(level, |known| &known.level);
            Rc::new(LevelProgress::new(level.clone()))
        })
    }

    /// Stores `play`, replacing any earlier progress in the same level.
    pub fn write(&mut self, play: LevelProgress) {
        match self.levels.iter_mut().find(|written| written.is_in_same_level(&play)) {
            Some(written) => *written = Rc::new(play),
            None => self.levels.push(Rc::new(play)),
        }
        let games: Vec<_> =
            (0..self.levels.len()).filter(|at| self.levels[*at].id.is_some()).collect();
        if games.len() > MOST_GAMES {
            let is_idle = |at: &&usize| !self.levels[**at].is_under_way();
            let older = &games[..MOST_GAMES];
            self.levels.remove(*older.iter().find(is_idle).unwrap_or(&older[0]));
        }
    }

    /// The games stored for `id`. There are several only if a link brought a different level with
    /// the same id.
    pub fn games(&self, id: LevelId) -> impl Iterator<Item = &Rc<LevelProgress>> {
        self.levels.iter().filter(move |play| play.id == Some(id))
    }

    /// The game of the level that this release makes for `id`.
    pub fn our_game(&self, id: LevelId) -> Option<&Rc<LevelProgress>> {
        self.games(id).find(|play| !play.is_from_link)
    }

    pub(super) fn remove(&mut self, level: &Level) {
        self.levels.retain(|play| !play.is_of(level));
    }

    /// The levels that the user entered and that are in neither original game, newest first.
    pub fn own(&self) -> impl Iterator<Item = &Rc<LevelProgress>> {
        self.levels
            .iter()
            .rev()
            .filter(|play| play.id.is_none() && known::identify(&play.level).is_none())
    }
}
