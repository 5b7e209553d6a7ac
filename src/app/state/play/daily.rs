//! The puzzles that every date has.

use super::{
    mode::{Mode, SetName},
    tab::Action::Go,
};
use crate::app::{
    protocol::Series,
    state::{
        Action, calculator,
        records::{MOST_STARS, PlayResult, Records},
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Daily {
    Ten,
    Round,
    Level,
}

impl Daily {
    pub const EACH: [Daily; 3] = [Daily::Ten, Daily::Round, Daily::Level];

    pub fn open(self, day: u32) -> Action {
        match self {
            Daily::Ten => Go(Mode::Set(SetName::Daily(day))).into(),
            Daily::Round => Go(Mode::DailyRound(day)).into(),
            Daily::Level => calculator::Action::Play(Series::Daily.level(day)).into(),
        }
    }

    /// Its mark in the calendar, once it has been finished: solved if nothing is left to gain.
    pub fn result(self, records: &Records, day: u32) -> Option<PlayResult> {
        let date = records.date(day);
        let (is_whole, is_unaided) = match self {
            Daily::Ten => date.ten.map(|it| (it.solved + it.hinted >= 10, it.hinted == 0))?,
            Daily::Round => date.round.map(|it| (it.stars == MOST_STARS, it.is_unaided))?,
            Daily::Level => return records.level(Series::Daily.level(day)),
        };
        Some(PlayResult::of(is_whole, is_unaided))
    }
}
