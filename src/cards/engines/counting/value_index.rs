//! What small sets of cards can make, worked out the first time it is asked for.
//!
//! A set of up to half the hand may be the smaller half of a split, so its values are listed.
//! It also has a Bloom filter, which says of any value "no" or "perhaps". A set of one card more
//! has only a filter. For larger sets even that would cost more to fill than it saves.

use std::ops::Range;

use super::{
    magnitude::{Int, Magnitude},
    operand_roles::{OperandRole, OperandRoles},
};
use crate::cards::{
    engines::card_set::{CardSet, CardSets, size},
    model::Number,
};

/// A first solution often comes sooner than the filter of a larger set could be filled.
const LARGEST_EARLY_FILTER: usize = 3;

/// Each value sets two bits of one word. This is its place in [`ValueIndex::words`].
#[derive(Clone, Copy)]
pub(super) struct BloomFilter {
    first_word: u32,
    /// One less than its number of words, which is a power of two.
    last: u32,
}

/// Every choice of a bit from each half of a word. Reading one costs less than two shifts.
static TWO_BITS: [u64; 1024] = {
    let mut choices = [0; 1024];
    let mut at = 0;
    while at < choices.len() {
        choices[at] = 1 << (at % 32) | 1 << (32 + at / 32);
        at += 1;
    }
    choices
};

impl BloomFilter {
    fn words(self) -> Range<usize> {
        let first = self.first_word as usize;
        first..first + self.last as usize + 1
    }

    /// Which of its words a fingerprint belongs to, and its bits there.
    #[inline(always)]
    fn locate(self, fingerprint: u64) -> (usize, u64) {
        let hash = spread(fingerprint);
        ((hash >> 40) as usize & self.last as usize, TWO_BITS[(hash >> 54) as usize])
    }
}

/// A hash whose upper half is well mixed. Small whole numbers differ only in their top bits.
#[inline(always)]
pub(super) fn spread(fingerprint: u64) -> u64 {
    fingerprint.rotate_right(32).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

/// The sets share two lists, which spares a hand an allocation for each of them.
#[derive(Clone, Copy)]
struct SetValues {
    filter: BloomFilter,
    first_value: u32,
    end: u32,
}

pub(super) struct ValueIndex<I> {
    pub sets: CardSets,
    /// Every step must be an integer.
    pub integers_only: bool,
    /// Until this much work is done, only the smallest sets get a filter.
    pub large_filters_from: u64,
    /// Pairs of values tried so far.
    pub work: u64,
    largest_listed: usize,
    by_set: Vec<Option<SetValues>>,
    values: Vec<Magnitude<I>>,
    words: Vec<u64>,
}

impl<I: Int> ValueIndex<I> {
    pub fn new(cards: &[Number], integers_only: bool) -> Self {
        let mut index = ValueIndex {
            sets: CardSets::of(cards),
            integers_only,
            large_filters_from: 0,
            work: 0,
            largest_listed: cards.len() / 2,
            by_set: vec![None; 1 << cards.len()],
            values: Vec::with_capacity(60),
            words: Vec::with_capacity(8 << cards.len()),
        };
        for (at, card) in (0..).zip(cards) {
            let (value, filter) = (Magnitude::of(*card), index.new_filter(1));
            index.values.push(value);
            index.mark(filter, value.fingerprint());
            index.by_set[1 << at] = Some(SetValues { filter, first_value: at, end: at + 1 });
        }
        index
    }

    /// Where the values of `set` lie. It must hold no more than half of the hand.
    #[inline]
    pub fn positions(&mut self, set: CardSet) -> Range<usize> {
        debug_assert!(size(set) <= self.largest_listed);
        let set_values = self.set_values(set);
        set_values.first_value as usize..set_values.end as usize
    }

    pub fn value(&self, position: usize) -> Magnitude<I> {
        self.values[position]
    }

    /// `None` if the set is too large to have one.
    #[inline]
    pub fn filter(&mut self, set: CardSet) -> Option<BloomFilter> {
        let is_too_soon = size(set) > LARGEST_EARLY_FILTER && self.work < self.large_filters_from;
        (size(set) <= self.largest_listed + 1 && !is_too_soon).then(|| self.set_values(set).filter)
    }

    /// Takes from `positions` up to the first whose value has a role that passes `filter`, and
    /// gives that value and those roles.
    ///
    /// This is the search's inner loop. Nearly every role fails, so all five share one branch.
    #[inline(always)]
    pub fn next_promising(
        &self,
        positions: &mut Range<usize>,
        wanted: Magnitude<I>,
        filter: BloomFilter,
    ) -> Option<(Magnitude<I>, OperandRoles)> {
        let words = &self.words[filter.words()];
        let passes = |fingerprint| {
            let (word, bits) = filter.locate(fingerprint);
            words[word] & bits == bits
        };
        for (skipped, &a) in self.values[positions.clone()].iter().enumerate() {
            let roles = OperandRoles::of(I::fingerprints(wanted, a).map(passes));
            if roles != OperandRoles::NONE {
                positions.start += skipped + 1;
                return Some((a, roles));
            }
        }
        None
    }

    /// `value` as a step's result, if the rules allow it.
    #[inline]
    pub fn allowed(&self, value: Magnitude<I>) -> Option<Magnitude<I>> {
        if value.denominator.is_zero() {
            None
        } else if self.integers_only {
            value.as_integer()
        } else {
            Some(value)
        }
    }

    #[inline]
    fn set_values(&mut self, set: CardSet) -> SetValues {
        self.by_set[usize::from(set)].unwrap_or_else(|| self.fill(set))
    }

    #[inline(never)]
    fn fill(&mut self, set: CardSet) -> SetValues {
        let sets = self.sets;
        let pairs = |(small, large)| self.positions(small).len() * self.positions(large).len();
        let pairs: usize = sets.splits(set).map(pairs).sum();
        let (filter, first_value) = (self.new_filter(pairs), self.values.len());
        for (small, large) in sets.splits(set) {
            let (small, large) = (self.positions(small), self.positions(large));
            if size(set) <= self.largest_listed {
                self.list_results(filter, first_value, small, large);
            } else {
                self.mark_results(filter, small, large);
            }
        }
        self.work += pairs as u64;
        let set_values =
            SetValues { filter, first_value: first_value as u32, end: self.values.len() as u32 };
        self.by_set[usize::from(set)] = Some(set_values);
        set_values
    }

    /// The results of a step between two values are the same five as the operands that would make
    /// one from the other. Marking one that the rules forbid costs at most a wasted "perhaps".
    fn mark_results(&mut self, filter: BloomFilter, small: Range<usize>, large: Range<usize>) {
        let words = &mut self.words[filter.words()];
        for &a in &self.values[small] {
            for &b in &self.values[large.clone()] {
                for fingerprint in I::fingerprints(a, b) {
                    let (word, bits) = filter.locate(fingerprint);
                    words[word] |= bits;
                }
            }
        }
    }

    fn list_results(
        &mut self,
        filter: BloomFilter,
        first: usize,
        small: Range<usize>,
        large: Range<usize>,
    ) {
        for left in small {
            for right in large.clone() {
                let (a, b) = (self.values[left], self.values[right]);
                for (role, fingerprint) in OperandRole::ALL.into_iter().zip(I::fingerprints(a, b)) {
                    let Some(value) = self.allowed(role.value(a, b)) else { continue };
                    let is_listed = self.mark(filter, fingerprint)
                        && self.values[first..].iter().any(|listed| listed.same_value(value));
                    if !is_listed {
                        self.values.push(value);
                    }
                }
            }
        }
    }

    /// Says whether the fingerprint passed the filter already.
    #[inline]
    fn mark(&mut self, filter: BloomFilter, fingerprint: u64) -> bool {
        let (word, bits) = filter.locate(fingerprint);
        let word = &mut self.words[filter.first_word as usize + word];
        let passed = *word & bits == bits;
        *word |= bits;
        passed
    }

    /// A word or two for each pair lets through about one absent value in a hundred.
    fn new_filter(&mut self, pairs: usize) -> BloomFilter {
        let words = (pairs + 3).next_power_of_two();
        let filter = BloomFilter { first_word: self.words.len() as u32, last: words as u32 - 1 };
        self.words.resize(self.words.len() + words, 0);
        filter
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn values<I: Int>(index: &mut ValueIndex<I>, set: CardSet) -> Vec<Magnitude<I>> {
        index.positions(set).map(|position| index.value(position)).collect()
    }

    fn passes<I: Int>(index: &mut ValueIndex<I>, set: CardSet, value: Magnitude<I>) -> bool {
        let filter = index.filter(set).unwrap();
        let (word, bits) = filter.locate(value.fingerprint());
        index.words[filter.words()][word] & bits == bits
    }

    fn assert_filters_pass_every_value<I: Int>() {
        let cards = [0, 2, 2, 7, 11, 13, 100, 101].map(Number::from);
        // The larger hand lists the sets of four, of which the smaller has only filters.
        let (mut listing, mut filtering) =
            (ValueIndex::<I>::new(&cards, false), ValueIndex::<I>::new(&cards[..6], false));
        for set in filtering.sets.usable(true).filter(|set| size(*set) <= 4) {
            let values = values(&mut listing, set);
            for (at, &value) in values.iter().enumerate() {
                assert!(passes(&mut filtering, set, value) && passes(&mut listing, set, value));
                assert!(!values[..at].iter().any(|earlier| earlier.same_value(value)));
            }
        }
    }

    #[test]
    fn a_value_is_listed_once_and_passes_its_filter() {
        assert_filters_pass_every_value::<i64>();
        assert_filters_pass_every_value::<i128>();
    }

    #[test]
    fn a_filter_stops_most_values_that_its_set_cannot_make() {
        let mut index = ValueIndex::<i64>::new(&[3, 5, 7, 11, 12, 13].map(Number::from), false);
        let absent = (2000..3000).map(Magnitude::integer);
        assert!(absent.filter(|value| passes(&mut index, 0b1111, *value)).count() < 20);
    }

    #[test]
    fn different_cards_make_as_many_values_as_algebra_allows() {
        // The 6, 68 and 1170 functions of 2, 3 and 4 variables, each counted with its negative.
        let cards = [17, 101, 1009, 9973, 9974, 9975, 9976, 9977].map(Number::from);
        let mut index = ValueIndex::<i128>::new(&cards, false);
        assert_eq!([0b11, 0b111, 0b1111].map(|set| values(&mut index, set).len()), [5, 47, 733]);
    }
}
