//! What opens over a screen. Each is a place, so Back closes it.

mod backup;
mod dialog;
mod games;
mod help;
mod share;

pub use backup::BackupDialog;
pub use dialog::Dialog;
pub use games::games_dialog;
pub use help::help_dialog;
pub use share::ShareDialog;
