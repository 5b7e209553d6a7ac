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

use yew::{Callback, Renderer};

use self::app::{App, Message, Restored};
use crate::{
    app::browser::page,
    app::state::Model,
    app::words::{Language, Phrase},
};

/// Replaces the plain HTML that was painted first.
pub fn start() {
    let Some(root) = page::root() else { return };
    let renderer = Renderer::<App>::with_root_and_props(root, Restored::load());
    // Code is compiled as it first runs, so loading and drawing together would be one long task.
    page::in_next_task(|| _ = renderer.render());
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
