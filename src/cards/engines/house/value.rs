//! Fractions in 64 bits, which are several times quicker than [`Number`].
//!
//! A result that does not fit is `None`, and nothing is lost by that. With an extra in force it
//! is past the rule's bound. Without one, the search only works on values made of four cards, or
//! of the target and three cards, and those stay below 10^18.

use num_integer::{Integer, Roots};

use crate::cards::model::Number;

/// A fraction in lowest terms, whose numerator carries the sign.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Value {
    pub numerator: i64,
    pub denominator: i64,
}

impl Value {
    pub const ZERO: Value = Value::integer(0);
    pub const ONE: Value = Value::integer(1);

    pub const fn integer(numerator: i64) -> Value {
        Value { numerator, denominator: 1 }
    }

    pub fn of(number: Number) -> Option<Value> {
        Value::narrowed(number.numerator(), number.denominator().try_into().ok()?)
    }

    /// The lowest integer is left out, so that every value has an opposite.
    fn narrowed(numerator: i128, denominator: i64) -> Option<Value> {
        let numerator = i64::try_from(numerator).ok().filter(|numerator| *numerator != i64::MIN)?;
        Some(Value { numerator, denominator })
    }

    pub fn as_integer(self) -> Option<i64> {
        (self.denominator == 1).then_some(self.numerator)
    }

    pub fn is_whole(self) -> bool {
        self.denominator == 1 && self.numerator >= 0
    }

    /// The larger of the numerator's size and the denominator.
    pub fn height(self) -> i64 {
        self.numerator.abs().max(self.denominator)
    }

    /// What a step with it costs, if one with an integer costs 1. Cancelling takes time for each
    /// bit of a denominator.
    pub fn weight(self) -> u64 {
        1 + u64::from(self.denominator.ilog2() / 16)
    }

    pub fn is_smaller_in_size(self, other: Value) -> bool {
        wide(self.numerator.abs(), other.denominator)
            < wide(other.numerator.abs(), self.denominator)
    }

    pub fn negated(self) -> Value {
        Value { numerator: -self.numerator, ..self }
    }

    pub fn inverted(self) -> Option<Value> {
        let numerator = self.denominator * self.numerator.signum();
        (numerator != 0).then_some(Value { numerator, denominator: self.numerator.abs() })
    }

    pub fn plus(self, other: Value) -> Option<Value> {
        // Only a factor that the denominators share can cancel.
        let shared = gcd(self.denominator, other.denominator);
        if shared == 1 {
            let numerator =
                wide(self.numerator, other.denominator) + wide(other.numerator, self.denominator);
            return Value::narrowed(numerator, self.denominator.checked_mul(other.denominator)?);
        }
        let (own_part, other_part) = (self.denominator / shared, other.denominator / shared);
        let numerator = wide(self.numerator, other_part) + wide(other.numerator, own_part);
        let cancelled = gcd((numerator % i128::from(shared)) as i64, shared);
        let denominator = own_part.checked_mul(other.denominator / cancelled)?;
        Value::narrowed(numerator / i128::from(cancelled), denominator)
    }

    pub fn minus(self, other: Value) -> Option<Value> {
        self.plus(other.negated())
    }

    pub fn times(self, other: Value) -> Option<Value> {
        let (own_numerator, other_denominator) = cancel(self.numerator, other.denominator);
        let (other_numerator, own_denominator) = cancel(other.numerator, self.denominator);
        Value::narrowed(
            wide(own_numerator, other_numerator),
            own_denominator.checked_mul(other_denominator)?,
        )
    }

    pub fn over(self, other: Value) -> Option<Value> {
        self.times(other.inverted()?)
    }

    pub fn power(self, exponent: Value) -> Option<Value> {
        let exponent = exponent.as_integer()?;
        let base = if exponent > 0 { self } else { self.inverted()? };
        // From 64 on, only 0, 1 and −1 have a power that fits, and only odd or even matters.
        let times = exponent.abs().min(64 + exponent.abs() % 2) as u32;
        Value::narrowed(
            base.numerator.checked_pow(times)?.into(),
            base.denominator.checked_pow(times)?,
        )
    }

    /// The exact root of this degree, which is the positive one if there are two.
    pub fn root(self, degree: u32) -> Option<Value> {
        let exact = |power: i64| {
            Some(power.nth_root(degree)).filter(|root| root.checked_pow(degree) == Some(power))
        };
        if self.numerator < 0 && degree.is_multiple_of(2) {
            return None;
        }
        Some(Value { denominator: exact(self.denominator)?, numerator: exact(self.numerator)? })
    }

    pub fn factorial(self) -> Option<Value> {
        let last = self.as_integer().filter(|last| (0..=20).contains(last))?;
        Some(Value::integer((1..=last).product()))
    }
}

fn wide(a: i64, b: i64) -> i128 {
    i128::from(a) * i128::from(b)
}

fn cancel(numerator: i64, denominator: i64) -> (i64, i64) {
    match gcd(numerator, denominator) {
        1 => (numerator, denominator),
        shared => (numerator / shared, denominator / shared),
    }
}

/// Usually one number is small and one large, and a single division evens them for the binary
/// method.
fn gcd(a: i64, b: i64) -> i64 {
    match (a.abs().min(b.abs()), a.abs().max(b.abs())) {
        (0, large) => large,
        (1, _) => 1,
        (small, large) => small.gcd(&(large % small)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn gcd_agrees_with_the_library_whatever_the_signs_and_sizes() {
        let sizes = [0, 1, 2, 12, 9973, 9999 * 9998, 9973 << 40, i64::MAX];
        let values = || sizes.into_iter().flat_map(|size| [size, -size]);
        for (a, b) in values().flat_map(|a| values().map(move |b| (a, b))) {
            assert_eq!(gcd(a, b), a.gcd(&b), "{a} and {b}");
        }
    }
}
