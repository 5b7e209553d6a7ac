//! How hard a form is for a person to find. The weights only put solutions in order.

use super::{
    forms::{Kind, Node},
    magnitude::{Int, Magnitude},
};

/// A fractional or negative step outweighs everything else that eight cards can add up to.
pub(super) const FRACTION: u32 = 1 << 14;
pub(super) const NEGATIVE: u32 = 1 << 18;

const ADD: u32 = 10;
const SUBTRACT: u32 = 12;
const MULTIPLY: u32 = 13;
const DIVIDE: u32 = 20;
const BRACKETS: u32 = 2;
/// For each doubling of a value past [`COMFORTABLE_BITS`].
const LARGE: u32 = 3;
const COMFORTABLE_BITS: u32 = 5;

/// The effort of a sum or product, given each part and whether it is subtracted or divides.
#[inline]
pub(super) fn of<'a, I: Int>(
    kind: Kind,
    value: Magnitude<I>,
    parts: impl Iterator<Item = (&'a Node<I>, bool)>,
) -> u32 {
    let (forwards, backwards) =
        if kind == Kind::Sum { (ADD, SUBTRACT) } else { (MULTIPLY, DIVIDE) };
    let of_part = |(part, turned): (&Node<I>, bool)| {
        let brackets = if part.kind == Kind::Sum { BRACKETS } else { 0 };
        part.effort + brackets + if turned { backwards } else { forwards }
    };
    let of_value = if value.below.is_one() {
        let bits = I::zero().leading_zeros() - value.above.leading_zeros();
        LARGE * bits.saturating_sub(COMFORTABLE_BITS)
    } else {
        FRACTION
    };
    parts.map(of_part).sum::<u32>() - forwards + of_value
}
