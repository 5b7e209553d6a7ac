//! The Share dialog. The link is always there as text, for browsers with no clipboard.

use web_sys::{HtmlDialogElement, HtmlInputElement};
use yew::prelude::*;

use crate::{
    app::browser::{address, sharing},
    app::state::link::Link,
    app::words::{Language, screens as t},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub link: Link,
    pub language: Language,
    pub on_close: Callback<()>,
}

pub enum Event {
    Hide(bool),
    Copy,
    Copied(bool),
    Share,
    Close,
}

pub struct ShareDialog {
    link: Link,
    copied: Option<bool>,
    dialog: NodeRef,
    field: NodeRef,
}

impl Component for ShareDialog {
    type Message = Event;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        ShareDialog {
            link: context.props().link.clone(),
            copied: None,
            dialog: NodeRef::default(),
            field: NodeRef::default(),
        }
    }

    fn update(&mut self, context: &Context<Self>, event: Event) -> bool {
        match (
            event,
            self.field.cast::<HtmlInputElement>(),
            self.dialog.cast::<HtmlDialogElement>(),
        ) {
            (Event::Hide(hide), ..) => {
                (self.link, self.copied) = (self.link.clone().hiding(hide), None)
            }
            (Event::Copy, Some(field), _) => {
                let copied = sharing::copy(&field);
                context.link().send_future(async { Event::Copied(copied.await) });
            }
            (Event::Copied(copied), ..) => self.copied = Some(copied),
            (Event::Share, ..) => sharing::share(&address::absolute(&self.link)),
            (Event::Close, _, Some(dialog)) => dialog.close(),
            (Event::Copy | Event::Close, ..) => {}
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let say = |phrase| context.props().language.say(phrase);
        let on = |event: fn() -> Event| context.link().callback(move |_: MouseEvent| event());
        let is_hidden = self.link.get("hide").is_some();
        let outcome = match self.copied {
            Some(true) => say(t::COPIED),
            Some(false) => say(t::COPY_BY_HAND),
            None => "",
        };
        html! {
            <dialog ref={&self.dialog} aria-labelledby="share-title" onclose={context.props().on_close.reform(drop)}>
                <h2 id="share-title">{ say(t::SHARE) }</h2>
                <input ref={&self.field} type="text" readonly=true aria-label={say(t::LINK)} value={address::absolute(&self.link)} />
                if self.link.has_puzzle() {
                    <label class="switch">
                        <input type="checkbox" role="switch" checked={is_hidden} onchange={context.link().callback(move |_| Event::Hide(!is_hidden))} />
                        { say(t::OPEN_HIDDEN) }
                    </label>
                }
                <p role="status">{ outcome }</p>
                <div class="tools">
                    <button class="tool" onclick={on(|| Event::Close)}>{ say(t::CLOSE) }</button>
                    if sharing::can_share() {
                        <button class="tool" onclick={on(|| Event::Share)}>{ say(t::SEND) }</button>
                    }
                    <button class="tool primary" autofocus=true onclick={on(|| Event::Copy)}>{ say(t::COPY_LINK) }</button>
                </div>
            </dialog>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, first_render: bool) {
        if let Some(dialog) = self.dialog.cast::<HtmlDialogElement>().filter(|_| first_render) {
            _ = dialog.show_modal();
        }
    }
}
