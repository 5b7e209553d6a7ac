//! The search's own numbers: exact, never negative, and not kept in lowest terms, because a
//! greatest common divisor would cost more than all the rest of a step.
//!
//! Nothing here can overflow. If each card and the target is p/q, no numerator or denominator
//! built from them, each used once, exceeds the product of all their |p| + q. The search
//! uses a card twice only when it works back from a value of the smaller half of a split.
//! [`fits_64_bits`] tests both bounds, and the limits on a puzzle keep every value within 128.

use std::{cmp::Ordering, fmt::Debug};

use num_integer::Integer;
use num_traits::{PrimInt, Signed};

use super::needs::Need;
use crate::cards::model::{Number, Puzzle};

pub(super) trait Int: PrimInt + Signed + Integer + Debug + Into<i128> + 'static {
    fn narrowed(value: i128) -> Self;

    /// See [`Magnitude::fingerprint`]. `below` is not zero.
    fn fingerprint(above: Self, below: Self) -> u64;

    /// The fingerprint of each of [`Need::ALL`]. For one that divides by zero it means nothing.
    fn fingerprints(wanted: Magnitude<Self>, a: Magnitude<Self>) -> [u64; 5] {
        fingerprints_one_by_one(wanted, a)
    }
}

#[inline(never)]
fn fingerprints_one_by_one<I: Int>(wanted: Magnitude<I>, a: Magnitude<I>) -> [u64; 5] {
    let values = Need::ALL.map(|need| need.value(wanted, a));
    values.map(|value| if value.below.is_zero() { 0 } else { value.fingerprint() })
}

/// Every integer of this many bits is exact as an `f64`.
const EXACT_BITS: u32 = f64::MANTISSA_DIGITS;

impl Int for i64 {
    fn narrowed(value: i128) -> Self {
        value as i64
    }

    /// The quotient as a float. Division rounds the exact result, so 8/3 and 16/6 give the same
    /// bits. No answer rests on a float: it only says where to look.
    #[inline]
    fn fingerprint(above: Self, below: Self) -> u64 {
        let divisor = if (above | below) >> EXACT_BITS == 0 { 1 } else { above.gcd(&below) };
        let (above, below) =
            if divisor == 1 { (above, below) } else { (above / divisor, below / divisor) };
        (above as f64 / below as f64).to_bits()
    }

    /// The five needs share four products, and a float divides by zero without a branch.
    #[inline(always)]
    fn fingerprints(wanted: Magnitude<Self>, a: Magnitude<Self>) -> [u64; 5] {
        if (wanted.above | wanted.below | a.above | a.below) >> (EXACT_BITS / 2) != 0 {
            return fingerprints_one_by_one(wanted, a);
        }
        let [p, q, r, s] = [wanted.above, wanted.below, a.above, a.below].map(|part| part as f64);
        let (ps, qr, qs) = (p * s, q * r, q * s);
        [(ps - qr).abs() / qs, (ps + qr) / qs, ps / qr, p * r / qs, qr / ps].map(f64::to_bits)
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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

    /// The same value over 1, if it is an integer.
    #[inline]
    pub fn as_integer(self) -> Option<Self> {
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

    /// The size of `self - other`.
    pub fn gap(self, other: Self) -> Self {
        let difference = self.plus(other.negated());
        Magnitude { above: difference.above.abs(), ..difference }
    }

    /// Only a running sum is ever negative.
    pub fn negated(self) -> Self {
        Magnitude { above: -self.above, ..self }
    }

    /// For values that could be added, which rules out an overflow.
    pub fn compare(self, other: Self) -> Ordering {
        (self.above * other.below).cmp(&(other.above * self.below))
    }

    pub fn is_less_than(self, other: Self) -> bool {
        self.compare(other).is_lt()
    }

    pub fn times(self, other: Self) -> Self {
        Magnitude { above: self.above * other.above, below: self.below * other.below }
    }

    /// Over zero, this has a denominator of zero, which the caller must see to.
    pub fn over(self, other: Self) -> Self {
        Magnitude { above: self.above * other.below, below: self.below * other.above }
    }

    fn reduced(self) -> Self {
        let divisor = self.above.gcd(&self.below);
        Magnitude { above: self.above / divisor, below: self.below / divisor }
    }

    #[inline]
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

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_fingerprints_depend_on_the_value_alone<I: Int>() {
        let mut random = oorandom::Rand32::new(53);
        // Sizes on both sides of those at which a float stops being exact.
        let mut draw = |most_bits| {
            let bits = random.rand_range(1..most_bits);
            I::narrowed(random.rand_range(1..1 << bits).into())
        };
        for _ in 0..5000 {
            let [wanted, a] = [(); 2].map(|()| Magnitude { above: draw(31), below: draw(31) });
            let scale = draw(31);
            let scaled = Magnitude { above: a.above * scale, below: a.below * scale };
            assert!(scaled.same_value(a) && scaled.fingerprint() == a.fingerprint(), "{scaled:?}");
            let expected = Need::ALL.map(|need| need.value(wanted, a).reduced().fingerprint());
            assert_eq!(I::fingerprints(wanted, a), expected, "{wanted:?} with {a:?}");
        }
    }

    #[test]
    fn equal_values_have_equal_fingerprints() {
        assert_fingerprints_depend_on_the_value_alone::<i64>();
        assert_fingerprints_depend_on_the_value_alone::<i128>();
    }
}
