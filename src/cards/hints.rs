//! The ladder of hints about one solution, from the faintest to the plainest.

use super::{Expr, Number, Op, Puzzle, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    UsesNumbers(usize),
    NeedsFraction,
    NoFraction,
    /// The last step's sign, when naming an operand would give the answer away.
    LastSign(Op),
    LastStepFrom(Number, Op),
    LastStepWith(Op, Number),
    StartWith(Step),
    Then(Step),
}

/// The last step is never spelled out: that is the answer, which has a key of its own.
pub fn ladder(puzzle: &Puzzle, solution: &Expr) -> Vec<Hint> {
    let steps = solution.steps();
    let mut hints = Vec::new();
    if puzzle.rules().subset {
        hints.push(Hint::UsesNumbers(steps.len() + 1));
    }
    let Some((last, earlier)) = steps.split_last() else { return hints };
    let Some((left, op, right)) = last.binary() else { return hints };
    if earlier.is_empty() {
        hints.push(Hint::LastSign(op));
        return hints;
    }
    if !puzzle.rules().whole {
        let needs_fraction = steps.iter().any(|step| step.result.is_fraction());
        hints.push(if needs_fraction { Hint::NeedsFraction } else { Hint::NoFraction });
    }
    hints.push(match solution.ends_on_a_card() {
        true => Hint::LastStepWith(op, right),
        false => Hint::LastStepFrom(left, op),
    });
    hints.push(Hint::StartWith(earlier[0]));
    hints.extend(earlier[1..].iter().copied().map(Hint::Then));
    hints
}
