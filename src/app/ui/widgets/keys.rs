//! Keys that several tabs share.

use yew::prelude::*;

use super::{
    button::{Button, Intent},
    choices::Switch,
    icon::{Glyph, Icon},
};
use crate::{
    app::{
        state::{Action, PAGE, place::Dialog},
        ui::hooks::use_language,
        words::{screens as t, with_commas},
    },
    cards::Game,
};

#[derive(PartialEq, Properties)]
pub struct BackspaceProps {
    pub action: Intent,
}

#[component]
pub fn BackspaceKey(BackspaceProps { action }: &BackspaceProps) -> Html {
    let title = use_language().say(t::BACKSPACE);
    html! {
        <Button class="key soft" label="⌫" {title} action={action.clone()}>
            <Icon glyph={Glyph::Backspace} />
        </Button>
    }
}

#[derive(PartialEq, Properties)]
pub struct GameKeyProps {
    pub game: Game,
    #[prop_or(classes!("tool"))]
    pub class: Classes,
}

/// Names the chosen game, and opens the picker.
#[component]
pub fn GameKey(GameKeyProps { game, class }: &GameKeyProps) -> Html {
    let language = use_language();
    let name = language.game_name(game);
    html! {
        <Button class={classes!(class.clone(), "game")} label={language.fill(t::GAME_IS, [&name])} action={Action::OpenDialog(Dialog::Games)}>
            <span>{ name }</span>
            <Icon glyph={Glyph::Down} />
        </Button>
    }
}

#[derive(PartialEq, Properties)]
pub struct ShareKeyProps {
    #[prop_or_default]
    pub disabled: bool,
    #[prop_or(classes!("tool"))]
    pub class: Classes,
}

#[component]
pub fn ShareKey(ShareKeyProps { disabled, class }: &ShareKeyProps) -> Html {
    let language = use_language();
    html! {
        <Button class={class.clone()} disabled={*disabled} action={Action::OpenDialog(Dialog::Share)}>
            { language.say(t::SHARE) }
        </Button>
    }
}

#[derive(PartialEq, Properties)]
pub struct HideSwitchProps {
    pub hides: bool,
}

#[component]
pub fn HideSwitch(&HideSwitchProps { hides }: &HideSwitchProps) -> Html {
    let language = use_language();
    html!(<Switch is_on={hides} action={Action::HideAnswers(!hides)}>{ language.say(t::HIDE_ANSWERS) }</Switch>)
}

#[derive(PartialEq, Properties)]
pub struct HintKeysProps {
    pub hint: Intent,
    pub has_hint: bool,
    pub reveal: Intent,
}

/// Hint and Answer, for when answers are hidden.
#[component]
pub fn HintKeys(HintKeysProps { hint, has_hint, reveal }: &HintKeysProps) -> Html {
    let language = use_language();
    html! {
        <>
            <Button class="pill primary" disabled={!has_hint} action={hint.clone()}>{ language.say(t::HINT) }</Button>
            <Button class="pill" action={reveal.clone()}>{ language.say(t::ANSWER) }</Button>
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct PagerProps {
    /// Counting from 0.
    pub page: usize,
    /// How many items there are on all the pages.
    pub count: u64,
    pub previous: Intent,
    pub next: Intent,
}

/// A list shows one page at a time, so that a tap costs the same however far it has gone.
#[component]
pub fn Pager(PagerProps { page, count, previous, next }: &PagerProps) -> Html {
    let language = use_language();
    let first = (page * PAGE) as u64;
    let last = (first + PAGE as u64).min(*count);
    html! {
        <div class="pager">
            <Button class="pill" label={language.say(t::PREVIOUS_PAGE)} disabled={*page == 0} action={previous.clone()}>
                <Icon glyph={Glyph::Left} />
            </Button>
            <span class="note">{ format!("{}–{}", with_commas((first + 1).min(last)), with_commas(last)) }</span>
            <Button class="pill" label={language.say(t::NEXT_PAGE)} disabled={last == *count} action={next.clone()}>
                <Icon glyph={Glyph::Right} />
            </Button>
        </div>
    }
}
