//! How many hands were played and how fast, day by day.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::{Device, PlayResult, Records};
use crate::app::state::{moment::Moment, play::Topic};

const WEEK: u32 = 7;
/// How many hands must be solved unaided in each of two weeks before the weeks are compared.
const FEWEST_TO_COMPARE: u32 = 5;

/// Play other than single hands. It is counted separately, because its times are not comparable
/// with a hand's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Activity {
    CountdownRound,
    Level,
    DuelHandWon,
}

impl Activity {
    pub const EACH: [Activity; 3] =
        [Activity::CountdownRound, Activity::Level, Activity::DuelHandWon];
}

/// The last seven days against the seven before. A difference of under a tenth is `Equal`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trend {
    /// How the average time to solve a hand unaided has changed.
    pub time: Ordering,
    /// How the share of hands that were not solved unaided has changed.
    pub help: Ordering,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct HandCounts {
    /// Hands solved without help.
    pub solved: u32,
    pub hinted: u32,
    pub missed: u32,
    /// Seconds spent on the hands that were solved without help.
    pub seconds: u32,
}

impl HandCounts {
    pub fn one(result: PlayResult, spent_ms: u32) -> HandCounts {
        let none = HandCounts::default();
        let seconds = (spent_ms.saturating_add(500) / 1000).max(1);
        match result {
            PlayResult::Solved => HandCounts { solved: 1, seconds, ..none },
            PlayResult::Hinted => HandCounts { hinted: 1, ..none },
            PlayResult::Missed => HandCounts { missed: 1, ..none },
        }
    }

    pub fn of_results(results: &[PlayResult]) -> HandCounts {
        let each = results.iter().map(|result| HandCounts::one(*result, 0));
        each.fold(HandCounts::default(), HandCounts::plus)
    }

    pub fn of(self, result: PlayResult) -> u32 {
        match result {
            PlayResult::Solved => self.solved,
            PlayResult::Hinted => self.hinted,
            PlayResult::Missed => self.missed,
        }
    }

    /// Hands solved, with or without a hint.
    pub fn made(self) -> u32 {
        self.solved.saturating_add(self.hinted)
    }

    pub fn hands(self) -> u32 {
        self.made().saturating_add(self.missed)
    }

    /// The percentage of hands solved unaided. Panics if there are no hands.
    pub(super) fn percent_unaided(self) -> u64 {
        100 * u64::from(self.solved) / u64::from(self.hands())
    }

    pub fn seconds_per_hand(self) -> Option<u32> {
        self.seconds.saturating_add(self.solved / 2).checked_div(self.solved)
    }

    /// Merges two copies of one device's counts. Counts only grow, so the greater value is the
    /// later.
    pub(super) fn later(self, other: HandCounts) -> HandCounts {
        self.each_with(other, u32::max)
    }

    pub(super) fn plus(self, other: HandCounts) -> HandCounts {
        self.each_with(other, u32::saturating_add)
    }

    fn each_with(self, other: HandCounts, both: fn(u32, u32) -> u32) -> HandCounts {
        HandCounts {
            solved: both(self.solved, other.solved),
            hinted: both(self.hinted, other.hinted),
            missed: both(self.missed, other.missed),
            seconds: both(self.seconds, other.seconds),
        }
    }
}

impl Records {
    pub fn count(&mut self, hand: HandCounts, topic: Option<Topic>, now: Moment, device: Device) {
        super::join(&mut self.days, (now.day, device), hand, HandCounts::plus);
        if let Some(topic) = topic {
            self.count_in_topic(hand, topic, now, device);
        }
    }

    fn between(&self, first: u32, last: u32) -> HandCounts {
        let devices = self.days.range((first, Device::MIN)..=(last, Device::MAX));
        devices.map(|(_, counts)| *counts).fold(HandCounts::default(), HandCounts::plus)
    }

    pub fn on_day(&self, day: u32) -> HandCounts {
        self.between(day, day)
    }

    pub fn in_week_to(&self, day: u32) -> HandCounts {
        self.between(day.saturating_sub(WEEK - 1), day)
    }

    /// Whether no hand has been solved yet, so that the board still needs explaining.
    pub fn is_beginner(&self) -> bool {
        self.days.values().all(|counts| counts.made() == 0) && self.hands_solved() == 0
    }

    /// `None` if either week has too few hands to say.
    pub fn trend(&self, today: u32) -> Option<Trend> {
        let (now, before) = (self.in_week_to(today), self.in_week_to(today.checked_sub(WEEK)?));
        (now.solved.min(before.solved) >= FEWEST_TO_COMPARE).then_some(())?;
        let compare = |a: u64, b: u64, margin| {
            if a.abs_diff(b) < margin { Ordering::Equal } else { a.cmp(&b) }
        };
        let (time, time_before) = (now.seconds_per_hand()?, before.seconds_per_hand()?);
        Some(Trend {
            time: compare(time.into(), time_before.into(), time_before.div_ceil(10).into()),
            help: compare(before.percent_unaided(), now.percent_unaided(), 10),
        })
    }

    pub fn count_activity(&mut self, activity: Activity, day: u32, device: Device) {
        super::join(&mut self.activities, (day, activity, device), 1, u32::saturating_add);
    }

    pub fn activity_in_week_to(&self, activity: Activity, day: u32) -> u32 {
        let week = day.saturating_sub(WEEK - 1)..=day;
        let counts = self
            .activities
            .iter()
            .filter(|((on, its, _), _)| week.contains(on) && *its == activity);
        counts.map(|(_, count)| *count).fold(0, u32::saturating_add)
    }
}
