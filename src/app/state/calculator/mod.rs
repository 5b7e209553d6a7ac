//! The Calculator tab: finding or entering a level, following its answer, and trying it out.

mod book;
mod button_row;
mod editor;
mod finder;
mod key;
mod on_show;
mod screen;
mod tab;

pub use book::{Book, Following, Mark, Play, Ticks};
pub use button_row::ButtonRow;
pub use editor::Editor;
pub use finder::{Clue, Finder};
pub use key::{Key, Pad, Part};
pub use on_show::{OnShow, Recipe};
pub use screen::{Chosen, Page, Screen, Shelf, Visit};
pub use tab::{Action, CalculatorTab, Help, Revision};
