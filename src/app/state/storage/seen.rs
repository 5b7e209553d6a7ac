//! The stored record of what has been seen.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::format::{Format, Reading, Rows, json};
use crate::app::state::{
    model::Model,
    seen::{PuzzleName, Seen},
};

pub(super) const FORMAT: Format = Format { key: "reckon.seen", version: 1, write, read };

#[derive(Serialize, Deserialize)]
struct Stored {
    recent: Rows<(String, u64)>,
    lasting: Rows<String>,
}

fn write(model: &Model) -> String {
    let Seen { recent, lasting } = &*model.seen;
    json(&Stored {
        recent: recent.iter().map(|(name, at)| (name.0.clone(), *at)).collect(),
        lasting: lasting.iter().map(|name| name.0.clone()).collect(),
    })
}

/// Merges the stored sightings into the model's, instead of replacing them.
fn read(reading: &Reading, model: &mut Model) -> Option<()> {
    let Stored { recent, lasting } = reading.parse()?;
    let mut seen = Seen::default();
    seen.recent.extend(reading.rows(recent, |(name, at)| Some((PuzzleName(name), at))));
    seen.lasting.extend(reading.rows(lasting, |name| Some(PuzzleName(name))));
    Rc::make_mut(&mut model.seen).merge(&seen);
    Some(())
}
