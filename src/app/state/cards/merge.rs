//! Merging in the tab of a backup.

use super::tab::CardsTab;
use crate::app::state::merge::{merge_lists, take_if_untouched};

impl CardsTab {
    pub fn merge(&mut self, theirs: &CardsTab) {
        for (ours, theirs) in self.hands.iter_mut().zip(&theirs.hands) {
            take_if_untouched(ours, theirs);
        }
        self.visits.merge(&theirs.visits);
        // Two tallies cannot be added, or importing twice would count each answer twice.
        take_if_untouched(&mut self.tally, &theirs.tally);
        merge_lists(&mut self.tally.for_review, &theirs.tally.for_review, PartialEq::eq, |_, _| {});
        self.awaits_hand |= theirs.awaits_hand;
    }
}
