//! Small changes that might be what the player meant, for a level with no solution as entered.

use serde::{Deserialize, Serialize};

use super::{
    Button, Level, MAX_MOVES, Search,
    known::LevelName,
    near::{Difference, NearMatch, lookalikes, near_matches},
};
use crate::{
    search::{Status, Stepwise},
    sort::sort_by_rank,
};

/// What a [`Repair`] changes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Change {
    /// Allow this many moves.
    MoreMoves(u8),
    /// Read the first button as the second.
    Reread(Button, Button),
    /// Let holding Store cost no move.
    FreeHold,
    /// Add the button that spells a word goal.
    AddAbc,
    /// Take this known level, which differs in these ways.
    Known(LevelName, Vec<Difference>),
}

/// A change, and the level that it makes, which has a solution.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Repair {
    /// What is changed.
    pub change: Change,
    /// The level after the change.
    pub level: Level,
}

/// The repairs of a level that has no solution, likeliest first: the known levels near it, then
/// each small change that a short search solves.
pub fn repairs(level: &Level) -> Vec<Repair> {
    let mut search = RepairSearch::start(level);
    search.finish();
    search.found
}

/// Tries each candidate in turn, and keeps those that a search solves.
pub(crate) struct RepairSearch {
    /// Last first.
    candidates: Vec<Repair>,
    total: usize,
    trial: Option<(Repair, Search)>,
    pub found: Vec<Repair>,
}

impl RepairSearch {
    pub fn start(level: &Level) -> Self {
        let near = near_matches(level);
        let mut candidates = candidates(level);
        let is_near = |repair: &Repair| near.iter().any(|near| leads_to(near, &repair.change));
        sort_by_rank(&mut candidates, |repair| (!is_near(repair)).into());
        candidates.reverse();
        // The games' own levels need no trial, and the largest are too large for one.
        let known = |NearMatch { name, level, differences }| Repair {
            change: Change::Known(name, differences),
            level,
        };
        let found = near.into_iter().map(known).collect();
        RepairSearch { total: candidates.len(), candidates, trial: None, found }
    }

    fn keep(&mut self, mut repair: Repair, search: &Search) {
        if let Change::MoreMoves(moves) = &mut repair.change {
            *moves = search.goals().filter_map(|goal| goal.shortest()).max().unwrap_or(*moves);
            repair.level.moves = Some(*moves);
        }
        self.found.push(repair);
    }
}

impl Stepwise for RepairSearch {
    fn step(&mut self) {
        let begin = |repair: Repair| {
            let search = Search::start_trial(&repair.level);
            (repair, search)
        };
        let Some((repair, mut search)) =
            self.trial.take().or_else(|| self.candidates.pop().map(begin))
        else {
            return;
        };
        search.step();
        if !search.is_finished() {
            self.trial = Some((repair, search));
        } else if search.status() == Status::Solved {
            self.keep(repair, &search);
        }
    }

    fn is_finished(&self) -> bool {
        self.trial.is_none() && self.candidates.is_empty()
    }

    fn percent(&self) -> u8 {
        (100 - 100 * self.candidates.len() / self.total.max(1)) as u8
    }
}

/// Whether `change` takes away one of the differences from a known level.
fn leads_to(near: &NearMatch, change: &Change) -> bool {
    near.differences.iter().any(|difference| match *change {
        Change::MoreMoves(_) => matches!(difference, Difference::Moves(_)),
        Change::Reread(entered, meant) => *difference == Difference::Button(entered, meant),
        Change::FreeHold => *difference == Difference::FreeHold(true),
        Change::AddAbc => *difference == Difference::MoreButton(Button::Abc),
        Change::Known(..) => false,
    })
}

/// The likeliest first, as far as the level alone can tell.
fn candidates(level: &Level) -> Vec<Repair> {
    let mut candidates = Vec::new();
    let mut propose = |change: Change, edit: &dyn Fn(&mut Level)| {
        let mut level = level.clone();
        edit(&mut level);
        candidates.extend(level.checked().ok().map(|level| Repair { change, level }));
    };
    if level.goals.iter().any(|goal| goal.is_word()) && !level.buttons.contains(&Button::Abc) {
        propose(Change::AddAbc, &|level| level.buttons.push(Button::Abc));
    }
    if level.buttons.contains(&Button::Store) && !level.free_hold {
        propose(Change::FreeHold, &|level| level.free_hold = true);
    }
    for (at, &button) in level.buttons.iter().enumerate() {
        for other in lookalikes(button).into_iter().filter(|other| !level.buttons.contains(other)) {
            propose(Change::Reread(button, other), &|level| level.buttons[at] = other);
        }
    }
    if level.moves.is_some_and(|moves| moves < MAX_MOVES) {
        propose(Change::MoreMoves(MAX_MOVES), &|level| level.moves = Some(MAX_MOVES));
    }
    candidates
}
