//! Backups of everything that the user made or chose, and merging a backup from another device.
//! Where only one value can be kept, as with a setting, this device's wins.

use std::rc::Rc;

use super::{Model, Part};
use crate::app::state::{preferences::Preferences, records::Records};

/// A model with only the parts that go from one device to another.
#[derive(Debug)]
pub struct Backup(Model);

impl Backup {
    pub(in crate::app::state) fn model(&self) -> &Model {
        &self.0
    }
}

impl PartialEq for Backup {
    fn eq(&self, other: &Backup) -> bool {
        Part::changed(&self.0, &other.0).is_empty()
    }
}

impl Model {
    pub fn backup(&self) -> Backup {
        let mut model = Model::new(self.browser_language, 0);
        let parts = Part::EACH.into_iter().filter(|part| *part != Part::Places);
        parts.for_each(|part| part.copy(self, &mut model));
        Backup(model)
    }

    /// Whether the user has work worth backing up, which could not be quickly entered again.
    pub fn has_work_to_keep(&self) -> bool {
        *self.records != Records::default()
            || !self.calculator.played.levels.is_empty()
            || !self.cards.sheet.is_empty()
            || !self.print.own.own_text.is_empty()
    }

    pub(super) fn merge(&mut self, theirs: &Model) {
        let Preferences { language, theme, hide_answers } = self.preferences;
        self.preferences = Preferences {
            language: language.or(theirs.preferences.language),
            theme: theme.or(theirs.preferences.theme),
            hide_answers: hide_answers || theirs.preferences.hide_answers,
        };
        Rc::make_mut(&mut self.games).merge(&theirs.games);
        Rc::make_mut(&mut self.cards).merge(&theirs.cards);
        Rc::make_mut(&mut self.calculator).merge(&theirs.calculator);
        Rc::make_mut(&mut self.play).merge(&theirs.play);
        if self.duel.is_none() {
            self.duel = theirs.duel.clone();
        }
        let their_game = theirs.games.game();
        Rc::make_mut(&mut self.print).merge(&theirs.print, their_game, &mut self.places.print);
        Rc::make_mut(&mut self.records).merge(&theirs.records);
        Rc::make_mut(&mut self.seen).merge(&theirs.seen);
    }
}
