//! The stored tally of Check.

use serde::{Deserialize, Serialize};

use crate::{
    app::state::{
        cards::check::{Check, Tally},
        field::Field,
    },
    cards::Puzzle,
};

#[derive(Default, Serialize, Deserialize)]
pub(super) struct StoredTally {
    right: u32,
    marked: u32,
    for_review: Vec<Puzzle>,
    is_in_review: bool,
    awaits_hand: bool,
}

impl From<&Check> for StoredTally {
    fn from(check: &Check) -> Self {
        let Check { tally, is_in_review, awaits_hand, answer: _ } = check.clone();
        let Tally { right, marked, for_review } = tally;
        StoredTally { right, marked, for_review, is_in_review, awaits_hand }
    }
}

impl StoredTally {
    pub fn restore(self, answer: Field) -> Option<Check> {
        let StoredTally { right, marked, for_review, is_in_review, awaits_hand } = self;
        let tally = Tally { right, marked, for_review };
        (right <= marked).then_some(Check { answer, tally, is_in_review, awaits_hand })
    }
}
