//! Finds the least awkward way to write one sum or product, by trying every order and grouping.
//!
//! A group is some of the parts, a bit for each. Its best arrangement ends in a step between two
//! smaller groups, so the groups are worked through in order. Each is needed as it stands and
//! as its inverse, since a − (b − c) holds the parts −b and c as the inverse of b − c.

use super::Arrangement;
use crate::cards::{
    engines::{
        counting::{
            forms::{Form, Forms},
            magnitude::{Int, Magnitude},
        },
        effort::{self, FRACTION, NEGATIVE},
    },
    model::SumOrProduct::{self, Product, Sum},
};

/// Brackets are worth having only to avoid something.
const BRACKETS: u32 = 4;

/// The best arrangement of something and of its negative, where each can be written.
#[derive(Clone, Copy, Default)]
pub(super) struct SignedPair {
    as_it_is: Option<Arrangement>,
    negated: Option<Arrangement>,
}

impl SignedPair {
    pub fn only(arrangement: Arrangement, is_negated: bool) -> SignedPair {
        SignedPair { as_it_is: Some(arrangement), negated: None }.negated_if(is_negated)
    }

    pub fn get(&self, is_negated: bool) -> Option<Arrangement> {
        if is_negated { self.negated } else { self.as_it_is }
    }

    pub fn is_empty(&self) -> bool {
        self.as_it_is.is_none() && self.negated.is_none()
    }

    fn negated_if(self, negate: bool) -> SignedPair {
        if negate { SignedPair { as_it_is: self.negated, negated: self.as_it_is } } else { self }
    }
}

#[derive(Clone, Copy, Default)]
struct PartGroup {
    direct: SignedPair,
    inverse: SignedPair,
}

impl PartGroup {
    /// The inverse of a sum is its negative, so it comes free.
    fn of_sum(direct: SignedPair) -> PartGroup {
        PartGroup { direct, inverse: direct.negated_if(true) }
    }

    fn get(&self, is_inverse: bool) -> &SignedPair {
        if is_inverse { &self.inverse } else { &self.direct }
    }
}

#[derive(Default)]
pub(super) struct Groupings {
    /// Kept between forms only to save allocating it.
    groups: Vec<PartGroup>,
    /// Last steps tried so far.
    pub work: u64,
}

impl Groupings {
    /// `arranged` has the arrangements of each of `parts`. A tie goes to the order of `parts`.
    pub fn best<I: Int>(
        &mut self,
        forms: &Forms<I>,
        kind: SumOrProduct,
        parts: &[Form],
        arranged: &[SignedPair],
    ) -> SignedPair {
        let all = (1_usize << parts.len()) - 1;
        self.groups.clear();
        self.groups.push(PartGroup::default());
        for group in 1..=all {
            let best = if group.is_power_of_two() {
                let at = group.ilog2() as usize;
                match (kind, parts[at].is_inverse()) {
                    (Sum, is_inverse) => PartGroup::of_sum(arranged[at].negated_if(is_inverse)),
                    (Product, false) => {
                        PartGroup { direct: arranged[at], inverse: SignedPair::default() }
                    }
                    (Product, true) => {
                        PartGroup { direct: SignedPair::default(), inverse: arranged[at] }
                    }
                }
            } else {
                let members = (0..parts.len()).filter(|at| group >> at & 1 == 1);
                let value = forms.value_of(kind, members.map(|at| parts[at]));
                let direct = self.best_of_group(kind, group, false, value);
                if kind == Sum {
                    PartGroup::of_sum(direct)
                } else if value.is_zero() || group == all {
                    PartGroup { direct, inverse: SignedPair::default() }
                } else {
                    let reciprocal = Magnitude::integer(I::one()).over(value);
                    PartGroup { direct, inverse: self.best_of_group(kind, group, true, reciprocal) }
                }
            };
            self.groups.push(best);
        }
        self.groups[all].direct
    }

    /// `value` is what the group is worth, which for a sum may be negative.
    fn best_of_group<I: Int>(
        &mut self,
        kind: SumOrProduct,
        group: usize,
        is_inverse: bool,
        value: Magnitude<I>,
    ) -> SignedPair {
        let cost_of_size = match value.as_integer() {
            None => FRACTION,
            Some(_) if kind == Sum => 0,
            Some(integer) => effort::of_result(integer.numerator, integer.denominator),
        };
        let cost = |is_negative: bool| cost_of_size + if is_negative { NEGATIVE } else { 0 };
        let (cost_as_it_is, cost_negated) =
            (cost(value.numerator.is_negative()), cost(value.numerator.is_positive()));
        let mut best = SignedPair::default();
        let mut right = group;
        while let next @ 1.. = (right - 1) & group {
            right = next;
            let left = self.groups[group ^ right].get(is_inverse);
            // Brackets after + or × would change nothing, so only a single part may follow them.
            let is_single = right.is_power_of_two();
            let steps: &[bool] = if is_single { &[false, true] } else { &[true] };
            let brackets = if is_single { 0 } else { BRACKETS };
            for &step_is_inverse in steps {
                let right = self.groups[right].get(is_inverse != step_is_inverse);
                let offer = |best: &mut Option<Arrangement>, left_negated, right_negated, cost| {
                    let operands = left.get(left_negated).zip(right.get(right_negated));
                    if let Some((left, right)) = operands
                        && best.is_none_or(|best| left.cost + right.cost + cost < best.cost)
                    {
                        *best = Some(left.join(kind, step_is_inverse, right, cost));
                    }
                };
                offer(&mut best.as_it_is, false, false, cost_as_it_is + brackets);
                // A sum is negated by negating both sides, and a product by negating either.
                if kind == Sum {
                    offer(&mut best.negated, true, true, cost_negated + brackets);
                } else {
                    offer(&mut best.as_it_is, true, true, cost_as_it_is + brackets);
                    offer(&mut best.negated, true, false, cost_negated + brackets);
                    offer(&mut best.negated, false, true, cost_negated + brackets);
                }
            }
        }
        self.work += 1 << group.count_ones();
        best
    }
}
