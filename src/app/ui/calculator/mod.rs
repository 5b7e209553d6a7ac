//! The Calculator tab.

mod answer;
mod display;
mod editor;
mod editor_pad;
mod find;
mod keys;
mod recipe;
mod try_it;

use yew::Html;

use super::Ui;
use crate::app::state::calculator::Screen;

pub fn view(ui: Ui) -> Html {
    let tab = &ui.model.calculator;
    match (tab.screen, tab.level.as_ref().zip(tab.attempt())) {
        (Screen::Edit, _) => editor::view(ui),
        (Screen::Type, _) => answer::typing(ui),
        (Screen::Answer, Some((level, _))) => answer::view(ui, level),
        (Screen::Try, Some((level, attempt))) => try_it::view(ui, level, &attempt),
        (Screen::Find, _) | (_, None) => find::view(ui),
    }
}
