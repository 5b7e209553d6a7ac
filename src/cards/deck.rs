//! The 1820 hands of the 24 game, and what dealing needs to know about the solvable ones.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{
    CardFault, DEFAULT_TARGET, Expr, Number, Op, Puzzle, Rules,
    difficulty::Difficulty,
    search::{Order, algebraic_solutions},
};
use crate::text::serde_as_text;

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
        self.0.sort_unstable();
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

/// A hand as four bytes, which spares the page from parsing a whole deck of them.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Hand")]
struct Ranks([u8; 4]);

/// The operations that a worksheet may call for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Operations {
    AddSubtract,
    NoDivision,
    All,
}

impl Operations {
    pub const EACH: [Operations; 3] = [Self::AddSubtract, Self::NoDivision, Self::All];

    pub fn ops(self) -> &'static [Op] {
        &Op::ALL[..2 + self as usize]
    }
}

/// A solvable hand.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rated {
    #[serde(with = "Ranks")]
    pub hand: Hand,
    pub difficulty: Difficulty,
    pub needs_fraction: bool,
    /// The easiest solution within each of [`Operations::EACH`], as text. The page reads back
    /// only the few that it shows.
    solutions: Vec<Option<String>>,
}

impl Rated {
    pub fn of(hand: Hand) -> Option<Rated> {
        let solutions = algebraic_solutions(&hand.puzzle(), Order::Natural);
        let worked: Vec<_> = solutions.iter().map(Expr::steps).collect();
        let easiest_within = |operations: &Operations| {
            let allowed = |at: &usize| {
                worked[*at]
                    .iter()
                    .filter_map(|step| step.binary())
                    .all(|(_, op, _)| operations.ops().contains(&op))
            };
            (0..worked.len()).find(allowed).map(|at| solutions[at].text())
        };
        Some(Rated {
            hand,
            needs_fraction: worked.first()?.iter().any(|step| step.result.is_fraction()),
            difficulty: Difficulty::of(&hand.puzzle())?,
            solutions: Operations::EACH.iter().map(easiest_within).collect(),
        })
    }

    pub fn allows(&self, operations: Operations) -> bool {
        self.solutions.get(operations as usize).is_some_and(Option::is_some)
    }

    pub fn solution(&self, operations: Operations) -> Option<Expr> {
        self.solutions.get(operations as usize)?.as_ref()?.parse().ok()
    }
}

/// The 1362 solvable hands.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Deck {
    /// In the order of [`Hand::all`].
    hands: Vec<Rated>,
    /// Places in `hands`, easiest first.
    ranking: Vec<usize>,
}

impl Deck {
    pub fn rate() -> Deck {
        let hands: Vec<Rated> = Hand::all().filter_map(Rated::of).collect();
        let mut ranking: Vec<usize> = (0..hands.len()).collect();
        ranking.sort_by_key(|at| hands[*at].difficulty);
        Deck { hands, ranking }
    }

    pub fn hands(&self) -> &[Rated] {
        &self.hands
    }

    pub fn by_difficulty(&self) -> impl Iterator<Item = &Rated> {
        self.ranking.iter().filter_map(|at| self.hands.get(*at))
    }

    /// `None` if the hand cannot make 24.
    pub fn find(&self, hand: Hand) -> Option<&Rated> {
        self.hands
            .binary_search_by_key(&hand.sorted(), |rated| rated.hand)
            .ok()
            .map(|at| &self.hands[at])
    }
}
