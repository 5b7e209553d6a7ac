//! The Share dialog. It always shows the link as text, for browsers with no clipboard.

use web_sys::HtmlTextAreaElement;
use yew::{platform::spawn_local, prelude::*};

use super::dialog::Dialog;
use crate::app::{
    browser::{address, sharing},
    state::link::Link,
    ui::{
        hooks::use_language,
        widgets::{Button, Switch},
    },
    words::screens as t,
};

#[derive(PartialEq, Properties)]
pub struct ShareProps {
    pub link: Link,
    /// A line to send before the link, such as a score.
    #[prop_or_default]
    pub message: Option<AttrValue>,
}

#[component]
pub fn ShareDialog(ShareProps { link, message }: &ShareProps) -> Html {
    let (language, field) = (use_language(), use_node_ref());
    let hides = use_state(|| link.hides());
    let copied = use_state(|| None);
    let address = address::to_share(&link.clone().hiding(*hides), language);
    let text = message.as_ref().map_or(address.clone(), |message| format!("{message}\n{address}"));

    let toggle = {
        let (hides, copied) = (hides.clone(), copied.clone());
        Callback::from(move |()| {
            hides.set(!*hides);
            copied.set(None);
        })
    };
    let copy = {
        let (field, copied) = (field.clone(), copied.clone());
        Callback::from(move |()| {
            let Some(field) = field.cast::<HtmlTextAreaElement>() else { return };
            let (copying, copied) = (sharing::copy(&field), copied.clone());
            spawn_local(async move { copied.set(Some(copying.await)) });
        })
    };
    let share = {
        let message = message.clone();
        Callback::from(move |()| sharing::share(message.as_deref(), &address))
    };
    let keys = html! {
        <>
            if sharing::can_share() {
                <Button class="tool" action={share}>{ language.say(t::SEND) }</Button>
            }
            <Button class="tool primary" action={copy}>{ language.say(if message.is_some() { t::COPY_RESULT } else { t::COPY_LINK }) }</Button>
        </>
    };
    html! {
        <Dialog title={language.say(t::SHARE)} {keys}>
            <textarea ref={field} readonly=true rows={(text.lines().count() + 2).to_string()} aria-label={language.say(t::LINK)} value={text.clone()} />
            if link.has_puzzle() {
                <Switch is_on={*hides} action={toggle}>{ language.say(t::OPEN_HIDDEN) }</Switch>
            }
            <p class="copied" role="status">
                { copied.map(|is_done| language.say(if is_done { t::COPIED } else { t::COPY_BY_HAND })) }
            </p>
        </Dialog>
    }
}
