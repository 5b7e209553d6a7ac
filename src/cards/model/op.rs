//! The signs that a solution may use.

use num_traits::{CheckedAdd, CheckedDiv, CheckedMul, CheckedSub};
use serde::{Deserialize, Serialize};

use super::number::{Number, Undefined};

/// A sign with two operands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Op {
    /// `+`
    #[serde(rename = "+")]
    Add,
    /// `−`
    #[serde(rename = "-")]
    Subtract,
    /// `×`
    #[serde(rename = "*")]
    Multiply,
    /// `÷`
    #[serde(rename = "/")]
    Divide,
    /// `^`, which only the `powers` rule allows.
    #[serde(rename = "^")]
    Power,
}

/// A sign beyond + − × ÷.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Extra {
    /// Cards side by side, as one number.
    Join,
    /// A decimal point.
    Point,
    /// A power.
    Power,
    /// A square root.
    Root,
    /// A factorial.
    Factorial,
}

impl Op {
    /// The four basic operations.
    pub const ALL: [Op; 4] = [Op::Add, Op::Subtract, Op::Multiply, Op::Divide];

    /// The exact value of `left`, this sign, `right`.
    pub fn apply(self, left: Number, right: Number) -> Result<Number, Undefined> {
        if let Some(result) = self.apply_to_small_integers(left, right) {
            return Ok(result.into());
        }
        let result = match self {
            Op::Add => left.0.checked_add(&right.0),
            Op::Subtract => left.0.checked_sub(&right.0),
            Op::Multiply => left.0.checked_mul(&right.0),
            Op::Divide if right.is_zero() => return Err(Undefined::DividesByZero),
            Op::Divide => left.0.checked_div(&right.0),
            Op::Power => return left.power(right),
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
            Op::Power => None,
        }
    }

    /// The sign in a solution's text.
    pub fn ascii(self) -> char {
        match self {
            Op::Add => '+',
            Op::Subtract => '-',
            Op::Multiply => '*',
            Op::Divide => '/',
            Op::Power => '^',
        }
    }

    /// The sign as a schoolbook prints it.
    pub fn symbol(self) -> &'static str {
        match self {
            Op::Add => "+",
            Op::Subtract => "−",
            Op::Multiply => "×",
            Op::Divide => "÷",
            Op::Power => "^",
        }
    }

    /// `None` for + − × ÷.
    pub(crate) fn extra(self) -> Option<Extra> {
        match self {
            Op::Add | Op::Subtract | Op::Multiply | Op::Divide => None,
            Op::Power => Some(Extra::Power),
        }
    }
}
