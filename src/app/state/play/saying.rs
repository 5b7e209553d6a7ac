//! In First sums the child says what each step makes, and the board waits until it is right.

use serde::{Deserialize, Serialize};

use crate::cards::{Number, Op, Puzzle};

/// Whether the puzzle has the rules of First sums: only + and −, and nothing below zero.
pub fn is_first_sums(puzzle: &Puzzle) -> bool {
    let rules = puzzle.rules();
    let only_sums = rules.signs.ops().all(|op| matches!(op, Op::Add | Op::Subtract));
    only_sums && rules.whole && !rules.has_extras()
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Saying {
    /// The digits entered so far.
    pub digits: String,
    /// The last wrong answer to this step.
    pub slip: Option<String>,
}

pub(super) enum Heard {
    Unfinished,
    Right,
    Slip,
}

impl Saying {
    /// Adds a digit. The answer is judged once it has as many digits as the right one, so no OK key
    /// is needed.
    pub(super) fn hear(&mut self, digit: char, result: Number) -> Heard {
        let result = result.to_string();
        self.digits.push(digit);
        if self.digits.len() < result.len() {
            Heard::Unfinished
        } else if self.digits == result {
            Heard::Right
        } else {
            self.slip = Some(std::mem::take(&mut self.digits));
            Heard::Slip
        }
    }
}
