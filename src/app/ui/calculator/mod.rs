//! The Calculator tab.

mod answer;
mod editor;
mod editor_pad;
mod find;
mod game;
mod grid;
mod keys;
mod level_keys;
mod machine;
mod new_buttons;
mod new_levels;
mod recipe;
mod suggestions;
mod tab;
mod try_it;
mod try_pad;
mod typing;
mod ways;

pub(super) use machine::machine;
pub use tab::CalculatorView;
