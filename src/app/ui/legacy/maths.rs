//! Numbers and expressions as a schoolbook prints them.

use yew::prelude::*;

use super::{all, list, span};
use crate::cards::{Expr, Number, Piece, Step};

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

fn pieces(layout: &[Piece]) -> Html {
    let draw = |piece: &Piece| match piece {
        Piece::Number(value) => number(*value),
        Piece::Digits(digits) => digits.as_str().into(),
        Piece::Sign(op) => format!(" {} ", op.symbol()).into(),
        Piece::Bracketed(inside) => html! { <>{"("}{pieces(inside)}{")"}</> },
        Piece::Raised(exponent) => html! { <sup>{pieces(exponent)}</sup> },
        Piece::Root(operand) => html! { <>{"√("}{pieces(operand)}{")"}</> },
        Piece::Factorial => "!".into(),
    };
    layout.iter().map(draw).collect()
}

pub fn expression(expr: &Expr) -> Html {
    pieces(&expr.layout())
}

pub fn steps(steps: &[Step]) -> Html {
    let line = |step: &Step| {
        all([pieces(&step.layout()), " = ".into(), span("made", number(step.result))])
    };
    list("steps", steps.iter().map(line))
}

/// An expression above its steps.
pub fn worked(expr: &Expr) -> Html {
    let size = if expr.cards().count() > 4 { "expression long" } else { "expression" };
    all([super::paragraph(size, expression(expr)), steps(&expr.steps())])
}
