//! Making one of Reckon's own levels. Only the worker does, so the page holds no generator.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::LAST_DAY;
use crate::{
    Grade,
    calculator::{Level, generate},
    search::Stepwise,
};

/// A numbered list of new levels, the same for everyone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Series {
    Run,
    /// Numbered by the day.
    Daily,
    Graded(Grade),
}

const NAMES: [(Series, &str); 5] = [
    (Series::Run, "run"),
    (Series::Daily, "daily"),
    (Series::Graded(Grade::Easy), "easy"),
    (Series::Graded(Grade::Medium), "medium"),
    (Series::Graded(Grade::Hard), "hard"),
];

/// Names a new level. Its text is `run-7`, `daily-21000` or `hard-3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct LevelId {
    pub series: Series,
    pub number: u32,
}

impl Series {
    pub fn level(self, number: u32) -> LevelId {
        LevelId { series: self, number }
    }
}

impl LevelId {
    pub fn next(self) -> LevelId {
        self.series.level(self.number.saturating_add(1))
    }
}

impl fmt::Display for LevelId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let named = NAMES.iter().find(|(series, _)| *series == self.series);
        write!(f, "{}-{}", named.ok_or(fmt::Error)?.1, self.number)
    }
}

impl FromStr for LevelId {
    type Err = ();

    fn from_str(text: &str) -> Result<LevelId, ()> {
        let (name, number) = text.split_once('-').ok_or(())?;
        let (series, _) = NAMES.into_iter().find(|(_, its)| *its == name).ok_or(())?;
        let numbers = u32::from(series != Series::Daily)..=LAST_DAY;
        number.parse().ok().filter(|it| numbers.contains(it)).map(|it| series.level(it)).ok_or(())
    }
}

pub(super) struct NewLevelJob {
    id: LevelId,
    pub level: Option<Level>,
}

impl NewLevelJob {
    pub fn new(id: LevelId) -> NewLevelJob {
        NewLevelJob { id, level: None }
    }
}

/// A level takes a few slices at the most, so it is made in one step.
impl Stepwise for NewLevelJob {
    fn step(&mut self) {
        let LevelId { series, number } = self.id;
        self.level = Some(match series {
            Series::Run => generate::run::level(number),
            Series::Daily => generate::daily(number),
            Series::Graded(grade) => generate::level(grade, number.into()),
        });
    }

    fn is_finished(&self) -> bool {
        self.level.is_some()
    }

    fn percent(&self) -> u8 {
        if self.is_finished() { 100 } else { 0 }
    }
}
