//! The record of each date: the best result in its daily ten and round, and whether it counts for
//! the streak.

use super::{PlayResult, Records};

pub const MOST_STARS: u8 = 3;

/// How a daily ten went.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TenScore {
    pub solved: u8,
    pub hinted: u8,
}

impl TenScore {
    pub fn of(results: &[PlayResult]) -> TenScore {
        TenScore {
            solved: PlayResult::Solved.count_in(results) as u8,
            hinted: PlayResult::Hinted.count_in(results) as u8,
        }
    }

    /// The order of scores: more hands solved is better, and ties go to more hands solved unaided.
    pub fn merit(self) -> (u8, u8) {
        (self.solved + self.hinted, self.solved)
    }

    fn better(self, other: TenScore) -> TenScore {
        std::cmp::max_by_key(self, other, |score| score.merit())
    }
}

/// How a daily round went. The derived `Ord` ranks results, so the order of the fields matters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct RoundScore {
    pub stars: u8,
    pub is_unaided: bool,
    pub points: u8,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DateRecord {
    pub ten: Option<TenScore>,
    pub round: Option<RoundScore>,
    /// Whether anything was solved on that day, whichever date's puzzle it was.
    pub has_solved: bool,
}

impl DateRecord {
    pub const SOLVED: DateRecord = DateRecord { ten: None, round: None, has_solved: true };

    pub fn joined(self, other: DateRecord) -> DateRecord {
        DateRecord {
            ten: self.ten.into_iter().chain(other.ten).reduce(TenScore::better),
            round: self.round.max(other.round),
            has_solved: self.has_solved || other.has_solved,
        }
    }
}

impl From<TenScore> for DateRecord {
    fn from(score: TenScore) -> DateRecord {
        DateRecord { ten: Some(score), ..DateRecord::default() }
    }
}

impl From<RoundScore> for DateRecord {
    fn from(score: RoundScore) -> DateRecord {
        DateRecord { round: Some(score), ..DateRecord::default() }
    }
}

impl Records {
    /// Merges `record` into the day's record, keeping the better result in each puzzle.
    pub fn note_date(&mut self, day: u32, record: DateRecord) {
        super::join(&mut self.dates, day, record, DateRecord::joined);
    }

    pub fn date(&self, day: u32) -> DateRecord {
        self.dates.get(&day).copied().unwrap_or_default()
    }

    pub fn daily_tens_finished(&self) -> usize {
        self.dates.values().filter(|date| date.ten.is_some()).count()
    }

    pub fn stars(&self) -> usize {
        self.dates.values().filter_map(|date| date.round).map(|it| usize::from(it.stars)).sum()
    }

    /// The number of days in a row on which anything was solved. Having solved nothing yet today
    /// does not break the streak.
    pub fn streak(&self, today: u32) -> usize {
        let has_solved = |day: &u32| self.date(*day).has_solved || self.on_day(*day).made() > 0;
        (0..today).rev().take_while(has_solved).count() + usize::from(has_solved(&today))
    }
}
