//! The envelope around every stored part, `{"version": 2, "data": …}`, and reading what is in it.

use std::cell::Cell;

use serde::{Deserialize, Deserializer, Serialize, de::DeserializeOwned};
use serde_json::Value;

use crate::app::state::model::Model;

/// How one part is stored.
pub(super) struct Format {
    pub key: &'static str,
    /// The version that is written.
    pub version: u64,
    /// The part's data, by way of [`json`].
    pub write: fn(&Model) -> String,
    /// Reads data of this or an earlier version into the model. If the data is invalid it returns
    /// `None`, and must leave the model unchanged.
    pub read: fn(&Reading, &mut Model) -> Option<()>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Unusable {
    Unreadable,
    Newer,
}

/// A stored part that is being read.
#[derive(Deserialize)]
pub(super) struct Reading {
    pub version: u64,
    pub data: Value,
    #[serde(skip)]
    has_bad_rows: Cell<bool>,
}

/// A stored list in which an unreadable row is skipped instead of failing the whole list.
#[derive(Serialize)]
pub(super) struct Rows<T>(Vec<Option<T>>);

impl<T> FromIterator<T> for Rows<T> {
    fn from_iter<I: IntoIterator<Item = T>>(rows: I) -> Self {
        Rows(rows.into_iter().map(Some).collect())
    }
}

impl<T> Default for Rows<T> {
    fn default() -> Self {
        Rows(Vec::new())
    }
}

impl<'de, T: DeserializeOwned> Deserialize<'de> for Rows<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let rows = Vec::<Value>::deserialize(deserializer)?;
        Ok(Rows(rows.iter().map(|row| T::deserialize(row).ok()).collect()))
    }
}

impl Reading {
    pub fn parse<T: DeserializeOwned>(&self) -> Option<T> {
        T::deserialize(&self.data).ok()
    }

    /// The rows that can be read and restored.
    pub fn rows<S, T>(&self, rows: Rows<S>, restore: impl Fn(S) -> Option<T>) -> Vec<T> {
        let count = rows.0.len();
        let restored: Vec<T> = rows.0.into_iter().flatten().filter_map(restore).collect();
        if restored.len() < count {
            self.note_bad_row();
        }
        restored
    }

    pub fn note_bad_row(&self) {
        self.has_bad_rows.set(true);
    }

    pub fn is_whole(&self) -> bool {
        !self.has_bad_rows.get()
    }
}

pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

pub(super) fn json(data: &impl Serialize) -> String {
    serde_json::to_string(data).expect("stored types are plain data")
}

impl Format {
    pub fn seal(&self, data: &str) -> String {
        format!(r#"{{"version":{},"data":{data}}}"#, self.version)
    }

    pub fn open(&self, text: &str) -> Result<Reading, Unusable> {
        match serde_json::from_str::<Reading>(text) {
            Ok(reading) if reading.version > self.version => Err(Unusable::Newer),
            Ok(reading) if reading.version > 0 => Ok(reading),
            _ => Err(Unusable::Unreadable),
        }
    }

    /// Reads `text` into the model, and returns its version. If some rows are bad, the good rows
    /// are loaded but the result is `Unreadable`, so that the caller keeps a copy of the text.
    pub fn restore(&self, text: &str, model: &mut Model) -> Result<u64, Unusable> {
        let reading = self.open(text)?;
        let is_whole = (self.read)(&reading, model).is_some() && reading.is_whole();
        if is_whole { Ok(reading.version) } else { Err(Unusable::Unreadable) }
    }
}
