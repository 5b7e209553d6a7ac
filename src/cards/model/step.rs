//! One line of working.

use serde::{Deserialize, Serialize};

use super::{
    number::{Number, Undefined},
    op::{Extra, Op},
};

/// One line of working. `Display` gives it as a schoolbook would: `8 ÷ 2 = 4`, `√9 = 3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    /// What stands before the equals sign.
    pub operation: Operation,
    /// What it comes to.
    pub result: Number,
}

/// One sign and its operands. `Display` gives `8 ÷ 2`, `2^3`, `√9` or `4!`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Operation {
    /// The left operand, the sign and the right operand.
    Binary(Number, Op, Number),
    /// A square root.
    Root(Number),
    /// A factorial.
    Factorial(Number),
}

impl Operation {
    /// Works it out exactly.
    pub fn work_out(self) -> Result<Step, Undefined> {
        let result = match self {
            Operation::Binary(left, op, right) => op.apply(left, right),
            Operation::Root(operand) => operand.root(),
            Operation::Factorial(operand) => operand.factorial(),
        };
        Ok(Step { operation: self, result: result? })
    }

    /// `None` for + − × ÷.
    pub(crate) fn extra(self) -> Option<Extra> {
        match self {
            Operation::Binary(_, op, _) => op.extra(),
            Operation::Root(_) => Some(Extra::Root),
            Operation::Factorial(_) => Some(Extra::Factorial),
        }
    }
}

impl Step {
    /// The left operand, the sign and the right operand, unless it is a root or a factorial.
    pub fn binary(self) -> Option<(Number, Op, Number)> {
        match self.operation {
            Operation::Binary(left, op, right) => Some((left, op, right)),
            Operation::Root(_) | Operation::Factorial(_) => None,
        }
    }
}
