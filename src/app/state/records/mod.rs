//! The player's results and statistics. They only grow, so merging copies from two windows or
//! devices loses nothing and is safe to repeat.

mod dailies;
mod hands;
mod levels;
mod progress;
mod topics;

use std::collections::BTreeMap;

pub use self::{
    dailies::{DateRecord, MOST_STARS, RoundScore, TenScore},
    progress::{Activity, HandCounts, Trend},
};
pub(super) use self::{
    hands::{HandKey, HandRecord},
    topics::TopicTimes,
};
use super::play::Topic;
use crate::app::protocol::LevelId;
use crate::app::words::{Phrase, screens as t};
use crate::cards::{
    Game,
    dealing::{game_text, read_game},
    difficulty::Grade,
};

/// Names the device that counted something. Each device raises only its own counts, so the
/// greater of two copies of a count is the later, and the total is the sum over devices.
pub type Device = u32;

/// How a puzzle ended, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayResult {
    Solved,
    /// Solved with a hint, or after its answer was shown.
    Hinted,
    Missed,
}

impl PlayResult {
    pub const EACH: [PlayResult; 3] = [PlayResult::Solved, PlayResult::Hinted, PlayResult::Missed];

    pub fn of(is_solved: bool, is_unaided: bool) -> PlayResult {
        match (is_solved, is_unaided) {
            (true, true) => PlayResult::Solved,
            (true, false) => PlayResult::Hinted,
            (false, _) => PlayResult::Missed,
        }
    }

    pub fn name(self) -> Phrase {
        match self {
            PlayResult::Solved => t::MARK_SOLVED,
            PlayResult::Hinted => t::MARK_HINTED,
            PlayResult::Missed => t::MARK_MISSED,
        }
    }

    /// The coloured square that stands for this result in shared text.
    pub fn square(self) -> char {
        match self {
            PlayResult::Solved => '🟩',
            PlayResult::Hinted => '🟨',
            PlayResult::Missed => '⬜',
        }
    }

    fn better(self, other: PlayResult) -> PlayResult {
        std::cmp::min_by_key(self, other, |result| *result as u8)
    }

    pub fn count_in(self, results: &[PlayResult]) -> usize {
        results.iter().filter(|result| **result == self).count()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Records {
    pub(super) hands: BTreeMap<HandKey, HandRecord>,
    /// The best sprint score, by the game's short text and the grade.
    pub(super) sprints: BTreeMap<(String, Grade), u32>,
    pub(super) dates: BTreeMap<u32, DateRecord>,
    pub(super) levels: BTreeMap<LevelId, PlayResult>,
    /// Whether each topic's lesson has been passed.
    passed: [bool; Topic::EACH.len()],
    pub(super) days: BTreeMap<(u32, Device), HandCounts>,
    /// Hand counts for each topic, by thirty-day month. That is precise enough to tell what is
    /// recent.
    pub(super) topics: BTreeMap<(u32, Topic, Device), HandCounts>,
    pub(super) topic_times: BTreeMap<Topic, TopicTimes>,
    /// How often each activity was played, by day and device.
    pub(super) activities: BTreeMap<(u32, Activity, Device), u32>,
}

/// Inserts `theirs` into the map, or combines it with the existing entry using `both`.
fn join<K: Ord, V: Copy>(ours: &mut BTreeMap<K, V>, key: K, theirs: V, both: fn(V, V) -> V) {
    ours.entry(key).and_modify(|value| *value = both(*value, theirs)).or_insert(theirs);
}

fn join_all<K: Ord + Clone, V: Copy>(
    ours: &mut BTreeMap<K, V>,
    theirs: &BTreeMap<K, V>,
    both: fn(V, V) -> V,
) {
    theirs.iter().for_each(|(key, value)| join(ours, key.clone(), *value, both));
}

impl Records {
    pub fn merge(&mut self, other: &Records) {
        join_all(&mut self.hands, &other.hands, HandRecord::joined);
        join_all(&mut self.sprints, &other.sprints, u32::max);
        join_all(&mut self.dates, &other.dates, DateRecord::joined);
        join_all(&mut self.levels, &other.levels, PlayResult::better);
        other.passed().for_each(|topic| self.note_passed(topic));
        join_all(&mut self.days, &other.days, HandCounts::later);
        join_all(&mut self.topics, &other.topics, HandCounts::later);
        join_all(&mut self.topic_times, &other.topic_times, TopicTimes::later);
        join_all(&mut self.activities, &other.activities, u32::max);
    }

    pub fn note_sprint(&mut self, game: &Game, grade: Grade, score: u32) {
        join(&mut self.sprints, (game_text(game), grade), score, u32::max);
    }

    pub fn best_sprint(&self, game: &Game, grade: Grade) -> u32 {
        self.sprints.get(&(game_text(game), grade)).copied().unwrap_or(0)
    }

    /// The best score for every game and grade in which a sprint has scored.
    pub fn best_sprints(&self) -> impl Iterator<Item = (Game, Grade, u32)> {
        let scored = self.sprints.iter().filter(|(_, best)| **best > 0);
        scored.filter_map(|((game, grade), best)| Some((read_game(game)?, *grade, *best)))
    }

    pub fn note_passed(&mut self, topic: Topic) {
        self.passed[topic as usize] = true;
    }

    pub fn has_passed(&self, topic: Topic) -> bool {
        self.passed[topic as usize]
    }

    pub fn passed(&self) -> impl Iterator<Item = Topic> {
        Topic::EACH.into_iter().filter(|topic| self.has_passed(*topic))
    }
}
