//! The best result in each of Reckon's own calculator levels.

use super::{DateRecord, PlayResult, Records};
use crate::app::protocol::{LevelId, Series};

impl Records {
    /// Records a level's result. A win makes `today` count for the streak, even if the level is
    /// another day's.
    pub fn note_level(&mut self, id: LevelId, result: PlayResult, today: u32) {
        super::join(&mut self.levels, id, result, PlayResult::better);
        if result != PlayResult::Missed {
            self.note_date(today, DateRecord::SOLVED);
        }
    }

    pub fn level(&self, id: LevelId) -> Option<PlayResult> {
        self.levels.get(&id).copied()
    }

    pub fn has_won(&self, id: LevelId) -> bool {
        self.level(id).is_some_and(|result| result != PlayResult::Missed)
    }

    pub fn levels_won(&self) -> usize {
        self.levels.values().filter(|result| **result != PlayResult::Missed).count()
    }

    /// The highest number that has a result.
    pub fn last_in(&self, series: Series) -> Option<u32> {
        Some(self.levels.range(series.level(0)..=series.level(u32::MAX)).next_back()?.0.number)
    }

    /// The first level from `number` on that has no result.
    pub fn first_unplayed(&self, series: Series, number: u32) -> LevelId {
        series.level(
            (number..u32::MAX).find(|it| self.level(series.level(*it)).is_none()).unwrap_or(number),
        )
    }
}
