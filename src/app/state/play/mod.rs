//! The Play tab. Every mode and every game keeps its own unfinished play, so moving between
//! them loses nothing.

pub mod board;
pub mod countdown;
mod course;
mod daily;
mod dealing;
pub mod duel;
mod keys;
mod links;
mod merge;
mod mode;
pub mod round;
pub mod saying;
mod set;
mod show;
mod sightings;
mod solver_cache;
mod sprint;
mod tab;
pub mod tile_entry;
mod typing;

pub use course::{StartingPoint, Topic};
pub use daily::{Daily, DailyResult, DayPuzzles, streak};
pub use mode::{Mode, Reviewed, SetName};
pub use set::Set;
pub use solver_cache::SolverCache;
pub use sprint::{SPRINT_MS, Sprint};
pub use tab::{Action, PlayTab, Slot};
