//! The Play tab. Imports run one way: `tab` chooses a screen, and screens are made of the parts.

mod tab;

// The screens.
mod calendar;
mod countdown;
mod countdown_ending;
mod day;
mod duel;
mod duel_lobby;
mod learn;
mod menu;
mod progress;
mod review;
mod round_screen;
mod set;
mod sprint;
mod tile_entry;
mod untimed;

// The parts.
mod bar;
mod board;
mod chart;
mod clock;
mod dailies;
mod digit_pad;
mod ending;
mod feedback;
mod goal_line;
mod hand_screen;
mod marks;
mod props;
mod saying;

pub use bar::{bar, bar_key, up_from_daily};
pub use dailies::after_daily;
pub use ending::{Ending, Marks, ending_screen};
pub use tab::PlayView;
