//! A keystroke as one character, so that each tab can map keys to actions with one `match`.

pub const BACKSPACE: char = '\u{8}';
pub const ENTER: char = '\n';
pub const ESCAPE: char = '\u{1b}';

/// A `KeyboardEvent.key` in lower case and half width, with one spelling for each sign.
pub(super) fn stroke(key: &str) -> Option<char> {
    let mut characters = key.chars();
    match (key, characters.next(), characters.next()) {
        ("Enter", ..) => Some(ENTER),
        ("Backspace" | "Delete", ..) => Some(BACKSPACE),
        ("Escape", ..) => Some(ESCAPE),
        (_, Some(only), None) => crate::text::fold(only),
        _ => None,
    }
}
