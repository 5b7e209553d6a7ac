//! The value nearest a target, for up to eight numbers of any size. It works backwards, but asks
//! for a range of values, and widens the range until something falls in it.
//!
//! A product past 63 bits is dropped, and never missed. Numbers can shrink a value by no more than
//! they could multiply it, so between them, eight of 9999 bring nothing that large down to a target.

use super::{as_number, as_whole, way_tables::results};
use crate::{
    cards::{
        engines::card_set::{CardSet, CardSets, size},
        model::{Number, Puzzle},
    },
    sort::{sort_by_rank, sort_few},
};

const TOO_LARGE: u64 = 1 << 63;

pub(crate) struct Ranges {
    sets: CardSets,
    subset: bool,
    target: u64,
    /// The most numbers whose values are listed.
    largest_listed: usize,
    /// The values of each small set in order. Empty until they are first needed.
    listed: Vec<Vec<u64>>,
    radius: u64,
    /// The splits that are yet to be searched within the radius.
    pending: Vec<(CardSet, CardSet)>,
    /// The distance and the value.
    nearest: Option<(u64, u64)>,
}

impl Ranges {
    /// For a `whole` puzzle with no house rules.
    pub fn new(puzzle: &Puzzle) -> Self {
        let whole = |number| as_whole(number).expect("a `whole` puzzle has whole numbers");
        let mut numbers: Vec<_> = puzzle.numbers().iter().copied().map(whole).collect();
        let (target, subset) = (whole(puzzle.target()), puzzle.rules().subset);
        sort_few(&mut numbers);
        let mut listed = vec![Vec::new(); 1 << numbers.len()];
        for (at, number) in numbers.iter().enumerate() {
            listed[1 << at].push(*number);
        }
        let alone = numbers.iter().filter(|_| subset);
        Ranges {
            sets: CardSets::of(&numbers),
            subset,
            target,
            largest_listed: numbers.len() / 2 + 1,
            listed,
            radius: 0,
            pending: Vec::new(),
            nearest: alone.map(|&number| (number.abs_diff(target), number)).min(),
        }
    }

    /// Searches one split. Gives the nearest value, the lower on a tie, once it is certain. That
    /// is at the latest when the range takes in the sum of the numbers.
    pub fn step(&mut self) -> Option<Number> {
        let Some(halves) = self.pending.pop() else {
            if let Some((_, value)) = self.nearest.filter(|(miss, _)| *miss <= self.radius)
                && self.radius > 0
            {
                return Some(as_number(value));
            }
            self.radius = (4 * self.radius).max(1);
            let sets = self.sets;
            self.pending = sets.usable(self.subset).flat_map(|set| sets.splits(set)).collect();
            // Even splits come first. They cost least, and what they find narrows the rest.
            sort_by_rank(&mut self.pending, |(_, large)| large.count_zeros().into());
            return None;
        };
        let (target, mut nearest) = (self.target, self.nearest);
        let radius = nearest.map_or(self.radius, |(miss, _)| miss.min(self.radius));
        self.each_of_split(halves, target.saturating_sub(radius), target + radius, &mut |value| {
            let candidate = (value.abs_diff(target), value);
            nearest = Some(nearest.map_or(candidate, |nearest| candidate.min(nearest)));
        });
        self.nearest = nearest;
        None
    }

    /// Shows `found` each value of `set` from `low` to `high`, perhaps more than once.
    fn each_of_set(&mut self, set: CardSet, low: u64, high: u64, found: &mut dyn FnMut(u64)) {
        let high = high.min(TOO_LARGE - 1);
        if low > high {
            return;
        }
        if size(set) > self.largest_listed {
            for halves in self.sets.splits(set) {
                self.each_of_split(halves, low, high, found);
            }
            return;
        }
        let values = self.values(set);
        let from = values.partition_point(|value| *value < low);
        values[from..].iter().copied().take_while(|value| *value <= high).for_each(found);
    }

    fn each_of_split(
        &mut self,
        (small, large): (CardSet, CardSet),
        low: u64,
        high: u64,
        found: &mut dyn FnMut(u64),
    ) {
        for at in 0..self.values(small).len() {
            let a = self.values(small)[at];
            if a <= high {
                self.each_of_set(large, low.saturating_sub(a), high - a, &mut |x| found(a + x));
            }
            if a >= low {
                self.each_of_set(large, a.saturating_sub(high), a - low, &mut |x| found(a - x));
            }
            self.each_of_set(large, low + a, high + a, &mut |x| found(x - a));
            if a == 0 {
                if low == 0 {
                    found(0);
                }
                continue;
            }
            self.each_of_set(large, low.div_ceil(a), high / a, &mut |x| found(a * x));
            let mut divide = |dividend: u64, divisor: u64| {
                if dividend.is_multiple_of(divisor) {
                    found(dividend / divisor);
                }
            };
            if high > 0 {
                self.each_of_set(large, a.div_ceil(high), a / low.max(1), &mut |x| divide(a, x));
            }
            let (least, most) = (low.saturating_mul(a), high.saturating_mul(a));
            self.each_of_set(large, least, most, &mut |x| divide(x, a));
        }
    }

    #[inline]
    fn values(&mut self, set: CardSet) -> &[u64] {
        if self.listed[usize::from(set)].is_empty() {
            self.list(set);
        }
        &self.listed[usize::from(set)]
    }

    fn list(&mut self, set: CardSet) {
        let mut values = Vec::new();
        for (small, large) in self.sets.splits(set) {
            for a in self.values(small).to_vec() {
                for &b in self.values(large) {
                    let (always, quotient) = results(a, b);
                    values.extend(always.into_iter().chain(quotient).filter(|it| *it < TOO_LARGE));
                }
            }
        }
        values.sort_unstable();
        values.dedup();
        values.shrink_to_fit();
        self.listed[usize::from(set)] = values;
    }
}
