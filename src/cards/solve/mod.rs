//! The questions that can be asked of a hand, each put to the engine that suits it.

mod engine;
pub mod nearest;
pub mod relaxing;
pub mod search;
pub mod targets;
