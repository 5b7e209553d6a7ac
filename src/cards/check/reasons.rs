//! A verdict in English.

use std::fmt;

use super::{Flaw, Form, Left, Score, Verdict};
use crate::{
    cards::model::{Number, Op, Operation, Undefined},
    text,
};

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let reasons: Vec<String> = self.flaws.iter().map(|flaw| self.describe(flaw)).collect();
        let reasons = reasons.join(", and ");
        let makes_target = self.value == Some(self.target);
        match self.step.filter(|_| !self.is_sound()) {
            _ if self.is_correct() && self.says_no_solution => {
                write!(f, "there is no way to make {}", self.target)?;
            }
            _ if self.is_correct() => write!(f, "this makes {}", self.target)?,
            Some(step) => write!(f, "step {step}: {reasons}")?,
            None if makes_target && !matches!(self.flaws[0], Flaw::Miscalculated { .. }) => {
                write!(f, "makes {}, but {reasons}", self.target)?;
            }
            None => f.write_str(&reasons)?,
        }
        match self.score() {
            None => Ok(()),
            Some(Score { away: 0, points }) => write!(f, " ({points} points)"),
            Some(Score { away, points: 0 }) => write!(f, " ({away} away: no points)"),
            Some(Score { away, points }) => write!(f, " ({away} away: {points} points)"),
        }
    }
}

impl Verdict {
    /// Advice on a right answer that could be written better, in English.
    pub fn note(&self) -> Option<&'static str> {
        (self.is_correct() && self.form == Form::Running).then_some(
            "the idea is right, but the = signs are not all true: give each step a line of its own",
        )
    }

    fn describe(&self, flaw: &Flaw) -> String {
        match flaw {
            Flaw::Undefined(undefined) => why_undefined(*undefined).into(),
            Flaw::Miscalculated { sum, value, claimed } => {
                format!("{sum} is {value}, not {claimed}")
            }
            Flaw::DoesNotFollow { earlier, later } => {
                format!("{later} is not equal to {earlier}")
            }
            Flaw::WrongValue(value) => format!("this makes {value}, not {}", self.target),
            Flaw::NotInHand(number) if self.had_results() => {
                format!("{number} is neither a card nor an earlier result")
            }
            Flaw::NotInHand(number) => format!("the hand has no {number}"),
            Flaw::UsedTooOften(number) if self.form == Form::Expression => {
                format!("uses the {number} more often than the hand holds it")
            }
            Flaw::UsedTooOften(number) => format!("the {number} is used too many times"),
            Flaw::AlreadyUsed { value, step } => {
                format!("the {value} was already used in step {step}")
            }
            Flaw::OutOfOrder(hand) => {
                format!("the numbers must stay in the order {}", text::spaced(hand))
            }
            Flaw::NotAllowed(operation) => {
                format!("these rules do not allow {}", sign_name(*operation))
            }
            Flaw::NotWhole(step) if step.result.is_fraction() => {
                format!("{step} is not a whole number")
            }
            Flaw::NotWhole(step) => format!("{step} goes below zero"),
            Flaw::LeftOver(left) => self.describe_left(left),
            Flaw::Solvable => format!("there is a way to make {}", self.target),
        }
    }

    fn describe_left(&self, left: &[Left]) -> String {
        let copies = |card: Number| self.hand.iter().filter(|held| **held == card).count();
        if let [Left::Card(card)] = left
            && copies(*card) > 1
        {
            return format!("one of the {} {card}s is left", count_in_words(copies(*card)));
        }
        let name = |item: &Left| match item {
            Left::Card(card) if left.len() == 1 => format!("the {card}"),
            Left::Card(card) => card.to_string(),
            Left::Result { value, step } => format!("the {value} from step {step}"),
        };
        let names = match &left.iter().map(name).collect::<Vec<_>>()[..] {
            [others @ .., last] if !others.is_empty() => {
                format!("{} and {last}", others.join(", "))
            }
            alone => alone.concat(),
        };
        match left {
            _ if self.form == Form::Expression => format!("leaves out {names}"),
            [_] => format!("{names} is left"),
            _ => format!("{names} are left"),
        }
    }
}

fn why_undefined(undefined: Undefined) -> &'static str {
    match undefined {
        Undefined::DividesByZero => "this divides by zero",
        Undefined::ZeroToZero => "0 to the power of 0 has no value",
        Undefined::FractionalExponent => "a power cannot be a fraction",
        Undefined::InexactRoot => "a square root does not come out exactly",
        Undefined::FactorialNotWhole => "only a whole number has a factorial",
        Undefined::Overflow => "a value on the way is past the limit of 10^15",
    }
}

fn sign_name(operation: Operation) -> &'static str {
    match operation {
        Operation::Binary(_, Op::Power, _) => "powers",
        Operation::Binary(_, op, _) => op.symbol(),
        Operation::Root(_) => "square roots",
        Operation::Factorial(_) => "factorials",
    }
}

fn count_in_words(count: usize) -> String {
    match count {
        2 => "two".into(),
        3 => "three".into(),
        4 => "four".into(),
        _ => count.to_string(),
    }
}
