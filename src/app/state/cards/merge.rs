//! Merges a backup's Cards tab into this device's.

use super::tab::CardsTab;
use crate::app::state::merge::take_if_untouched;

impl CardsTab {
    pub fn merge(&mut self, theirs: &CardsTab) {
        for (ours, theirs) in self.hands.iter_mut().zip(&theirs.hands) {
            take_if_untouched(ours, theirs);
        }
        self.visits.merge(&theirs.visits);
        self.sheet_mut().merge(&theirs.sheet);
    }
}
