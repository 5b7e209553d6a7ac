//! The ladder of hints about one solution, from the faintest to the plainest.
//!
//! Each hint says what can be done, and the solution is its proof. None says what must be done,
//! which only a search of every solution could show.

use super::methods::{self, Method};
use crate::{
    cards::{
        engines::{house::canonical::Canonical, integer_steps},
        model::{Expr, Number, Op, Puzzle, Step},
    },
    sort::sort_few,
};

pub use crate::cards::model::Extra;

/// One rung of the ladder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    /// This many of the numbers are enough.
    UsesNumbers(usize),
    /// A sign beyond + − × ÷ helps.
    UsesExtra(Extra),
    /// The method to try.
    Method(Method),
    /// A factor pair of which one factor is a card.
    Partner {
        /// The factor that is in the hand.
        card: Number,
        /// The factor to make from the other cards.
        partner: Number,
    },
    /// Any other factor pair.
    Factors(Number, Number),
    /// The last step's sign, when naming an operand would give the answer away.
    LastSign(Op),
    /// The last step, with one operand left blank.
    LastStep(Step, Blank),
    /// The first step.
    StartWith(Step),
    /// A later step.
    Then(Step),
}

/// Which operand a hint leaves blank. The only operand of a root or a factorial is its left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blank {
    /// `□ + 4 = 24`
    Left,
    /// `8 ÷ □ = 24`
    Right,
}

/// Hints that lead to `solution`. The last step is never spelled out: that is the answer.
pub fn ladder(puzzle: &Puzzle, solution: &Expr) -> Vec<Hint> {
    let mut hints = Vec::new();
    if puzzle.rules().subset {
        hints.push(Hint::UsesNumbers(solution.cards().count()));
    }
    let mut extras: Vec<_> = solution.extras().collect();
    sort_few(&mut extras);
    extras.dedup();
    hints.extend(extras.into_iter().map(Hint::UsesExtra));
    let steps = solution.steps();
    match &steps[..] {
        [] => {}
        [only] => hints.extend(only.binary().map(|(_, op, _)| Hint::LastSign(op))),
        [first, later @ .., last] => {
            let method = method_hint(puzzle, solution);
            hints.extend(method);
            // A factor pair has told the last step already.
            if !matches!(method, Some(Hint::Partner { .. } | Hint::Factors(..))) {
                hints.push(Hint::LastStep(*last, blank_of(solution)));
            }
            hints.push(Hint::StartWith(*first));
            hints.extend(later.iter().copied().map(Hint::Then));
        }
    }
    hints
}

/// A better solution to give hints about, if `solution` goes through a fraction and another of
/// up to five numbers does not. This searches, so it belongs with the solver, not in a view.
pub fn without_needless_fraction(puzzle: &Puzzle, solution: &Expr) -> Option<Expr> {
    has_fraction(solution).then(|| integer_steps::solution(puzzle)).flatten()
}

/// Whether [`without_needless_fraction`] tries every way to solve this puzzle.
pub(crate) fn can_rule_out_integers(puzzle: &Puzzle) -> bool {
    let rules = puzzle.rules();
    puzzle.numbers().len() <= integer_steps::MOST_NUMBERS
        && !rules.subset
        && !rules.has_house_rules()
}

/// Whether two solutions differ only in their order, their grouping and their idle steps.
pub(crate) fn is_same_way(a: &Expr, b: &Expr) -> bool {
    Canonical::of(a.view()) == Canonical::of(b.view())
}

pub(crate) fn has_fraction(solution: &Expr) -> bool {
    solution.steps().iter().any(|step| step.result.is_fraction())
}

fn method_hint(puzzle: &Puzzle, solution: &Expr) -> Option<Hint> {
    let signs = puzzle.rules().signs;
    Some(match Method::of(puzzle, solution)? {
        Method::AddSubtract if !signs.contains(Op::Multiply) && !signs.contains(Op::Divide) => {
            return None;
        }
        Method::FactorPair => {
            let solution = methods::without_idle_cards(solution.view())?;
            let (left, _, right) = solution.view().last_step()?;
            match (left.card(), right.card()) {
                (Some(card), None) => Hint::Partner { card, partner: right.value().ok()? },
                (None, Some(card)) => Hint::Partner { card, partner: left.value().ok()? },
                _ => Hint::Factors(left.value().ok()?, right.value().ok()?),
            }
        }
        method => Hint::Method(method),
    })
}

/// A card is shown where there is one, as the player can find it in the hand.
fn blank_of(solution: &Expr) -> Blank {
    let last_step = solution.view().last_step();
    if last_step.is_some_and(|(_, _, right)| right.card().is_none()) {
        Blank::Right
    } else {
        Blank::Left
    }
}
