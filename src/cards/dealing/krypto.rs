//! Krypto's deck of 56 number cards.

use crate::random::Random;

/// The highest card. The lowest is 1.
pub const HIGHEST: i32 = 25;

fn copies(card: i32) -> usize {
    match card {
        ..=6 => 3,
        7..=10 => 4,
        11..=17 => 2,
        18.. => 1,
    }
}

/// A hand of `size` cards, and the next card of the same deck, which is its target.
pub(super) fn hand(size: usize, random: &mut Random) -> (Vec<i32>, i32) {
    let deck = (1..=HIGHEST).flat_map(|card| std::iter::repeat_n(card, copies(card)));
    let mut cards = random.sample(deck.collect(), size + 1);
    let target = cards.remove(0);
    (cards, target)
}
