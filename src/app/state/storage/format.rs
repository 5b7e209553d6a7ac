//! The envelope around every stored part: `{"version": 2, "data": …}`.

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;

use crate::app::state::model::Model;

/// How one part is stored.
pub(super) struct Format {
    pub key: &'static str,
    /// The version that is written.
    pub version: u64,
    /// The part's data, by way of [`json`].
    pub write: fn(&Model) -> String,
    /// Puts data of this version, or an earlier one, into the model. `None` if it is unsound,
    /// and then the model must be as it was.
    pub read: fn(u64, &Value, &mut Model) -> Option<()>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Unusable {
    Unreadable,
    Newer,
}

#[derive(Deserialize)]
struct Envelope {
    version: u64,
    data: Value,
}

pub(super) fn json(data: &impl Serialize) -> String {
    serde_json::to_string(data).expect("stored types are plain data")
}

pub(super) fn parse<T: DeserializeOwned>(data: &Value) -> Option<T> {
    T::deserialize(data).ok()
}

impl Format {
    pub fn seal(&self, data: &str) -> String {
        format!(r#"{{"version":{},"data":{data}}}"#, self.version)
    }

    /// The version and the data.
    pub fn open(&self, text: &str) -> Result<(u64, Value), Unusable> {
        match serde_json::from_str(text) {
            Ok(Envelope { version, .. }) if version > self.version => Err(Unusable::Newer),
            Ok(Envelope { version: version @ 1.., data }) => Ok((version, data)),
            _ => Err(Unusable::Unreadable),
        }
    }

    /// Gives the version that was read.
    pub fn restore(&self, text: &str, model: &mut Model) -> Result<u64, Unusable> {
        let (version, data) = self.open(text)?;
        (self.read)(version, &data, model).map(|()| version).ok_or(Unusable::Unreadable)
    }
}
