//! A run of + and −, or of × and ÷, seen as a list of parts whose order and grouping do not
//! matter. A part is inverse if it is subtracted, or if it divides.

use super::{expr::View, number::Number, op::Op};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum SumOrProduct {
    Sum,
    Product,
}

use SumOrProduct::{Product, Sum};

impl SumOrProduct {
    /// The kind of run that `op` belongs to, if any.
    #[inline]
    pub fn of(op: Op) -> Option<SumOrProduct> {
        match op {
            Op::Add | Op::Subtract => Some(Sum),
            Op::Multiply | Op::Divide => Some(Product),
            Op::Power => None,
        }
    }

    /// The sign that brings a part in.
    #[inline]
    pub fn op(self, is_inverse: bool) -> Op {
        match (self, is_inverse) {
            (Sum, false) => Op::Add,
            (Sum, true) => Op::Subtract,
            (Product, false) => Op::Multiply,
            (Product, true) => Op::Divide,
        }
    }

    /// The part that changes nothing.
    pub fn neutral(self) -> Number {
        match self {
            Sum => 0.into(),
            Product => 1.into(),
        }
    }

    /// The parts of `expr` with its brackets opened, each with whether it is inverse. As a sum,
    /// a − (b − c×d) has the parts a, b (inverse) and c×d.
    pub fn parts(self, expr: View<'_>) -> Vec<(View<'_>, bool)> {
        let mut parts = Vec::new();
        self.flatten((expr, false), &View::last_step, &mut |part| parts.push(part));
        parts
    }

    /// Shows `visit` the [parts](Self::parts) of any kind of tree.
    pub fn flatten<T: Copy>(
        self,
        (tree, is_inverse): (T, bool),
        last_step: &impl Fn(T) -> Option<(T, Op, T)>,
        visit: &mut impl FnMut((T, bool)),
    ) {
        match last_step(tree).filter(|(_, op, _)| SumOrProduct::of(*op) == Some(self)) {
            Some((left, op, right)) => {
                self.flatten((left, is_inverse), last_step, visit);
                self.flatten((right, is_inverse != (op == self.op(true))), last_step, visit);
            }
            None => visit((tree, is_inverse)),
        }
    }

    /// What each selection of `parts` comes to, if it has a value. A selection's place in the
    /// list has a bit for each part in it.
    pub fn subtotals(self, parts: impl IntoIterator<Item = (Number, bool)>) -> Vec<Option<Number>> {
        let mut totals = vec![Some(self.neutral())];
        for (value, is_inverse) in parts {
            let op = self.op(is_inverse);
            for without in 0..totals.len() {
                totals.push(totals[without].and_then(|total| op.apply(total, value).ok()));
            }
        }
        totals
    }
}
