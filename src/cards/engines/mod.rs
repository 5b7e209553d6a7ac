//! The searches, and what they share. `docs/card-search.md` says which does what.

mod card_set;
pub mod counting;
mod effort;
pub mod fewest_tiles;
pub mod house;
pub mod integer_steps;
mod part_order;
pub mod solutions;
pub mod whole;
