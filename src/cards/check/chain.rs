//! Finds the slip in a link of a chain that has the wrong value.

use super::{Flaw, Maths};
use crate::cards::{
    model::expr::{Shape, View},
    text::{
        notation::{self, Piece},
        read_expr::Reading,
    },
};

/// The part that was worked out wrongly, if `later` keeps the shape and the other numbers of
/// `earlier`: `(7−3)×(2+4) = 5×6` slips at 7−3.
pub(super) fn slip(earlier: &Reading, later: &Reading) -> Option<Flaw> {
    slips(earlier.expr.view(), later.expr.view())?.into_iter().next()
}

/// Whether `later` is `earlier` with some of its parts worked out.
pub(super) fn is_worked_from(earlier: &Reading, later: &Reading) -> bool {
    slips(earlier.expr.view(), later.expr.view()).is_some_and(|slips| slips.is_empty())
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
