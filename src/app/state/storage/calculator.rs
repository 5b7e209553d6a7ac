//! The stored Calculator tab.

use std::rc::Rc;

use serde_json::Value;

use super::format::{Format, json, parse};
use crate::app::state::{calculator::CalculatorTab, model::Model};

pub(super) const FORMAT: Format = Format { key: "reckon.calculator", version: 1, write, read };

fn write(model: &Model) -> String {
    json(&model.calculator)
}

fn read(_version: u64, data: Value, model: &mut Model) -> Option<()> {
    model.calculator = Rc::new(parse(data).filter(CalculatorTab::is_sound)?);
    Some(())
}
