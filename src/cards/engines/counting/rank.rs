//! The order of solutions: the one that a teacher would give comes first.
//!
//! In turn, it prefers fewer cards, fewer fractional steps, fewer negative steps, a factor pair of
//! 24 as the last step, and less effort. Each has a field of bits that the next cannot reach.

use super::{
    forms::{Form, Forms, Kind, Node},
    magnitude::{Int, Magnitude},
};
use crate::cards::engines::chain;

const CARD: u32 = 1 << 26;
pub(super) const FRACTION: u32 = 1 << 22;
pub(super) const NEGATIVE: u32 = 1 << 18;
const NO_FACTOR_PAIR: u32 = 1 << 17;

const ADD: u32 = 10;
const SUBTRACT: u32 = 12;
const MULTIPLY: u32 = 13;
const DIVIDE: u32 = 20;
const BRACKETS: u32 = 2;
/// For each doubling of a value past [`COMFORTABLE_BITS`].
const LARGE: u32 = 3;
const COMFORTABLE_BITS: u32 = 5;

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
        let links = forms.parts(form).iter().map(|part| forms.link(*part));
        let has_pair = node.kind == Kind::Product
            && effort < FRACTION
            && chain::last_of_factor_pair(links, node.value.above).is_some();
        let pair = if has_pair { 0 } else { NO_FACTOR_PAIR };
        Ranked { rank: CARD * u32::from(node.card_count) + effort + pair, form }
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
pub(super) fn effort_of_part<I>(kind: Kind, part: &Node<I>, is_inverse: bool) -> u32 {
    let brackets = if part.kind == Kind::Sum { BRACKETS } else { 0 };
    part.effort + brackets + effort_of_step(kind, is_inverse)
}

#[inline]
pub(super) fn effort_of_step(kind: Kind, is_inverse: bool) -> u32 {
    match (kind, is_inverse) {
        (Kind::Sum, false) => ADD,
        (Kind::Sum, true) => SUBTRACT,
        (_, false) => MULTIPLY,
        (_, true) => DIVIDE,
    }
}

/// For a value that is over 1 whenever it is an integer.
#[inline]
pub(super) fn effort_of_value<I: Int>(value: Magnitude<I>) -> u32 {
    if !value.below.is_one() {
        return FRACTION;
    }
    let bits = I::zero().leading_zeros() - value.above.leading_zeros();
    LARGE * bits.saturating_sub(COMFORTABLE_BITS)
}
