//! A step with one operand missing, as in `□ + 4` or `√□`.

use super::{
    groups::Split,
    operators::{Binary, Operand, Unary},
    tables::{Id, Tables},
    value::Value,
    ways::Way,
};

#[derive(Clone, Copy)]
pub(super) enum OpenStep {
    Unary(&'static Unary),
    Binary { row: &'static Binary, known: Id, known_is_left: bool },
}

impl OpenStep {
    /// `known` is made of the smaller side of `split`.
    pub fn across(split: Split, row: &'static Binary, known: Id) -> OpenStep {
        OpenStep::Binary { row, known, known_is_left: split.left_is_smaller() }
    }

    pub fn known(self) -> Option<Id> {
        match self {
            OpenStep::Unary(_) => None,
            OpenStep::Binary { known, .. } => Some(known),
        }
    }

    /// The extra signs of the step and of its known operand.
    #[inline]
    pub fn extras(self, tables: &Tables) -> u8 {
        match self {
            OpenStep::Unary(_) => 1,
            OpenStep::Binary { row, known, .. } => row.extras() + tables.made(known).extras,
        }
    }

    /// The operands that might give `result`.
    #[inline]
    pub fn undo(self, tables: &Tables, result: Value) -> Operand {
        match self {
            OpenStep::Unary(row) => Operand::OneOf([(row.undo)(result), None]),
            OpenStep::Binary { row, known, known_is_left } => {
                let find = if known_is_left { row.find_right } else { row.find_left };
                find(result, tables.made(known).value)
            }
        }
    }

    /// Whether the value of the entry `operand` gives `result`.
    pub fn gives(self, tables: &Tables, operand: Id, result: Value) -> bool {
        let value = |id| tables.made(id).value;
        let given = match self {
            OpenStep::Unary(row) => (row.apply)(value(operand)),
            OpenStep::Binary { row, known, known_is_left } => {
                let (left, right) = if known_is_left { (known, operand) } else { (operand, known) };
                (row.apply)(value(left), value(right))
            }
        };
        given == Some(result)
    }

    /// The step with `operand` put in. `way_to` says how the known operand is made.
    pub fn close(
        self,
        tables: &Tables,
        operand: Way,
        way_to: impl FnOnce(Id) -> Option<Way>,
    ) -> Option<Way> {
        let (left, row, right) = match self {
            OpenStep::Unary(row) => {
                return Some(Way {
                    made: operand.made.under(row)?,
                    expr: (row.write)(operand.expr),
                });
            }
            OpenStep::Binary { row, known, known_is_left: true } => (way_to(known)?, row, operand),
            OpenStep::Binary { row, known, known_is_left: false } => (operand, row, way_to(known)?),
        };
        let value = (row.apply)(left.made.value, right.made.value)?;
        let swaps = tables.swaps(left.made, row, right.made);
        let (left, right) = if swaps { (right, left) } else { (left, right) };
        let made = left.made.joined(row, right.made, value);
        Some(Way { made, expr: left.expr.join(row.op, &right.expr) })
    }
}
