//! What is kept on the device. Each part of the model has a module here that defines its storage
//! name, its current version and how it is written. The module also reads the part's earlier
//! versions.

mod backup;
mod calculator;
mod cards;
mod duel;
mod format;
mod games;
mod places;
mod play;
mod preferences;
mod print;
mod records;
mod seen;
mod sheet;
mod sync;

pub use backup::{MAX_IMPORT_BYTES, export, import};
pub use sync::{Refused, StorageSync, Store};
