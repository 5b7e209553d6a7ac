//! The question that a step of First sums asks, with dots to count.

use yew::prelude::*;

use crate::{
    app::{
        state::play::{round::Round, saying::Saying},
        words::{Language, screens as t},
    },
    cards::{Op, Step},
};

/// The most dots to draw. A step that would need more gets none, but no step of a lesson does.
const MOST_DOTS: i128 = 40;

/// The text shown instead of the result: the digits entered so far and a question mark.
pub fn unsaid(saying: &Saying) -> String {
    format!("{}?", saying.digits)
}

pub fn question(round: &Round, saying: &Saying, language: Language) -> Html {
    let Some(step) = round.board.steps().pop() else { return Html::default() };
    html! {
        <div class="asked">
            <p key={round.slips} class={classes!("sum", saying.slip.is_some().then_some("slipped"))}>
                { format!("{} = ", step.operation) }<b>{ unsaid(saying) }</b>
            </p>
            { dots(step) }
            if round.tells_result() {
                <p class="lead">{ language.fill(t::IT_MAKES, [&step.result]) }</p>
            } else if let Some(slip) = &saying.slip {
                <p class="lead">{ language.fill(t::NOT_THAT, [slip]) }</p>
            }
        </div>
    }
}

/// Dots to count, in groups of five. Added dots have another colour, and subtracted dots are struck
/// out.
fn dots(step: Step) -> Html {
    let Some((left, op, right)) = step.binary() else { return Html::default() };
    let (all, class) = if op == Op::Add { (step.result, "added") } else { (left, "taken") };
    let (all, changed) = (all.numerator(), right.numerator());
    let dots: Vec<_> =
        (0..all.min(MOST_DOTS + 1)).map(|at| (at >= all - changed).then_some(class)).collect();
    html! {
        if all <= MOST_DOTS {
            <p class="dots" aria-hidden="true">
                for five in dots.chunks(5) {
                    <span>for class in five { <i class={*class} /> }</span>
                }
            </p>
        }
    }
}
