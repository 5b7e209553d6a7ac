//! The keyboard and the clipboard, where no field or control has a use of its own for them.

use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, Event, KeyboardEvent};

use super::page;

const TAKES_TEXT: &str = "input[type=text], textarea, select";

/// The `key` of a keystroke that belongs to the puzzle. A control has the focus only if Tab
/// reached it, since [`super::taps`] takes the focus from one that was tapped.
pub fn key_for_puzzle(event: &Event) -> Option<String> {
    let event = event.dyn_ref::<KeyboardEvent>()?;
    let key = event.key();
    let is_taken = match key.as_str() {
        "Escape" => page::came_from(event, "select"),
        "Enter" | " " => page::came_from(event, "a, button, input, textarea, select, summary"),
        _ => page::came_from(event, TAKES_TEXT),
    };
    // A held key must not skip a whole set of hands.
    let is_held = event.repeat() && key != "Backspace";
    let is_shortcut =
        event.ctrl_key() || event.meta_key() || event.alt_key() || event.is_composing();
    (!is_taken && !is_held && !is_shortcut).then_some(key)
}

pub fn text_for_puzzle(event: &Event) -> Option<String> {
    let paste =
        event.dyn_ref::<ClipboardEvent>().filter(|_| !page::came_from(event, TAKES_TEXT))?;
    paste.clipboard_data()?.get_data("text").ok().filter(|text| !text.is_empty())
}
