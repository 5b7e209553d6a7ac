//! An expression with its order, its grouping and its idle steps taken away. `(1+3)×6×1` and
//! `6÷1×(3+1)` have one idea, and so have `(2−5)×(1−9)` and `(5−2)×(9−1)`.

use crate::cards::model::{
    Expr, Number, Op,
    expr::{Shape, View},
};

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Idea {
    Written(String),
    Sum(Vec<Part>),
    Product(Vec<Part>),
    Power(Box<Idea>, Box<Idea>),
    Root(Box<Idea>),
    Factorial(Box<Idea>),
}

/// A term or a factor.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Part {
    idea: Idea,
    /// Its value, without the sign.
    size: Number,
    /// Whether a term works against its sum's total, or a factor divides.
    is_reversed: bool,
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

fn part(expr: View, is_reversed: bool) -> Part {
    let worth = value(expr);
    let size = if worth.is_negative() { worth.negated() } else { worth };
    Part { idea: idea(expr), size, is_reversed }
}

fn sum(expr: View) -> Idea {
    let total = value(expr);
    let mut terms = Vec::new();
    for (term, is_subtracted) in operands(expr, Op::Add, Op::Subtract) {
        let is_against = (is_subtracted != value(term).is_negative()) != total.is_negative();
        match part(term, is_against) {
            zero if zero.size.is_zero() => {}
            // A sum that only an idle step kept apart, as in (2+3)×1+4.
            Part { idea: Idea::Sum(inner), .. } => terms.extend(reversed(inner, is_against)),
            other => terms.push(other),
        }
    }
    if total.is_zero() {
        // A total of 0 has no sign to work against, so either way round is the same.
        terms.sort();
        terms = reversed(terms.clone(), true).min(terms);
    }
    wrapped(without_idle(terms, Op::Add, Op::Subtract, 0.into()), Idea::Sum)
}

fn product(expr: View) -> Idea {
    let mut factors = Vec::new();
    for (factor, divides) in operands(expr, Op::Multiply, Op::Divide) {
        match part(factor, divides) {
            // Nothing else matters beside a 0.
            zero if zero.size.is_zero() => return zero.idea,
            one if one.size == 1.into() => {}
            Part { idea: Idea::Product(inner), .. } => factors.extend(reversed(inner, divides)),
            other => factors.push(other),
        }
    }
    wrapped(without_idle(factors, Op::Multiply, Op::Divide, 1.into()), Idea::Product)
}

/// The operands of a run of two opposite signs, and whether each comes under the second.
fn operands(expr: View<'_>, forwards: Op, backwards: Op) -> Vec<(View<'_>, bool)> {
    match expr.shape() {
        Shape::Binary(left, op, right) if op == forwards || op == backwards => {
            let mut all = operands(left, forwards, backwards);
            for (operand, is_under) in operands(right, forwards, backwards) {
                all.push((operand, is_under != (op == backwards)));
            }
            all
        }
        _ => vec![(expr, false)],
    }
}

/// In order, and each turned the other way if `reverses`.
fn reversed(mut parts: Vec<Part>, reverses: bool) -> Vec<Part> {
    for part in &mut parts {
        part.is_reversed ^= reverses;
    }
    parts.sort();
    parts
}

/// In order, and without the most parts that together come to `idle`, short of all of them.
fn without_idle(mut parts: Vec<Part>, forwards: Op, backwards: Op, idle: Number) -> Vec<Part> {
    parts.sort();
    // The total of each selection of the parts, which has a bit for each.
    let mut totals = vec![Some(idle)];
    for part in &parts {
        let op = if part.is_reversed { backwards } else { forwards };
        for earlier in 0..totals.len() {
            totals.push(totals[earlier].and_then(|total| op.apply(total, part.size).ok()));
        }
    }
    let selections = (0..totals.len() - 1).filter(|selection| totals[*selection] == Some(idle));
    let dropped = selections.max_by_key(|selection| selection.count_ones()).unwrap_or(0);
    let kept = parts.into_iter().enumerate().filter(|(at, _)| dropped >> at & 1 == 0);
    kept.map(|(_, part)| part).collect()
}

fn wrapped(mut parts: Vec<Part>, wrap: fn(Vec<Part>) -> Idea) -> Idea {
    if let [Part { is_reversed: false, .. }] = parts[..] {
        parts.remove(0).idea
    } else {
        wrap(parts)
    }
}
