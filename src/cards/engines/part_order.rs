//! The order in which a person works through one sum or one product of whole numbers.
//!
//! Every step stays whole, the values stay small, and otherwise the larger operand comes first.
//! So 103 × 75 × 6 ÷ 50, which passes through 46350, becomes 75 × 6 ÷ 50 × 103, which never
//! passes 927.

use std::cmp::Reverse;

use num_traits::PrimInt;

use crate::{
    cards::model::{DEFAULT_TARGET, MAX_NUMBERS},
    sort::sort_few_by_key,
};

/// One term of a sum or factor of a product.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct WholePart<I> {
    pub value: I,
    /// It is subtracted, or it divides.
    pub is_inverse: bool,
    /// The caller's name for it.
    pub id: u32,
}

/// Adds first, so that no step is negative.
pub(super) fn order_sum<I: PrimInt>(terms: &mut [WholePart<I>]) {
    sort_few_by_key(terms, |term| (term.is_inverse, Reverse((term.value, term.id))));
}

/// Orders the factors of a product that is worth `value`.
pub(super) fn order_product<I: PrimInt>(factors: &mut [WholePart<I>], value: I) {
    order_sum(factors);
    if factors.len() <= 2 {
        return;
    }
    match last_of_factor_pair(factors.iter().copied(), value) {
        Some(last) => {
            factors[last..].rotate_left(1);
            let (last, rest) = factors.split_last_mut().expect("a product has factors");
            keep_small(rest, value / last.value);
        }
        None => keep_small(factors, value),
    }
}

/// If a product can end in 6 × 4, 8 × 3 or 12 × 2, which is how children are taught to look for
/// 24, the place of the factor to keep for that last step.
pub(super) fn last_of_factor_pair<I: PrimInt>(
    factors: impl Iterator<Item = WholePart<I>> + Clone,
    value: I,
) -> Option<usize> {
    let multipliers = factors.enumerate().filter(|(_, factor)| !factor.is_inverse);
    // The rest must begin with something other than a divisor.
    if value.to_i32() != Some(DEFAULT_TARGET) || multipliers.clone().count() < 2 {
        return None;
    }
    [4, 3, 2, 6, 8, 12].into_iter().find_map(|wanted| {
        let mut multipliers = multipliers.clone();
        multipliers.find(|(_, factor)| factor.value.to_i32() == Some(wanted)).map(|(at, _)| at)
    })
}

/// What counts against an order. The fields are compared in turn.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Cost<I> {
    largest_result: I,
    steps_with_the_smaller_first: u8,
}

/// Reorders `factors`, which come largest first with the divisors last, for the least [`Cost`].
fn keep_small<I: PrimInt>(factors: &mut [WholePart<I>], value: I) {
    if factors.len() <= 2 || !factors[factors.len() - 1].is_inverse {
        return;
    }
    let mut best = Best { cost: None, order: [factors[0]; MAX_NUMBERS] };
    let cost = Cost { largest_result: value, steps_with_the_smaller_first: 0 };
    best.try_orders(factors, 0, I::one(), cost);
    factors.copy_from_slice(&best.order[..factors.len()]);
}

struct Best<I> {
    cost: Option<Cost<I>>,
    order: [WholePart<I>; MAX_NUMBERS],
}

impl<I: PrimInt> Best<I> {
    /// Tries what may follow the first `placed` factors, which make `total`. A division is done
    /// as soon as it goes exactly, so only the multipliers offer a choice.
    fn try_orders(&mut self, factors: &mut [WholePart<I>], placed: usize, total: I, cost: Cost<I>) {
        if self.cost.is_some_and(|best| best <= cost) {
            return;
        }
        if placed == factors.len() {
            self.cost = Some(cost);
            self.order[..placed].copy_from_slice(factors);
            return;
        }
        let goes = |factor: WholePart<I>| factor.is_inverse && (total % factor.value).is_zero();
        if let Some(at) = (placed..factors.len()).find(|&at| placed > 0 && goes(factors[at])) {
            return self.try_next(factors, placed, at, total / factors[at].value, cost);
        }
        for at in placed..factors.len() {
            let factor = factors[at];
            if factor.is_inverse || (at > placed && factors[at - 1].value == factor.value) {
                continue;
            }
            let mut cost = cost;
            if placed > 0 {
                cost.largest_result = cost.largest_result.max(total * factor.value);
                cost.steps_with_the_smaller_first += u8::from(total < factor.value);
            }
            self.try_next(factors, placed, at, total * factor.value, cost);
        }
    }

    fn try_next(
        &mut self,
        factors: &mut [WholePart<I>],
        placed: usize,
        next: usize,
        total: I,
        cost: Cost<I>,
    ) {
        factors[placed..=next].rotate_right(1);
        self.try_orders(factors, placed + 1, total, cost);
        factors[placed..=next].rotate_left(1);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A negative number stands for a divisor.
    fn ordered(factors: &[i64], value: i64) -> Vec<i64> {
        let whole_part =
            |factor: &i64| WholePart { value: factor.abs(), is_inverse: *factor < 0, id: 0 };
        let mut whole_parts: Vec<_> = factors.iter().map(whole_part).collect();
        order_product(&mut whole_parts, value);
        whole_parts
            .iter()
            .map(
                |whole_part| {
                    if whole_part.is_inverse { -whole_part.value } else { whole_part.value }
                },
            )
            .collect()
    }

    #[test]
    fn a_product_stays_small_and_whole() {
        assert_eq!(ordered(&[103, 6, 75, -50], 927), [75, 6, -50, 103]);
        assert_eq!(ordered(&[7, 9, -3], 21), [9, -3, 7]);
        assert_eq!(ordered(&[10, 15, -6], 25), [15, 10, -6]);
        assert_eq!(ordered(&[2, 9, 5], 90), [9, 5, 2]);
    }

    #[test]
    fn twenty_four_ends_in_a_factor_pair_where_it_can() {
        assert_eq!(ordered(&[1, 2, 3, 4], 24), [3, 2, 1, 4]);
        assert_eq!(ordered(&[12, 4, -2], 24), [12, -2, 4]);
        assert_eq!(ordered(&[16, 9, -6], 24), [16, 9, -6]);
    }
}
