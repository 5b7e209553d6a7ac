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
mod numbers_game;
pub mod round;
mod set;
mod sightings;
mod solver_cache;
mod sprint;
mod tab;
pub mod tile_entry;

pub use course::{StartingPoint, Topic};
pub use daily::Daily;
pub use mode::{Mode, Reviewed, SetName};
pub use set::Set;
pub use solver_cache::SolverCache;
pub use sprint::{SPRINT_MS, Sprint};
pub use tab::{Action, PlayTab, Slot};
