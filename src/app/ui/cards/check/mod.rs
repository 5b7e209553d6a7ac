//! Check: the field, the marked answer, and the keys that write it.

mod marks;
mod pad;
mod panel;

pub use pad::check_keys;
pub use panel::{answer_field, check_panel};
