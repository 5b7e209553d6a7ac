//! The 1820 hands of the 24 game.

use std::{fmt, str::FromStr};

use super::{
    fault::CardFault,
    number::Number,
    puzzle::{DEFAULT_TARGET, Puzzle},
    rules::Rules,
};
use crate::{sort::sort_few, text::serde_as_text};

/// The king.
pub const HIGHEST_RANK: u8 = 13;

/// Four cards from ace to king. Its text is one unbroken run, such as `A5510`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Hand([u8; 4]);

/// `A`, `2` and so on to `K`.
pub fn rank_name(rank: u8) -> &'static str {
    const NAMES: [&str; 13] = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
    NAMES.get(usize::from(rank).wrapping_sub(1)).unwrap_or(&"?")
}

/// The rank of a number from 1 to 13.
pub fn rank_of(number: Number) -> Option<u8> {
    let rank = u8::try_from(number.numerator()).ok().filter(|_| !number.is_fraction());
    rank.filter(|rank| (1..=HIGHEST_RANK).contains(rank))
}

impl Hand {
    /// `None` unless each is from 1 to 13.
    pub fn new(ranks: [u8; 4]) -> Option<Hand> {
        ranks.iter().all(|rank| (1..=HIGHEST_RANK).contains(rank)).then_some(Hand(ranks))
    }

    /// `None` unless these are four ranks.
    pub fn of(numbers: &[Number]) -> Option<Hand> {
        let numbers: [Number; 4] = numbers.try_into().ok()?;
        Hand::new(numbers.map(|number| rank_of(number).unwrap_or(0)))
    }

    /// Reads what `Display` wrote, in either case, and also with `1` for an ace.
    pub fn read(text: &str) -> Option<Hand> {
        let mut rest = text;
        let mut ranks = [0; 4];
        for rank in &mut ranks {
            let (name, after) =
                rest.split_at_checked(if rest.starts_with("10") { 2 } else { 1 })?;
            *rank = rank_of(name.to_ascii_lowercase().parse().ok()?)?;
            rest = after;
        }
        rest.is_empty().then_some(Hand(ranks))
    }

    /// Every hand, each in rising order.
    pub fn all() -> impl Iterator<Item = Hand> {
        let next = |hand: &Hand| {
            let mut ranks = hand.0;
            let at = ranks.iter().rposition(|rank| *rank < HIGHEST_RANK)?;
            let raised = ranks[at] + 1;
            ranks[at..].fill(raised);
            Some(Hand(ranks))
        };
        std::iter::successors(Some(Hand([1; 4])), next)
    }

    /// From 1 to 13, in the order that they lie.
    pub fn ranks(self) -> [u8; 4] {
        self.0
    }

    /// The ranks as numbers.
    pub fn numbers(self) -> [Number; 4] {
        self.0.map(|rank| i32::from(rank).into())
    }

    /// In rising order.
    pub fn sorted(mut self) -> Hand {
        sort_few(&mut self.0);
        self
    }

    /// Making 24 from these cards.
    pub fn puzzle(self) -> Puzzle {
        Puzzle::new(self.numbers().to_vec(), DEFAULT_TARGET.into(), Rules::default())
            .expect("four ranks are within the limits")
    }
}

impl fmt::Display for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|rank| f.write_str(rank_name(*rank)))
    }
}

impl FromStr for Hand {
    type Err = CardFault;

    fn from_str(text: &str) -> Result<Self, CardFault> {
        Hand::read(text).ok_or(CardFault::NotANumber)
    }
}

serde_as_text!(Hand);
