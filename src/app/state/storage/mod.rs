//! The stored format, and the rules that keep it safe: nothing is overwritten unread, what cannot
//! be read is set aside, and what a newer release wrote is left alone.
//!
//! Each part is a key of its own holding `{"version": 1, "data": …}`. Changing the shape of any
//! stored type needs a new version and a migration here; `tests/data/stored-v1.json` must always open.

mod tree;

use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

use self::tree::Tree;
use super::{Model, Notice, Tab, practice::records::Records};

pub const VERSION: u64 = 1;
/// Far more than a lifetime of records.
pub const MAX_IMPORT_BYTES: usize = 1_000_000;

pub struct Refused;

/// A browser's local storage, or a stand-in for it.
pub trait Store {
    fn read(&self, key: &str) -> Result<Option<String>, Refused>;
    fn write(&self, key: &str, value: &str) -> Result<(), Refused>;
}

#[derive(Serialize)]
struct Envelope<T> {
    version: u64,
    data: T,
}

enum Unusable {
    Unreadable,
    Newer,
}

fn encode<T: Serialize>(data: &T) -> String {
    serde_json::to_string(&Envelope { version: VERSION, data }).unwrap_or_default()
}

fn decode<T: DeserializeOwned>(text: &str, is_sound: fn(&T) -> bool) -> Result<T, Unusable> {
    T::deserialize(Tree(&open_envelope(text)?)).ok().filter(is_sound).ok_or(Unusable::Unreadable)
}

/// The data in today's format. A later version migrates an earlier one's JSON here.
fn open_envelope(text: &str) -> Result<Value, Unusable> {
    let mut envelope: Value = serde_json::from_str(text).map_err(|_| Unusable::Unreadable)?;
    match envelope.get("version").and_then(Value::as_u64) {
        Some(VERSION) => envelope.get_mut("data").map(Value::take).ok_or(Unusable::Unreadable),
        Some(version) if version > VERSION => Err(Unusable::Newer),
        _ => Err(Unusable::Unreadable),
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Preferences,
    Cards,
    Calculator,
    Practice,
    Duel,
    Worksheet,
    Records,
}

const PARTS: [(Part, &str); 7] = [
    (Part::Preferences, "reckon.preferences"),
    (Part::Cards, "reckon.cards"),
    (Part::Calculator, "reckon.calculator"),
    (Part::Practice, "reckon.practice"),
    (Part::Duel, "reckon.duel"),
    (Part::Worksheet, "reckon.worksheet"),
    (Part::Records, "reckon.records"),
];

impl Part {
    fn encode(self, model: &Model) -> String {
        match self {
            Part::Preferences => encode(&model.preferences),
            Part::Cards => encode(&model.cards),
            Part::Calculator => encode(&model.calculator),
            Part::Practice => encode(&model.practice),
            Part::Duel => encode(&model.duel),
            Part::Worksheet => encode(&model.worksheet),
            Part::Records => encode(&model.records),
        }
    }

    /// Records are merged in; every other part is replaced.
    fn decode_into(self, text: &str, model: &mut Model) -> Result<(), Unusable> {
        use super::*;
        match self {
            Part::Preferences => model.preferences = decode(text, |_| true)?,
            Part::Cards => model.cards = decode(text, CardsTab::is_sound)?,
            Part::Calculator => model.calculator = decode(text, CalculatorTab::is_sound)?,
            Part::Practice => model.practice = decode(text, PracticeTab::is_sound)?,
            Part::Duel => {
                model.duel = decode(text, |duel: &Option<Duel>| duel.iter().all(Duel::is_sound))?
            }
            Part::Worksheet => model.worksheet = decode(text, Worksheet::is_sound)?,
            Part::Records => model.records.merge(&decode(text, |_| true)?),
        }
        Ok(())
    }

    /// Whether taking over another window's copy would change what this one shows.
    fn is_on_screen(self, model: &Model) -> bool {
        match self {
            Part::Preferences => true,
            Part::Cards => model.tab() == Tab::Cards,
            Part::Calculator => model.tab() == Tab::Calculator,
            Part::Practice => model.tab() == Tab::Practice,
            Part::Duel => model.duel_in_play().is_some(),
            Part::Worksheet => model.tab() == Tab::Print,
            Part::Records => false,
        }
    }
}

/// Keeps a model and a store in step.
pub struct Keeper<S> {
    store: S,
    /// Each part as this window last had it, so that only what it changes is written.
    saved: [String; PARTS.len()],
    /// The troubles that the user has been told about.
    told: Vec<Notice>,
}

impl<S: Store> Keeper<S> {
    pub fn load(store: S, model: &mut Model) -> Self {
        let mut keeper = Keeper { store, saved: Default::default(), told: Vec::new() };
        for (part, key) in PARTS {
            let loaded = keeper.read(part, key, model);
            keeper.tell(loaded, model);
            keeper.saved[part as usize] = part.encode(model);
        }
        keeper
    }

    /// Takes in what another window has written, except to the part on screen here. It writes
    /// nothing: what it cannot read is the other window's business until this one has to save.
    pub fn refresh(&mut self, model: &mut Model) {
        for (part, key) in PARTS {
            let is_idle =
                !part.is_on_screen(model) && self.saved[part as usize] == part.encode(model);
            if let Some(text) = self.store.read(key).ok().flatten().filter(|_| is_idle)
                && part.decode_into(&text, model).is_ok()
            {
                self.saved[part as usize] = part.encode(model);
            }
        }
    }

    pub fn save(&mut self, model: &mut Model) {
        for (part, key) in PARTS {
            if self.saved[part as usize] != part.encode(model) {
                let written = self.write(part, key, model);
                self.tell(written, model);
            }
        }
    }

    fn write(&mut self, part: Part, key: &str, model: &mut Model) -> Result<(), Notice> {
        let stored = self.store.read(key).map_err(|Refused| Notice::StorageBlocked)?;
        if stored.is_some_and(|stored| stored != self.saved[part as usize]) {
            // Another window has been here. Its records are merged with ours; any other part is
            // read only to learn whether it may be replaced.
            let mut theirs = model.clone();
            let read = self.read(part, key, &mut theirs);
            model.records = theirs.records;
            match read {
                Err(Notice::StorageUnreadable) => self.tell(read, model),
                _ => read?,
            }
        }
        let text = part.encode(model);
        self.store.write(key, &text).map_err(|Refused| Notice::StorageFull)?;
        self.saved[part as usize] = text;
        Ok(())
    }

    /// After `StorageUnreadable` the stored text is safe under another key, and this one is free.
    fn read(&self, part: Part, key: &str, model: &mut Model) -> Result<(), Notice> {
        let Some(text) = self.store.read(key).map_err(|Refused| Notice::StorageBlocked)? else {
            return Ok(());
        };
        match part.decode_into(&text, model) {
            Ok(()) => Ok(()),
            Err(Unusable::Newer) => Err(Notice::StorageNewer),
            Err(Unusable::Unreadable) => {
                let replaced = self
                    .set_aside(key, &text)
                    .and_then(|()| self.store.write(key, &part.encode(model)));
                Err(if replaced.is_ok() { Notice::StorageUnreadable } else { Notice::StorageFull })
            }
        }
    }

    fn set_aside(&self, key: &str, text: &str) -> Result<(), Refused> {
        let mut number = 1;
        loop {
            let spare = format!("{key}.unreadable.{number}");
            match self.store.read(&spare)? {
                Some(earlier) if earlier != text => number += 1,
                _ => return self.store.write(&spare, text),
            }
        }
    }

    fn tell(&mut self, outcome: Result<(), Notice>, model: &mut Model) {
        if let Some(trouble) = outcome.err().filter(|trouble| !self.told.contains(trouble)) {
            self.told.push(trouble);
            model.notice = Some(trouble);
        }
    }
}

/// The records as a file, in the stored format.
pub fn export(records: &Records) -> String {
    encode(records)
}

/// Merges an exported file into `records`, or leaves them untouched.
pub(super) fn import(file: &str, records: &mut Records) -> Notice {
    if file.len() > MAX_IMPORT_BYTES {
        return Notice::ImportTooLarge;
    }
    match decode(file.trim_start_matches('\u{feff}'), |_| true) {
        Ok(imported) => {
            records.merge(&imported);
            Notice::Imported
        }
        Err(Unusable::Newer) => Notice::ImportNewer,
        Err(Unusable::Unreadable) => Notice::ImportUnreadable,
    }
}
