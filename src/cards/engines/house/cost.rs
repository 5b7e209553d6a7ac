//! What a way to a value costs: its extra signs, and then its [`effort`]. This engine meets each
//! order and grouping as a way of its own, so a little more effort picks the one a person writes.

use super::{
    operators::{Binary, Unary},
    value::Value,
};
use crate::cards::{
    engines::effort,
    model::{Expr, Op, SumOrProduct},
};

/// For `a − (b − c)` and its like, which another order writes without brackets.
const NEEDLESS_BRACKETS: u32 = 30;
const SMALLER_FIRST: u32 = 1;
const ADDING_AFTER_SUBTRACTING: u32 = 1;

/// A value, with what one way to it costs.
#[derive(Clone, Copy)]
pub(super) struct CostedValue {
    pub value: Value,
    pub extras: u8,
    pub effort: u32,
    /// The sign of its last step, if that has two operands.
    last_sign: Option<Op>,
}

impl CostedValue {
    /// A card, or cards joined or given a point.
    pub fn written(value: Value, expr: &Expr) -> CostedValue {
        let effort = expr.extras().map(effort::of_extra).sum();
        CostedValue { value, extras: expr.extra_signs() as u8, effort, last_sign: None }
    }

    /// Lower is simpler.
    pub fn cost(self) -> (u8, u32) {
        (self.extras, self.effort)
    }

    pub fn under(self, row: &Unary) -> Option<CostedValue> {
        let value = (row.apply)(self.value)?;
        let effort = self.effort + effort::of_extra(row.extra) + effort_of(value);
        Some(CostedValue { value, extras: self.extras + 1, effort, last_sign: None })
    }

    /// This, the row's sign, then `right`, where that comes to `value`.
    pub fn joined(self, row: &Binary, right: CostedValue, value: Value) -> CostedValue {
        let mut effort = self.effort + right.effort + effort::of_op(row.op) + effort_of(value);
        if right.runs_into(row.op) {
            effort += NEEDLESS_BRACKETS;
        }
        if SumOrProduct::of(row.op) == Some(SumOrProduct::Product) {
            let sums = [self, right].into_iter().filter(|operand| operand.runs_into(Op::Add));
            effort += effort::BRACKETS * sums.count() as u32;
        }
        if row.commutes && self.value.is_smaller_in_size(right.value) {
            effort += SMALLER_FIRST;
        }
        if row.op == Op::Add && self.last_sign == Some(Op::Subtract) {
            effort += ADDING_AFTER_SUBTRACTING;
        }
        let extras = self.extras + right.extras + row.extras();
        CostedValue { value, extras, effort, last_sign: Some(row.op) }
    }

    /// Whether a person would write this after `other` in a sum or product: the operand that
    /// needs no brackets there goes first, or else the larger.
    pub fn goes_after(self, op: Op, other: CostedValue) -> bool {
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

fn effort_of(value: Value) -> u32 {
    let negative = if value.numerator < 0 { effort::NEGATIVE } else { 0 };
    effort::of_result(value.numerator.abs(), value.denominator) + negative
}
