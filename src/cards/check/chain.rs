//! Whether one expression is another with some of its parts worked out.
//!
//! A sum is a list of terms, each added or subtracted, and a product a list of factors. The later
//! list must share out the earlier one: each of its numbers takes a group of items that comes to
//! that number, and each longer item takes one item from which it follows in turn. So `9+9+8−2`
//! gives `18+6`, by the groups 9+9 and +8−2, but `(7−3)×(2+4)` does not give `3×8`.

use rustc_hash::FxHashSet;

use super::{Flaw, Maths, lines::Side};
use crate::cards::{
    model::{
        MAX_NUMBERS, Number, Op,
        expr::{Shape, View},
    },
    text::{
        notation::{self, Piece},
        read_expr::Reading,
    },
};

pub(super) fn follows(first: &Reading, later: &Side) -> bool {
    later.readings.iter().any(|later| works_out_to(first.expr.view(), later.expr.view()))
}

fn value_of(expr: View) -> Option<Number> {
    expr.evaluate(&mut Vec::new()).ok()
}

fn works_out_to(earlier: View, later: View) -> bool {
    if value_of(earlier).is_none_or(|value| Some(value) != value_of(later)) {
        return false;
    }
    match (earlier.shape(), later.shape()) {
        (_, Shape::Card(_)) => true,
        (Shape::Root(a), Shape::Root(b)) | (Shape::Factorial(a), Shape::Factorial(b)) => {
            works_out_to(a, b)
        }
        (Shape::Binary(a, Op::Power, n), Shape::Binary(b, Op::Power, m)) => {
            works_out_to(a, b) && works_out_to(n, m)
        }
        (_, Shape::Binary(_, Op::Add | Op::Subtract, _)) => SUM.shares_out(earlier, later),
        (_, Shape::Binary(_, Op::Multiply | Op::Divide, _)) => PRODUCT.shares_out(earlier, later),
        _ => false,
    }
}

/// A kind of list: its sign, the sign that undoes it, and the value of an empty one.
struct List {
    forward: Op,
    backward: Op,
    empty: i32,
}

const SUM: List = List { forward: Op::Add, backward: Op::Subtract, empty: 0 };
const PRODUCT: List = List { forward: Op::Multiply, backward: Op::Divide, empty: 1 };

impl List {
    /// The items of `expr`, each with the sign that it has once the brackets are opened.
    fn items<'a>(&self, expr: View<'a>, sign: Op) -> Vec<(Op, View<'a>)> {
        let undone = if sign == self.forward { self.backward } else { self.forward };
        match expr.shape() {
            Shape::Binary(left, op, right) if op == self.forward || op == self.backward => {
                let mut items = self.items(left, sign);
                items.extend(self.items(right, if op == self.forward { sign } else { undone }));
                items
            }
            _ => vec![(sign, expr)],
        }
    }

    fn total(&self, mut items: impl Iterator<Item = (Op, Option<Number>)>) -> Option<Number> {
        items.try_fold(self.empty.into(), |total, (sign, value)| sign.apply(total, value?).ok())
    }

    /// A group of earlier items is a bit for each.
    fn shares_out(&self, earlier: View, later: View) -> bool {
        let earlier = self.items(earlier, self.forward);
        let later = self.items(later, self.forward);
        if earlier.len() > MAX_NUMBERS || later.len() > earlier.len() {
            return false;
        }
        let everything = (1usize << earlier.len()) - 1;
        let valued: Vec<_> = earlier.iter().map(|(sign, item)| (*sign, value_of(*item))).collect();
        let total_of = |group: usize| {
            self.total((0..valued.len()).filter(|at| group >> at & 1 == 1).map(|at| valued[at]))
        };
        let totals: Vec<_> = (0..=everything).map(total_of).collect();

        let mut ways_taken = FxHashSet::from_iter([0]);
        for (sign, item) in later {
            let groups: Vec<usize> = if let Shape::Card(number) = item.shape() {
                let wanted = self.total([(sign, Some(number))].into_iter());
                (1..=everything).filter(|group| totals[*group] == wanted).collect()
            } else {
                let fits =
                    |at: &usize| earlier[*at].0 == sign && works_out_to(earlier[*at].1, item);
                (0..earlier.len()).filter(fits).map(|at| 1 << at).collect()
            };
            let with_one_more = |taken: usize| {
                groups.iter().filter(move |group| taken & *group == 0).map(move |g| taken | g)
            };
            ways_taken = ways_taken.into_iter().flat_map(with_one_more).collect();
        }
        ways_taken.contains(&everything)
    }
}

/// The part that was worked out wrongly, if `later` keeps the shape and the other numbers of
/// `earlier`: `(7−3)×(2+4) = 5×6` slips at 7−3.
pub(super) fn slip(earlier: &Reading, later: &Reading) -> Option<Flaw> {
    slips(earlier.expr.view(), later.expr.view())?.into_iter().next()
}

/// `None` if the shapes differ.
fn slips(earlier: View, later: View) -> Option<Vec<Flaw>> {
    match (earlier.shape(), later.shape()) {
        (Shape::Card(a), Shape::Card(b)) => (a == b).then(Vec::new),
        (_, Shape::Card(claimed)) => {
            let value = value_of(earlier)?;
            let flaw = || Flaw::Miscalculated {
                sum: Maths(notation::layout(earlier)),
                value,
                claimed: Maths(vec![Piece::Number(claimed)]),
            };
            Some((value != claimed).then(flaw).into_iter().collect())
        }
        (Shape::Binary(a, op, b), Shape::Binary(c, same, d)) if op == same => {
            Some([slips(a, c)?, slips(b, d)?].concat())
        }
        (Shape::Root(a), Shape::Root(b)) | (Shape::Factorial(a), Shape::Factorial(b)) => {
            slips(a, b)
        }
        _ => None,
    }
}
