//! The file that Export writes: each part in its stored form, under its storage name. Up to version
//! 3 the file held only the records.

use std::rc::Rc;

use super::{
    format::{Format, Reading, Unusable},
    records,
    sync::format_of,
};
use crate::app::{
    state::{
        model::{Action, Backup, Model, Part},
        notice::Notice,
    },
    words::Language,
};

/// The largest file that Import accepts. No export is larger: a browser stores five million
/// characters, each at most three bytes in a file.
pub const MAX_IMPORT_BYTES: usize = 16_000_000;

const FORMAT: Format = Format { key: "backup", version: 4, write, read };

fn parts() -> impl Iterator<Item = &'static Format> {
    Part::EACH.into_iter().filter(|part| *part != Part::Places).map(format_of)
}

fn write(model: &Model) -> String {
    let entry = |part: &Format| format!(r#""{}":{}"#, part.key, part.seal(&(part.write)(model)));
    format!("{{{}}}", parts().map(entry).collect::<Vec<_>>().join(","))
}

fn read(reading: &Reading, model: &mut Model) -> Option<()> {
    if reading.version < FORMAT.version {
        return (records::FORMAT.read)(reading, model);
    }
    let found = parts().filter_map(|part| Some((part, reading.data.get(part.key)?.to_string())));
    let found: Vec<_> = found.collect();
    for (part, text) in &found {
        if part.restore(text, model).is_err() {
            reading.note_bad_row();
        }
    }
    (!found.is_empty()).then_some(())
}

pub fn export(backup: &Backup) -> String {
    FORMAT.seal(&write(backup.model()))
}

/// The action that merges in a backup, and says how that went.
pub fn import(file: &str) -> Action {
    let refused = |notice| Action::Import(None, notice);
    if file.len() > MAX_IMPORT_BYTES {
        return refused(Notice::ImportTooLarge);
    }
    let reading = match FORMAT.open(file.trim_start_matches('\u{feff}')) {
        Ok(reading) if has_newer_part(&reading) => return refused(Notice::ImportNewer),
        Ok(reading) => reading,
        Err(Unusable::Newer) => return refused(Notice::ImportNewer),
        Err(Unusable::Unreadable) => return refused(Notice::ImportUnreadable),
    };
    let mut theirs = Model::new(Language::default(), 0);
    if read(&reading, &mut theirs).is_none() {
        return refused(Notice::ImportUnreadable);
    }
    let notice = if reading.is_whole() { Notice::Imported } else { Notice::ImportedInPart };
    Action::Import(Some(Rc::new(theirs.backup())), notice)
}

fn has_newer_part(reading: &Reading) -> bool {
    parts().any(|part| reading.data[part.key]["version"].as_u64() > Some(part.version))
}
