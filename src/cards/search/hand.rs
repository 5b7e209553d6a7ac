//! The cards in order, and the ways to choose some of them with equal cards told apart only by
//! how many there are.

use super::sorting::sort_few;
use crate::cards::{MAX_NUMBERS, Number, Puzzle};

/// Some of the cards, a bit for each. Of equal cards, a set always holds the first ones.
pub(super) type Set = u8;

pub(super) fn size(set: Set) -> usize {
    // A table, because a portable build may not use the processor's own instruction.
    const SIZES: [u8; 256] = {
        let mut sizes = [0; 256];
        let mut set = 1;
        while set < 256 {
            sizes[set] = sizes[set / 2] + (set % 2) as u8;
            set += 1;
        }
        sizes
    };
    SIZES[set as usize].into()
}

/// Which sets there are to choose from.
#[derive(Clone, Copy)]
pub(super) struct Sets {
    pub all: Set,
    /// The cards that equal the one before them.
    repeats: Set,
}

/// Sorted, so that the answer does not depend on the order in which the cards were given.
pub(super) fn sorted_cards(puzzle: &Puzzle) -> Vec<Number> {
    crate::cards::card_set::sorted(puzzle.numbers())
}

impl Sets {
    pub fn of(sorted: &[Number]) -> Self {
        let same = |a: Number, b: Number| {
            (a.numerator(), a.denominator()) == (b.numerator(), b.denominator())
        };
        let repeated = (1..sorted.len()).filter(|&at| same(sorted[at], sorted[at - 1]));
        let repeats = repeated.fold(0, |set, at| set | 1 << at);
        Sets { all: Set::MAX >> (MAX_NUMBERS - sorted.len()), repeats }
    }

    /// The cards of `set` that could trade places with an equal, earlier card outside it.
    fn out_of_place(self, set: Set) -> Set {
        set & self.repeats & !(set << 1)
    }

    fn settled(self, mut set: Set) -> Set {
        while let moving @ 1.. = self.out_of_place(set) {
            set ^= moving | moving >> 1;
        }
        set
    }

    /// The sets that a solution may use, smallest first.
    pub fn usable(self, subset: bool) -> Vec<Set> {
        if !subset {
            return vec![self.all];
        }
        let mut sets: Vec<Set> = (1..=self.all).filter(|&s| self.out_of_place(s) == 0).collect();
        sort_few(&mut sets, size);
        sets
    }

    /// Each way to deal `set` into two, once, with the smaller half first.
    pub fn splits(self, set: Set) -> impl Iterator<Item = (Set, Set)> {
        let mut small: Set = 0;
        std::iter::from_fn(move || {
            loop {
                small = small.wrapping_sub(set) & set;
                if small == set {
                    return None;
                }
                if 2 * size(small) <= size(set) && self.out_of_place(small) == 0 {
                    let large = self.settled(set ^ small);
                    if size(small) < size(large) || small <= large {
                        return Some((small, large));
                    }
                }
            }
        })
    }
}
