//! The Calculator tab: finding or entering a level, following its answer, trying it out, and
//! playing Reckon's own levels.

mod button_row;
mod editor;
mod finder;
mod key;
mod merge;
mod on_show;
mod playing;
mod progress;
mod screen;
mod tab;

pub use button_row::ButtonRow;
pub use editor::Editor;
pub use finder::{Clue, Finder};
pub use key::{EditorField, Key, Pad};
pub use on_show::{OnShow, Recipe};
pub use progress::{GoalProgress, LevelProgress, Mark, PlayedLevels, Ticks};
pub use screen::{Chosen, LevelList, Page, Screen};
pub use tab::{Action, CalculatorTab, Help, Revision};
