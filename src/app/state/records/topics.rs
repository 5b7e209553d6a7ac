//! How each lesson's topic is going, and which needs practice most.

use super::{Device, HandCounts, Records};
use crate::app::state::{moment::Moment, play::Topic};

const MONTH: u32 = 30;
/// How many months before the current one count as recent.
const EARLIER_MONTHS: u32 = 2;
/// Fewer hands than this say nothing about a topic.
const FEWEST_TO_JUDGE: u32 = 3;
/// The percentage solved unaided that counts as fluent: four of a lesson's five hands.
const FLUENT_PERCENT: u64 = 80;

/// When a topic last went badly and well, in milliseconds since 1970, with 0 for never.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TopicTimes {
    /// When a hand of the topic last needed help, or was missed.
    pub slipped_at: u64,
    /// When its lesson last went fluently.
    pub mastered_at: u64,
}

impl TopicTimes {
    pub(super) fn later(self, other: TopicTimes) -> TopicTimes {
        TopicTimes {
            slipped_at: self.slipped_at.max(other.slipped_at),
            mastered_at: self.mastered_at.max(other.mastered_at),
        }
    }
}

impl HandCounts {
    /// Whether enough of the hands were solved unaided. Panics if there are no hands.
    pub fn is_fluent(self) -> bool {
        self.percent_unaided() >= FLUENT_PERCENT
    }
}

impl Records {
    pub(super) fn count_in_topic(
        &mut self,
        hand: HandCounts,
        topic: Topic,
        now: Moment,
        device: Device,
    ) {
        super::join(&mut self.topics, (now.day / MONTH, topic, device), hand, HandCounts::plus);
        if hand.solved == 0 {
            let slip = TopicTimes { slipped_at: now.milliseconds, mastered_at: 0 };
            super::join(&mut self.topic_times, topic, slip, TopicTimes::later);
        }
    }

    pub fn note_mastered(&mut self, topic: Topic, now: Moment) {
        let mastery = TopicTimes { slipped_at: 0, mastered_at: now.milliseconds };
        super::join(&mut self.topic_times, topic, mastery, TopicTimes::later);
    }

    /// The topic's hand counts over the last two to three months.
    pub fn lately_with(&self, topic: Topic, today: u32) -> HandCounts {
        let since = (today / MONTH).saturating_sub(EARLIER_MONTHS);
        let recent =
            self.topics.iter().filter(|((month, its, _), _)| *month >= since && *its == topic);
        recent.map(|(_, counts)| *counts).fold(HandCounts::default(), HandCounts::plus)
    }

    /// The topic with the lowest recent share solved unaided, among those that are not fluent. A
    /// topic is skipped if its lesson went fluently after its last slip.
    pub fn weakest_topic(&self, today: u32) -> Option<Topic> {
        let is_mastered = |topic: &Topic| {
            self.topic_times.get(topic).is_some_and(|it| it.mastered_at >= it.slipped_at)
        };
        let open = Topic::EACH.into_iter().filter(|topic| !is_mastered(topic));
        let weak = open
            .map(|topic| (topic, self.lately_with(topic, today)))
            .filter(|(_, counts)| counts.hands() >= FEWEST_TO_JUDGE && !counts.is_fluent());
        weak.min_by_key(|(_, counts)| counts.percent_unaided()).map(|(topic, _)| topic)
    }
}
