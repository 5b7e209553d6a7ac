//! Exact numbers and the four operations.

use std::{fmt, str::FromStr};

use num_rational::Ratio;
use num_traits::{CheckedAdd, CheckedDiv, CheckedMul, CheckedSub};
use serde::{Deserialize, Serialize};

use super::CardFault;
use crate::text::{is_digits, serde_as_text};

/// An exact fraction in lowest terms. It prints as `7`, `-3` or `8/3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Number(Ratio<i128>);

impl Number {
    /// The numerator, which carries the sign.
    pub fn numerator(self) -> i128 {
        *self.0.numer()
    }

    /// The denominator, always positive.
    pub fn denominator(self) -> i128 {
        *self.0.denom()
    }

    pub(crate) fn is_fraction(self) -> bool {
        self.denominator() != 1
    }

    pub(crate) fn is_negative(self) -> bool {
        self.numerator() < 0
    }

    /// Whole in the sense of the `whole` rule: an integer, zero or more.
    pub(crate) fn is_whole(self) -> bool {
        !self.is_fraction() && !self.is_negative()
    }

    pub(crate) fn fits(self, limit: i128) -> bool {
        self.numerator().abs() <= limit && self.denominator() <= limit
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
#[doc(hidden)]
impl FromStr for Number {
    type Err = CardFault;

    fn from_str(text: &str) -> Result<Self, CardFault> {
        let (sign, size) = match text.strip_prefix('-') {
            Some(size) => (-1, size),
            None => (1, text.strip_prefix('+').unwrap_or(text)),
        };
        let (numerator, denominator) = if let Some(value) = rank_value(size) {
            (value, 1)
        } else if let Some((above, below)) = size.split_once('/') {
            (integer(above)?, integer(below)?)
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

#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Op {
    #[serde(rename = "+")]
    Add,
    #[serde(rename = "-")]
    Subtract,
    #[serde(rename = "*")]
    Multiply,
    #[serde(rename = "/")]
    Divide,
}

/// Why a step has no value.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Undefined {
    DividesByZero,
    /// Out of reach for any hand within the limits; only a typed expression can get here.
    Overflow,
}

impl Op {
    pub const ALL: [Op; 4] = [Op::Add, Op::Subtract, Op::Multiply, Op::Divide];

    pub fn apply(self, left: Number, right: Number) -> Result<Number, Undefined> {
        if let Some(result) = self.apply_to_small_integers(left, right) {
            return Ok(result.into());
        }
        let result = match self {
            Op::Add => left.0.checked_add(&right.0),
            Op::Subtract => left.0.checked_sub(&right.0),
            Op::Multiply => left.0.checked_mul(&right.0),
            Op::Divide if right.numerator() == 0 => return Err(Undefined::DividesByZero),
            Op::Divide => left.0.checked_div(&right.0),
        };
        // The lowest integer has no opposite, which later steps would need.
        result.filter(|value| *value.numer() != i128::MIN).map(Number).ok_or(Undefined::Overflow)
    }

    /// The usual case, which spares wasm its slow 128-bit division.
    fn apply_to_small_integers(self, left: Number, right: Number) -> Option<i32> {
        let small = |number: Number| {
            i32::try_from(number.numerator()).ok().filter(|_| !number.is_fraction())
        };
        let (left, right) = (small(left)?, small(right)?);
        match self {
            Op::Add => left.checked_add(right),
            Op::Subtract => left.checked_sub(right),
            Op::Multiply => left.checked_mul(right),
            Op::Divide => left.checked_div(right).filter(|_| left % right == 0),
        }
    }

    pub fn ascii(self) -> char {
        ['+', '-', '*', '/'][self as usize]
    }

    /// The sign as a schoolbook prints it.
    pub fn symbol(self) -> &'static str {
        ["+", "−", "×", "÷"][self as usize]
    }

    pub(crate) fn binds_tightly(self) -> bool {
        matches!(self, Op::Multiply | Op::Divide)
    }
}
