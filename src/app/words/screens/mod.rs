//! The words on the screens, a file for each tab.

mod calculator;
mod cards;
mod duel;
mod games;
mod help;
mod marking;
mod pages;
mod play;
mod print;
mod shell;
mod targets;

pub use self::{
    calculator::*, cards::*, duel::*, games::*, help::*, marking::*, pages::*, play::*, print::*,
    shell::*, targets::*,
};
