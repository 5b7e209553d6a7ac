//! The keyboard and the clipboard, where no field or control has a use of its own for them.

use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, Event, KeyboardEvent};

use super::page;

const TAKES_TEXT: &str = "input[type=text], textarea";

/// The `key` of a keystroke that belongs to the puzzle. A control has the focus only if Tab
/// reached it, and loses it when it is tapped or the puzzle takes a key.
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
        event.ctrl_key() || event.meta_key() || event.alt_key() || is_for_input_method(event);
    (!is_taken && !is_held && !is_shortcut).then_some(key)
}

/// Makes the puzzle the only taker of this keystroke, and of the Space or Enter that may follow.
pub fn claim_key(event: &Event) {
    event.prevent_default();
    page::blur_control();
}

/// Safari sends the Enter that ends an input method's text after the composition has ended, and
/// only its key code tells it from another.
pub fn is_for_input_method(event: &KeyboardEvent) -> bool {
    const PROCESSED: u32 = 229;
    event.is_composing() || event.key_code() == PROCESSED
}

/// The text of a paste, and whether it is into a field.
pub fn pasted_text(event: &Event) -> Option<(String, bool)> {
    let text = event.dyn_ref::<ClipboardEvent>()?.clipboard_data()?.get_data("text").ok()?;
    (!text.is_empty()).then(|| (text, page::came_from(event, TAKES_TEXT)))
}
