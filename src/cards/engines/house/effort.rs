//! What a way to a value costs, and which operand a person would write first. The weights only
//! choose among ways with equally many extra signs.

use super::{
    operators::{Binary, Unary},
    value::Value,
};
use crate::cards::model::{Op, SumOrProduct};

const FRACTION: u16 = 800;
const NEGATIVE: u16 = 300;
/// For each doubling of a value past [`COMFORTABLE_BITS`].
const LARGE: u16 = 3;
const COMFORTABLE_BITS: u32 = 5;
/// For each seam or point in a written number.
const WRITTEN: u16 = 10;
const BRACKETS: u16 = 2;
/// For `a − (b − c)` and its like, which another order writes without brackets.
const NEEDLESS_BRACKETS: u16 = 30;
const SMALLER_FIRST: u16 = 1;
const ADDING_AFTER_SUBTRACTING: u16 = 1;

/// A value, with what one way to it costs.
#[derive(Clone, Copy)]
pub(super) struct Made {
    pub value: Value,
    pub extras: u8,
    pub effort: u16,
    /// The sign of its last step, if that has two operands.
    last_sign: Option<Op>,
}

impl Made {
    /// A card, or cards joined with `extras` seams and points.
    pub fn written(value: Value, extras: u8) -> Made {
        Made { value, extras, effort: WRITTEN * u16::from(extras), last_sign: None }
    }

    /// Lower is simpler.
    pub fn cost(self) -> (u8, u16) {
        (self.extras, self.effort)
    }

    pub fn under(self, row: &Unary) -> Option<Made> {
        let value = (row.apply)(self.value)?;
        let effort = self.effort + row.effort + effort_of(value);
        Some(Made { value, extras: self.extras + 1, effort, last_sign: None })
    }

    /// This, the row's sign, then `right`, where that comes to `value`.
    pub fn joined(self, row: &Binary, right: Made, value: Value) -> Made {
        let mut effort = self.effort + right.effort + row.effort + effort_of(value);
        if right.runs_into(row.op) {
            effort += NEEDLESS_BRACKETS;
        }
        if SumOrProduct::of(row.op) == Some(SumOrProduct::Product) {
            let sums = [self, right].into_iter().filter(|operand| operand.runs_into(Op::Add));
            effort += BRACKETS * sums.count() as u16;
        }
        if row.commutes && self.value.is_smaller_in_size(right.value) {
            effort += SMALLER_FIRST;
        }
        if row.op == Op::Add && self.last_sign == Some(Op::Subtract) {
            effort += ADDING_AFTER_SUBTRACTING;
        }
        let extras = self.extras + right.extras + row.extras();
        Made { value, extras, effort, last_sign: Some(row.op) }
    }

    /// Whether a person would write this after `other` in a sum or product: the operand that
    /// needs no brackets there goes first, or else the larger.
    pub fn goes_after(self, op: Op, other: Made) -> bool {
        if self.runs_into(op) == other.runs_into(op) {
            self.value.is_smaller_in_size(other.value)
        } else {
            other.runs_into(op)
        }
    }

    /// Whether its last sign and `op` are both of + −, or both of × ÷.
    fn runs_into(self, op: Op) -> bool {
        self.last_sign
            .and_then(SumOrProduct::of)
            .is_some_and(|its| Some(its) == SumOrProduct::of(op))
    }
}

fn effort_of(value: Value) -> u16 {
    let doublings = (value.height().ilog2() + 1).saturating_sub(COMFORTABLE_BITS);
    let fraction = if value.below == 1 { 0 } else { FRACTION };
    let negative = if value.above < 0 { NEGATIVE } else { 0 };
    LARGE * doublings as u16 + fraction + negative
}
