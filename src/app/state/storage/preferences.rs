//! The stored preferences.

use serde::{Deserialize, Serialize};

use super::format::{Format, Reading, json};
use crate::app::{
    state::{
        model::Model,
        preferences::{Preferences, Theme},
        tab::Tab,
    },
    words::Language,
};

pub(super) const FORMAT: Format = Format { key: "reckon.preferences", version: 2, write, read };

#[derive(Serialize, Deserialize)]
struct Stored {
    language: Option<Language>,
    theme: Option<Theme>,
    hide_answers: bool,
    /// Only version 1 kept it here. Its `hidden_by_link` was no choice of the user's, and is dropped.
    #[serde(default, skip_serializing)]
    tab: Option<Tab>,
}

fn write(model: &Model) -> String {
    let Preferences { language, theme, hide_answers } = model.preferences;
    json(&Stored { language, theme, hide_answers, tab: None })
}

fn read(reading: &Reading, model: &mut Model) -> Option<()> {
    let Stored { language, theme, hide_answers, tab } = reading.parse()?;
    model.preferences = Preferences { language, theme, hide_answers };
    model.places.tab = tab.unwrap_or(model.places.tab);
    Some(())
}
