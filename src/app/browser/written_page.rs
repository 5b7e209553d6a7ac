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
    /// A card of the keypad.
    Rank(u8),
    /// A `KeyboardEvent.key`.
    Key(String),
}

fn find(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok().flatten()
}

/// `web/first-look.js` covers a page that is not what the app will show.
pub fn shows_answer() -> bool {
    find(":root:not([data-covered]) .static [data-status]").is_some()
}

/// Whether a finger is on one of its keys.
pub fn is_being_pressed() -> bool {
    find(".static :is(button, a, label):active").is_some()
}

/// The presses since this was last asked.
pub fn take_presses() -> Vec<Press> {
    let Some(page) = find(".static") else { return Vec::new() };
    let presses = page.get_attribute(PRESSES).unwrap_or_default();
    _ = page.remove_attribute(PRESSES);
    serde_json::from_str(&presses).unwrap_or_default()
}
