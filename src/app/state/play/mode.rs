//! The tab's places, between which Back moves.

use serde::{Deserialize, Serialize};

use super::course::Topic;
use crate::app::words::{Language, screens as t};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    #[default]
    Menu,
    Untimed,
    Sprint,
    Review(Reviewed),
    /// The screen that asks where the lessons should begin.
    StartingPoint,
    /// The list of lessons.
    Learn,
    /// A topic's worked example.
    Lesson(Topic),
    /// The calendar, showing this day's month and its puzzles.
    Calendar(u32),
    Set(SetName),
    Countdown,
    /// The round of Countdown for this day.
    DailyRound(u32),
    /// The calculator's level for this day.
    DailyLevel(u32),
    /// How this day's three puzzles went.
    Day(u32),
    /// The Countdown round brought from the Cards tab. It does not count towards the running score.
    RoundFromCards,
    Duel,
    Progress,
}

impl Mode {
    /// Whether a hand can be left with no answer.
    pub fn can_skip(self) -> bool {
        matches!(self, Mode::Sprint | Mode::Set(SetName::Worksheet))
    }

    /// The day whose three puzzles this place shows.
    pub fn day_on_show(self, today: u32) -> Option<u32> {
        match self {
            Mode::Menu | Mode::Review(_) | Mode::Progress => Some(today),
            Mode::Calendar(day) => Some(day.min(today)),
            Mode::Day(day) => Some(day),
            _ => None,
        }
    }

    /// Whether two modes count as the same screen for Back. All days of the calendar do.
    pub fn looks_like(self, other: Mode) -> bool {
        self == other || matches!((self, other), (Mode::Calendar(_), Mode::Calendar(_)))
    }
}

/// Which games' missed hands Review deals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reviewed {
    ChosenGame,
    EveryGame,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SetName {
    /// The daily ten of this day. The name includes the day, so the hands do not change at
    /// midnight.
    Daily(u32),
    /// The hands that follow a lesson.
    Drill(Topic),
    /// A set from a link. Such sets are numbered in order of arrival.
    Shared(u32),
    /// The one hand that was brought from the Cards tab.
    FromCards,
    /// The hands that were missed on the marked sheet.
    Missed,
    /// The hands of a worksheet, for a class.
    Worksheet,
}

impl SetName {
    pub fn title(self, language: Language) -> String {
        match self {
            SetName::Daily(day) => language.fill(t::DAILY_TEN_OF, [&language.date(day)]),
            SetName::Drill(topic) => topic.lesson(language).title,
            SetName::FromCards => language.say(t::YOUR_HAND).into(),
            SetName::Missed => language.say(t::MISSED_HANDS).into(),
            SetName::Worksheet => language.say(t::WORKSHEET).into(),
            SetName::Shared(_) => language.say(t::HANDS_FROM_A_LINK).into(),
        }
    }
}
