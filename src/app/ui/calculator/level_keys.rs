//! The keys beside a level's answer.

use yew::prelude::*;

use crate::app::{
    protocol::Series,
    state::calculator::{Action, OnShow, Page},
    ui::{
        hooks::use_language,
        widgets::{Button, ShareKey},
    },
    words::screens as t,
};

#[derive(PartialEq, Properties)]
pub struct LevelKeysProps {
    pub on_show: OnShow,
}

/// An upright phone keeps the rarer keys under More. The stylesheet does the hiding, so that a
/// level's written page has the same layout as the app at every size.
#[component]
pub fn LevelKeys(LevelKeysProps { on_show }: &LevelKeysProps) -> Html {
    let language = use_language();
    let shows_more = use_state(|| false);
    let toggle = {
        let shows_more = shows_more.clone();
        Callback::from(move |()| shows_more.set(!*shows_more))
    };
    let (onward, action) = match on_show.next() {
        Some(next) => (t::NEXT_LEVEL, Action::Open(next)),
        None if on_show.name.is_some() => (t::NEW_LEVELS, Action::CarryOn(Series::Run)),
        None => (t::ENTER_ANOTHER, Action::Show(Page::Enter)),
    };
    html! {
        <div class={classes!("level-keys", shows_more.then_some("shows-more"))}>
            <div class="rarer">
                if let Some(previous) = on_show.previous() {
                    <Button class="key small previous" action={Action::Open(previous)}>{ language.say(t::PREVIOUS_LEVEL) }</Button>
                }
                <Button class="key small" action={Action::Revise(on_show.level().clone())}>{ language.say(t::EDIT) }</Button>
                <ShareKey class="key small" />
            </div>
            <div class="usual">
                <Button class="tool more" pressed={*shows_more} action={toggle}>{ language.say(t::MORE) }</Button>
                <Button class="key small" action={Action::Show(Page::Find)}>{ language.say(t::FIND) }</Button>
                <Button class="key small" action={Action::Show(Page::Try)}>{ language.say(t::TRY_IT) }</Button>
                <Button class="key small primary" {action}>{ language.say(onward) }</Button>
            </div>
        </div>
    }
}
