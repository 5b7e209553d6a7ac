//! An expression with its order, its grouping and its idle steps taken away. `(1+3)×6×1` and
//! `6÷1×(3+1)` have one idea, and so have `(2−5)×(1−9)` and `(5−2)×(9−1)`.

use crate::cards::{
    Expr, Number, Op,
    expr::{Shape, View},
};

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Idea {
    Written(String),
    /// Each term, and whether it works against the total.
    Sum(Vec<(Idea, bool)>),
    /// Each factor, and whether it divides.
    Product(Vec<(Idea, bool)>),
    Power(Box<Idea>, Box<Idea>),
    Root(Box<Idea>),
    Factorial(Box<Idea>),
}

impl Idea {
    pub fn of(expr: &Expr) -> Idea {
        idea(expr.view())
    }
}

fn idea(expr: View) -> Idea {
    match expr.shape() {
        Shape::Card(number) => Idea::Written(number.to_string()),
        Shape::Digits(digits) => Idea::Written(digits),
        Shape::Root(operand) => Idea::Root(idea(operand).into()),
        Shape::Factorial(operand) => Idea::Factorial(idea(operand).into()),
        Shape::Binary(base, Op::Power, exponent) => {
            Idea::Power(idea(base).into(), idea(exponent).into())
        }
        Shape::Binary(_, Op::Add | Op::Subtract, _) => sum(expr),
        Shape::Binary(_, Op::Multiply | Op::Divide, _) => product(expr),
    }
}

fn value(expr: View) -> Number {
    expr.evaluate(&mut Vec::new()).unwrap_or(0.into())
}

fn sum(expr: View) -> Idea {
    let total = value(expr);
    let mut terms = Vec::new();
    for (term, is_subtracted) in operands(expr, Op::Add, Op::Subtract) {
        let worth = value(term);
        let is_against = (is_subtracted != worth.is_negative()) != total.is_negative();
        match idea(term) {
            _ if worth.is_zero() => {}
            // A sum that only an idle step kept apart, as in (2+3)×1+4.
            Idea::Sum(inner) => terms.extend(flipped(inner, is_against)),
            other => terms.push((other, is_against)),
        }
    }
    if total.is_zero() {
        // A total of 0 has no sign to work against, so either way round is the same.
        terms.sort();
        let mut opposite: Vec<_> = flipped(terms.clone(), true).collect();
        opposite.sort();
        terms = terms.min(opposite);
    }
    tidied(terms, Idea::Sum)
}

fn product(expr: View) -> Idea {
    let mut factors = Vec::new();
    for (factor, divides) in operands(expr, Op::Multiply, Op::Divide) {
        let worth = value(factor);
        match idea(factor) {
            // Nothing else matters beside a 0.
            zero if worth.is_zero() => return zero,
            _ if worth.numerator().abs() == worth.denominator() => {}
            Idea::Product(inner) => factors.extend(flipped(inner, divides)),
            other => factors.push((other, divides)),
        }
    }
    tidied(factors, Idea::Product)
}

/// The operands of a run of two opposite signs, and whether each comes under the second.
fn operands(expr: View<'_>, forwards: Op, backwards: Op) -> Vec<(View<'_>, bool)> {
    match expr.shape() {
        Shape::Binary(left, op, right) if op == forwards || op == backwards => {
            let mut all = operands(left, forwards, backwards);
            all.extend(flipped(operands(right, forwards, backwards), op == backwards));
            all
        }
        _ => vec![(expr, false)],
    }
}

fn flipped<T>(parts: Vec<(T, bool)>, flip: bool) -> impl Iterator<Item = (T, bool)> {
    parts.into_iter().map(move |(part, is_reversed)| (part, is_reversed != flip))
}

/// In order, and without the pairs that cancel.
fn tidied(parts: Vec<(Idea, bool)>, wrap: fn(Vec<(Idea, bool)>) -> Idea) -> Idea {
    let mut kept: Vec<(Idea, bool)> = Vec::new();
    for (part, is_reversed) in parts {
        match kept.iter().position(|other| other.0 == part && other.1 != is_reversed) {
            Some(opposite) => _ = kept.remove(opposite),
            None => kept.push((part, is_reversed)),
        }
    }
    kept.sort();
    if let [(_, false)] = kept[..] { kept.remove(0).0 } else { wrap(kept) }
}
