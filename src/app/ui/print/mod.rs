//! The Print tab. The preview is also what the printer gets.

mod options;
mod pages;
mod tab;
mod troubles;

pub use options::{options_dialog, print_options};
pub use tab::PrintView;
