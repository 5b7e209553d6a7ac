//! The Cards tab.

mod answer;
mod hand;
mod marking;
mod pad;
mod prompt;
mod solutions;
mod tab;
mod targets;
mod ways_in;
mod ways_out;

#[cfg(feature = "pages")]
pub use hand::hand;
pub use tab::cards_tab;
