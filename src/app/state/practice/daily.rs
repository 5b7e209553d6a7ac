//! The puzzles that every date has.

use super::mode::{Mode, SetName};
use crate::app::state::records::{DateRecord, MOST_STARS, PlayResult};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Daily {
    Ten,
    Round,
}

impl Daily {
    pub const EACH: [Daily; 2] = [Daily::Ten, Daily::Round];

    pub fn place(self, day: u32) -> Mode {
        match self {
            Daily::Ten => Mode::Set(SetName::Daily(day)),
            Daily::Round => Mode::DailyRound(day),
        }
    }

    /// Its mark in the calendar, once it has been finished: solved if nothing is left to gain.
    pub fn result(self, date: DateRecord) -> Option<PlayResult> {
        let (is_whole, is_unaided) = match self {
            Daily::Ten => date.ten.map(|it| (it.solved + it.hinted >= 10, it.hinted == 0))?,
            Daily::Round => date.round.map(|it| (it.stars == MOST_STARS, it.is_unaided))?,
        };
        Some(PlayResult::of(is_whole, is_unaided))
    }
}
