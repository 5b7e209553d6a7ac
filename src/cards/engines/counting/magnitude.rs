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

use super::operand_roles::OperandRole;
use crate::cards::model::{
    Number, Puzzle,
    SumOrProduct::{self, Sum},
};

pub(super) trait Int: PrimInt + Signed + Integer + Debug + Into<i128> + 'static {
    fn narrowed(value: i128) -> Self;

    /// See [`Magnitude::fingerprint`]. `denominator` is not zero.
    fn fingerprint(numerator: Self, denominator: Self) -> u64;

    /// The fingerprint for each of [`OperandRole::ALL`]. Over zero it means nothing.
    fn fingerprints(wanted: Magnitude<Self>, a: Magnitude<Self>) -> [u64; 5] {
        fingerprints_one_by_one(wanted, a)
    }
}

#[inline(never)]
fn fingerprints_one_by_one<I: Int>(wanted: Magnitude<I>, a: Magnitude<I>) -> [u64; 5] {
    let values = OperandRole::ALL.map(|role| role.value(wanted, a));
    values.map(|value| if value.denominator.is_zero() { 0 } else { value.fingerprint() })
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
    fn fingerprint(numerator: Self, denominator: Self) -> u64 {
        let divisor = if (numerator | denominator) >> EXACT_BITS == 0 {
            1
        } else {
            numerator.gcd(&denominator)
        };
        let (numerator, denominator) = if divisor == 1 {
            (numerator, denominator)
        } else {
            (numerator / divisor, denominator / divisor)
        };
        (numerator as f64 / denominator as f64).to_bits()
    }

    /// The five roles share four products, and a float divides by zero without a branch.
    #[inline(always)]
    fn fingerprints(wanted: Magnitude<Self>, a: Magnitude<Self>) -> [u64; 5] {
        if (wanted.numerator | wanted.denominator | a.numerator | a.denominator) >> (EXACT_BITS / 2)
            != 0
        {
            return fingerprints_one_by_one(wanted, a);
        }
        let [p, q, r, s] = [wanted.numerator, wanted.denominator, a.numerator, a.denominator]
            .map(|part| part as f64);
        let (ps, qr, qs) = (p * s, q * r, q * s);
        [(ps - qr).abs() / qs, (ps + qr) / qs, ps / qr, p * r / qs, qr / ps].map(f64::to_bits)
    }
}

impl Int for i128 {
    fn narrowed(value: i128) -> Self {
        value
    }

    /// To 64 places by long division: cards like 9999/9998 make values that crowd together.
    fn fingerprint(numerator: Self, denominator: Self) -> u64 {
        let denominator = denominator as u128;
        let (units, mut rest) = (numerator as u128).div_rem(&denominator);
        let (mut fraction, mut places_left) = (0u128, 64);
        while places_left > 0 && rest > 0 {
            let places = denominator.leading_zeros().min(places_left);
            places_left -= places;
            let digits = (rest << places) / denominator;
            rest = (rest << places) - digits * denominator;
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
    pub numerator: I,
    pub denominator: I,
}

impl<I: Int> Magnitude<I> {
    pub fn of(number: Number) -> Self {
        let (numerator, denominator) = (number.numerator().abs(), number.denominator());
        Magnitude { numerator: I::narrowed(numerator), denominator: I::narrowed(denominator) }
    }

    pub fn integer(numerator: I) -> Self {
        Magnitude { numerator, denominator: I::one() }
    }

    /// What a sum or product of no parts is worth.
    pub fn neutral(kind: SumOrProduct) -> Self {
        Self::integer(if kind == Sum { I::zero() } else { I::one() })
    }

    pub fn is_zero(self) -> bool {
        self.numerator.is_zero()
    }

    /// The same value over 1, if it is an integer.
    #[inline]
    pub fn as_integer(self) -> Option<Self> {
        if self.denominator.is_one() {
            return Some(self);
        }
        let (quotient, remainder) = self.numerator.div_rem(&self.denominator);
        remainder.is_zero().then(|| Self::integer(quotient))
    }

    pub fn plus(self, other: Self) -> Self {
        let numerator = self.numerator * other.denominator + other.numerator * self.denominator;
        Magnitude { numerator, denominator: self.denominator * other.denominator }
    }

    /// The size of `self - other`.
    pub fn gap(self, other: Self) -> Self {
        let difference = self.plus(other.negated());
        Magnitude { numerator: difference.numerator.abs(), ..difference }
    }

    /// Only a running sum is ever negative.
    pub fn negated(self) -> Self {
        Magnitude { numerator: -self.numerator, ..self }
    }

    /// For values that could be added, which rules out an overflow.
    pub fn compare(self, other: Self) -> Ordering {
        (self.numerator * other.denominator).cmp(&(other.numerator * self.denominator))
    }

    pub fn is_less_than(self, other: Self) -> bool {
        self.compare(other).is_lt()
    }

    pub fn times(self, other: Self) -> Self {
        Magnitude {
            numerator: self.numerator * other.numerator,
            denominator: self.denominator * other.denominator,
        }
    }

    /// Over zero, this has a denominator of zero, which the caller must see to.
    pub fn over(self, other: Self) -> Self {
        Magnitude {
            numerator: self.numerator * other.denominator,
            denominator: self.denominator * other.numerator,
        }
    }

    fn reduced(self) -> Self {
        let divisor = self.numerator.gcd(&self.denominator);
        Magnitude { numerator: self.numerator / divisor, denominator: self.denominator / divisor }
    }

    #[inline]
    pub fn same_value(self, other: Self) -> bool {
        if self.denominator == other.denominator {
            return self.numerator == other.numerator;
        }
        let cross = |a: I, b: I| a.into().checked_mul(b.into());
        match (cross(self.numerator, other.denominator), cross(other.numerator, self.denominator)) {
            (Some(left), Some(right)) => left == right,
            _ => self.reduced() == other.reduced(),
        }
    }

    /// Equal for equal values, however they are written. It only says where to look;
    /// `same_value` decides.
    #[inline]
    pub fn fingerprint(self) -> u64 {
        I::fingerprint(self.numerator, self.denominator)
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
            let [wanted, a] =
                [(); 2].map(|()| Magnitude { numerator: draw(31), denominator: draw(31) });
            let scale = draw(31);
            let scaled =
                Magnitude { numerator: a.numerator * scale, denominator: a.denominator * scale };
            assert!(scaled.same_value(a) && scaled.fingerprint() == a.fingerprint(), "{scaled:?}");
            let expected =
                OperandRole::ALL.map(|role| role.value(wanted, a).reduced().fingerprint());
            assert_eq!(I::fingerprints(wanted, a), expected, "{wanted:?} with {a:?}");
        }
    }

    #[test]
    fn equal_values_have_equal_fingerprints() {
        assert_fingerprints_depend_on_the_value_alone::<i64>();
        assert_fingerprints_depend_on_the_value_alone::<i128>();
    }
}
