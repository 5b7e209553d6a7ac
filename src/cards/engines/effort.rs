//! The one scale on which every engine compares the ways to a value. Lower is easier.
//!
//! In turn, it prefers fewer fractional steps, fewer negative steps, and easier signs and smaller
//! values. Each has a field of bits that the next cannot reach, so the effort of a way is the sum
//! of its steps'.

use num_traits::PrimInt;

use crate::cards::model::{Extra, Op};

pub(super) const FRACTION: u32 = 1 << 22;
pub(super) const NEGATIVE: u32 = 1 << 18;
/// For a sum that is a factor.
pub(super) const BRACKETS: u32 = 2;
/// For each doubling of an integer past [`COMFORTABLE_BITS`].
const LARGE: u32 = 3;
const COMFORTABLE_BITS: u32 = 5;

#[inline]
pub(super) fn of_op(op: Op) -> u32 {
    match op {
        Op::Add => 10,
        Op::Subtract => 12,
        Op::Multiply => 13,
        Op::Divide => 20,
        Op::Power => of_extra(Extra::Power),
    }
}

#[inline]
pub(super) fn of_extra(extra: Extra) -> u32 {
    match extra {
        Extra::Join | Extra::Point => 10,
        Extra::Root => 15,
        Extra::Factorial => 18,
        Extra::Power => 25,
    }
}

/// For a step's result, without its minus. An integer has a denominator of 1.
#[inline]
pub(super) fn of_result<I: PrimInt>(numerator: I, denominator: I) -> u32 {
    if !denominator.is_one() {
        return FRACTION;
    }
    let bits = I::zero().leading_zeros() - numerator.leading_zeros();
    LARGE * bits.saturating_sub(COMFORTABLE_BITS)
}
