//! The stored records, which are also the file that Export writes.

use std::rc::Rc;

use serde_json::Value;

use super::format::{Format, Unusable, json, parse};
use crate::app::state::{model::Model, notice::Notice, records::Records};

/// Far more than a lifetime of records.
pub const MAX_IMPORT_BYTES: usize = 1_000_000;

pub(super) const FORMAT: Format = Format { key: "reckon.records", version: 1, write, read };

fn write(model: &Model) -> String {
    json(&model.records)
}

/// Records are merged in, where every other part is replaced.
fn read(version: u64, data: Value, model: &mut Model) -> Option<()> {
    let records = records_in(version, data)?;
    Rc::make_mut(&mut model.records).merge(&records);
    Some(())
}

fn records_in(_version: u64, data: Value) -> Option<Records> {
    parse(data)
}

pub fn export(records: &Records) -> String {
    FORMAT.seal(&json(records))
}

pub fn import(file: &str) -> Result<Rc<Records>, Notice> {
    if file.len() > MAX_IMPORT_BYTES {
        return Err(Notice::ImportTooLarge);
    }
    match FORMAT.open(file.trim_start_matches('\u{feff}')) {
        Ok((version, data)) => {
            records_in(version, data).map(Rc::new).ok_or(Notice::ImportUnreadable)
        }
        Err(Unusable::Newer) => Err(Notice::ImportNewer),
        Err(Unusable::Unreadable) => Err(Notice::ImportUnreadable),
    }
}
