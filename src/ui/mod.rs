//! The screens. Each is a plain function of the model; only [`app`] holds state.

mod app;
mod calculator;
mod cards;
mod practice;
mod print;
mod share;
mod shell;
mod widgets;

use std::fmt::Display;

use yew::Callback;

use self::app::Message;
use crate::{
    browser::page,
    state::Model,
    words::{Language, Phrase},
};

/// Replaces the plain HTML that was painted first.
pub fn start() {
    if let Some(root) = page::root() {
        yew::Renderer::<app::App>::with_root(root).render();
    }
}

/// What every view needs.
#[derive(Clone, Copy)]
struct Ui<'a> {
    model: &'a Model,
    language: Language,
    send: &'a Callback<Message>,
}

impl Ui<'_> {
    fn say(self, phrase: Phrase) -> &'static str {
        self.language.say(phrase)
    }

    fn fill<const N: usize>(self, phrase: Phrase<N>, values: [&dyn Display; N]) -> String {
        self.language.fill(phrase, values)
    }
}
