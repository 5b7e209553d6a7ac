//! A hand with a range of targets, as in the puzzle of four fours.

use std::{fmt, ops::RangeInclusive};

use super::{
    fault::CardFault,
    game::Pieces,
    limits::MAX_TARGETS,
    number::Number,
    puzzle::{Puzzle, check_target},
    rules::Rules,
};
use crate::text::{self, Fault, TextError, serde_as_text};

/// Numbers, a range of integer targets and rules, always within the limits. Its text is
/// `NUMBERS = LOW..HIGH [RULES]`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Targets {
    /// The puzzle of making the lowest.
    lowest: Puzzle,
    highest: i32,
}

impl Targets {
    /// The range of a text that names none.
    pub const USUAL: RangeInclusive<i32> = 1..=100;
    /// The same, in Countdown.
    pub const COUNTDOWN: RangeInclusive<i32> = 101..=999;

    /// The range of a text that names none, in a game of these pieces.
    pub(crate) fn usual_for(pieces: Pieces) -> RangeInclusive<i32> {
        match pieces {
            Pieces::Cards | Pieces::NumberCards | Pieces::Digits => Targets::USUAL,
            Pieces::Tiles => Targets::COUNTDOWN,
        }
    }

    /// It is refused if the range is empty or too long, or as [`Puzzle::new`] would refuse it.
    pub fn new(
        numbers: Vec<Number>,
        range: RangeInclusive<i32>,
        rules: Rules,
    ) -> Result<Self, TextError> {
        let (low, high) = (*range.start(), *range.end());
        let lowest = Puzzle::new(numbers, low.into(), rules)?;
        check_target(high.into(), rules).map_err(|fault| fault.about(high))?;
        match range.count() {
            0 => Err(CardFault::RangeBackwards.about(format!("{low}..{high}"))),
            1..=MAX_TARGETS => Ok(Targets { lowest, highest: high }),
            _ => Err(CardFault::RangeTooLong.about(format!("{low}..{high}"))),
        }
    }

    /// The numbers, in the order given.
    pub fn numbers(&self) -> &[Number] {
        self.lowest.numbers()
    }

    /// The values to make.
    pub fn range(&self) -> RangeInclusive<i32> {
        self.lowest.target().numerator() as i32..=self.highest
    }

    /// What a solution may do.
    pub fn rules(&self) -> Rules {
        self.lowest.rules()
    }

    /// The puzzle of making one of the targets.
    pub fn puzzle(&self, target: i32) -> Option<Puzzle> {
        self.range().contains(&target).then(|| self.lowest.aimed_at(target.into()))
    }
}

impl fmt::Display for Targets {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let numbers = text::spaced(self.numbers());
        write!(f, "{numbers} = {}..{}", self.lowest.target(), self.highest)?;
        self.rules().words().iter().try_for_each(|word| write!(f, " {word}"))
    }
}

serde_as_text!(
    Targets,
    parts: |targets: &Targets| (targets.numbers().to_vec(), targets.range().into_inner(), targets.rules()),
    from: |(numbers, (low, high), rules)| Targets::new(numbers, low..=high, rules)
);
