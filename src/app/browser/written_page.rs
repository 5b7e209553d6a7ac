//! The page that the build wrote, which is on show until the app replaces it.

use gloo::utils::document;
use serde::Deserialize;
use web_sys::Element;

/// Where `web/early-input.js` keeps the presses, as JSON.
const PRESSES: &str = "data-presses";

/// What the visitor pressed before the app came.
#[derive(Deserialize)]
#[serde(untagged)]
pub enum Press {
    /// The rank of a card that was tapped on the keypad.
    Rank(u8),
    /// A `KeyboardEvent.key`.
    Key(String),
}

fn find(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok().flatten()
}

/// Whether the written page is showing an answer. `web/first-look.js` covers the page if it differs
/// from what the app will show, and a covered page does not count.
pub fn shows_answer() -> bool {
    find(":root:not([data-covered]) .static [data-status]").is_some()
}

/// Whether a finger is on one of the written page's keys.
pub fn is_being_pressed() -> bool {
    find(".static :is(button, a, label):active").is_some()
}

/// Removes and returns the presses recorded since the last call.
pub fn take_presses() -> Vec<Press> {
    let Some(page) = find(".static") else { return Vec::new() };
    let presses = page.get_attribute(PRESSES).unwrap_or_default();
    _ = page.remove_attribute(PRESSES);
    serde_json::from_str(&presses).unwrap_or_default()
}
