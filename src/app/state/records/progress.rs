//! How many hands were played and how fast, by day and by method.

use super::{Device, Records};
use crate::cards::Method;

const MONTH: u32 = 30;
/// This month and the two before it.
const EARLIER_MONTHS: u32 = 2;
/// Fewer hands than this say nothing about a method.
const FEWEST_TO_JUDGE: u32 = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct HandCounts {
    /// Without help.
    pub solved: u32,
    pub missed: u32,
    /// Spent on those that were solved.
    pub seconds: u32,
}

impl HandCounts {
    pub fn one_solved(spent_ms: u32) -> HandCounts {
        HandCounts { solved: 1, missed: 0, seconds: (spent_ms.saturating_add(500) / 1000).max(1) }
    }

    pub const ONE_MISSED: HandCounts = HandCounts { solved: 0, missed: 1, seconds: 0 };

    pub fn hands(self) -> u32 {
        self.solved.saturating_add(self.missed)
    }

    pub fn seconds_per_hand(self) -> Option<u32> {
        self.seconds.saturating_add(self.solved / 2).checked_div(self.solved)
    }

    /// Of two copies of one device's counts.
    pub(super) fn later(self, other: HandCounts) -> HandCounts {
        self.each_with(other, u32::max)
    }

    fn plus(self, other: HandCounts) -> HandCounts {
        self.each_with(other, u32::saturating_add)
    }

    fn each_with(self, other: HandCounts, both: fn(u32, u32) -> u32) -> HandCounts {
        HandCounts {
            solved: both(self.solved, other.solved),
            missed: both(self.missed, other.missed),
            seconds: both(self.seconds, other.seconds),
        }
    }
}

impl Records {
    pub fn count(&mut self, hand: HandCounts, method: Option<Method>, day: u32, device: Device) {
        super::join(&mut self.days, (day, device), hand, HandCounts::plus);
        if let Some(method) = method {
            super::join(&mut self.methods, (day / MONTH, method, device), hand, HandCounts::plus);
        }
    }

    pub fn on_day(&self, day: u32) -> HandCounts {
        let devices = self.days.range((day, Device::MIN)..=(day, Device::MAX));
        devices.map(|(_, counts)| *counts).fold(HandCounts::default(), HandCounts::plus)
    }

    /// Over the last two to three months.
    pub fn lately_with(&self, method: Method, today: u32) -> HandCounts {
        let since = (today / MONTH).saturating_sub(EARLIER_MONTHS);
        let recent =
            self.methods.iter().filter(|((month, its, _), _)| *month >= since && *its == method);
        recent.map(|(_, counts)| *counts).fold(HandCounts::default(), HandCounts::plus)
    }

    /// The method with the greatest share of misses lately, if any has been missed.
    pub fn weakest_method(&self, today: u32) -> Option<Method> {
        let all_counts = Method::EACH.map(|method| (method, self.lately_with(method, today)));
        let judged = all_counts
            .into_iter()
            .filter(|(_, its)| its.hands() >= FEWEST_TO_JUDGE && its.missed > 0);
        let success =
            |counts: &HandCounts| 1000 * u64::from(counts.solved) / u64::from(counts.hands());
        judged.min_by_key(|(_, counts)| success(counts)).map(|(method, _)| method)
    }
}
