//! The line at the top of every mode.

use yew::prelude::*;

use crate::app::{
    browser::page,
    state::practice::{Action, Mode},
    ui::widgets::{Button, Glyph, Icon},
    words::{Language, screens as t},
};

/// Its arrow leads to `up`, and `keys` are at the far end.
pub fn bar(title: &str, up: Mode, keys: Html, language: Language) -> Html {
    let up_label = language.say(if up == Mode::Learn { t::LEARN } else { t::ALL_MODES });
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

/// For a classroom's projector. The stylesheet shows it only on a large screen.
pub fn full_screen_key(language: Language) -> Html {
    let label = language.say(t::FULL_SCREEN);
    html! {
        <Button class="quiet full-screen" {label} title={label} action={Callback::from(|()| page::toggle_full_screen())}>
            <Icon glyph={Glyph::Expand} />
        </Button>
    }
}
