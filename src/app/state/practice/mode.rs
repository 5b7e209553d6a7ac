//! The tab's places, between which Back moves.

use serde::{Deserialize, Serialize};

use crate::{
    app::words::{Language, screens as t},
    cards::Method,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    #[default]
    Menu,
    Untimed,
    Sprint,
    Review(Reviewed),
    /// The list of methods.
    Learn,
    /// A method's worked example.
    Lesson(Method),
    Set(SetName),
    Countdown,
    /// The round of Countdown for this day.
    DailyRound(u32),
    Duel,
    Progress,
}

/// Whose missed hands are dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reviewed {
    ChosenGame,
    EveryGame,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SetName {
    /// The day is part of the place, so midnight changes no card.
    Daily(u32),
    /// The hands that follow a lesson.
    Drill(Method),
    /// From a link. They are numbered as they arrive.
    Shared(u32),
}

impl SetName {
    pub fn title(self, language: Language) -> String {
        match self {
            SetName::Daily(day) => language.fill(t::DAILY_TEN_OF, [&language.date(day)]),
            SetName::Drill(method) => language.method(method),
            SetName::Shared(_) => language.say(t::HANDS_FROM_A_LINK).into(),
        }
    }
}
