//! What is kept on the device. Each part of the model has a key, a version and stored types of its
//! own, in a file of its own here, and reads every version that was ever released.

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
