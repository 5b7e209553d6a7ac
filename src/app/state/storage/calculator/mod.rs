//! The stored Calculator tab.

mod stored;
mod version_1;

use std::rc::Rc;

use serde_json::Value;

use self::{stored::Stored, version_1::Version1};
use super::format::{Format, json, parse};
use crate::app::state::model::Model;

pub(super) const FORMAT: Format = Format { key: "reckon.calculator", version: 2, write, read };

fn write(model: &Model) -> String {
    json(&Stored::from(&*model.calculator))
}

fn read(version: u64, data: &Value, model: &mut Model) -> Option<()> {
    if version == 1 {
        return parse::<Version1>(data)?.migrate(model);
    }
    model.calculator = Rc::new(parse::<Stored>(data)?.restore()?);
    Some(())
}
