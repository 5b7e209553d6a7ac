//! The limits on a puzzle and on an answer.

/// The fewest numbers in a puzzle.
pub const MIN_NUMBERS: usize = 2;
/// The most numbers in a puzzle.
pub const MAX_NUMBERS: usize = 8;
/// The largest numerator or denominator of a card.
pub const MAX_CARD: i128 = 9999;
/// The largest numerator or denominator of a target.
pub const MAX_TARGET: i128 = 99_999;
/// The most targets in one range.
pub const MAX_TARGETS: usize = 1000;
/// How deep brackets, roots and powers may be nested.
pub const MAX_DEPTH: usize = 32;
/// The most numbers that an answer may hold, over all its steps.
pub const MAX_WRITTEN: usize = 100;
