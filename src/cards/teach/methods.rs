//! The ways of solving a hand that a teacher has names for.
//!
//! A solution is named as it is written. Cards worth 1 or 0 that change nothing are first set
//! aside, so `(3×10−6)×1` is `3×10−6`. If other cards cancel, as the fives of `4×6+5−5` do, that
//! is the method. Otherwise the last step decides.

use serde::{Deserialize, Serialize};

use crate::cards::model::{
    Expr, Number, Op, Puzzle,
    expr::{Shape, View},
};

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
        let tree = Tree::of(solution.view()).filter(|tree| tree.card_count() >= 3)?;
        if tree.has_fraction() {
            return Some(Method::Fraction);
        }
        let tree = tree.without_idle_cards();
        let Some((_, op, _)) = tree.step.as_deref().filter(|_| !tree.has_cards_that_cancel())
        else {
            return Some(Method::OneOrZero);
        };
        Some(match op {
            Op::Multiply => Method::FactorPair,
            Op::Divide => Method::DivideDown,
            _ if tree.run().iter().all(|(part, _)| part.step.is_none()) => Method::AddSubtract,
            _ => Method::Adjust,
        })
    }
}

/// One of the two numbers of a factor pair.
#[derive(Clone, Copy, Debug)]
pub(super) struct Factor {
    pub value: Number,
    pub is_card: bool,
}

/// The two factors of a solution whose method is [`Method::FactorPair`].
pub(super) fn factors(solution: &Expr) -> Option<[Factor; 2]> {
    let (left, _, right) = *Tree::of(solution.view())?.without_idle_cards().step?;
    Some([left, right].map(|side| Factor { value: side.value, is_card: side.step.is_none() }))
}

/// An expression over + − × ÷, with the value of each part.
struct Tree {
    value: Number,
    /// `None` for a card.
    step: Option<Box<(Tree, Op, Tree)>>,
}

impl Tree {
    fn of(view: View) -> Option<Tree> {
        match view.shape() {
            Shape::Card(value) => Some(Tree { value, step: None }),
            Shape::Binary(left, op, right) if op != Op::Power => {
                let left = Tree::of(left)?;
                let right = Tree::of(right)?;
                let value = op.apply(left.value, right.value).ok()?;
                Some(Tree { value, step: Some(Box::new((left, op, right))) })
            }
            _ => None,
        }
    }

    fn sides(&self) -> impl Iterator<Item = &Tree> {
        self.step.as_deref().into_iter().flat_map(|(left, _, right)| [left, right])
    }

    fn card_count(&self) -> usize {
        self.sides().map(Tree::card_count).sum::<usize>().max(1)
    }

    fn has_fraction(&self) -> bool {
        self.value.is_fraction() || self.sides().any(Tree::has_fraction)
    }

    /// Without the `× 1`, `÷ 1`, `+ 0` and `− 0` of single cards.
    fn without_idle_cards(self) -> Tree {
        let Some(step) = self.step else { return self };
        let (left, op, right) = *step;
        let left = left.without_idle_cards();
        let right = right.without_idle_cards();
        let is_idle = |side: &Tree| side.step.is_none() && side.value == neutral(op);
        if is_idle(&right) {
            left
        } else if is_idle(&left) && matches!(op, Op::Add | Op::Multiply) {
            right
        } else {
            Tree { value: self.value, step: Some(Box::new((left, op, right))) }
        }
    }

    /// The terms of a sum or the factors of a product, with brackets opened, each with whether
    /// it is subtracted or divides. `a−(b−c×d)` gives `a`, `b` (subtracted) and `c×d`.
    fn run(&self) -> Vec<(&Tree, bool)> {
        let Some((left, op, right)) = self.step.as_deref() else { return vec![(self, false)] };
        let mut parts = Vec::new();
        for (side, is_inverse) in [(left, false), (right, matches!(op, Op::Subtract | Op::Divide))]
        {
            match side.step.as_deref() {
                Some((_, inner, _)) if neutral(*inner) == neutral(*op) => parts
                    .extend(side.run().into_iter().map(|(part, own)| (part, own != is_inverse))),
                _ => parts.push((side, is_inverse)),
            }
        }
        parts
    }

    /// Whether some terms of a sum come to 0, or some factors of a product to 1, so that the
    /// rest would do without them.
    fn has_cards_that_cancel(&self) -> bool {
        let Some((_, op, _)) = self.step.as_deref() else { return false };
        let parts = self.run();
        let can_be_dropped = |chosen: u32| {
            let mut value = neutral(*op);
            let mut rest_can_stand = false;
            for (at, (part, is_inverse)) in parts.iter().enumerate() {
                if chosen & (1 << at) == 0 {
                    rest_can_stand |= !is_inverse;
                } else {
                    value = of_the_same_kind(*op, *is_inverse).apply(value, part.value).ok()?;
                }
            }
            Some(rest_can_stand && value == neutral(*op))
        };
        (1..1 << parts.len()).any(|chosen| can_be_dropped(chosen) == Some(true))
            || parts.iter().any(|(part, _)| part.has_cards_that_cancel())
    }
}

/// The operand with which `op` changes nothing.
fn neutral(op: Op) -> Number {
    match op {
        Op::Add | Op::Subtract => 0.into(),
        _ => 1.into(),
    }
}

fn of_the_same_kind(op: Op, is_inverse: bool) -> Op {
    match (op, is_inverse) {
        (Op::Add | Op::Subtract, false) => Op::Add,
        (Op::Add | Op::Subtract, true) => Op::Subtract,
        (_, false) => Op::Multiply,
        (_, true) => Op::Divide,
    }
}
