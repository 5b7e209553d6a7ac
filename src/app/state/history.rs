//! How the browser's history follows the user from place to place.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{link::Link, place::Place};

/// What the app keeps with each entry of the history. An entry without one is a link that the
/// user has just followed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HistoryEntry {
    pub place: Place,
    /// The place of the entry before, if the app made this one from it.
    pub previous: Option<Place>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum HistoryMove {
    Replace(HistoryEntry),
    Push(HistoryEntry),
    /// Closing what was opened is going Back, or Back would open it again.
    Back,
}

/// How the user has come to an entry.
pub enum Arrival {
    Link(Link),
    /// By Back or Forward.
    Return(Place),
    /// With the entry's address.
    Reload(Place, Link),
}

impl HistoryEntry {
    /// By way of a `Value`, as stored places are, so that one reader serves both.
    pub fn read(text: &str) -> Option<HistoryEntry> {
        HistoryEntry::deserialize(&text.parse::<Value>().ok()?).ok()
    }

    /// How to get from this entry to one for `place`.
    pub fn toward(&self, place: Place) -> HistoryMove {
        let here = &self.place;
        let looks_the_same = here.dialog == place.dialog && here.screen.looks_like(&place.screen);
        let is_closing =
            here.screen.tab() == place.screen.tab() && self.previous.as_ref() == Some(&place);
        if !looks_the_same && is_closing {
            HistoryMove::Back
        } else if looks_the_same || here.dialog.is_some() {
            HistoryMove::Replace(HistoryEntry { place, previous: self.previous.clone() })
        } else {
            HistoryMove::Push(HistoryEntry { place, previous: Some(here.clone()) })
        }
    }
}
