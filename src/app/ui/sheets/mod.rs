//! What opens over a screen. Each is a place, so Back closes it.

mod games;
mod help;
mod records;
mod share;
mod sheet;

pub use games::GamesSheet;
pub use help::HelpSheet;
pub use records::RecordsSheet;
pub use share::ShareSheet;
pub use sheet::Sheet;
