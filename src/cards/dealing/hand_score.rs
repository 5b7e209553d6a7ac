//! How hard a hand is, in every game that the fitted difficulty does not cover. `docs/cards.md`
//! states it for users.
//!
//! The engines' effort compares ways from the same cards, so it ignores the cards themselves. This
//! compares hands, and it fixes the order and grades that a seed deals.

use crate::cards::model::{Expr, Number, Op};

const BASIC_SIGNS: [(Op, u32); 4] =
    [(Op::Add, 1), (Op::Subtract, 2), (Op::Multiply, 3), (Op::Divide, 5)];
const EXTRA_SIGN: u32 = 8;
const FRACTION: u32 = 20;
const NEGATIVE: u32 = 2;

/// Each sign and each value, whether a card or a result, adds to it.
pub(super) fn of(solution: &Expr) -> u32 {
    let steps = solution.steps();
    let ops = steps.iter().filter_map(|step| step.binary()).map(|(_, op, _)| op);
    let basic_signs = ops.filter_map(|op| Some(BASIC_SIGNS.iter().find(|row| row.0 == op)?.1));
    let values = solution.cards().chain(steps.iter().map(|step| step.result));
    basic_signs.chain(values.map(of_value)).sum::<u32>()
        + EXTRA_SIGN * solution.extra_signs() as u32
}

fn of_value(value: Number) -> u32 {
    let size = match value.numerator().abs() {
        0..=5 => 0,
        6..=10 => 1,
        11..=30 => 3,
        31..=100 => 5,
        _ => 8,
    };
    size + FRACTION * u32::from(value.is_fraction()) + NEGATIVE * u32::from(value.is_negative())
}
