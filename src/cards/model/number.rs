//! Exact numbers.

use std::{fmt, str::FromStr};

use num_rational::Ratio;

use serde::{Deserialize, Serialize};

use super::fault::CardFault;
use crate::text::{is_digits, serde_as_text};

/// An exact fraction in lowest terms. It prints as `7`, `-3` or `8/3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Number(pub(crate) Ratio<i128>);

/// Why a step has no value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Undefined {
    /// A division by zero, or zero to a negative power.
    DividesByZero,
    /// Zero to the power of zero.
    ZeroToZero,
    /// An exponent that is not an integer.
    FractionalExponent,
    /// The root of a number that is not the square of a fraction.
    InexactRoot,
    /// The factorial of a fraction, or of a negative number.
    FactorialNotWhole,
    /// The value does not fit in 128 bits. No step that a puzzle's rules allow gets here.
    Overflow,
}

impl Number {
    /// `numerator / denominator`, or `None` if the denominator is zero.
    pub fn fraction(numerator: i64, denominator: i64) -> Option<Number> {
        (denominator != 0).then(|| Number(Ratio::new(numerator.into(), denominator.into())))
    }

    /// Any integer. `From<i32>` does the same for smaller ones.
    pub fn integer(value: i64) -> Number {
        Number(Ratio::from_integer(value.into()))
    }

    /// The numerator, which carries the sign.
    pub fn numerator(self) -> i128 {
        *self.0.numer()
    }

    /// The denominator, always positive.
    pub fn denominator(self) -> i128 {
        *self.0.denom()
    }

    /// Whether it is 0.
    pub fn is_zero(self) -> bool {
        self.numerator() == 0
    }

    /// Whether it is not an integer.
    pub fn is_fraction(self) -> bool {
        self.denominator() != 1
    }

    /// Whether it is below zero.
    pub fn is_negative(self) -> bool {
        self.numerator() < 0
    }

    /// Whole in the sense of the `whole` rule: an integer, zero or more.
    pub fn is_whole(self) -> bool {
        !self.is_fraction() && !self.is_negative()
    }

    pub(crate) fn negated(self) -> Number {
        Number(-self.0)
    }

    pub(crate) fn fits(self, limit: i128) -> bool {
        self.numerator().abs() <= limit && self.denominator() <= limit
    }

    /// Its square root, if that is a fraction.
    pub fn root(self) -> Result<Number, Undefined> {
        let exact = |square: i128| square.checked_isqrt().filter(|root| root * root == square);
        let roots = exact(self.numerator()).zip(exact(self.denominator()));
        let (numerator, denominator) = roots.ok_or(Undefined::InexactRoot)?;
        Ok(Number(Ratio::new_raw(numerator, denominator)))
    }

    /// Its factorial, if it is whole.
    pub fn factorial(self) -> Result<Number, Undefined> {
        if !self.is_whole() {
            return Err(Undefined::FactorialNotWhole);
        }
        let product = (1..=self.numerator()).try_fold(1, i128::checked_mul);
        Ok(Number(Ratio::from_integer(product.ok_or(Undefined::Overflow)?)))
    }

    pub(crate) fn power(self, exponent: Number) -> Result<Number, Undefined> {
        if exponent.is_fraction() {
            return Err(Undefined::FractionalExponent);
        } else if self.is_zero() && exponent.is_zero() {
            return Err(Undefined::ZeroToZero);
        } else if self.is_zero() && exponent.is_negative() {
            return Err(Undefined::DividesByZero);
        }
        // From 128 on, only 0, 1 and −1 have a power that fits, and only odd or even matters.
        let times = exponent.numerator().unsigned_abs();
        let times = times.min(128 + times % 2) as u32;
        let raise = |base: i128| {
            base.checked_pow(times).filter(|power| *power != i128::MIN).ok_or(Undefined::Overflow)
        };
        let power = Ratio::new_raw(raise(self.numerator())?, raise(self.denominator())?);
        Ok(Number(if exponent.is_negative() { power.recip() } else { power }))
    }
}

impl From<i32> for Number {
    fn from(value: i32) -> Self {
        Number(Ratio::from_integer(value.into()))
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.denominator() {
            1 => write!(f, "{}", self.numerator()),
            denominator => write!(f, "{}/{denominator}", self.numerator()),
        }
    }
}

/// Reads folded text: `7`, `-3`, `1/2`, `0.5`, or a rank.
impl FromStr for Number {
    type Err = CardFault;

    fn from_str(text: &str) -> Result<Self, CardFault> {
        let (sign, size) = match text.strip_prefix('-') {
            Some(size) => (-1, size),
            None => (1, text.strip_prefix('+').unwrap_or(text)),
        };
        let (numerator, denominator) = if let Some(value) = rank_value(size) {
            (value, 1)
        } else if let Some((numerator, denominator)) = size.split_once('/') {
            (integer(numerator)?, integer(denominator)?)
        } else if let Some((units, decimals)) = size.split_once('.') {
            if !is_digits(decimals) {
                return Err(CardFault::NotANumber);
            }
            let decimals = decimals.trim_end_matches('0');
            let scale = 10i128.checked_pow(decimals.len() as u32);
            (integer(&format!("0{units}{decimals}"))?, scale.ok_or(CardFault::NumberTooLarge)?)
        } else {
            (integer(size)?, 1)
        };
        match denominator {
            0 => Err(CardFault::ZeroDenominator),
            1 => Ok(Number(Ratio::from_integer(sign * numerator))),
            _ => Ok(Number(Ratio::new(sign * numerator, denominator))),
        }
    }
}

serde_as_text!(Number);

fn rank_value(text: &str) -> Option<i128> {
    match text {
        "a" => Some(1),
        "j" => Some(11),
        "q" => Some(12),
        "k" => Some(13),
        _ => None,
    }
}

fn integer(text: &str) -> Result<i128, CardFault> {
    if !is_digits(text) {
        return Err(CardFault::NotANumber);
    }
    text.parse().map_err(|_| CardFault::NumberTooLarge)
}
