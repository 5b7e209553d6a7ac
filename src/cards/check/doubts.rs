//! Chooses among the readings of an answer's mathematics, where that has more than one. Its hand
//! and its numbering are settled before, so no reading can supply a card.
//!
//! A reader that meets a doubt asks [`Doubts::decide`], and is told the likelier reading. If the
//! answer is then not right, each doubt in turn is decided the other way, and stays so if the
//! answer gets further. Marking goes from left to right, so one pass in that order is enough.
//!
//! Take `2-8=-6 11-2=9 -6+9=3`. The space before `-6` is a doubt. Read as `9-6+9=3`, the third
//! step is false. Read as the start of a step, it is true, so that is what was meant.

use std::cmp::Reverse;

use super::{Mark, Verdict};
use crate::{cards::text::fault::AnswerFault, text::TextError};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Doubt {
    /// Whether `4 4/5` and its like are one number each.
    MixedNumbers,
    /// What the piece of text that starts at this byte means.
    At(usize),
}

#[derive(Default)]
pub(super) struct Doubts {
    met: Vec<Doubt>,
    reversed: Vec<Doubt>,
}

impl Doubts {
    pub fn decide(&mut self, doubt: Doubt, likely: bool) -> bool {
        if !self.met.contains(&doubt) {
            self.met.push(doubt);
        }
        likely != self.reversed.contains(&doubt)
    }

    fn next_after(&self, tried: Option<Doubt>) -> Option<Doubt> {
        self.met.iter().copied().filter(|doubt| Some(*doubt) > tried).min()
    }
}

pub(super) type Outcome = Result<Verdict, TextError>;

/// The outcome of the reading that gets furthest.
pub(super) fn best_reading(mark: &dyn Fn(&mut Doubts) -> Outcome) -> Outcome {
    let mut doubts = Doubts::default();
    let mut best = mark(&mut doubts);
    let mut tried = None;
    while !is_final(&best)
        && let Some(doubt) = doubts.next_after(tried)
    {
        tried = Some(doubt);
        doubts.reversed.push(doubt);
        let other = mark(&mut doubts);
        if is_better(&other, &best) {
            best = other;
        } else {
            doubts.reversed.pop();
        }
    }
    best
}

/// Whether no other reading need be tried, or can be. Once the budget is spent the answer is
/// refused, as an untried reading might have been right.
pub(super) fn is_final(outcome: &Outcome) -> bool {
    match outcome {
        Ok(verdict) => verdict.is_correct(),
        Err(error) => error.is(AnswerFault::TooManyReadings),
    }
}

/// An unlikely reading never turns text that cannot be read into a cross.
pub(super) fn is_better(other: &Outcome, best: &Outcome) -> bool {
    match (other, best) {
        _ if is_final(other) => true,
        (Ok(other), Ok(best)) => progress(other) > progress(best),
        (Ok(other), Err(_)) => other.score().is_some(),
        (Err(_), _) => false,
    }
}

fn progress(verdict: &Verdict) -> impl Ord {
    let ticks = verdict.lines.iter().filter(|line| line.mark == Mark::Right).count();
    if verdict.is_sound() {
        (usize::MAX, 0, Reverse(verdict.left.len()))
    } else {
        (ticks, verdict.step.unwrap_or(1), Reverse(0))
    }
}
