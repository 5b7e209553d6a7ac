//! Keeps a model and a store in step, by four rules. Nothing is overwritten unread. A window
//! never writes old progress over new. What cannot be read is set aside. What a newer release
//! wrote is left alone.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    calculator, cards, duel,
    format::{Format, Unusable},
    games, places, play, preferences, print, records, seen, sheet,
};
use crate::app::state::{
    history::Arrival,
    model::{Action, Model, Part},
    moment::Moment,
    notice::Notice,
    tab::Tab,
};

pub struct Refused;

/// A browser's local storage, or a stand-in for it.
pub trait Store {
    fn read(&self, key: &str) -> Result<Option<String>, Refused>;
    fn write(&self, key: &str, value: &str) -> Result<(), Refused>;
    /// False only if the text is what it was when this was last asked. Every tap asks, so a store
    /// should answer without copying the text, if it can.
    fn may_have_changed(&self, _key: &str) -> bool {
        true
    }
}

pub(super) fn format_of(part: Part) -> &'static Format {
    match part {
        Part::Preferences => &preferences::FORMAT,
        Part::Sheet => &sheet::FORMAT,
        Part::Cards => &cards::FORMAT,
        Part::Calculator => &calculator::FORMAT,
        Part::Play => &play::FORMAT,
        Part::Duel => &duel::FORMAT,
        Part::Print => &print::FORMAT,
        Part::Records => &records::FORMAT,
        Part::Seen => &seen::FORMAT,
        Part::Games => &games::FORMAT,
        Part::Places => &places::FORMAT,
    }
}

pub struct StorageSync<S> {
    store: S,
    /// Each part's text as this window last read or wrote it. Different text in the store was
    /// written by another window.
    known: FxHashMap<Part, String>,
    unsaved: FxHashSet<Part>,
    /// Whether another window has advanced a game since the last tick. This window then skips a
    /// tick, or the game's clock would run at double speed.
    is_clock_elsewhere: bool,
    /// The storage problems that the user has already been told about.
    told: Vec<Notice>,
}

impl<S: Store> StorageSync<S> {
    pub fn load(store: S, model: &mut Model, now: Moment) -> Self {
        let mut storage = StorageSync::open(store, model);
        model.settle(now);
        storage.save(model);
        storage
    }

    /// Loads after a crash. What was on screen is put aside before anything is worked out from it.
    pub fn recover(store: S, model: &mut Model, now: Moment) -> Self {
        let mut storage = StorageSync::open(store, model);
        storage.apply(model, Action::Recover, now);
        storage
    }

    fn open(store: S, model: &mut Model) -> Self {
        let mut storage = StorageSync {
            store,
            known: FxHashMap::default(),
            unsaved: FxHashSet::default(),
            is_clock_elsewhere: false,
            told: Vec::new(),
        };
        for part in Part::EACH {
            let loaded = storage.read(part, model);
            storage.tell(loaded, model);
        }
        model.bring_drafts_into_view();
        storage
    }

    /// Applies an action, and saves the parts that it changed. Changes from other windows are read
    /// first, and a move is dropped if another window has since advanced that game.
    pub fn apply(&mut self, model: &mut Model, action: Action, now: Moment) {
        let on_screen = model.clone();
        self.take_up(model, now);
        let is_dropped = match action {
            Action::Tick(_) => std::mem::take(&mut self.is_clock_elsewhere),
            Action::Play(_) | Action::Duel(_) => !model.shows_same_play(&on_screen),
            _ => false,
        };
        if !is_dropped {
            let before = model.clone();
            model.apply(action, now);
            self.unsaved.extend(Part::changed(&before, model));
            // The Cards part is stored with its undo history, which can change even when the cards
            // do not.
            if !model
                .undo_history_of(Tab::Cards)
                .has_same_changes(before.undo_history_of(Tab::Cards))
            {
                self.unsaved.insert(Part::Cards);
            }
        }
        self.save(model);
    }

    pub fn arrive(&mut self, model: &mut Model, arrival: Arrival, now: Moment) {
        self.take_up(model, now);
        match arrival {
            Arrival::Link(link) => self.apply(model, Action::Open(link), now),
            Arrival::Return(place) => self.apply(model, Action::Return(place), now),
            Arrival::Reload(place, link) => {
                self.apply(model, Action::Return(place), now);
                // Storage has failed or holds another window's puzzle, so reopen this window's
                // puzzle from the URL.
                if model.link() != link {
                    self.apply(model, Action::Open(link), now);
                }
            }
        }
    }

    /// Reads the shared parts that other windows have stored. An unreadable part is not reported
    /// until this window has to save it.
    pub fn take_up(&mut self, model: &mut Model, now: Moment) {
        let before = model.clone();
        for part in Part::EACH.into_iter().filter(|part| part.is_shared()) {
            if let Some(text) = self.news_of(part)
                && format_of(part).restore(&text, model).is_ok()
            {
                self.known.insert(part, text);
            }
        }
        if !Part::changed(&before, model).is_empty() {
            model.keep_on_show(&before);
            if [Part::Play, Part::Duel].iter().any(|part| part.differs(&before, model)) {
                self.is_clock_elsewhere = true;
                model.stopwatch.lap(now);
            }
            model.keep_out_of_undo(&before, None);
            model.settle(now);
        }
    }

    fn news_of(&self, part: Part) -> Option<String> {
        let key = Some(format_of(part).key).filter(|key| self.store.may_have_changed(key))?;
        let stored = self.store.read(key).ok().flatten();
        stored.filter(|text| self.known.get(&part) != Some(text))
    }

    fn save(&mut self, model: &mut Model) {
        // Earlier versions stored the chosen game and the answers in the Cards part. If storage is
        // too full to save them in their own parts, Cards is not overwritten.
        let mut must_wait = false;
        for part in Part::EACH {
            if !self.unsaved.contains(&part) || (part == Part::Cards && must_wait) {
                continue;
            }
            let written = self.write(part, model);
            must_wait |=
                matches!(part, Part::Games | Part::Sheet) && written == Err(Notice::StorageFull);
            self.tell(written, model);
        }
    }

    fn write(&mut self, part: Part, model: &mut Model) -> Result<(), Notice> {
        let format = format_of(part);
        let stored = self.store.read(format.key).map_err(|Refused| Notice::StorageBlocked)?;
        if stored.is_some() && stored.as_ref() != self.known.get(&part) {
            // Another window wrote this part. Its records and sightings are merged with ours, and
            // anything else is read only to check that it may be overwritten.
            let mut theirs = model.clone();
            let read = self.read(part, &mut theirs);
            (model.records, model.seen) = (theirs.records, theirs.seen);
            match read {
                Err(Notice::StorageUnreadable) => self.tell(read, model),
                _ => read?,
            }
        }
        let text = format.seal(&(format.write)(model));
        if stored.as_ref() != Some(&text) {
            self.store.write(format.key, &text).map_err(|Refused| Notice::StorageFull)?;
        }
        self.known.insert(part, text);
        self.unsaved.remove(&part);
        Ok(())
    }

    /// Reads one part into the model. On `StorageUnreadable` the text has been copied to another
    /// storage name, so the original may be overwritten.
    fn read(&mut self, part: Part, model: &mut Model) -> Result<(), Notice> {
        let format = format_of(part);
        let stored = self.store.read(format.key).map_err(|Refused| Notice::StorageBlocked)?;
        let Some(text) = stored else { return Ok(()) };
        let before = model.clone();
        let outcome = match format.restore(&text, model) {
            Ok(version) if version < format.version => {
                self.unsaved.extend(Part::changed(&before, model).into_iter().chain([part]));
                Ok(())
            }
            Ok(_) => Ok(()),
            Err(Unusable::Newer) => return Err(Notice::StorageNewer),
            Err(Unusable::Unreadable) => {
                self.set_aside(format.key, &text).map_err(|Refused| Notice::StorageFull)?;
                self.unsaved.insert(part);
                Err(Notice::StorageUnreadable)
            }
        };
        self.known.insert(part, text);
        outcome
    }

    fn set_aside(&self, key: &str, text: &str) -> Result<(), Refused> {
        let mut number = 1;
        loop {
            let spare = format!("{key}.unreadable.{number}");
            match self.store.read(&spare)? {
                Some(earlier) if earlier != text => number += 1,
                _ => return self.store.write(&spare, text),
            }
        }
    }

    fn tell(&mut self, outcome: Result<(), Notice>, model: &mut Model) {
        if let Some(trouble) = outcome.err().filter(|trouble| !self.told.contains(trouble)) {
            self.told.push(trouble);
            model.notice = Some(trouble);
        }
    }
}
