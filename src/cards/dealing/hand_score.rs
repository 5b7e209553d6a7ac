//! How hard a hand is, in every game that the fitted difficulty does not cover. `docs/cards.md`
//! states it for users.
//!
//! The engines' effort compares ways from the same cards, so it ignores the cards themselves. This
//! compares hands, and it fixes the order and grades that a seed deals.

use crate::cards::model::{Expr, Number, Op};

const EXTRA_SIGN: u32 = 8;
const FRACTION: u32 = 20;
const NEGATIVE: u32 = 2;

/// Each sign and each value, whether a card or a result, adds to it.
pub(super) fn of(solution: &Expr) -> u32 {
    let steps = solution.steps();
    let basic_signs = steps.iter().map(|step| match step.binary() {
        Some((_, Op::Add, _)) => 1,
        Some((_, Op::Subtract, _)) => 2,
        Some((_, Op::Multiply, _)) => 3,
        Some((_, Op::Divide, _)) => 5,
        Some((_, Op::Power, _)) | None => 0,
    });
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
