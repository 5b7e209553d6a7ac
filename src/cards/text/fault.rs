//! What can be wrong with the text of an answer.

use serde::{Deserialize, Serialize};

use crate::{
    cards::model::{MAX_DEPTH, MAX_WRITTEN},
    text::{Fault, TextError},
};

/// Why an answer cannot be read. One that is read and found wrong has a flaw instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum AnswerFault {
    /// The piece has no place in arithmetic.
    UnknownSign,
    /// A sign stands where a number is due.
    NumberExpected,
    /// A number stands where a sign is due.
    OperatorExpected,
    /// The text ends on a sign.
    EndsEarly,
    /// A bracket is still open at the end.
    BracketNotClosed,
    /// A bracket closes nothing.
    BracketNotOpened,
    /// A bracket closes one of another kind.
    BracketMismatch,
    /// Brackets go deeper than [`MAX_DEPTH`].
    TooDeep,
    /// `8/2(1+3)` has two readings.
    AmbiguousDivision,
    /// `-(…)` would be a sign that the game does not have.
    MinusBeforeBracket,
    /// `-3^2` has two readings.
    AmbiguousMinus,
    /// `3!!` has two readings.
    DoubleFactorial,
    /// A number stands alone among the steps.
    NotAStep,
    /// There are more than [`MAX_WRITTEN`] numbers.
    TooMuchWorking,
    /// Nothing follows `with`.
    HandMissing,
    /// The answer is "no solution", but there is no hand to say it of.
    HandNeeded,
    /// The answer is "no solution", and a short search cannot tell whether there is one.
    Unsettled,
    /// Its numbers can be matched to the cards in more ways than can be tried.
    TooManyReadings,
    /// A line of a page names no hand, and is no part of an answer that does.
    NoHandOnLine,
    /// A line of a page is a heading or a remark.
    NoMathematics,
    /// There is a hand, and nothing after it.
    AnswerMissing,
}

impl Fault for AnswerFault {
    #[rustfmt::skip]
    fn message(self, error: &TextError) -> String {
        let piece = error.quote();
        let column = error.column();
        match self {
            Self::UnknownSign => format!("\"{piece}\" does not belong in an answer: use numbers, + - * / and brackets"),
            Self::NumberExpected => format!("a number is missing before \"{piece}\""),
            Self::OperatorExpected => format!("a sign is missing before \"{piece}\""),
            Self::EndsEarly => "a number is missing at the end".into(),
            Self::BracketNotClosed => format!("the bracket is not closed: \"{piece}\" at character {column}"),
            Self::BracketNotOpened => format!("the bracket was never opened: \"{piece}\" at character {column}"),
            Self::BracketMismatch => format!("\"{piece}\" at character {column} closes another kind of bracket"),
            Self::TooDeep => format!("brackets go at most {MAX_DEPTH} deep"),
            Self::AmbiguousDivision => format!("\"{piece}\" is ambiguous: add a multiplication sign or more brackets"),
            Self::MinusBeforeBracket => format!("\"{piece}\" is not allowed: a minus sign needs a number before it"),
            Self::AmbiguousMinus => format!("\"{piece}\" is ambiguous: put a negative card in brackets"),
            Self::DoubleFactorial => format!("\"{piece}\" is ambiguous: write the factorial of a factorial as (3!)!"),
            Self::NotAStep => format!("\"{piece}\" stands alone: a step looks like 3+5=8"),
            Self::TooMuchWorking => format!("an answer has at most {MAX_WRITTEN} numbers in all"),
            Self::HandMissing => format!("the cards are missing after \"{piece}\""),
            Self::HandNeeded => "\"no solution\" cannot be checked without the cards".into(),
            Self::Unsettled => "a short search cannot tell whether this hand has a solution: solve it first".into(),
            Self::TooManyReadings => "this can be read in too many ways to check: write it in fewer, plainer steps".into(),
            Self::NoHandOnLine => "no cards were found for this working: begin it with them, as in \"3 3 8 8:\"".into(),
            Self::NoMathematics => "this line has no mathematics in it".into(),
            Self::AnswerMissing => "there is no answer after the cards".into(),
        }
    }

    fn is_unfinished(self) -> bool {
        matches!(
            self,
            Self::EndsEarly
                | Self::BracketNotClosed
                | Self::HandMissing
                | Self::NotAStep
                | Self::AnswerMissing
        )
    }
}
