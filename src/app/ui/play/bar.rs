//! The line at the top of every mode.

use yew::prelude::*;

use crate::app::{
    browser::page,
    state::{
        self,
        play::{Action, Mode},
    },
    ui::widgets::{Button, Glyph, Icon},
    words::{Language, Phrase, screens as t},
};

/// Its arrow leads to `up`, and `keys` are at the far end.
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
    pill(language.say(label), action.into())
}

fn pill(label: &'static str, action: state::Action) -> Html {
    html!(<Button class="pill" {action}>{ label }</Button>)
}

pub fn up_from_daily(day: u32, today: u32) -> Mode {
    if day < today { Mode::Calendar(day) } else { Mode::Menu }
}

/// For a classroom's projector. The stylesheet shows it only on a large screen.
pub fn full_screen_key(language: Language) -> Html {
    let label = language.say(t::FULL_SCREEN);
    html! {
        <Button class="quiet full-screen" {label} title={label} action={Callback::from(|()| page::toggle_full_screen())}>
            <Icon glyph={Glyph::Expand} />
        </Button>
    }
}
