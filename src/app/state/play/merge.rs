//! Merges a backup's Play tab into this device's. Of two tries at one set, the one with more
//! progress is kept. A backup's daily round replaces ours only if ours has no moves.

use super::{
    mode::{Mode, SetName},
    set::Set,
    tab::PlayTab,
};
use crate::app::state::merge::{merge_lists, take_if_untouched};

impl PlayTab {
    pub fn merge(&mut self, theirs: &PlayTab) {
        take_if_untouched(&mut self.start, &theirs.start);
        take_if_untouched(&mut self.grade, &theirs.grade);
        take_if_untouched(&mut self.timer, &theirs.timer);
        take_if_untouched(&mut self.sprint, &theirs.sprint);
        take_if_untouched(&mut self.countdown_settings, &theirs.countdown_settings);
        merge_lists(&mut self.rounds, &theirs.rounds, |ours, theirs| ours.0 == theirs.0, |_, _| {});
        theirs.sets.iter().for_each(|set| self.merge_set(set));

        // The score, round and tiles of a non-daily Countdown game belong together, so all come
        // from one device.
        let has_free_game = !self.earlier_points.is_empty()
            || self.tile_entry.is_some()
            || self.countdowns.iter().any(|round| round.place() == Mode::Countdown);
        let mut rounds = theirs.countdowns.clone();
        if has_free_game {
            rounds.retain(|round| round.place() != Mode::Countdown);
        } else {
            self.earlier_points.clone_from(&theirs.earlier_points);
            self.show_at_ms = theirs.show_at_ms;
            self.tile_entry.clone_from(&theirs.tile_entry);
        }
        merge_lists(
            &mut self.countdowns,
            &rounds,
            |ours, theirs| ours.place() == theirs.place(),
            |ours, theirs| {
                if !ours.has_moved() && theirs.has_moved() {
                    ours.clone_from(theirs);
                }
            },
        );
    }

    fn merge_set(&mut self, theirs: &Set) {
        let progress = |set: &Set| (set.is_under_way(), set.results_so_far().len());
        let is_numbered = matches!(theirs.name, SetName::Shared(_));
        let is_it = |set: &Set| match theirs.name {
            SetName::Shared(_) => {
                matches!(set.name, SetName::Shared(_)) && set.hands == theirs.hands
            }
            SetName::Daily(_)
            | SetName::Drill(_)
            | SetName::FromCards
            | SetName::Missed
            | SetName::Worksheet => set.name == theirs.name,
        };
        let is_renamed = is_numbered && self.set(theirs.name).is_some();
        let name = if is_renamed { self.next_shared_name() } else { theirs.name };
        match self.sets.iter_mut().find(|set| is_it(set)) {
            Some(ours) if progress(theirs) > progress(ours) => {
                *ours = Set { name: ours.name, ..theirs.clone() }
            }
            Some(_) => {}
            None => self.sets.push(Set { name, ..theirs.clone() }),
        }
    }
}
