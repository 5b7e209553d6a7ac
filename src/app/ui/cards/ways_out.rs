//! What to try instead, when a puzzle has no solution under its rules.

use yew::prelude::*;

use crate::{
    app::{
        protocol::CardsReport,
        state::cards::Action,
        ui::widgets::{Button, Expression, Working},
        words::{Language, screens as t},
    },
    cards::{Number, Puzzle},
};

pub fn ways_out(
    puzzle: &Puzzle,
    report: &CardsReport,
    is_covered: bool,
    language: Language,
) -> Html {
    let (CardsReport { nearest, relaxed, .. }, rules) = (report, puzzle.rules());
    let away = |value: &Number| (value.numerator() - puzzle.target().numerator()).abs();
    html! {
        <>
            if let Some((value, expr)) = nearest {
                <p class="lead">{ language.fill(t::NEAREST, [value, &away(value)]) }</p>
                if !is_covered {
                    <div class="solution first">
                        <Expression expr={expr.clone()} />
                        <Working steps={expr.steps()} />
                    </div>
                }
            }
            <div class="ways-out">
                for looser in relaxed {
                    <div class="way-out">
                        <p>{ language.blocking_rule(rules, *looser) }</p>
                        <Button class="pill" action={Action::Relax(*looser)}>{ language.relaxation(rules, *looser) }</Button>
                    </div>
                }
            </div>
        </>
    }
}
