//! The Practice tab.

mod bar;
mod board;
mod chart;
mod countdown;
mod duel;
mod duel_lobby;
mod feedback;
mod learn;
mod menu;
mod play;
mod progress;
mod set;
mod solo;
mod sprint;
mod tab;

pub use tab::PracticeView;
