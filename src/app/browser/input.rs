//! Keystrokes and pastes, and whether they are meant for the puzzle or for a field or control.

use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, Event, KeyboardEvent};

use super::page;

const TAKES_TEXT: &str = "input[type=text], textarea";

/// The `KeyboardEvent.key` of a keystroke, if it is meant for the puzzle. A control has the focus
/// only if Tab reached it, and loses the focus when it is tapped or the puzzle takes a keystroke.
pub fn key_for_puzzle(event: &Event) -> Option<String> {
    let event = event.dyn_ref::<KeyboardEvent>()?;
    let key = event.key();
    let is_taken = match key.as_str() {
        "Escape" => page::came_from(event, "select"),
        "Enter" | " " => page::came_from(event, "a, button, input, textarea, select, summary"),
        _ => page::came_from(event, TAKES_TEXT),
    };
    // Holding down a keyboard key must not skip a whole set of hands.
    let is_held = event.repeat() && key != "Backspace";
    let is_shortcut =
        event.ctrl_key() || event.meta_key() || event.alt_key() || is_for_input_method(event);
    (!is_taken && !is_held && !is_shortcut).then_some(key)
}

/// Stops the browser from acting on this keystroke, and takes the focus off any control so that a
/// following Space or Enter also goes to the puzzle.
pub fn claim_key(event: &Event) {
    event.prevent_default();
    page::blur_control();
}

/// Whether a keystroke belongs to an input method. Safari sends the Enter that confirms the text
/// after the composition has ended, so only `keyCode` tells it from an ordinary Enter.
pub fn is_for_input_method(event: &KeyboardEvent) -> bool {
    const PROCESSED: u32 = 229;
    event.is_composing() || event.key_code() == PROCESSED
}

/// The text of a paste, and whether it is into a field.
pub fn pasted_text(event: &Event) -> Option<(String, bool)> {
    let text = event.dyn_ref::<ClipboardEvent>()?.clipboard_data()?.get_data("text").ok()?;
    (!text.is_empty()).then(|| (text, page::came_from(event, TAKES_TEXT)))
}
