//! The line at the top of every mode.

use yew::prelude::*;

use crate::app::{
    state::{
        self,
        play::{Action, Mode},
    },
    ui::widgets::{Button, Glyph, Icon},
    words::{Language, Phrase, screens as t},
};

/// The bar with a mode's title. Its arrow leads to `up`, and `keys` are at the far end.
pub fn bar(title: &str, up: Mode, keys: Html, language: Language) -> Html {
    let up_label = language.say(match up {
        Mode::Learn => t::LESSONS,
        Mode::Calendar(_) => t::EARLIER_DAYS,
        _ => t::ALL_MODES,
    });
    html! {
        <div class="mode-bar">
            <Button class="quiet" label={up_label} title={up_label} action={Action::Go(up)}>
                <Icon glyph={Glyph::Left} />
            </Button>
            <h2>{ title }</h2>
            { keys }
            { full_screen_key(language) }
        </div>
    }
}

pub fn bar_key(label: Phrase, action: impl Into<state::Action>, language: Language) -> Html {
    let action: state::Action = action.into();
    html!(<Button class="pill" {action}>{ language.say(label) }</Button>)
}

pub fn up_from_daily(day: u32, today: u32) -> Mode {
    if day < today { Mode::Calendar(day) } else { Mode::Menu }
}

/// The keys that enter and leave full screen, for a classroom's projector. The stylesheet shows the
/// first only on a large screen, and the second only while projecting.
pub fn full_screen_key(language: Language) -> Html {
    let key = |class: &'static str, name, is_on| {
        html! {
            <Button {class} action={state::Action::Project(is_on)}><Icon glyph={Glyph::Expand} />{ language.say(name) }</Button>
        }
    };
    html!(<>{ key("quiet full-screen", t::FULL_SCREEN, true) }{ key("quiet leave-full-screen", t::LEAVE_FULL_SCREEN, false) }</>)
}
