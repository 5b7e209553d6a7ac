//! What Check finds.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::cards::{
    model::{Number, Op, Operation, Puzzle, Rules, Step, Undefined},
    text::notation::{self, Piece},
};

/// What an answer comes to. `Display` gives the reason in English.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Verdict {
    /// The value of the expression, or of the last step, unless it has none.
    pub value: Option<Number>,
    /// How the answer is written.
    pub form: Form,
    /// Empty if it is right. Otherwise what is wrong with the value, with the cards, or with each.
    pub flaws: Vec<Flaw>,
    /// The first step at fault, from 1. A chain has a step for each equals sign, and a single
    /// expression has none. Missing the target, or leaving a card, is the last step's fault.
    pub step: Option<usize>,
    /// The answer as it was written, with a mark for each equals sign.
    pub lines: Vec<Line>,
    /// The last step that was read, worked out one sign at a time.
    pub working: Vec<Step>,
    /// The cards and results that are unused after the last sound step.
    pub left: Vec<Left>,
    /// Whether the last step has a result written after it.
    pub states_result: bool,
    /// Whether the answer is "no solution". It then has no value and no lines.
    pub says_no_solution: bool,
    /// Whether the last step that was read started from the whole hand again.
    pub(crate) is_from_fresh_hand: bool,
    /// The cards that it was checked against.
    pub hand: Vec<Number>,
    /// False when the answer's own numbers stood in for a hand.
    pub had_hand: bool,
    /// The value that it had to make.
    pub target: Number,
    /// The rules that it had to keep.
    pub rules: Rules,
}

impl Verdict {
    /// Whether it makes exactly the target, with the hand's cards and rules, or rightly says
    /// that nothing does.
    pub fn is_correct(&self) -> bool {
        self.flaws.is_empty()
    }

    /// Whether each step is true and keeps the rules, even if the target is not reached.
    pub fn is_sound(&self) -> bool {
        self.lines.iter().all(|line| line.mark == Mark::Right)
    }

    /// Whether the step at fault could have used the results of earlier ones.
    pub(crate) fn had_results(&self) -> bool {
        self.form.has_steps() && self.step > Some(1) && !self.is_from_fresh_hand
    }

    /// The puzzle that it answers, if a hand was given.
    pub fn puzzle(&self) -> Option<Puzzle> {
        Puzzle::new(self.hand.clone(), self.target, self.rules).ok().filter(|_| self.had_hand)
    }

    /// What a sound answer scores, if the rules are Countdown's.
    pub fn score(&self) -> Option<Score> {
        if !self.rules.give_points() {
            return None;
        }
        let value = self.value.filter(|_| self.is_sound())?;
        let away = Op::Subtract.apply(value, self.target).ok()?.numerator().unsigned_abs();
        let points = match away {
            0 => 10,
            1..=5 => 7,
            6..=10 => 5,
            _ => 0,
        };
        Some(Score { away, points })
    }
}

impl Rules {
    /// Whether they are Countdown's.
    pub(crate) fn give_points(self) -> bool {
        self == (Rules { whole: true, subset: true, ..Rules::default() })
    }
}

/// A score in Countdown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    /// How far the answer is from the target.
    pub away: u128,
    /// 10 if it is exact, 7 within five, and 5 within ten.
    pub points: u8,
}

/// The ways to write an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Form {
    /// `(9-5)×6 = 24`
    Expression,
    /// `(7-3)×(2+4) = 4×6 = 24`
    Chain,
    /// `9-5 = 4, 4×6 = 24`
    Steps,
    /// `9-5 = 4×6 = 24`, whose equals signs are not all true.
    Running,
}

impl Form {
    /// Whether later sums take up the results of earlier ones.
    pub fn has_steps(self) -> bool {
        matches!(self, Form::Steps | Form::Running)
    }
}

/// One equals sign of an answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line {
    /// What stands before it. `None` where a chain goes on from the line above.
    pub sum: Option<Maths>,
    /// What stands after it. Empty if nothing was written, and the sum has no value.
    pub result: Maths,
    /// Whether it holds.
    pub mark: Mark,
}

/// What a teacher would put beside a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mark {
    /// It is true, and keeps the rules.
    Right,
    /// It is the first that is not.
    Wrong,
    /// It comes after that one.
    Unread,
}

/// A part of an answer, to draw. `Display` gives it on one line: `9 × (5 − 2)`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Maths(pub Vec<Piece>);

impl fmt::Display for Maths {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        notation::write_on_one_line(f, &self.0)
    }
}

/// Why an answer is wrong.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Flaw {
    /// A sum has no value, or one past the limit.
    Undefined(Undefined),
    /// A sum does not come to what is written after it.
    Miscalculated {
        /// The sum.
        sum: Maths,
        /// What it comes to.
        value: Number,
        /// What is written.
        claimed: Maths,
    },
    /// A link of a chain has another value than the one before it.
    DoesNotFollow {
        /// The link before it.
        earlier: Maths,
        /// The link at fault.
        later: Maths,
    },
    /// It makes this, and not the target.
    WrongValue(Number),
    /// This is neither a card nor an earlier result.
    NotInHand(Maths),
    /// One sum takes this number more often than it is there.
    UsedTooOften(Number),
    /// An earlier step has taken the number.
    AlreadyUsed {
        /// The number.
        value: Number,
        /// The step that took it.
        step: usize,
    },
    /// The cards do not stand in this order.
    OutOfOrder(Vec<Number>),
    /// The rules lack this sign.
    NotAllowed(Operation),
    /// This breaks the `whole` rule.
    NotWhole(Step),
    /// These are not used.
    LeftOver(Vec<Left>),
    /// The answer is "no solution", but there is one.
    Solvable,
}

impl Flaw {
    /// Whether it lies in the arithmetic alone, whichever cards were meant.
    pub(super) fn is_of_value(&self) -> bool {
        use Flaw::*;
        match self {
            Undefined(_) | Miscalculated { .. } | DoesNotFollow { .. } | WrongValue(_) => true,
            NotInHand(_)
            | UsedTooOften(_)
            | AlreadyUsed { .. }
            | OutOfOrder(_)
            | NotAllowed(_)
            | NotWhole(_)
            | LeftOver(_)
            | Solvable => false,
        }
    }
}

/// A number that an answer has not used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Left {
    /// A card of the hand.
    Card(Number),
    /// The result of a step.
    Result {
        /// The result.
        value: Number,
        /// The step, from 1.
        step: usize,
    },
}

impl Left {
    /// The number itself.
    pub fn value(self) -> Number {
        match self {
            Left::Card(value) | Left::Result { value, .. } => value,
        }
    }
}
