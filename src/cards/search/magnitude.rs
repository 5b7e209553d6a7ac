//! The search's own numbers: exact, never negative, and not kept in lowest terms, because a
//! greatest common divisor would cost more than all the rest of a step.
//!
//! Nothing here can overflow. If each card and the target is p/q, no numerator or denominator
//! built from them, each used once, exceeds the product of all their |p| + q. The search
//! uses a card twice only when it works back from a value of the smaller half of a split.
//! [`fits_64_bits`] tests both bounds, and the limits on a puzzle keep every value within 128.

use std::hash::Hash;

use num_integer::Integer;
use num_traits::{PrimInt, Signed};

use crate::cards::{Number, Puzzle};

pub(super) trait Int: PrimInt + Signed + Integer + Hash + Into<i128> + 'static {
    fn narrowed(value: i128) -> Self;

    /// `above / below` in fixed point, rounded down, which needs no common divisor.
    fn fingerprint(above: Self, below: Self) -> u64;

    /// The fingerprints of five values, or `None` if one is a case for slower code.
    fn quick_fingerprints(values: [Magnitude<Self>; 5]) -> Option<[u64; 5]> {
        let are_defined = values.iter().all(|value| !value.below.is_zero());
        are_defined.then(|| values.map(Magnitude::fingerprint))
    }
}

/// With fewer, a compiler picks between two widths of division at a mispredicted branch.
const PLACES: u32 = 32;

impl Int for i64 {
    fn narrowed(value: i128) -> Self {
        value as i64
    }

    #[inline]
    fn fingerprint(above: Self, below: Self) -> u64 {
        match above >> (64 - PLACES) {
            0 => ((above as u64) << PLACES) / below as u64,
            _ => (((above as u128) << PLACES) / below as u128) as u64,
        }
    }

    /// One test for all five shifts.
    #[inline(always)]
    fn quick_fingerprints([a, b, c, d, e]: [Magnitude<Self>; 5]) -> Option<[u64; 5]> {
        let divide = |value: Magnitude<i64>| {
            ((value.above as u64) << PLACES).checked_div(value.below as u64)
        };
        if (a.above | b.above | c.above | d.above | e.above) >> (64 - PLACES) != 0 {
            return None;
        }
        Some([divide(a)?, divide(b)?, divide(c)?, divide(d)?, divide(e)?])
    }
}

impl Int for i128 {
    fn narrowed(value: i128) -> Self {
        value
    }

    /// To 64 places by long division: cards like 9999/9998 make values that crowd together.
    fn fingerprint(above: Self, below: Self) -> u64 {
        let below = below as u128;
        let (units, mut rest) = (above as u128).div_rem(&below);
        let (mut fraction, mut places_left) = (0u128, 64);
        while places_left > 0 && rest > 0 {
            let places = below.leading_zeros().min(places_left);
            places_left -= places;
            let digits = (rest << places) / below;
            rest = (rest << places) - digits * below;
            fraction |= digits << places_left;
        }
        (units as u64).wrapping_add((fraction as u64).rotate_right(24))
    }
}

pub(super) fn fits_64_bits(puzzle: &Puzzle) -> bool {
    let size = |number: &Number| (number.numerator().abs() + number.denominator()) as i64;
    let sizes = || puzzle.numbers().iter().map(size);
    let half_twice =
        sizes().max().and_then(|largest| largest.checked_pow(sizes().len() as u32 / 2 * 2));
    half_twice.and(sizes().try_fold(size(&puzzle.target()), i64::checked_mul)).is_some()
}

/// `==` compares the two fields; [`Magnitude::same_value`] compares values.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Magnitude<I> {
    pub above: I,
    pub below: I,
}

impl<I: Int> Magnitude<I> {
    pub fn of(number: Number) -> Self {
        let (above, below) = (number.numerator().abs(), number.denominator());
        Magnitude { above: I::narrowed(above), below: I::narrowed(below) }
    }

    pub fn integer(above: I) -> Self {
        Magnitude { above, below: I::one() }
    }

    pub fn is_zero(self) -> bool {
        self.above.is_zero()
    }

    /// The same value over 1, if it is a whole number.
    pub fn as_whole(self) -> Option<Self> {
        if self.below.is_one() {
            return Some(self);
        }
        let (quotient, remainder) = self.above.div_rem(&self.below);
        remainder.is_zero().then(|| Self::integer(quotient))
    }

    pub fn plus(self, other: Self) -> Self {
        let above = self.above * other.below + other.above * self.below;
        Magnitude { above, below: self.below * other.below }
    }

    /// The size of `self - other`, and whether that is negative.
    pub fn minus(self, other: Self) -> (Self, bool) {
        let above = self.above * other.below - other.above * self.below;
        (Magnitude { above: above.abs(), below: self.below * other.below }, above.is_negative())
    }

    pub fn times(self, other: Self) -> Self {
        Magnitude { above: self.above * other.above, below: self.below * other.below }
    }

    /// Over zero, this has a denominator of zero, which the caller must see to.
    pub fn over(self, other: Self) -> Self {
        Magnitude { above: self.above * other.below, below: self.below * other.above }
    }

    pub fn reduced(self) -> Self {
        let divisor = self.above.gcd(&self.below);
        Magnitude { above: self.above / divisor, below: self.below / divisor }
    }

    pub fn same_value(self, other: Self) -> bool {
        if self.below == other.below {
            return self.above == other.above;
        }
        let cross = |a: I, b: I| a.into().checked_mul(b.into());
        match (cross(self.above, other.below), cross(other.above, self.below)) {
            (Some(left), Some(right)) => left == right,
            _ => self.reduced() == other.reduced(),
        }
    }

    /// Equal for equal values, however they are written. It only says where to look;
    /// `same_value` decides.
    #[inline]
    pub fn fingerprint(self) -> u64 {
        I::fingerprint(self.above, self.below)
    }
}
