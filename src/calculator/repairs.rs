//! Small changes that might be what the player meant, for a level with no solution as entered.

use serde::{Deserialize, Serialize};

use super::{
    Button, Level, MAX_MOVES, Search,
    digits::Digits,
    known::{self, LevelName},
};
use crate::search::{Status, Stepwise};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Change {
    MoreMoves(u8),
    Reread(Button, Button),
    FreeHold,
    AddAbc,
    Known(LevelName),
}

/// A change, and the level that it makes, which has been solved.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Repair {
    pub change: Change,
    pub level: Level,
}

const MOST_KNOWN_LEVELS: usize = 2;

/// Tries each candidate in turn, and keeps those that a search solves.
pub struct RepairSearch {
    /// Last first.
    candidates: Vec<Repair>,
    total: usize,
    trial: Option<(Repair, Search)>,
    pub found: Vec<Repair>,
}

impl RepairSearch {
    pub fn start(level: &Level) -> Self {
        let mut candidates = candidates(level);
        candidates.reverse();
        RepairSearch { total: candidates.len(), candidates, trial: None, found: Vec::new() }
    }

    fn keep(&mut self, mut repair: Repair, search: &Search) {
        if let Change::MoreMoves(moves) = &mut repair.change {
            *moves = search.goals().filter_map(|goal| goal.shortest()).max().unwrap_or(*moves);
            repair.level.moves = Some(*moves);
        }
        if self.found.iter().all(|earlier| earlier.level != repair.level) {
            self.found.push(repair);
        }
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

/// The likeliest first.
fn candidates(level: &Level) -> Vec<Repair> {
    let mut candidates: Vec<Repair> = nearly_matching(level);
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

/// Buttons whose labels are easily mistaken for this one's.
fn lookalikes(button: Button) -> Vec<Button> {
    use Button::*;
    let append = |n| Append(Digits::of(n));
    let mut others = match button {
        Append(Digits { value: n, .. }) => vec![Add(n), Insert(n), Replace(n)],
        Add(n) => vec![append(n), DigitAdd(n), Grow(n)],
        Subtract(n) => vec![DigitSubtract(n)],
        DigitAdd(n) | Grow(n) => vec![Add(n)],
        DigitSubtract(n) => vec![Subtract(n)],
        Insert(n) | Replace(n) => vec![append(n), Insert(n), Replace(n)],
        Multiply { by: by @ (2 | 3), negative: false } => vec![Power(by)],
        Power(by) => vec![Multiply { by, negative: false }],
        ShiftLeft | ShiftRight | Shift => vec![ShiftLeft, ShiftRight, Shift],
        SortAscending | SortDescending => vec![SortAscending, SortDescending],
        Backspace | Delete => vec![Backspace, Delete],
        _ => vec![],
    };
    others.retain(|other| {
        !matches!(other, Insert(10..) | Replace(10..) | DigitAdd(10..) | DigitSubtract(10..))
    });
    others
}

/// Known levels that differ in one thing, or in two if the start and a goal are the same.
fn nearly_matching(level: &Level) -> Vec<Repair> {
    let lacking =
        |a: &Level, b: &Level| a.buttons.iter().filter(|x| !b.buttons.contains(x)).count();
    let differences = |other: &Level| {
        let shares_goal = other.goals.iter().any(|goal| level.goals.contains(goal));
        let identity = usize::from(other.start != level.start) + usize::from(!shares_goal);
        let rest = usize::from(level.moves.is_some() && other.moves != level.moves)
            + usize::from(other.portal != level.portal)
            + lacking(level, other).max(lacking(other, level));
        2 * identity + if identity > 0 { 2 * rest } else { rest }
    };
    let within = |distance| known::all().iter().filter(move |k| differences(&k.level) == distance);
    let near = (0..=2).flat_map(within).take(MOST_KNOWN_LEVELS);
    near.map(|known| Repair { change: Change::Known(known.name), level: known.level.clone() })
        .collect()
}
