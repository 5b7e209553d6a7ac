//! The Play tab.

mod bar;
mod board;
mod chart;
mod countdown;
mod dailies;
mod duel;
mod duel_lobby;
mod ending;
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
mod tile_entry;
mod untimed;

pub use bar::{bar, bar_key, up_from_daily};
pub use dailies::{after_daily, streak};
pub use ending::{Ending, Marks, ending_screen};
pub use tab::PlayView;
