//! Reads puzzles and expressions from text, and writes expressions out.

pub mod fault;
pub mod notation;
pub mod numbered_hands;
pub mod read_expr;
pub mod read_parts;
pub mod read_puzzle;
pub mod read_rules;
mod read_targets;
pub mod read_tokens;
mod serde_expr;
