//! The stored tally of Check.

use serde::{Deserialize, Serialize};

use crate::{
    app::state::cards::check::{Check, Tally},
    cards::Puzzle,
};

#[derive(Default, Serialize, Deserialize)]
pub(super) struct StoredTally {
    right: u32,
    marked: u32,
    for_review: Vec<Puzzle>,
    awaits_hand: bool,
}

impl From<&Check> for StoredTally {
    fn from(check: &Check) -> Self {
        let Check { tally, awaits_hand } = check.clone();
        let Tally { right, marked, for_review } = tally;
        StoredTally { right, marked, for_review, awaits_hand }
    }
}

impl StoredTally {
    pub fn restore(self) -> Option<Check> {
        let StoredTally { right, marked, for_review, awaits_hand } = self;
        let tally = Tally { right, marked, for_review };
        (right <= marked).then_some(Check { tally, awaits_hand })
    }
}
