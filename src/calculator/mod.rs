//! Calculator: The Game and its sequel: press buttons to turn a start into a goal.
//!
//! Parse a [`Level`], then [`solve`] it.

mod attempt;
mod button;
mod digits;
mod fault;
#[doc(hidden)]
pub mod known;
mod level;
mod read_level;
#[doc(hidden)]
pub mod repairs;
mod rules;
mod search;
#[doc(hidden)]
pub mod showcase;

pub use button::Press;
pub use fault::LevelFault;
pub use level::{Goal, Level};
pub(crate) use level::{read_moves, read_start};
pub use search::{GoalResult, Search, solve};
#[doc(hidden)]
pub use {
    attempt::{Attempt, Doubt, Position, Row},
    button::{Button, Gesture, MAX_POWER},
    digits::{Digits, WIDTH},
    level::{MAX_BUTTONS, MAX_GOALS, MAX_MOVES, Portal},
    rules::{Lock, Move, State, Turn, safe_turn},
    search::MAX_COUNT,
};
