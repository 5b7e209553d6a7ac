//! What everyone plays on a given date. Days count from 1 January 1970.
//!
//! A date's hands must be the same in every release, so they are not drawn by difficulty as it is
//! rated today. `daily.txt` has a letter for each hand of [`Hand::all`], which fixes the third of
//! the fitted scores that it is drawn from: `e`, `m` or `h`, or `.` if it is never drawn.

use super::countdown;
use crate::{
    cards::model::{Puzzle, deck::Hand},
    random::Random,
};

const THIRDS: &str = include_str!("daily.txt");

/// Every hand that a daily ten can hold, each with its third.
fn lettered() -> impl Iterator<Item = (Hand, char)> {
    Hand::all().zip(THIRDS.lines().flat_map(str::chars)).filter(|(_, letter)| *letter != '.')
}

/// Ten hands of the 24 game, rising in difficulty.
pub fn ten(day: u32) -> Vec<Puzzle> {
    let mut random = Random::new(day.into());
    let mut ten = Vec::new();
    for (third, count) in [('e', 4), ('m', 3), ('h', 3)] {
        let hands = lettered().filter(|(_, letter)| *letter == third).map(|(hand, _)| hand);
        for hand in random.sample(hands.collect(), count) {
            ten.push(hand.puzzle().shuffled(&mut random));
        }
    }
    ten
}

/// One round of Countdown, with one or two large tiles.
pub fn countdown_round(day: u32) -> Puzzle {
    // A seed that no daily ten has.
    let mut random = Random::new(u64::from(day) + (1 << 32));
    countdown::round(1 + random.below(2), &mut random)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Extent, Status, cards};

    #[test]
    fn the_hands_that_can_be_drawn_are_the_solvable_ones() {
        let is_solvable =
            |hand: &Hand| cards::solve(&hand.puzzle(), Extent::First).status() == Status::Solved;
        assert!(lettered().map(|(hand, _)| hand).eq(Hand::all().filter(is_solvable)));
    }
}
