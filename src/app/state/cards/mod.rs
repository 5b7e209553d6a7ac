//! The Cards tab: entering a puzzle, and how much of its answer is on show.

mod hand_editor;
mod keypad;
mod keystrokes;
mod links;
pub mod marking;
mod merge;
mod on_show;
mod screen;
mod tab;
mod table;
pub mod targets;

pub use hand_editor::{Disclosure, Entry, HandEditor};
pub use keypad::{Key, Pad};
pub use on_show::{OnShow, Prompt};
pub use screen::{Panel, Screen};
pub use tab::{Action, CardsTab};
pub use table::{Card, Slot, Table};
