//! The Print tab. The preview is also what the printer gets.

mod options;
mod pages;
mod tab;
mod troubles;

pub use options::print_options;
pub use tab::PrintView;
