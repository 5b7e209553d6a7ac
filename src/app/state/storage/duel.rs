//! The stored duel.

use std::rc::Rc;

use serde_json::Value;

use super::format::{Format, json, parse};
use crate::app::state::{model::Model, practice::duel::Duel};

pub(super) const FORMAT: Format = Format { key: "reckon.duel", version: 1, write, read };

fn write(model: &Model) -> String {
    json(&model.duel)
}

fn read(_version: u64, data: Value, model: &mut Model) -> Option<()> {
    model.duel =
        Rc::new(parse(data).filter(|duel: &Option<Duel>| duel.iter().all(Duel::is_sound))?);
    Some(())
}
