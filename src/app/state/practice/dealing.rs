//! Choosing solvable hands by difficulty.

use crate::{
    app::state::Random,
    cards::{
        deck::{Deck, Hand, Rated},
        difficulty::Grade,
    },
};

/// Only those who ask for hard hands are dealt one that needs a fraction.
fn of_grade(deck: &Deck, grade: Grade) -> Vec<&Rated> {
    let suits = |rated: &&Rated| {
        rated.difficulty.grade() == grade && (grade == Grade::Hard || !rated.needs_fraction)
    };
    deck.hands().iter().filter(suits).collect()
}

/// In no order, as cards fall on a table.
pub fn scattered(hand: Hand, random: &mut Random) -> Hand {
    let mut ranks = hand.ranks();
    random.shuffle(&mut ranks);
    Hand::new(ranks).unwrap_or(hand)
}

fn deal(deck: &Deck, grade: Grade, count: usize, random: &mut Random) -> Vec<Hand> {
    random
        .sample(of_grade(deck, grade), count)
        .iter()
        .map(|rated| scattered(rated.hand, random))
        .collect()
}

pub(super) fn one(deck: &Deck, grade: Grade, random: &mut Random) -> Option<Hand> {
    deal(deck, grade, 1, random).pop()
}

/// The same for everyone on the same date, rising in difficulty.
pub fn daily_ten(_: &Deck, day: u32) -> Vec<Hand> {
    crate::cards::dealing::daily::ten(day).iter().filter_map(|p| Hand::of(p.numbers())).collect()
}
