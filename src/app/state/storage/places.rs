//! Where the user left off. Only a window that is opening reads it.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::format::{Format, json, parse};
use crate::app::state::{
    calculator, cards, model::Model, place::Places, practice, print, tab::Tab,
};

pub(super) const FORMAT: Format = Format { key: "reckon.places", version: 1, write, read };

#[derive(Serialize, Deserialize)]
struct Stored {
    tab: Tab,
    cards: cards::Screen,
    calculator: calculator::Screen,
    practice: practice::Mode,
    print: print::Screen,
}

fn write(model: &Model) -> String {
    let Places { tab, cards, calculator, practice, print, dialog: _ } = model.places.clone();
    json(&Stored { tab, cards, calculator, practice, print })
}

fn read(_version: u64, data: &Value, model: &mut Model) -> Option<()> {
    let Stored { tab, cards, calculator, practice, print } = parse(data)?;
    model.places = Places { tab, cards, calculator, practice, print, dialog: None };
    Some(())
}
