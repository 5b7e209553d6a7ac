//! The words on the screens, a file for each tab.

mod calculator;
mod cards;
mod check;
mod duel;
mod games;
mod help;
mod pages;
mod practice;
mod print;
mod shell;
mod targets;

pub use self::{
    calculator::*, cards::*, check::*, duel::*, games::*, help::*, pages::*, practice::*, print::*,
    shell::*, targets::*,
};
