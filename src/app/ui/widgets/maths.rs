//! Numbers, expressions and working as a schoolbook prints them. All of it reads and copies as
//! plain text too: `8/3`, `2^3`, `√(4 + 5)`.

use yew::prelude::*;

use super::fit::width_for;
use crate::cards::{Expr, Number, Op, Piece, Step};

/// `value` as text, with a true minus sign instead of a hyphen.
pub fn signed(value: impl ToString) -> String {
    value.to_string().replace('-', "−")
}

fn figure(value: Number) -> Html {
    if !value.is_fraction() {
        return signed(value).into();
    }
    html! {
        <>
            if value.is_negative() { { "−" } }
            <span class="fraction">
                <span>{ value.numerator().abs() }</span>
                <span class="slash">{ "/" }</span>
                <span>{ value.denominator() }</span>
            </span>
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct FigureProps {
    pub value: Number,
}

#[component]
pub fn Figure(FigureProps { value }: &FigureProps) -> Html {
    figure(*value)
}

/// Draws `pieces` inside invisible brackets, which only copied or spoken text needs.
fn grouped(pieces: &[Piece]) -> Html {
    let bracket = |sign| html!(if pieces.len() > 1 { <span class="unseen">{ sign }</span> });
    html!(<>{ bracket("(") }{ formula(pieces) }{ bracket(")") }</>)
}

/// Mathematics at the size of the text around it.
fn formula(pieces: &[Piece]) -> Html {
    let draw = |piece: &Piece| match piece {
        Piece::Number(value) => figure(*value),
        Piece::Digits(digits) => digits.as_str().into(),
        Piece::Sign(op) => format!(" {} ", op.symbol()).into(),
        Piece::Bracketed(inside) => html!(<>{ "(" }{ formula(inside) }{ ")" }</>),
        Piece::Raised(exponent) => {
            html!(<sup><span class="unseen">{ "^" }</span>{ grouped(exponent) }</sup>)
        }
        Piece::Root(operand) => html! {
            <span class="root"><span class="unseen">{ "√" }</span>{ grouped(operand) }</span>
        },
        Piece::Factorial => "!".into(),
    };
    pieces.iter().map(draw).collect()
}

/// About how many digits wide a number is drawn. A fraction's parts stand one over the other.
pub fn digits_in(value: Number) -> usize {
    value.numerator().to_string().len().max(value.denominator().to_string().len())
}

/// About how many digits wide a formula is drawn. A sign has a space on each side, and a bracket is
/// narrow.
fn width(pieces: &[Piece]) -> usize {
    let of = |piece: &Piece| match piece {
        Piece::Number(value) => digits_in(*value),
        Piece::Digits(digits) => digits.len(),
        Piece::Sign(_) => 2,
        Piece::Bracketed(inside) | Piece::Root(inside) => width(inside) + 1,
        Piece::Raised(exponent) => width(exponent),
        Piece::Factorial => 1,
    };
    pieces.iter().map(of).sum()
}

/// Splits a formula where a line may break: before each + or − that is outside every bracket. A
/// product that would have to shrink too far is also split before its × and ÷.
fn terms(pieces: &[Piece]) -> Vec<&[Piece]> {
    const WIDEST_PRODUCT: usize = 26;
    let sums = pieces.chunk_by(|_, next| !matches!(next, Piece::Sign(Op::Add | Op::Subtract)));
    sums.flat_map(|term| {
        let fits = width(term) <= WIDEST_PRODUCT;
        term.chunk_by(move |_, next| fits || !matches!(next, Piece::Sign(_)))
    })
    .collect()
}

/// An expression that shrinks until its widest term fits on a line. It also carries its total
/// width, for styles that keep it all on one line.
pub fn expression(pieces: &[Piece]) -> Html {
    let terms = terms(pieces);
    let widest = width_for(terms.iter().copied().map(width).max().unwrap_or_default());
    html! {
        <span class="expression" data-width={width_for(width(pieces))}>
            for term in terms {
                <span class="term" data-width={widest.clone()}>{ formula(term) }</span>
            }
        </span>
    }
}

#[derive(PartialEq, Properties)]
pub struct ExpressionProps {
    pub expr: Expr,
}

#[component]
pub fn Expression(ExpressionProps { expr }: &ExpressionProps) -> Html {
    expression(&expr.layout())
}

#[derive(PartialEq, Properties)]
pub struct WorkingProps {
    pub steps: Vec<Step>,
}

/// One step a line, aligned on the =.
#[component]
pub fn Working(WorkingProps { steps }: &WorkingProps) -> Html {
    html! {
        <ol class={classes!("working", (steps.len() > 3).then_some("many"))}>
            for step in steps {
                <li>
                    <span>{ formula(&step.layout()) }</span>
                    <span>{ " = " }<b>{ figure(step.result) }</b></span>
                </li>
            }
        </ol>
    }
}
