//! The cards and results that are still to be used.
//!
//! A written number can have several sources: 44 may be a result or two joined fours, and under
//! `ordered` it matters which of two equal cards is meant. So taking a number gives every pool
//! that could be left, and an answer is right if any of them works out.

use rustc_hash::FxHashSet;

use super::{Flaw, Left, Maths, budget::Budget};
use crate::{
    cards::{
        model::{MAX_NUMBERS, MAX_VALUE, Number, Rules},
        text::read_tokens::{Literal, Spelling},
    },
    sort::sort_few,
};

/// The places in the hand of the first and last card that went into a number.
type Reach = (usize, usize);

#[derive(Clone, Copy)]
struct Item {
    value: Number,
    /// The step that made it, or `None` for a card.
    step: Option<usize>,
    reach: Reach,
}

#[derive(Clone)]
pub(super) struct Pool {
    rules: Rules,
    /// The cards that were dealt or, if none were, that have been named so far.
    pub hand: Vec<Number>,
    is_dealt: bool,
    items: Vec<Item>,
    /// What has been taken, and by which step.
    spent: Vec<(Item, usize)>,
    /// The step being taken, from 1, and the reach of what it has taken.
    step: usize,
    reach: Option<Reach>,
}

impl Pool {
    pub fn new(hand: Option<&[Number]>, rules: Rules) -> Pool {
        let cards = hand.unwrap_or_default();
        let card = |(at, &value): (usize, &Number)| Item { value, step: None, reach: (at, at) };
        Pool {
            rules: Rules { ordered: rules.ordered && hand.is_some(), ..rules },
            hand: cards.to_vec(),
            is_dealt: hand.is_some(),
            items: cards.iter().enumerate().map(card).collect(),
            spent: Vec::new(),
            step: 1,
            reach: None,
        }
    }

    /// The pool as it was before the first step. With no hand dealt, the cards named so far are
    /// the hand if they are `complete`.
    pub fn fresh(&self, is_complete: bool) -> Pool {
        let hand = (self.is_dealt || is_complete).then_some(&self.hand[..]);
        Pool { rules: self.rules, step: self.step, ..Pool::new(hand, self.rules) }
    }

    /// Ends the step, and puts its result in.
    pub fn with_result(mut self, value: Number) -> Pool {
        let reach = self.reach.take().unwrap_or_default();
        self.items.push(Item { value, step: Some(self.step), reach });
        self.step += 1;
        self
    }

    /// The cards that are left in their order, then the results.
    pub fn left(&self) -> Vec<Left> {
        let left = |item: &Item| match item.step {
            Some(step) => Left::Result { value: item.value, step },
            None => Left::Card(item.value),
        };
        self.items.iter().map(left).collect()
    }

    /// The pools for a step that repeats earlier working. It `works_out` some values and writes
    /// some `numbers`. A result among those values may give back what it was made from, if the step
    /// writes all of that: after `9-5=4`, the step `(9-5)×2` has the 9 and the 5 in place of the 4.
    pub fn for_repeating(
        &self,
        works_out: &[Number],
        numbers: &[Literal],
        budget: &Budget,
    ) -> Vec<Pool> {
        // Each with the values that are still to be accounted for, and what has been given back.
        let mut pools = vec![(self.clone(), works_out.to_vec(), Vec::new())];
        // From the latest, since what a result gives back may be an earlier one.
        for step in (1..self.step).rev() {
            let undo = |(pool, values, returned): &(Pool, Vec<Number>, Vec<Item>)| {
                let at = pool.items.iter().position(|item| item.step == Some(step))?;
                let repeated = values.iter().position(|value| *value == pool.items[at].value)?;
                budget.spend(4).ok()?;
                let (mut pool, mut values, mut returned) =
                    (pool.clone(), values.clone(), returned.clone());
                let parts: Vec<Item> =
                    pool.spent.extract_if(.., |it| it.1 == step).map(|it| it.0).collect();
                values.remove(repeated);
                returned.retain(|item| item.step != Some(step));
                returned.extend(&parts);
                pool.items.splice(at..=at, parts);
                Some((pool, values, returned))
            };
            pools.extend(pools.iter().filter_map(undo).collect::<Vec<_>>());
        }
        let is_all_written = |returned: &[Item]| {
            let is_written = |item: &Item| {
                let written = numbers.iter().filter(|it| it.value == item.value).count();
                written >= returned.iter().filter(|it| it.value == item.value).count()
            };
            returned.iter().all(is_written)
        };
        pools.into_iter().skip(1).filter(|it| is_all_written(&it.2)).map(|it| it.0).collect()
    }

    /// The latest result is tried first, as that is what a writer most often means.
    fn take(&self, number: &Literal, budget: &Budget) -> Vec<Pool> {
        if budget.spend(1).is_err() {
            return Vec::new();
        }
        let (results, cards): (Vec<_>, Vec<_>) =
            (0..self.items.len()).partition(|at| self.items[*at].step.is_some());
        let equal = results.into_iter().rev().chain(cards);
        let equal = equal.filter(|at| self.items[*at].value == number.value);
        let mut pools: Vec<Pool> = equal.filter_map(|at| self.without(at, budget)).collect();
        if !self.is_dealt && pools.is_empty() && !number.is_fraction() {
            let mut pool = self.clone();
            // One card too many is enough to refuse the answer.
            pool.hand.extend((self.hand.len() <= MAX_NUMBERS).then_some(number.value));
            pool.spent.push((Item { value: number.value, step: None, reach: (0, 0) }, self.step));
            pools.push(pool);
        }
        if let Spelling::Digits(digits) = &number.spelling
            && self.may_spell(digits, number.value)
        {
            self.spell(digits, true, &mut pools, budget);
        }
        pools
    }

    fn without(&self, at: usize, budget: &Budget) -> Option<Pool> {
        let item = self.items[at];
        let (first, last) = item.reach;
        if self.rules.ordered && self.reach.is_some_and(|(_, so_far)| first < so_far) {
            return None;
        }
        budget.spend(2).ok()?;
        let mut pool = self.clone();
        pool.items.remove(at);
        pool.spent.push((item, self.step));
        pool.reach = Some((self.reach.map_or(first, |(start, _)| start), last));
        Some(pool)
    }

    fn may_spell(&self, digits: &str, value: Number) -> bool {
        let is_padded = digits.starts_with('0') && !digits.starts_with("0.");
        let has_rule = if digits.contains('.') { self.rules.point } else { self.rules.join };
        has_rule && !is_padded && value.fits(MAX_VALUE) && (value.is_whole() || !self.rules.whole)
    }

    /// Adds to `pools` each way to write `digits` with cards side by side.
    fn spell(&self, digits: &str, is_first: bool, pools: &mut Vec<Pool>, budget: &Budget) {
        if digits.is_empty() {
            return pools.push(self.clone());
        }
        let digits = digits.strip_prefix('.').unwrap_or(digits);
        let mut tried = Vec::new();
        for (at, card) in self.items.iter().enumerate() {
            let may_join = card.step.is_none() && (is_first || self.rules.join);
            if may_join
                && (self.rules.ordered || !tried.contains(&card.value))
                && let Some(rest) = digits.strip_prefix(&card.value.to_string())
                && let Some(pool) = self.without(at, budget)
            {
                tried.push(card.value);
                pool.spell(rest, false, pools, budget);
            }
        }
    }

    fn why_not(&self, number: &Literal, budget: &Budget) -> Flaw {
        let mut unordered = self.clone();
        unordered.rules.ordered = false;
        if !unordered.take(number, budget).is_empty() {
            return Flaw::OutOfOrder(self.hand.clone());
        }
        match self.spent.iter().rfind(|(item, _)| item.value == number.value) {
            Some(&(_, step)) if step == self.step => Flaw::UsedTooOften(number.value),
            Some(&(_, step)) => Flaw::AlreadyUsed { value: number.value, step },
            None => Flaw::NotInHand(Maths(vec![number.piece()])),
        }
    }
}

/// Every pool that can be left once a step has taken `numbers` from one of `pools`. If there is
/// none, the place of the first number that is lacking, and why it is. None of it can be trusted
/// once the budget is spent.
pub(super) fn take_all(
    pools: &[Pool],
    numbers: &[Literal],
    budget: &Budget,
) -> Result<Vec<Pool>, (usize, Box<Flaw>)> {
    let mut left = Vec::new();
    for (at, number) in numbers.iter().enumerate() {
        let before = if at == 0 { pools } else { &left };
        let after = distinct(before.iter().flat_map(|pool| pool.take(number, budget)));
        if after.is_empty() {
            return Err((at, before[0].why_not(number, budget).into()));
        }
        left = after;
    }
    Ok(left)
}

/// The first of each set of pools that the rules cannot tell apart.
pub(super) fn distinct(pools: impl IntoIterator<Item = Pool>) -> Vec<Pool> {
    let likeness = |pool: &Pool| {
        let Rules { ordered, join, point, .. } = pool.rules;
        let of_item = |item: &Item| {
            let is_joinable = (join || point) && item.step.is_none();
            (
                item.value.numerator(),
                item.value.denominator(),
                is_joinable,
                ordered.then_some(item.reach),
            )
        };
        let mut items: Vec<_> = pool.items.iter().map(of_item).collect();
        sort_few(&mut items);
        (items, pool.reach.filter(|_| ordered), pool.hand.len())
    };
    let mut seen = FxHashSet::default();
    pools.into_iter().filter(|pool| seen.insert(likeness(pool))).collect()
}
