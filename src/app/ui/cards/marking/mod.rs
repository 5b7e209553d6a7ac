//! Marking: the question in hand with its keys, and the sheet of them all.

mod list;
mod marks;
mod pad;
mod question;
mod sheet;

pub use question::question_screen;
pub use sheet::sheet_screen;
