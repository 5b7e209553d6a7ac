//! The stored Practice tab.

use std::rc::Rc;

use serde_json::Value;

use super::format::{Format, json, parse};
use crate::app::state::{model::Model, practice::PracticeTab};

pub(super) const FORMAT: Format = Format { key: "reckon.practice", version: 1, write, read };

fn write(model: &Model) -> String {
    json(&model.practice)
}

fn read(_version: u64, data: Value, model: &mut Model) -> Option<()> {
    model.practice = Rc::new(parse(data).filter(PracticeTab::is_sound)?);
    Some(())
}
