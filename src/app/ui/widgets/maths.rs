//! Numbers, expressions and working as a schoolbook prints them. All of it reads and copies as
//! plain text too: `8/3`, `2^3`, `√(4 + 5)`.

use yew::prelude::*;

use crate::cards::{Expr, Number, Piece, Step};

/// With a true minus sign.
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
                <span class="unseen">{ "/" }</span>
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

/// Brackets that the drawing does not need, but the text does.
fn grouped(pieces: &[Piece]) -> Html {
    let bracket = |sign| html!(if pieces.len() > 1 { <span class="unseen">{ sign }</span> });
    html!(<>{ bracket("(") }{ for terms(pieces).into_iter().flatten() }{ bracket(")") }</>)
}

/// Split before each sign, inside brackets too, since that is where a line may break.
fn terms(pieces: &[Piece]) -> Vec<Vec<Html>> {
    fn write(pieces: &[Piece], terms: &mut Vec<Vec<Html>>) {
        for piece in pieces {
            let drawn = match piece {
                Piece::Number(value) => figure(*value),
                Piece::Digits(digits) => digits.as_str().into(),
                Piece::Sign(op) => {
                    terms.push(Vec::new());
                    format!(" {} ", op.symbol()).into()
                }
                Piece::Bracketed(inside) => {
                    terms.last_mut().into_iter().for_each(|term| term.push("(".into()));
                    write(inside, terms);
                    ")".into()
                }
                Piece::Raised(exponent) => {
                    html!(<sup><span class="unseen">{ "^" }</span>{ grouped(exponent) }</sup>)
                }
                Piece::Root(operand) => html! {
                    <span class="root"><span class="unseen">{ "√" }</span>{ grouped(operand) }</span>
                },
                Piece::Factorial => "!".into(),
            };
            if let Some(term) = terms.last_mut() {
                term.push(drawn);
            }
        }
    }
    let mut terms = vec![Vec::new()];
    write(pieces, &mut terms);
    terms
}

/// Mathematics at the size of the text around it.
pub fn formula(pieces: &[Piece]) -> Html {
    terms(pieces).into_iter().flatten().collect()
}

#[derive(PartialEq, Properties)]
pub struct ExpressionProps {
    pub expr: Expr,
}

/// Smaller the longer it is. If it must still wrap, it leaves no term alone on a line.
#[component]
pub fn Expression(ExpressionProps { expr }: &ExpressionProps) -> Html {
    let terms = terms(&expr.layout());
    let size = match expr.text().len() + 2 * terms.len() {
        ..=19 => "short",
        20..=25 => "medium",
        26..=33 => "long",
        _ => "longest",
    };
    let may_break_before = |at: usize| at >= 2 && at + 2 <= terms.len();
    let mut runs: Vec<Vec<Html>> = Vec::new();
    for (at, term) in terms.iter().enumerate() {
        match runs.last_mut() {
            Some(run) if !may_break_before(at) => run.extend(term.clone()),
            _ => runs.push(term.clone()),
        }
    }
    html! {
        <span class={classes!("expression", size)}>
            for run in runs {
                <span class="run">{ for run }</span>
            }
        </span>
    }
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
                    <span>{ for terms(&step.layout()).into_iter().flatten() }</span>
                    <span>{ " = " }<b>{ figure(step.result) }</b></span>
                </li>
            }
        </ol>
    }
}
