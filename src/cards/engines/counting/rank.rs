//! The order of solutions: the one that a teacher would give comes first.
//! It prefers fewer cards, and then less [`effort`]. Adding up the cards, or a factor pair of 24 as
//! the last step, makes up for any effort but that of a fractional or negative step.

use super::{
    forms::{Form, Forms, Node},
    magnitude::Int,
};
use crate::cards::{
    engines::{
        effort::{self, BRACKETS, FRACTION, NEGATIVE},
        part_order,
    },
    model::SumOrProduct::{self, Product, Sum},
};

/// Above any effort.
const CARD: u32 = 1 << 26;
/// Below a negative step, and above the effort of any signs and values.
const UNFAMILIAR: u32 = NEGATIVE / 2;

/// A solution, ordered by its rank and then by when it was found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Ranked {
    rank: u32,
    pub form: Form,
}

impl Ranked {
    /// `awkward_steps` is the cost of the form's best arrangement, if only that can tell it.
    pub fn new<I: Int>(forms: &Forms<I>, form: Form, awkward_steps: Option<u32>) -> Self {
        let node = forms.node(form);
        let effort = match awkward_steps {
            Some(cost) => node.effort % NEGATIVE + cost / NEGATIVE * NEGATIVE,
            None => node.effort,
        };
        let whole_parts = forms.parts(form).iter().map(|part| forms.whole_part(*part));
        let has_pair = node.kind == Some(Product)
            && effort < FRACTION
            && part_order::last_of_factor_pair(whole_parts, node.value.numerator).is_some();
        let is_added_card = |part: &Form| !part.is_inverse() && forms.node(*part).kind.is_none();
        let only_adds = node.kind == Some(Sum) && forms.parts(form).iter().all(is_added_card);
        let unfamiliar = if has_pair || only_adds { 0 } else { UNFAMILIAR };
        Ranked { rank: CARD * u32::from(node.card_count) + effort + unfamiliar, form }
    }

    /// After every solution.
    pub fn last(form: Form) -> Self {
        Ranked { rank: u32::MAX, form }
    }

    pub fn has_fraction(self) -> bool {
        self.rank % CARD >= FRACTION
    }

    pub fn has_negative(self) -> bool {
        self.rank % FRACTION >= NEGATIVE
    }
}

/// The effort of working out `part` and of the step that brings it into a sum or product.
#[inline]
pub(super) fn effort_of_part<I>(kind: SumOrProduct, part: &Node<I>, is_inverse: bool) -> u32 {
    let brackets = if part.kind == Some(Sum) { BRACKETS } else { 0 };
    part.effort + brackets + effort::of_op(kind.op(is_inverse))
}
