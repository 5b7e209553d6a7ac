//! A card puzzle, its limits, and its canonical text: `NUMBERS = TARGET [RULES]`.

use std::fmt;

use super::{
    fault::CardFault,
    limits::{MAX_CARD, MAX_NUMBERS, MAX_TARGET, MIN_NUMBERS},
    number::Number,
    rules::Rules,
};
use crate::text::{self, Fault, TextError, serde_as_text};

/// The target of text that names none.
pub const DEFAULT_TARGET: i32 = 24;

/// Numbers, a target and rules, always within the limits. Parse one from text; `Display` gives
/// the canonical text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    numbers: Vec<Number>,
    target: Number,
    rules: Rules,
}

impl Puzzle {
    /// A puzzle without text. It is refused if it is past a limit, or breaks its own rules.
    pub fn new(numbers: Vec<Number>, target: Number, rules: Rules) -> Result<Self, TextError> {
        for &number in &numbers {
            check_card(number, rules).map_err(|fault| fault.about(number))?;
        }
        check_target(target, rules).map_err(|fault| fault.about(target))?;
        match numbers.len() {
            ..MIN_NUMBERS => Err(CardFault::TooFewNumbers.into()),
            MIN_NUMBERS..=MAX_NUMBERS => Ok(Puzzle { numbers, target, rules }),
            _ => Err(CardFault::TooManyNumbers.into()),
        }
    }

    /// The numbers, in the order given.
    pub fn numbers(&self) -> &[Number] {
        &self.numbers
    }

    /// The value to make.
    pub fn target(&self) -> Number {
        self.target
    }

    /// What a solution may do.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The same numbers and target under looser rules.
    pub(crate) fn relaxed(&self, rules: Rules) -> Puzzle {
        debug_assert!(self.rules.whole || !rules.whole);
        Puzzle { rules, ..self.clone() }
    }

    /// The same numbers and rules, aimed at a value that they are known to make.
    pub(crate) fn aimed_at(&self, target: Number) -> Puzzle {
        Puzzle { target, ..self.clone() }
    }
}

pub(crate) fn check_card(number: Number, rules: Rules) -> Result<(), CardFault> {
    check(number, rules, MAX_CARD, CardFault::NumberTooLarge)
}

pub(crate) fn check_target(number: Number, rules: Rules) -> Result<(), CardFault> {
    check(number, rules, MAX_TARGET, CardFault::TargetTooLarge)
}

fn check(number: Number, rules: Rules, limit: i128, past: CardFault) -> Result<(), CardFault> {
    if !number.fits(limit) {
        Err(past)
    } else if rules.whole && !number.is_whole() {
        Err(CardFault::NotWhole)
    } else {
        Ok(())
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} = {}", text::spaced(&self.numbers), self.target)?;
        self.rules.words().iter().try_for_each(|word| write!(f, " {word}"))
    }
}

serde_as_text!(
    Puzzle,
    parts: |puzzle: &Puzzle| (puzzle.numbers.clone(), puzzle.target, puzzle.rules),
    from: |(numbers, target, rules)| Puzzle::new(numbers, target, rules)
);
