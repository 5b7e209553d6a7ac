//! The Calculator tab.

mod answer;
mod editor;
mod editor_pad;
mod find;
mod grid;
mod keys;
mod machine;
mod recipe;
mod suggestions;
mod tab;
mod try_it;
mod try_pad;
mod typing;
mod ways;

pub use tab::CalculatorView;
