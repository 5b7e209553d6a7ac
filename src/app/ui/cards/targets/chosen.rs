//! The way to the target that was tapped. What is hidden is not drawn.

use yew::prelude::*;

use crate::{
    app::{
        state::cards::{self, targets::Action},
        ui::widgets::{Button, Expression, Glyph, Icon, Working, signed},
        words::{Language, screens as t},
    },
    cards::Reach,
};

pub fn chosen_target(
    target: Option<i32>,
    reach: &Reach,
    is_covered: bool,
    language: Language,
) -> Html {
    let Some(figure) = target.map(signed) else {
        return html! {
            <div class="chosen-target" aria-live="polite">
                <p class="prompt">{ language.say(t::TAP_A_TARGET) }</p>
            </div>
        };
    };
    let sentence = |phrase| html!(<p>{ language.fill(phrase, [&figure]) }</p>);
    let content = match reach {
        Reach::Made(_) if is_covered => html! {
            <>
                { sentence(t::CAN_BE_MADE) }
                <Button class="pill" action={Action::Reveal}>{ language.say(t::ANSWER) }</Button>
            </>
        },
        Reach::Made(way) => html! {
            <div key={way.text()} class="solution" data-solution={way.text()}>
                <p><b class="figure">{ format!("{figure} = ") }</b><Expression expr={way.clone()} /></p>
                <Working steps={way.steps()} />
            </div>
        },
        Reach::Impossible => sentence(t::CANNOT_BE_MADE),
        Reach::Unknown => sentence(t::NOT_SETTLED),
    };
    let open = language.say(t::OPEN_TARGET);
    html! {
        <div class="chosen-target" aria-live="polite">
            { content }
            <Button class="quiet" label={open} title={open} action={cards::Action::OpenTarget}>
                <Icon glyph={Glyph::Right} />
            </Button>
        </div>
    }
}
