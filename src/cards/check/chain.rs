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
        MAX_NUMBERS, SumOrProduct,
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

fn works_out_to(earlier: View, later: View) -> bool {
    if !earlier.value().is_ok_and(|value| Ok(value) == later.value()) {
        return false;
    }
    match (earlier.shape(), later.shape()) {
        (_, Shape::Card(_)) => true,
        (Shape::Root(a), Shape::Root(b)) | (Shape::Factorial(a), Shape::Factorial(b)) => {
            works_out_to(a, b)
        }
        (earlier_shape, Shape::Binary(c, op, d)) => match (SumOrProduct::of(op), earlier_shape) {
            (Some(kind), _) => shares_out(kind, earlier, later),
            (None, Shape::Binary(a, same, b)) => {
                op == same && works_out_to(a, c) && works_out_to(b, d)
            }
            (None, _) => false,
        },
        (_, Shape::Digits(_) | Shape::Root(_) | Shape::Factorial(_)) => false,
    }
}

/// A group of earlier items is a bit for each.
fn shares_out(kind: SumOrProduct, earlier: View, later: View) -> bool {
    let (earlier, later) = (kind.parts(earlier), kind.parts(later));
    if earlier.len() > MAX_NUMBERS || later.len() > earlier.len() {
        return false;
    }
    let everything = (1usize << earlier.len()) - 1;
    let valued = earlier.iter().map(|(item, is_inverse)| Some((item.value().ok()?, *is_inverse)));
    let Some(valued) = valued.collect::<Option<Vec<_>>>() else { return false };
    let totals = kind.subtotals(valued);

    let mut ways_taken = FxHashSet::from_iter([0]);
    for (item, is_inverse) in later {
        let groups: Vec<usize> = if let Shape::Card(number) = item.shape() {
            let wanted = kind.op(is_inverse).apply(kind.neutral(), number).ok();
            (1..=everything).filter(|group| totals[*group] == wanted).collect()
        } else {
            let fits =
                |at: &usize| earlier[*at].1 == is_inverse && works_out_to(earlier[*at].0, item);
            (0..earlier.len()).filter(fits).map(|at| 1 << at).collect()
        };
        let with_one_more = |taken: usize| {
            groups.iter().filter(move |group| taken & *group == 0).map(move |g| taken | g)
        };
        ways_taken = ways_taken.into_iter().flat_map(with_one_more).collect();
    }
    ways_taken.contains(&everything)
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
            let value = earlier.value().ok()?;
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
