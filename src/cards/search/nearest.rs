//! The whole number closest to a target that cannot be made. It works backwards as the search
//! does, but asks for a range of values, and widens the range until something falls in it.

use std::ops::RangeInclusive;

use super::{
    hand::{Set, sorted_cards},
    magnitude::Int,
    sorting::ascending,
    tables::Tables,
};
use crate::cards::Puzzle;

pub(super) struct Nearest<I> {
    tables: Tables<I>,
    /// The values of each tabled set in order, filled when first needed.
    sorted: Vec<Vec<I>>,
    usable: Vec<Set>,
    target: I,
    radius: I,
}

impl<I: Int> Nearest<I> {
    pub fn new(puzzle: &Puzzle) -> Self {
        let tables = Tables::new(&sorted_cards(puzzle), true);
        Nearest {
            sorted: vec![Vec::new(); tables.sets.all as usize + 1],
            usable: tables.sets.usable(puzzle.rules().subset),
            tables,
            target: I::narrowed(puzzle.target().numerator()),
            radius: I::narrowed(2),
        }
    }

    /// Looks through the next wider range. Gives the nearest value in it, the lower on a tie.
    /// One comes at the latest when the range takes in the sum of the cards.
    pub fn widen(&mut self) -> Option<i32> {
        let (target, mut best) = (self.target, None);
        for set in self.usable.clone() {
            self.each_within(set, target - self.radius..=target + self.radius, &mut |value| {
                let candidate = ((value - target).abs(), value);
                best = Some(best.map_or(candidate, |best| candidate.min(best)));
            });
        }
        self.radius = self.radius * I::narrowed(4);
        best.and_then(|(_, value)| value.to_i32())
    }

    fn each_within(&mut self, set: Set, range: RangeInclusive<I>, found: &mut dyn FnMut(I)) {
        let (low, high) = (*range.start().max(&I::zero()), *range.end());
        if low > high {
            return;
        }
        if self.tables.covers(set) {
            let values = self.sorted_values(set);
            let from = values.partition_point(|value| *value < low);
            return values[from..]
                .iter()
                .take_while(|value| **value <= high)
                .for_each(|v| found(*v));
        }
        for (small, large) in self.tables.sets.splits(set) {
            for position in self.tables.of(small).positions() {
                let a = self.tables.value(position).above;
                self.each_within(large, low - a..=high - a, &mut |x| found(a + x));
                self.each_within(large, a - high..=a - low, &mut |x| found(a - x));
                self.each_within(large, low + a..=high + a, &mut |x| found(x - a));
                if a.is_zero() {
                    if low.is_zero() {
                        found(a);
                    }
                    continue;
                }
                let mut quotient = |dividend: I, divisor: I| {
                    if (dividend % divisor).is_zero() {
                        found(dividend / divisor);
                    }
                };
                self.each_within(large, low * a..=high * a, &mut |x| quotient(x, a));
                if !high.is_zero() {
                    let divisors = a.div_ceil(&high)..=a / low.max(I::one());
                    self.each_within(large, divisors, &mut |x| quotient(a, x));
                }
                self.each_within(large, low.div_ceil(&a)..=high / a, &mut |x| found(a * x));
            }
        }
    }

    fn sorted_values(&mut self, set: Set) -> &[I] {
        if self.sorted[set as usize].is_empty() {
            let positions = self.tables.of(set).positions();
            let values = positions.map(|at| self.tables.value(at).above).collect();
            self.sorted[set as usize] = ascending(values).collect();
        }
        &self.sorted[set as usize]
    }
}
