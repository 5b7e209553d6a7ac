//! What can be wrong with a card puzzle, whether it is read from text or built.

use serde::{Deserialize, Serialize};

use super::limits::{MAX_CARD, MAX_NUMBERS, MAX_TARGET, MAX_TARGETS, MIN_NUMBERS};
use crate::text::{Fault, TextError};

/// Why a card puzzle, or a number in one, is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum CardFault {
    /// The piece is no number and no rank.
    NotANumber,
    /// The piece is a slip for a rule word.
    UnknownRule {
        /// The word that was probably meant.
        // With its path spelled out, serde does not try to borrow it from the input.
        #[serde(deserialize_with = "crate::cards::text::read_rules::deserialize_word")]
        closest: &'static std::primitive::str,
    },
    /// A run of digits does not spell a hand.
    NeedsSpaces,
    /// There are fewer than [`MIN_NUMBERS`].
    TooFewNumbers,
    /// There are more than [`MAX_NUMBERS`].
    TooManyNumbers,
    /// A fraction has 0 below the line.
    ZeroDenominator,
    /// A card is past [`MAX_CARD`].
    NumberTooLarge,
    /// The target is past [`MAX_TARGET`].
    TargetTooLarge,
    /// Nothing follows the `=`.
    TargetMissing,
    /// Something follows the target.
    AfterTarget,
    /// A card or the target breaks the `whole` rule.
    NotWhole,
    /// No sign follows `only`.
    SignsMissing,
    /// Neither the text nor its game has a target.
    NoTarget,
    /// One of the numbers must be the target, but which is not certain.
    TargetUnclear,
    /// A label names a target when there is one already.
    SecondTarget,
    /// A bracket, a quote, a full stop or a colon stands among the numbers.
    InsideList,
    /// Numbers with no label stand before the ones that have one.
    BeforeLabel,
    /// The first number could be a card, or the number of the exercise.
    MayBeNumbering,
    /// The targets are not two integers after `=`, such as `1..100`.
    RangeExpected,
    /// A range ends below its start.
    RangeBackwards,
    /// A range has more than [`MAX_TARGETS`].
    RangeTooLong,
}

impl Fault for CardFault {
    #[rustfmt::skip]
    fn message(self, error: &TextError) -> String {
        let piece = error.quote();
        let column = error.column();
        match self {
            Self::NotANumber => format!("\"{piece}\" is not a number: write 7, -3, 1/2, 0.5 or A J Q K"),
            Self::UnknownRule { closest } => format!("unknown word \"{piece}\": did you mean \"{closest}\"?"),
            Self::NeedsSpaces => format!("\"{piece}\" does not spell four cards: put spaces between the numbers"),
            Self::TooFewNumbers => format!("a puzzle needs at least {MIN_NUMBERS} numbers"),
            Self::TooManyNumbers => format!("a puzzle has at most {MAX_NUMBERS} numbers"),
            Self::ZeroDenominator => format!("\"{piece}\" divides by zero"),
            Self::NumberTooLarge => format!("\"{piece}\" is past the limit: numerators and denominators go up to {MAX_CARD}"),
            Self::TargetTooLarge => format!("the target \"{piece}\" is past the limit: its numerator and denominator go up to {MAX_TARGET}"),
            Self::TargetMissing => "the target is missing after \"=\"".into(),
            Self::AfterTarget => format!("\"{piece}\" comes after the target, which is one number"),
            Self::NotWhole => format!("{piece} is not whole: these rules allow only 0, 1, 2 and so on"),
            Self::NoTarget => "the target is missing: end with \"=\" and the number to make".into(),
            Self::TargetUnclear => format!("\"{piece}\" could be the target or a tile: write the target last, after \"=\""),
            Self::SecondTarget => format!("\"{piece}\" names a second target, but a puzzle has one"),
            Self::InsideList => format!("\"{piece}\" at character {column} stands among the numbers: write them as one list, and the target after \"=\""),
            Self::BeforeLabel => format!("\"{piece}\" stands before the cards, and is not clearly one of them or the target: write the target after \"=\""),
            Self::MayBeNumbering => format!("\"{piece}\" could be a card or the number of the exercise: leave it out, or part all the cards alike"),
            Self::RangeExpected => format!("\"{piece}\" is not a range of targets: write two integers after \"=\", such as \"= 1..100\""),
            Self::RangeBackwards => format!("\"{piece}\" runs backwards: write the lower target first"),
            Self::RangeTooLong => format!("\"{piece}\" is too long: a range has at most {MAX_TARGETS} targets"),
            Self::SignsMissing => format!("\"{piece}\" needs the signs to allow, such as \"only +-\""),
        }
    }

    fn is_unfinished(self) -> bool {
        matches!(
            self,
            Self::TooFewNumbers | Self::TargetMissing | Self::SignsMissing | Self::NoTarget
        )
    }
}
