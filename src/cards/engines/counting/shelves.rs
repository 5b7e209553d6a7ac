//! What small sets of cards can make, worked out the first time it is asked for.
//!
//! A set of up to half the hand may be the smaller half of a split, so its shelf lists its values.
//! It also has a sieve, which says of any value "no" or "perhaps". A set of one card more has only
//! a sieve. For larger sets even that would cost more to fill than it saves.

use std::ops::Range;

use super::{
    magnitude::{Int, Magnitude},
    needs::{Need, Needs},
};
use crate::cards::{
    engines::card_set::{CardSet, CardSets, size},
    model::Number,
};

/// A first solution often comes sooner than the sieve of a larger set could be filled.
const LARGEST_FRUGAL_SIEVE: usize = 3;

/// A Bloom filter: each value sets two bits of one word. This is its place in [`Shelves::words`].
#[derive(Clone, Copy)]
pub(super) struct Sieve {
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

impl Sieve {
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
struct Shelf {
    sieve: Sieve,
    first_value: u32,
    end: u32,
}

pub(super) struct Shelves<I> {
    pub sets: CardSets,
    /// Every step must be an integer.
    pub integers_only: bool,
    /// Until this much work is done, only the smallest sets get a sieve.
    pub frugal_until: u64,
    /// Pairs of values tried so far.
    pub work: u64,
    largest_listed: usize,
    shelves: Vec<Option<Shelf>>,
    values: Vec<Magnitude<I>>,
    words: Vec<u64>,
}

impl<I: Int> Shelves<I> {
    pub fn new(cards: &[Number], integers_only: bool) -> Self {
        let mut shelves = Shelves {
            sets: CardSets::of(cards),
            integers_only,
            frugal_until: 0,
            work: 0,
            largest_listed: cards.len() / 2,
            shelves: vec![None; 1 << cards.len()],
            values: Vec::with_capacity(60),
            words: Vec::with_capacity(8 << cards.len()),
        };
        for (at, card) in (0..).zip(cards) {
            let (value, sieve) = (Magnitude::of(*card), shelves.new_sieve(1));
            shelves.values.push(value);
            shelves.mark(sieve, value.fingerprint());
            shelves.shelves[1 << at] = Some(Shelf { sieve, first_value: at, end: at + 1 });
        }
        shelves
    }

    /// Where the values of `set` lie. It must hold no more than half of the hand.
    #[inline]
    pub fn positions(&mut self, set: CardSet) -> Range<usize> {
        debug_assert!(size(set) <= self.largest_listed);
        let shelf = self.shelf(set);
        shelf.first_value as usize..shelf.end as usize
    }

    pub fn value(&self, position: usize) -> Magnitude<I> {
        self.values[position]
    }

    /// `None` if the set is too large to have one.
    #[inline]
    pub fn sieve(&mut self, set: CardSet) -> Option<Sieve> {
        let is_too_soon = size(set) > LARGEST_FRUGAL_SIEVE && self.work < self.frugal_until;
        (size(set) <= self.largest_listed + 1 && !is_too_soon).then(|| self.shelf(set).sieve)
    }

    /// Takes from `positions` up to the first whose value has a need that passes `sieve`, and
    /// gives that value and those needs.
    ///
    /// This is the search's inner loop. Nearly every need fails, so all five share one branch.
    #[inline(always)]
    pub fn next_promising(
        &self,
        positions: &mut Range<usize>,
        wanted: Magnitude<I>,
        sieve: Sieve,
    ) -> Option<(Magnitude<I>, Needs)> {
        let words = &self.words[sieve.words()];
        let passes = |fingerprint| {
            let (word, bits) = sieve.locate(fingerprint);
            words[word] & bits == bits
        };
        for (skipped, &a) in self.values[positions.clone()].iter().enumerate() {
            let needs = Needs::of(I::fingerprints(wanted, a).map(passes));
            if needs != Needs::NONE {
                positions.start += skipped + 1;
                return Some((a, needs));
            }
        }
        None
    }

    /// `value` as a step's result, if the rules allow it.
    #[inline]
    pub fn allowed(&self, value: Magnitude<I>) -> Option<Magnitude<I>> {
        if value.below.is_zero() {
            None
        } else if self.integers_only {
            value.as_integer()
        } else {
            Some(value)
        }
    }

    #[inline]
    fn shelf(&mut self, set: CardSet) -> Shelf {
        self.shelves[usize::from(set)].unwrap_or_else(|| self.fill(set))
    }

    #[inline(never)]
    fn fill(&mut self, set: CardSet) -> Shelf {
        let sets = self.sets;
        let pairs = |(small, large)| self.positions(small).len() * self.positions(large).len();
        let pairs: usize = sets.splits(set).map(pairs).sum();
        let (sieve, first_value) = (self.new_sieve(pairs), self.values.len());
        for (small, large) in sets.splits(set) {
            let (small, large) = (self.positions(small), self.positions(large));
            if size(set) <= self.largest_listed {
                self.list_results(sieve, first_value, small, large);
            } else {
                self.sift_results(sieve, small, large);
            }
        }
        self.work += pairs as u64;
        let shelf = Shelf { sieve, first_value: first_value as u32, end: self.values.len() as u32 };
        self.shelves[usize::from(set)] = Some(shelf);
        shelf
    }

    /// The results of a step between two values are the same five as the needs of one with the
    /// other. Marking a result that the rules forbid costs at most a wasted "perhaps".
    fn sift_results(&mut self, sieve: Sieve, small: Range<usize>, large: Range<usize>) {
        let words = &mut self.words[sieve.words()];
        for &a in &self.values[small] {
            for &b in &self.values[large.clone()] {
                for fingerprint in I::fingerprints(a, b) {
                    let (word, bits) = sieve.locate(fingerprint);
                    words[word] |= bits;
                }
            }
        }
    }

    fn list_results(
        &mut self,
        sieve: Sieve,
        first: usize,
        small: Range<usize>,
        large: Range<usize>,
    ) {
        for left in small {
            for right in large.clone() {
                let (a, b) = (self.values[left], self.values[right]);
                for (need, fingerprint) in Need::ALL.into_iter().zip(I::fingerprints(a, b)) {
                    let Some(value) = self.allowed(need.value(a, b)) else { continue };
                    let is_listed = self.mark(sieve, fingerprint)
                        && self.values[first..].iter().any(|listed| listed.same_value(value));
                    if !is_listed {
                        self.values.push(value);
                    }
                }
            }
        }
    }

    /// Says whether the fingerprint passed the sieve already.
    #[inline]
    fn mark(&mut self, sieve: Sieve, fingerprint: u64) -> bool {
        let (word, bits) = sieve.locate(fingerprint);
        let word = &mut self.words[sieve.first_word as usize + word];
        let passed = *word & bits == bits;
        *word |= bits;
        passed
    }

    /// A word or two for each pair lets through about one stranger in a hundred.
    fn new_sieve(&mut self, pairs: usize) -> Sieve {
        let words = (pairs + 3).next_power_of_two();
        let sieve = Sieve { first_word: self.words.len() as u32, last: words as u32 - 1 };
        self.words.resize(self.words.len() + words, 0);
        sieve
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn values<I: Int>(shelves: &mut Shelves<I>, set: CardSet) -> Vec<Magnitude<I>> {
        shelves.positions(set).map(|position| shelves.value(position)).collect()
    }

    fn passes<I: Int>(shelves: &mut Shelves<I>, set: CardSet, value: Magnitude<I>) -> bool {
        let sieve = shelves.sieve(set).unwrap();
        let (word, bits) = sieve.locate(value.fingerprint());
        shelves.words[sieve.words()][word] & bits == bits
    }

    fn assert_sieves_pass_every_value<I: Int>() {
        let cards = [0, 2, 2, 7, 11, 13, 100, 101].map(Number::from);
        // The larger hand lists the sets of four, of which the smaller has only sieves.
        let (mut listing, mut sifting) =
            (Shelves::<I>::new(&cards, false), Shelves::<I>::new(&cards[..6], false));
        for set in sifting.sets.usable(true).filter(|set| size(*set) <= 4) {
            let values = values(&mut listing, set);
            for (at, &value) in values.iter().enumerate() {
                assert!(passes(&mut sifting, set, value) && passes(&mut listing, set, value));
                assert!(!values[..at].iter().any(|earlier| earlier.same_value(value)));
            }
        }
    }

    #[test]
    fn a_value_is_listed_once_and_no_sieve_turns_it_away() {
        assert_sieves_pass_every_value::<i64>();
        assert_sieves_pass_every_value::<i128>();
    }

    #[test]
    fn a_sieve_turns_most_strangers_away() {
        let mut shelves = Shelves::<i64>::new(&[3, 5, 7, 11, 12, 13].map(Number::from), false);
        let strangers = (2000..3000).map(Magnitude::integer);
        assert!(strangers.filter(|value| passes(&mut shelves, 0b1111, *value)).count() < 20);
    }

    #[test]
    fn different_cards_make_as_many_values_as_algebra_allows() {
        // The 6, 68 and 1170 functions of 2, 3 and 4 variables, each counted with its negative.
        let cards = [17, 101, 1009, 9973, 9974, 9975, 9976, 9977].map(Number::from);
        let mut shelves = Shelves::<i128>::new(&cards, false);
        assert_eq!([0b11, 0b111, 0b1111].map(|set| values(&mut shelves, set).len()), [5, 47, 733]);
    }
}
