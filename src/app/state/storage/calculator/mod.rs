//! The stored Calculator tab.

mod stored;
mod version_1;

use std::rc::Rc;

use self::{stored::Stored, version_1::Version1};
use super::format::{Format, Reading, json};
use crate::app::state::model::Model;

/// Version 2 had no games of new levels, and would rewrite them as levels that the user entered.
pub(super) const FORMAT: Format = Format { key: "reckon.calculator", version: 3, write, read };

fn write(model: &Model) -> String {
    json(&Stored::from(&*model.calculator))
}

fn read(reading: &Reading, model: &mut Model) -> Option<()> {
    if reading.version == 1 {
        return reading.parse::<Version1>()?.migrate(reading, model);
    }
    model.calculator = Rc::new(reading.parse::<Stored>()?.restore(reading)?);
    Some(())
}
