//! The whole app as plain data, and the one function that changes it: [`Model::apply`].
//! Nothing here knows about the browser, so `cargo test` covers every screen's logic.

pub mod calculator;
pub mod cards;
pub mod context;
pub mod field;
pub mod games;
pub mod history;
pub mod keyboard;
pub mod link;
mod merge;
mod model;
mod moment;
pub mod notice;
pub mod place;
pub mod play;
pub mod preferences;
pub mod print;
pub mod puzzle_page;
pub mod records;
pub mod seen;
mod stopwatch;
pub mod storage;
mod tab;
pub mod visits;
pub mod work;

pub use model::{Action, Backup, Model};
pub use moment::Moment;
pub use notice::Notice;
pub use preferences::Theme;
pub use tab::Tab;
pub use work::PAGE;
