//! Looks for a solution that has no fraction on the way. The engines cannot be asked for that:
//! their `whole` rule also forbids negative numbers, which -8 -6 -3 3 begins with.
//!
//! This merges two numbers in every way and goes on with the rest, so it is for small hands only.

use crate::cards::model::{Expr, MAX_VALUE, Number, Op, Puzzle, Rules};

/// Five numbers take a few milliseconds at worst, and six would take most of a second.
pub(crate) const MOST_NUMBERS: usize = 5;

/// A solution in which every step is an integer. It tries the puzzle's own signs and powers, and
/// no other extra. `None` for more than [`MOST_NUMBERS`] numbers.
pub(crate) fn solution(puzzle: &Puzzle) -> Option<Expr> {
    if puzzle.numbers().len() > MOST_NUMBERS {
        return None;
    }
    with_rules(puzzle.numbers(), puzzle.target(), puzzle.rules())
}

pub(crate) fn with_rules(numbers: &[Number], target: Number, rules: Rules) -> Option<Expr> {
    let ops = rules.signs.ops().chain(rules.powers.then_some(Op::Power)).collect();
    let merges = Merging { target, rules, ops }.merges(numbers)?;
    let mut piles: Vec<Expr> = numbers.iter().copied().map(Expr::card).collect();
    for (left, op, right) in merges.into_iter().rev() {
        piles[left] = piles[left].clone().join(op, &piles[right]);
        piles.remove(right);
    }
    piles.into_iter().find(|pile| pile.value() == Ok(target))
}

/// The result takes the place of the left operand, and the right one is removed.
type Merge = (usize, Op, usize);

struct Merging {
    target: Number,
    rules: Rules,
    ops: Vec<Op>,
}

impl Merging {
    /// The merges that lead from `values` to the target, last first.
    fn merges(&self, values: &[Number]) -> Option<Vec<Merge>> {
        if values.contains(&self.target) && (self.rules.subset || values.len() == 1) {
            return Some(Vec::new());
        }
        let places = 0..values.len();
        let pairs = places.clone().flat_map(|left| places.clone().map(move |right| (left, right)));
        for (left, right) in pairs.filter(|(left, right)| self.may_merge(*left, *right)) {
            for &op in &self.ops {
                let Ok(result) = op.apply(values[left], values[right]) else { continue };
                if !self.allows(result) {
                    continue;
                }
                let mut rest = values.to_vec();
                rest[left] = result;
                rest.remove(right);
                if let Some(mut merges) = self.merges(&rest) {
                    merges.push((left, op, right));
                    return Some(merges);
                }
            }
        }
        None
    }

    fn allows(&self, value: Number) -> bool {
        let is_too_large = !value.fits(MAX_VALUE) && self.rules.has_extras();
        !(value.is_fraction() || is_too_large || (self.rules.whole && value.is_negative()))
    }

    fn may_merge(&self, left: usize, right: usize) -> bool {
        if self.rules.ordered { right == left + 1 } else { right != left }
    }
}
