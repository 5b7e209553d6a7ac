//! New levels, made from a seed. They are Reckon's own, and none is in either game.
//!
//! Each allows exactly the fewest moves, needs every button and its portal, has at most three
//! solutions, and uses no disputed rule. A seed gives the same level on every device, but only
//! within one release, so keep a level by its text.
//!
//! ```
//! use reckon::{Extent, Grade, calculator::{self, generate}};
//!
//! let level = generate::level(Grade::Hard, 7);
//! let search = calculator::solve(&level, Extent::All);
//! let goal = search.goals().next().unwrap();
//! assert_eq!(goal.shortest(), level.move_limit());
//! assert!(goal.count() <= 3);
//! assert_eq!(generate::grade(&level), Grade::Hard);
//! ```

// Each module imports only from those above it.
mod kind;
mod reachable;

mod habits;
mod looks;
mod size;

mod draft;
mod idea;

mod maker;

pub mod run;

pub use kind::ButtonKind;
use maker::LevelMaker;
use size::Size;
pub use size::grade;

use super::Level;
use crate::{Grade, random::Random};

/// Keeps the daily levels apart from those of small seeds.
const DAILY_SEEDS: u64 = 1 << 40;
/// How many levels one of a grade is the best of. A program may want thousands, so it is few.
const CANDIDATES: usize = 4;
/// For the daily level and the run, which everyone plays.
const SHARED_CANDIDATES: usize = 24;

/// The level of this grade and seed, which is the first of its [`levels`].
pub fn level(grade: Grade, seed: u64) -> Level {
    any_level(grade, CANDIDATES, &mut Random::new(seed))
}

/// Levels of this grade without end, and none twice.
pub fn levels(grade: Grade, seed: u64) -> impl Iterator<Item = Level> {
    let mut random = Random::new(seed);
    let mut given: Vec<Level> = Vec::new();
    std::iter::repeat_with(move || any_level(grade, CANDIDATES, &mut random)).filter(move |level| {
        let is_new = !given.iter().any(|earlier| earlier.is_same_as(level));
        if is_new {
            given.push(level.clone());
        }
        is_new
    })
}

/// The medium level that everyone plays on a day, counted from 1 January 1970.
pub fn daily(day: u32) -> Level {
    any_level(Grade::Medium, SHARED_CANDIDATES, &mut Random::new(DAILY_SEEDS + u64::from(day)))
}

fn any_level(grade: Grade, candidates: usize, random: &mut Random) -> Level {
    let featured = ButtonKind::at_share(random.below(ButtonKind::SHARES));
    let (allowed, size) = (ButtonKind::ALL.into(), Size::of(grade));
    LevelMaker { featured, allowed, size, goals: 1, candidates }.level(random)
}
