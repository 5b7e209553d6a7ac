//! The keys of the editor and of Find.

use serde::{Deserialize, Serialize};

use crate::{calculator::Button, text::TextError};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum EditorField {
    #[default]
    Goal,
    Moves,
    Start,
    Buttons,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pad {
    #[default]
    Main,
    More,
    Letters,
    PortalEntry,
    /// With the entry just chosen.
    PortalOutlet(u8),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Key {
    /// A digit, one of `+ - x / ^`, or `⇒`.
    Sign(char),
    /// A capital of a word goal or, from a keyboard, any sign of a button's name.
    Letter(char),
    Negate,
    Backspace,
    Next,
    Solve,
    /// A button with no number on it.
    Button(Button),
    /// The first part of a button that has a number, such as `cut`.
    Prefix(&'static str),
    /// Picks a button already entered, for the next key to replace or delete.
    Select(Button),
    AnotherGoal,
    Focus(EditorField),
    Show(Pad),
    Place(u8),
    NoPortal,
    FreeHold(bool),
}

pub(super) fn toggle_minus(text: &mut String, at: usize) {
    if text[at..].starts_with('-') {
        text.remove(at);
    } else {
        text.insert(at, '-');
    }
}

pub(super) fn read<T, F: crate::text::Fault>(
    text: &str,
    reader: fn(&str) -> Result<T, F>,
) -> Result<T, TextError> {
    reader(text).map_err(|fault| fault.about(text))
}
