//! The ways of solving a hand that a teacher has names for.
//!
//! A solution is named as it is written. Cards worth 1 or 0 that change nothing are first set
//! aside, so `(3×10−6)×1` is `3×10−6`. If other cards cancel, as the fives of `4×6+5−5` do, that
//! is the method. Otherwise the last step decides.

use serde::{Deserialize, Serialize};

use crate::cards::model::{Expr, Number, Op, Puzzle, SumOrProduct, expr::View};

/// The idea behind a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Method {
    /// Make two numbers that multiply to the target: `(7+3−2)×3`.
    FactorPair,
    /// Add and subtract the cards: `9+9+8−2`.
    AddSubtract,
    /// Get close, then adjust: `3×7+5−2`.
    Adjust,
    /// Turn the spare cards into a 1 or a 0: `4×6+5−5`.
    OneOrZero,
    /// Make a multiple of the target and divide: `(10×10−4)÷4`.
    DivideDown,
    /// Go through a fraction: `(5−1÷5)×5`.
    Fraction,
}

impl Method {
    /// Every method, in the order that they are taught.
    pub const EACH: [Method; 6] = [
        Method::FactorPair,
        Method::AddSubtract,
        Method::Adjust,
        Method::OneOrZero,
        Method::DivideDown,
        Method::Fraction,
    ];

    /// The method of a solution to `puzzle`. There is none for a solution that has fewer than
    /// three numbers or any sign beyond + − × ÷, nor for a puzzle that itself holds a fraction.
    ///
    /// ```
    /// use reckon::{Extent, cards::{self, Method}};
    ///
    /// let puzzle = "1 5 5 5".parse()?;
    /// let solution = &cards::solve(&puzzle, Extent::All).solutions(1)[0];
    /// assert_eq!(Method::of(&puzzle, solution), Some(Method::Fraction));
    /// # Ok::<(), reckon::TextError>(())
    /// ```
    pub fn of(puzzle: &Puzzle, solution: &Expr) -> Option<Method> {
        let mut given = puzzle.numbers().iter().copied().chain([puzzle.target()]);
        if given.any(Number::is_fraction) {
            return None;
        }
        let (steps, value) = solution.evaluate();
        if value.is_err() || solution.cards().count() < 3 || solution.extra_signs() > 0 {
            return None;
        }
        if solution.cards().chain(steps.iter().map(|step| step.result)).any(Number::is_fraction) {
            return Some(Method::Fraction);
        }
        let solution = without_idle_cards(solution.view())?;
        let expr = solution.view();
        let Some((_, op, _)) = expr.last_step().filter(|_| !has_cards_that_cancel(expr)) else {
            return Some(Method::OneOrZero);
        };
        let is_card = |(part, _): &(View, bool)| part.card().is_some();
        Some(match SumOrProduct::of(op)? {
            SumOrProduct::Product if op == Op::Multiply => Method::FactorPair,
            SumOrProduct::Product => Method::DivideDown,
            kind @ SumOrProduct::Sum if kind.parts(expr).iter().all(is_card) => Method::AddSubtract,
            SumOrProduct::Sum => Method::Adjust,
        })
    }
}

/// The smaller factor of a solution that, but for its idle cards, ends by multiplying.
pub(crate) fn smaller_factor(solution: &Expr) -> Option<Number> {
    let solution = without_idle_cards(solution.view())?;
    let (left, _, right) = solution.view().last_step().filter(|(_, op, _)| *op == Op::Multiply)?;
    Some(left.value().ok()?.min(right.value().ok()?))
}

/// Without the `× 1`, `÷ 1`, `+ 0` and `− 0` of single cards. `None` if it has an extra sign.
pub(super) fn without_idle_cards(expr: View) -> Option<Expr> {
    let Some((left, op, right)) = expr.last_step() else { return expr.card().map(Expr::card) };
    let (left, right) = (without_idle_cards(left)?, without_idle_cards(right)?);
    let kind = SumOrProduct::of(op)?;
    let is_idle = |side: &Expr| side.view().card() == Some(kind.neutral());
    Some(if is_idle(&right) {
        left
    } else if is_idle(&left) && op == kind.op(false) {
        right
    } else {
        left.join(op, &right)
    })
}

/// Whether some terms of a sum come to 0, or some factors of a product to 1, so that the rest
/// would do without them.
fn has_cards_that_cancel(expr: View) -> bool {
    let Some(kind) = expr.last_step().and_then(|(_, op, _)| SumOrProduct::of(op)) else {
        return false;
    };
    let parts = kind.parts(expr);
    let valued = parts.iter().filter_map(|(part, inverse)| Some((part.value().ok()?, *inverse)));
    let rest_can_stand =
        |chosen: usize| (0..parts.len()).any(|at| chosen >> at & 1 == 0 && !parts[at].1);
    let mut totals = kind.subtotals(valued).into_iter().enumerate().skip(1);
    totals.any(|(chosen, total)| total == Some(kind.neutral()) && rest_can_stand(chosen))
        || parts.iter().any(|(part, _)| has_cards_that_cancel(*part))
}
