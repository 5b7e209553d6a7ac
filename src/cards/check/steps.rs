//! Decides which steps an answer's lines hold.
//!
//! After an equals sign comes a result, or a sum of the same value (a chain), or the next sum,
//! which starts from the result (running steps). So `(1+2)×8 = 3×8 = 24÷2 = 12` is two steps:
//! `(1+2)×8 = 3×8 = 24`, then `24÷2 = 12`.

use super::{
    Maths, chain,
    doubts::{Doubt, Doubts},
    lines::{Look, Side},
};
use crate::cards::{
    model::Number,
    text::{notation::Piece, read_tokens::Literal},
};

pub(super) struct WrittenStep<'a> {
    pub sum: &'a Side,
    /// The sum again, in other forms.
    pub chain: Vec<&'a Side>,
    pub result: Option<Claim>,
    /// Whether the result is only the start of the next sum, which comes to something else.
    pub runs_on: bool,
}

/// What the writer says that a sum comes to.
pub(super) struct Claim {
    pub value: Number,
    pub written: Maths,
}

pub(super) fn read<'a>(
    lines: &'a [Vec<Side>],
    hand_size: Option<usize>,
    doubts: &mut Doubts,
) -> Vec<WrittenStep<'a>> {
    let mut steps = Vec::new();
    for line in lines {
        let mut sides: Vec<&Side> = line.iter().collect();
        if has_result_first(line) {
            sides.rotate_left(1);
        }
        let runs_on =
            sides.windows(2).any(|it| !it[0].can_equal(it[1]) && starts_from(it[0], it[1]));
        let mut step = WrittenStep::starting(sides[0]);
        for (at, &side) in sides.iter().enumerate().skip(1) {
            let result = result_in(step.sum, side).filter(|_| at + 1 == sides.len());
            if result.is_some() {
                step.result = result;
            } else if let Some(start) = runs_on_to(step.sum, side, runs_on, hand_size, doubts) {
                let result = Claim { value: start.value, written: Maths(vec![start.piece()]) };
                let runs_on = !side.can_be(start.value);
                steps.push(WrittenStep { result: Some(result), runs_on, ..step });
                step = WrittenStep::starting(side);
            } else {
                step.chain.push(side);
            }
        }
        steps.push(step);
    }
    steps
}

impl<'a> WrittenStep<'a> {
    fn starting(sum: &'a Side) -> Self {
        WrittenStep { sum, chain: Vec::new(), result: None, runs_on: false }
    }
}

fn has_result_first(line: &[Side]) -> bool {
    let [first, second, ..] = line else { return false };
    match first.look {
        Look::Number => second.look != Look::Number,
        Look::Quotient => {
            line.len() == 2 && second.look == Look::Sum && !starts_from(first, second)
        }
        Look::Sum => false,
    }
}

fn result_in(sum: &Side, side: &Side) -> Option<Claim> {
    let value = side.value()?;
    match side.look {
        Look::Number => Some(Claim { value, written: Maths(side.plain().pieces.clone()) }),
        Look::Quotient if sum.can_be(value) || !starts_from(sum, side) => {
            Some(Claim { value, written: Maths(vec![Piece::Number(value)]) })
        }
        _ => None,
    }
}

fn starts_from(sum: &Side, next: &Side) -> bool {
    result_at_start(sum, next).is_some()
}

/// The first number of `next`, if that is what `sum` comes to.
fn result_at_start<'a>(sum: &Side, next: &'a Side) -> Option<&'a Literal> {
    let mut starts: Vec<&Literal> = Vec::new();
    for reading in &next.readings {
        if !starts.contains(&&reading.numbers[0]) {
            starts.push(&reading.numbers[0]);
        }
    }
    starts.into_iter().find(|start| sum.can_be(start.value))
}

/// The result of `sum` as the writer has it, if `next` is a new sum that starts from it.
fn runs_on_to<'a>(
    sum: &Side,
    next: &'a Side,
    line_runs_on: bool,
    hand_size: Option<usize>,
    doubts: &mut Doubts,
) -> Option<&'a Literal> {
    if next.look == Look::Number {
        return None;
    }
    let start = result_at_start(sum, next);
    if sum.can_equal(next) {
        // The `24×1` of `4×6 = 24×1` is a step only if the hand has a 1 to be used. Among running
        // steps it always is, unless it is the sum before it, worked a little further.
        let is_step = line_runs_on && !chain::is_worked_from(sum.plain(), next.plain());
        return start.filter(|_| is_step || doubts.decide(Doubt::At(next.start), false));
    }
    // If it is wrong either way, the reason should speak of what the writer was trying to do.
    let length = sum.plain().numbers.len();
    let is_shorter = next.plain().numbers.len() < length;
    let was_a_chain = chain::slip(sum.plain(), next.plain()).is_some()
        || hand_size.map_or(is_shorter, |size| length >= size);
    start.or((!was_a_chain).then(|| &next.plain().numbers[0]))
}
