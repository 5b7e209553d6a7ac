//! What the views that are not yet components are made of.

#![allow(dead_code)]

pub mod card;
pub mod controls;
pub mod icon;
pub mod maths;
pub mod result;
pub mod text_field;

use std::fmt::Display;

use yew::prelude::*;

use crate::app::{
    state::Model,
    words::{Language, Phrase},
};

pub type Message = crate::app::state::Action;

impl From<crate::app::state::calculator::editor::Key> for Message {
    fn from(key: crate::app::state::calculator::editor::Key) -> Message {
        crate::app::state::calculator::Action::Key(key).into()
    }
}

#[derive(Clone, Copy)]
pub struct Ui<'a> {
    pub model: &'a Model,
    pub language: Language,
    pub send: &'a Callback<Message>,
}

impl Ui<'_> {
    pub fn say(self, phrase: Phrase) -> &'static str {
        self.language.say(phrase)
    }

    pub fn fill<const N: usize>(self, phrase: Phrase<N>, values: [&dyn Display; N]) -> String {
        self.language.fill(phrase, values)
    }
}

/// Reading goes above, and tapping below; or side by side on a wide screen.
/// `name` keeps one screen's elements, and their focus and scrolling, from passing to the next.
pub fn screen(name: &'static str, reading: Html, controls: Html) -> Html {
    // A clicked key must not take the focus, or Enter on a keyboard would press it again.
    let onmousedown = |event: MouseEvent| {
        if crate::app::browser::page::came_from(&event, "button") {
            event.prevent_default();
        }
    };
    html! {
        <div key={name} class={classes!("screen", name)}>
            <div class="reading">{ reading }</div>
            <div class="controls" {onmousedown}>{ controls }</div>
        </div>
    }
}

// Each use of `html!` is compiled out in full, so the plainest elements share these.

pub fn div(class: &'static str, children: impl IntoIterator<Item = Html>) -> Html {
    fn build(class: &'static str, children: Html) -> Html {
        html!(<div {class}>{ children }</div>)
    }
    build(class, children.into_iter().collect())
}

pub fn span(class: &'static str, content: impl Into<Html>) -> Html {
    fn build(class: &'static str, content: Html) -> Html {
        html!(<span {class}>{ content }</span>)
    }
    build(class, content.into())
}

pub fn paragraph(class: &'static str, content: impl Into<Html>) -> Html {
    fn build(class: &'static str, content: Html) -> Html {
        html!(<p {class}>{ content }</p>)
    }
    build(class, content.into())
}

pub fn list(class: &'static str, items: impl IntoIterator<Item = Html>) -> Html {
    fn build(class: &'static str, items: Vec<Html>) -> Html {
        html!(<ol {class}>{ for items.into_iter().map(|item| html!(<li>{ item }</li>)) }</ol>)
    }
    build(class, items.into_iter().collect())
}

pub fn heading(text: impl Into<Html>) -> Html {
    html!(<h2>{ text.into() }</h2>)
}

/// Several things with no element around them.
pub fn all<const N: usize>(children: [Html; N]) -> Html {
    Vec::from(children).into_iter().collect()
}

/// `content`, or nothing.
pub fn when<T: Into<Html>>(condition: bool, content: impl FnOnce() -> T) -> Html {
    if condition { content().into() } else { Html::default() }
}

/// A handler that passes on only the events that `read` makes something of.
pub fn sometimes<E, M: 'static>(
    send: &Callback<M>,
    read: impl Fn(E) -> Option<M> + 'static,
) -> Callback<E> {
    let send = send.clone();
    Callback::from(move |event| read(event).into_iter().for_each(|message| send.emit(message)))
}
