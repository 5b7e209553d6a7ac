//! What opens over a screen. Each is a place, so Back closes it.

mod dialog;
mod games;
mod help;
mod records;
mod share;

pub use dialog::Dialog;
pub use games::games_dialog;
pub use help::help_dialog;
pub use records::RecordsDialog;
pub use share::ShareDialog;
