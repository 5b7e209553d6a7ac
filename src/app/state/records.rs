//! What practice leaves behind. Every field only grows, so merging two copies, from two windows
//! or two devices, loses nothing and can be repeated.

use serde::{Deserialize, Serialize};

use crate::cards::{deck::Hand, difficulty::Grade};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Records {
    /// In order of hand.
    hands: Vec<HandRecord>,
    /// The best sprint at each grade.
    sprints: [u32; 3],
    /// Each day's score in the daily ten, in order of day.
    days: Vec<(u32, u8)>,
}

/// Times are milliseconds since 1970, and 0 for never.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct HandRecord {
    hand: Hand,
    solved: u64,
    missed: u64,
}

impl Records {
    fn of_hand(&mut self, hand: Hand) -> &mut HandRecord {
        let hand = hand.sorted();
        let at =
            self.hands.binary_search_by_key(&hand, |record| record.hand).unwrap_or_else(|at| {
                self.hands.insert(at, HandRecord { hand, solved: 0, missed: 0 });
                at
            });
        &mut self.hands[at]
    }

    /// The latest event wins, even if the clock has been set back.
    pub fn note(&mut self, hand: Hand, is_solved: bool, now: u64) {
        let record = self.of_hand(hand);
        let time = now.max(record.solved.max(record.missed).saturating_add(1));
        *(if is_solved { &mut record.solved } else { &mut record.missed }) = time;
    }

    pub fn note_sprint(&mut self, grade: Grade, score: u32) {
        self.sprints[grade as usize] = self.best_sprint(grade).max(score);
    }

    pub fn note_day(&mut self, day: u32, score: u8) {
        match self.days.binary_search_by_key(&day, |(day, _)| *day) {
            Ok(at) => self.days[at].1 = self.days[at].1.max(score),
            Err(at) => self.days.insert(at, (day, score)),
        }
    }

    pub fn merge(&mut self, other: &Records) {
        for theirs in &other.hands {
            let ours = self.of_hand(theirs.hand);
            (ours.solved, ours.missed) =
                (ours.solved.max(theirs.solved), ours.missed.max(theirs.missed));
        }
        Grade::EACH.into_iter().for_each(|grade| self.note_sprint(grade, other.best_sprint(grade)));
        other.days.iter().for_each(|(day, score)| self.note_day(*day, *score));
    }

    fn missed(&self) -> impl Iterator<Item = &HandRecord> {
        self.hands.iter().filter(|record| record.missed > record.solved)
    }

    /// Hands missed since they were last solved without help.
    pub fn review_list(&self) -> Vec<Hand> {
        self.missed().map(|record| record.hand).collect()
    }

    pub fn missed_longest_ago(&self) -> Option<Hand> {
        self.missed().min_by_key(|record| record.missed).map(|record| record.hand)
    }

    pub fn hands_solved(&self) -> usize {
        self.hands.iter().filter(|record| record.solved > 0).count()
    }

    pub fn best_sprint(&self, grade: Grade) -> u32 {
        self.sprints[grade as usize]
    }

    pub fn days_played(&self) -> usize {
        self.days.len()
    }
}
