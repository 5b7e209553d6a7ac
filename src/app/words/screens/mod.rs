//! The words on the screens, a file for each tab.

mod calculator;
mod cards;
mod practice;
mod print;
mod shell;

pub use self::{calculator::*, cards::*, practice::*, print::*, shell::*};
