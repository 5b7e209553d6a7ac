//! The Practice tab.

mod bar;
mod board;
mod chart;
mod countdown;
mod duel;
mod duel_lobby;
mod feedback;
mod goal_line;
mod learn;
mod menu;
mod play;
mod progress;
mod review;
mod set;
mod sprint;
mod tab;
mod untimed;

pub use tab::PracticeView;
