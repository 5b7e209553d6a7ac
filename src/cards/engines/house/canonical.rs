//! An expression with its order, its grouping and its idle steps taken away. `(1+3)×6×1` and
//! `6÷1×(3+1)` come to the same, and so do `(2−5)×(1−9)` and `(5−2)×(9−1)`.

use crate::{
    cards::model::{
        Extra, Number, SumOrProduct,
        expr::{Shape, View},
    },
    sort::sort_few,
};

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Canonical {
    Card(Number),
    Digits(String),
    Run(SumOrProduct, Vec<Part>),
    /// Any other sign, with its operands in order.
    Applied(Option<Extra>, Vec<Canonical>),
}

/// A term or a factor.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Part {
    canonical: Canonical,
    /// Its value, without the sign.
    size: Number,
    /// Whether a term works against its sum's total, or a factor divides.
    is_inverse: bool,
}

impl Canonical {
    pub fn of(expr: View) -> Canonical {
        match expr.shape() {
            Shape::Card(number) => Canonical::Card(number),
            Shape::Digits(digits) => Canonical::Digits(digits),
            Shape::Root(operand) => {
                Canonical::Applied(Some(Extra::Root), vec![Canonical::of(operand)])
            }
            Shape::Factorial(operand) => {
                Canonical::Applied(Some(Extra::Factorial), vec![Canonical::of(operand)])
            }
            Shape::Binary(left, op, right) => match SumOrProduct::of(op) {
                Some(kind) => Canonical::of_run(kind, expr),
                None => {
                    Canonical::Applied(op.extra(), vec![Canonical::of(left), Canonical::of(right)])
                }
            },
        }
    }

    fn of_run(kind: SumOrProduct, expr: View) -> Canonical {
        let value = |expr: View| expr.value().unwrap_or(0.into());
        let total = (kind == SumOrProduct::Sum).then(|| value(expr));
        let (mut parts, mut idle) = (Vec::new(), Vec::new());
        for (part, mut is_inverse) in kind.parts(expr) {
            let worth = value(part);
            let size = if worth.is_negative() { worth.negated() } else { worth };
            is_inverse ^= total.is_some_and(|total| worth.is_negative() != total.is_negative());
            if size == kind.neutral() {
                idle.push(part);
                continue;
            }
            match Canonical::of(part) {
                // No other factor matters beside a 0.
                zero if size.is_zero() => return zero,
                // A run that only an idle step kept apart, as in (2+3)×1+4.
                Canonical::Run(its, inner) if its == kind => {
                    parts.extend(inverted(inner, is_inverse))
                }
                canonical => parts.push(Part { canonical, size, is_inverse }),
            }
        }
        // Where every part is idle, as in 1×1, the plainest of them stays.
        if let Some(kept) = idle.into_iter().filter(|_| parts.is_empty()).map(Canonical::of).min() {
            return kept;
        }
        sort_few(&mut parts);
        if total.is_some_and(Number::is_zero) {
            // A total of 0 has no sign to work against, so either way round is the same.
            parts = inverted(parts.clone(), true).min(parts);
        }
        drop_idle(kind, &mut parts);
        match parts[..] {
            [Part { is_inverse: false, .. }] => parts.remove(0).canonical,
            _ => Canonical::Run(kind, parts),
        }
    }
}

/// In order, and each turned the other way if `inverts`.
fn inverted(mut parts: Vec<Part>, inverts: bool) -> Vec<Part> {
    for part in &mut parts {
        part.is_inverse ^= inverts;
    }
    sort_few(&mut parts);
    parts
}

/// Drops the most parts that together change nothing, short of all of them.
fn drop_idle(kind: SumOrProduct, parts: &mut Vec<Part>) {
    // A part that is idle alone has been dropped already, and one must stay.
    if parts.len() < 3 {
        return;
    }
    let totals = kind.subtotals(parts.iter().map(|part| (part.size, part.is_inverse)));
    let idle = (0..totals.len() - 1).filter(|chosen| totals[*chosen] == Some(kind.neutral()));
    let dropped = idle.max_by_key(|chosen| chosen.count_ones()).unwrap_or(0);
    let mut is_kept = (0..).map(|at| dropped >> at & 1 == 0);
    parts.retain(|_| is_kept.next() == Some(true));
}
