//! The stored worksheet.

use std::rc::Rc;

use serde_json::Value;

use super::format::{Format, json, parse};
use crate::app::state::{model::Model, worksheet::Worksheet};

pub(super) const FORMAT: Format = Format { key: "reckon.worksheet", version: 1, write, read };

fn write(model: &Model) -> String {
    json(&model.worksheet)
}

fn read(_version: u64, data: Value, model: &mut Model) -> Option<()> {
    model.worksheet = Rc::new(parse(data).filter(Worksheet::is_sound)?);
    Some(())
}
