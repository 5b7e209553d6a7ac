//! Merges a backup's Calculator tab into this device's.

use std::rc::Rc;

use super::{
    progress::{GoalProgress, LevelProgress},
    tab::CalculatorTab,
};
use crate::app::state::merge::{merge_lists, take_if_untouched};

impl CalculatorTab {
    pub fn merge(&mut self, theirs: &CalculatorTab) {
        take_if_untouched(&mut self.finder, &theirs.finder);
        take_if_untouched(&mut self.editor, &theirs.editor);
        take_if_untouched(&mut self.revision, &theirs.revision);
        take_if_untouched(&mut self.own, &theirs.own);
        self.visits.merge(&theirs.visits);
        self.played.run_level = self.played.run_level.max(theirs.played.run_level);
        merge_lists(
            &mut self.played.levels,
            &theirs.played.levels,
            |ours, theirs| ours.is_in_same_level(theirs),
            |ours, theirs| Rc::make_mut(ours).merge(theirs),
        );
    }
}

impl LevelProgress {
    fn merge(&mut self, theirs: &LevelProgress) {
        self.is_from_link &= theirs.is_from_link;
        // Solutions are numbered by button order, so ticks carry over only if the order is the
        // same.
        let has_same_ways = self.level == theirs.level;
        for (ours, goal) in self.goals.iter_mut().zip(self.level.goals()) {
            let mut goals = theirs.goals.iter().zip(theirs.level.goals());
            match goals.find(|(_, their_goal)| *their_goal == goal) {
                Some((theirs, _)) if has_same_ways => ours.merge(theirs),
                Some((theirs, _)) => ours.is_won |= theirs.is_done(),
                None => {}
            }
        }
    }
}

impl GoalProgress {
    fn merge(&mut self, theirs: &GoalProgress) {
        take_if_untouched(self, theirs);
        take_if_untouched(&mut self.attempt, &theirs.attempt);
        self.is_won |= theirs.is_won;
        for (way, ticks) in &theirs.ticks {
            let ours = self.ticks.entry(*way).or_default();
            *ours = std::cmp::max_by_key(*ours, *ticks, |ticks| (ticks.rows, ticks.is_to_end));
        }
    }
}
