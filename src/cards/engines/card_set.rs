//! The ways to choose some of a hand's cards, with equal cards told apart only by how many there
//! are. The whole-number engine and the counting search both walk these.

use std::sync::LazyLock;

use crate::{
    cards::model::{MAX_NUMBERS, Number},
    sort::sort_few,
};

/// Some cards of a sorted hand, a bit for each. Of equal cards, it always holds the first ones.
pub(super) type CardSet = u8;

/// How many cards `set` holds.
pub(super) fn size(set: CardSet) -> usize {
    // A table, because a portable build may not use the processor's own instruction.
    const SIZES: [u8; 256] = {
        let mut sizes = [0; 256];
        let mut set = 0;
        while set < sizes.len() {
            sizes[set] = set.count_ones() as u8;
            set += 1;
        }
        sizes
    };
    SIZES[usize::from(set)].into()
}

/// For each set, its parts that hold no more than half of its cards.
static SMALL_HALVES: LazyLock<Vec<Vec<CardSet>>> = LazyLock::new(|| {
    let small_halves = |set: CardSet| {
        let smaller_part = |part: &CardSet| part.checked_sub(1).map(|lower| lower & set);
        let parts = std::iter::successors(Some(set), smaller_part);
        let mut halves: Vec<_> =
            parts.filter(|part| (1..=size(set) / 2).contains(&size(*part))).collect();
        halves.reverse();
        halves
    };
    (0..=CardSet::MAX).map(small_halves).collect()
});

/// Which sets a hand has.
#[derive(Clone, Copy)]
pub(super) struct CardSets {
    pub all: CardSet,
    /// The cards that equal the one before them.
    repeats: CardSet,
}

/// Sorted, so that an answer does not depend on the order in which the cards were given.
pub(super) fn sorted(cards: &[Number]) -> Vec<Number> {
    let mut cards = cards.to_vec();
    sort_few(&mut cards);
    cards
}

impl CardSets {
    pub fn of<T: PartialEq>(sorted: &[T]) -> Self {
        let repeated = (1..sorted.len()).filter(|&at| sorted[at] == sorted[at - 1]);
        let repeats = repeated.fold(0, |set, at| set | 1 << at);
        CardSets { all: CardSet::MAX >> (MAX_NUMBERS - sorted.len()), repeats }
    }

    /// The cards of `set` that could trade places with an equal, earlier card outside it.
    fn out_of_place(self, set: CardSet) -> CardSet {
        set & self.repeats & !(set << 1)
    }

    fn settled(self, mut set: CardSet) -> CardSet {
        while let moving @ 1.. = self.out_of_place(set) {
            set ^= moving | moving >> 1;
        }
        set
    }

    /// The sets that a solution may use, smallest first.
    pub fn usable(self, subset: bool) -> impl Iterator<Item = CardSet> {
        let (first, fewest) = if subset { (1, 1) } else { (self.all, size(self.all)) };
        (fewest..=size(self.all)).flat_map(move |count| {
            (first..=self.all).filter(move |&set| size(set) == count && self.out_of_place(set) == 0)
        })
    }

    /// Each way to deal `set` into two, once, with the smaller half first.
    pub fn splits(self, set: CardSet) -> impl Iterator<Item = (CardSet, CardSet)> {
        SMALL_HALVES[usize::from(set)].iter().filter_map(move |&small| {
            let large = self.settled(set ^ small);
            let is_in_order = small <= large || size(small) < size(large);
            (self.out_of_place(small) == 0 && is_in_order).then_some((small, large))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cards_of(hand: &[u8], set: CardSet) -> Vec<u8> {
        (0..hand.len()).filter(|at| set >> at & 1 == 1).map(|at| hand[at]).collect()
    }

    #[test]
    fn equal_cards_are_dealt_only_once() {
        let hand = [3, 3, 8, 8];
        let sets = CardSets::of(&hand);
        let halves = |(small, large)| (cards_of(&hand, small), cards_of(&hand, large));
        let expected = [
            (vec![3], vec![3, 8, 8]),
            (vec![3, 3], vec![8, 8]),
            (vec![8], vec![3, 3, 8]),
            (vec![3, 8], vec![3, 8]),
        ];
        assert_eq!(sets.splits(sets.all).map(halves).collect::<Vec<_>>(), expected);
        assert_eq!(sets.usable(true).map(size).collect::<Vec<_>>(), [1, 1, 2, 2, 2, 3, 3, 4]);
        assert_eq!(sets.usable(false).collect::<Vec<_>>(), [sets.all]);
    }

    #[test]
    fn different_cards_are_dealt_in_every_way() {
        let sets = CardSets::of(&[1, 2, 3, 4, 5, 6, 7, 8]);
        assert_eq!(sets.usable(true).count(), 255);
        assert_eq!(sets.splits(sets.all).count(), 127);
        assert!(sets.splits(sets.all).all(|(small, large)| small ^ large == sets.all));
    }
}
