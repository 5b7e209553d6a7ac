//! Records which answers the user has seen. It looks at what the screen shows rather than at which
//! keys were pressed, so no route to an answer is missed.

use std::rc::Rc;

use super::Model;
use crate::{
    app::state::{play::duel::Phase, seen::Sighting, tab::Tab},
    cards::{Puzzle, Reach},
};

impl Model {
    pub(super) fn note_sightings(&mut self) {
        let now_ms = self.now.milliseconds;
        for sighting in self.sightings() {
            if self.seen.is_news(&sighting, now_ms) {
                Rc::make_mut(&mut self.seen).note(sighting, now_ms);
            }
        }
    }

    fn sightings(&self) -> Vec<Sighting> {
        let in_passing = |puzzle: Puzzle| Sighting::of(&puzzle, false);
        if let Some(screen) = self.level_screen() {
            return Vec::from_iter(self.calculator.sighting(&screen));
        }
        match self.tab() {
            // Solutions shown in marking are for the person who marks, so they do not count as
            // seen.
            Tab::Cards if self.is_marking() => Vec::new(),
            Tab::Cards => Vec::from_iter(self.answered_in_cards().map(in_passing)),
            Tab::Play => match self.duel_in_play() {
                Some(duel) if matches!(duel.phase, Phase::Settled(_)) => {
                    vec![in_passing(duel.table.puzzle())]
                }
                _ => self.play.sightings(self.places.play, self.games.game(), &self.work),
            },
            // A worksheet's answer key is for the teacher and sits below the questions, so it does
            // not count as seen.
            Tab::Print | Tab::Calculator => Vec::new(),
        }
    }

    fn answered_in_cards(&self) -> Option<Puzzle> {
        let (on_show, hides) = (self.cards_on_show(), self.hides_answers());
        if let Some(targets) = on_show.targets {
            let is_made =
                matches!(self.work.targets()?.get(targets.selected?), Some(Reach::Made(_)));
            return targets
                .selected_puzzle()
                .filter(|_| is_made && (!hides || targets.is_revealed));
        }
        let (report, disclosure) = (self.work.cards()?, &on_show.disclosure);
        let has_answer = report.first.is_some() || report.nearest.is_some();
        let is_shown = !hides || disclosure.is_revealed || disclosure.hints > 0;
        on_show.puzzle?.ok().filter(|_| has_answer && is_shown)
    }
}
