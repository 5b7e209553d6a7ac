//! The Cards tab.

mod answer;
mod check;
mod hand;
mod pad;
mod prompt;
mod solutions;
mod tab;
mod targets;
mod ways_in;
mod ways_out;

pub use tab::cards_tab;
