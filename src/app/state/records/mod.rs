//! What practice leaves behind. Everything here only grows, so merging two copies, from two
//! windows or two devices, loses nothing and can be repeated.

mod hands;
mod progress;

use std::collections::BTreeMap;

pub(super) use self::hands::{HandKey, HandRecord};
pub use self::progress::HandCounts;
use crate::cards::{Game, Method, dealing::game_text, difficulty::Grade};

/// Names the device that counted something. Each device raises only its own counts, so the
/// greater of two copies of a count is the later, and the total is the sum over devices.
pub type Device = u32;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Records {
    pub(super) hands: BTreeMap<HandKey, HandRecord>,
    /// The best score, by the game's short text.
    pub(super) sprints: BTreeMap<(String, Grade), u32>,
    /// The score in each day's ten.
    pub(super) daily_tens: BTreeMap<u32, u8>,
    /// The points in each day's round of Countdown.
    pub(super) daily_rounds: BTreeMap<u32, u8>,
    pub(super) days: BTreeMap<(u32, Device), HandCounts>,
    /// By month of thirty days, which is fine enough to tell what is recent.
    pub(super) methods: BTreeMap<(u32, Method, Device), HandCounts>,
}

/// Puts `theirs` under `key`, or joins it with what is there.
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
        join_all(&mut self.daily_tens, &other.daily_tens, u8::max);
        join_all(&mut self.daily_rounds, &other.daily_rounds, u8::max);
        join_all(&mut self.days, &other.days, HandCounts::later);
        join_all(&mut self.methods, &other.methods, HandCounts::later);
    }

    pub fn note_sprint(&mut self, game: &Game, grade: Grade, score: u32) {
        join(&mut self.sprints, (game_text(game), grade), score, u32::max);
    }

    pub fn best_sprint(&self, game: &Game, grade: Grade) -> u32 {
        self.sprints.get(&(game_text(game), grade)).copied().unwrap_or(0)
    }

    pub fn note_daily_ten(&mut self, day: u32, score: u8) {
        join(&mut self.daily_tens, day, score, u8::max);
    }

    pub fn daily_ten(&self, day: u32) -> Option<u8> {
        self.daily_tens.get(&day).copied()
    }

    pub fn daily_tens_finished(&self) -> usize {
        self.daily_tens.len()
    }

    pub fn note_daily_round(&mut self, day: u32, points: u8) {
        join(&mut self.daily_rounds, day, points, u8::max);
    }

    pub fn daily_round(&self, day: u32) -> Option<u8> {
        self.daily_rounds.get(&day).copied()
    }

    /// Days in a row with the daily ten or the daily round finished. Today cannot break it yet.
    pub fn streak(&self, today: u32) -> usize {
        let was_played =
            |day: &u32| self.daily_tens.contains_key(day) || self.daily_rounds.contains_key(day);
        (0..today).rev().take_while(was_played).count() + usize::from(was_played(&today))
    }
}
