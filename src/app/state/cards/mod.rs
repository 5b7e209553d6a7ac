//! The Cards tab: entering a puzzle, and how much of its answer is on show.

pub mod check;
mod entry;
mod hand_editor;
mod on_show;
mod screen;
mod tab;
mod table;
pub mod targets;
mod to_targets;

pub use entry::{Key, Pad};
pub use hand_editor::{Disclosure, HandEditor};
pub use on_show::{Departure, OnShow, Prompt};
pub use screen::{Panel, Screen};
pub use tab::{Action, CardsTab, Visit};
pub use table::{Card, Origin, Slot, Table};
