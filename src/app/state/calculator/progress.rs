//! What the user has done in each level. It stays with the level, whatever else is opened.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use crate::{
    app::protocol::LevelId,
    calculator::{Attempt, Level, known},
};

/// The results are in the records, and a level can be made again, so older games are dropped,
/// those under way last.
const MOST_GAMES: usize = 30;

/// Presses happen in order, so the ticked rows of a recipe are its first ones.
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
    /// By way, so that looking at another way loses none.
    pub ticks: FxHashMap<usize, Ticks>,
    /// How many rows hints have shown.
    pub hints: usize,
    pub is_revealed: bool,
    /// The page of the list of all solutions.
    pub page: usize,
    /// The presses made in Try it, if there are any.
    pub attempt: Option<Attempt>,
    /// Whether such presses have ever reached the goal.
    pub is_won: bool,
}

impl GoalProgress {
    pub fn is_done(&self) -> bool {
        self.is_won || self.ticks.values().any(|ticks| ticks.is_to_end)
    }
}

/// What the grid says of a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Untouched,
    Begun,
    Done,
}

#[derive(Clone, Debug, PartialEq)]
pub struct LevelProgress {
    /// Ways are numbered in the order of the buttons, so a level keeps the order that it had when
    /// it was first written here.
    pub level: Level,
    /// The goal that is open.
    pub goal: usize,
    /// One for each goal.
    pub goals: Vec<GoalProgress>,
    /// Given for a game of one of Reckon's own levels, which is kept apart from any look at its answer.
    pub id: Option<LevelId>,
    /// Whether only a link has said that this is the level of that name.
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

    /// The game of Try it for the open goal.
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
        // In a game, hints are part of the result.
        if self.id.is_some() {
            return;
        }
        for goal in &mut self.goals {
            goal.hints = 0;
            goal.is_revealed = false;
        }
    }

    /// Whether the two are one game, or are both looks at one level.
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

/// The two games' second levels differ only in the order of their buttons, and are two levels.
pub(super) fn is_same_level(a: &Level, b: &Level) -> bool {
    a.is_same_as(b) && known::identify(a) == known::identify(b)
}

/// Oldest first. Behind `Rc`, because every key press copies the list.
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

    /// Puts `play` in the place of what was written of its level.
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

    /// There is more than one only if a link has brought another level by that name.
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

    /// The levels entered that are in neither game, newest first.
    pub fn own(&self) -> impl Iterator<Item = &Rc<LevelProgress>> {
        self.levels
            .iter()
            .rev()
            .filter(|play| play.id.is_none() && known::identify(&play.level).is_none())
    }
}
