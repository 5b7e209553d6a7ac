//! Version 1 of the records, which knew only the 24 game.

use serde::Deserialize;

use super::read_ten;
use crate::{
    app::state::{
        records::{HandKey, HandRecord, Records},
        storage::format::{Reading, Rows},
    },
    cards::{Game, deck::Hand, difficulty::Grade},
};

#[derive(Deserialize)]
pub(super) struct Version1 {
    hands: Rows<HandInVersion1>,
    sprints: [u32; 3],
    days: Rows<Vec<u32>>,
}

/// A hand with the times when it was last solved and last missed, with 0 for never.
#[derive(Deserialize)]
struct HandInVersion1 {
    hand: Hand,
    solved: u64,
    missed: u64,
}

impl Version1 {
    pub fn restore(self, reading: &Reading) -> Records {
        let mut records = Records::default();
        for HandInVersion1 { hand, solved, missed } in reading.rows(self.hands, Some) {
            let record = HandRecord {
                time: solved.max(missed),
                is_missed: missed > solved,
                was_solved: solved > 0,
            };
            records.hands.insert(HandKey::of(&hand.puzzle()), record);
        }
        for (grade, best) in Grade::EACH.into_iter().zip(self.sprints).filter(|(_, best)| *best > 0)
        {
            records.note_sprint(&Game::default(), grade, best);
        }
        for (day, record) in reading.rows(self.days, read_ten) {
            records.note_date(day, record);
        }
        records
    }
}
