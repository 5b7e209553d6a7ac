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

/// Plain marks share a text node, since a long list's cost is in its nodes.
pub fn expression(expr: &Expr) -> Html {
    let (mut parts, mut text) = (Vec::new(), String::new());
    expr.for_each_mark(|mark| match mark {
        Mark::Card(card) if card.is_fraction() || card.is_negative() => {
            parts.extend([std::mem::take(&mut text).into(), operand(card)])
        }
        Mark::Card(card) => text += &card.to_string(),
        Mark::Op(op) => text += &format!(" {} ", op.symbol()),
        Mark::Open => text.push('('),
        Mark::Close => text.push(')'),
    });
    parts.into_iter().chain([text.into()]).collect()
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
