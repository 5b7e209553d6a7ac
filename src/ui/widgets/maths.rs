//! Numbers and expressions as a schoolbook prints them.

use yew::prelude::*;

use super::{all, list, span};
use crate::cards::{Expr, Mark, Number, Step};

/// With a true minus sign.
pub fn signed(value: impl ToString) -> String {
    value.to_string().replace('-', "−")
}

/// A fraction is stacked, and still reads and copies as `8/3`.
pub fn number(number: Number) -> Html {
    if !number.is_fraction() {
        return signed(number).into();
    }
    let parts =
        [span("", number.numerator().abs()), span("unseen", "/"), span("", number.denominator())];
    all([if number.is_negative() { "−" } else { "" }.into(), span("fraction", all(parts))])
}

fn operand(value: Number) -> Html {
    if value.is_negative() { all(["(".into(), number(value), ")".into()]) } else { number(value) }
}

pub fn expression(expr: &Expr) -> Html {
    let mut marks: Vec<Html> = Vec::new();
    expr.for_each_mark(|mark| {
        marks.push(match mark {
            Mark::Card(card) => operand(card),
            Mark::Op(op) => format!(" {} ", op.symbol()).into(),
            Mark::Open => "(".into(),
            Mark::Close => ")".into(),
        });
    });
    marks.into_iter().collect()
}

pub fn steps(steps: &[Step]) -> Html {
    let line = |step: &Step| {
        let sign = format!(" {} ", step.op.symbol());
        all([
            operand(step.left),
            sign.into(),
            operand(step.right),
            " = ".into(),
            span("made", number(step.result)),
        ])
    };
    list("steps", steps.iter().map(line))
}

/// An expression above its steps.
pub fn worked(expr: &Expr) -> Html {
    let size = if expr.cards().count() > 4 { "expression long" } else { "expression" };
    all([super::paragraph(size, expression(expr)), steps(&expr.steps())])
}
