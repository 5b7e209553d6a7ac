//! Undo and Redo. Each tab has its own history, which holds a snapshot from before each change.
//! Records only grow, so Undo leaves them alone.

use std::rc::Rc;

use super::{Model, Part};
use crate::{
    app::{
        state::{context::Effect, tab::Tab},
        words::Phrase,
    },
    cards::{Game, GameKind},
};

/// How many changes Undo remembers: about twelve hands, entered card by card.
const MOST_CHANGES: usize = 50;

#[derive(Clone, Debug, Default)]
pub struct UndoHistory {
    /// The model before each change, oldest first.
    pub(in crate::app::state) past: Vec<Rc<Model>>,
    /// The states that Redo can restore, with the next one last.
    pub(in crate::app::state) future: Vec<Rc<Model>>,
    offer: Option<Phrase>,
    /// Whether the last action was typing that changed something.
    is_typing: bool,
}

impl UndoHistory {
    /// The message to show with the offer of Undo, if the last change discarded something.
    pub fn offer(&self) -> Option<Phrase> {
        self.offer
    }

    pub fn has_same_changes(&self, other: &UndoHistory) -> bool {
        self.past.iter().map(Rc::as_ptr).eq(other.past.iter().map(Rc::as_ptr))
    }

    fn record(&mut self, before: Rc<Model>, effect: Effect) {
        let (is_new, offer) = match effect {
            Effect::Change | Effect::FirstKeystroke => (true, None),
            Effect::Typing => (!self.is_typing, None),
            Effect::PartOfLast => (false, self.offer),
            Effect::Discard(what) => (true, Some(what)),
        };
        if is_new {
            self.past.push(before);
            self.past.drain(..self.past.len().saturating_sub(MOST_CHANGES));
        }
        self.future.clear();
        self.offer = offer;
        self.is_typing = matches!(effect, Effect::FirstKeystroke | Effect::Typing);
    }
}

/// The parts of the model that a tab can change, and that its Undo restores.
fn parts_of(tab: Tab) -> &'static [Part] {
    match tab {
        Tab::Cards => &[Part::Cards, Part::Sheet, Part::Games],
        Tab::Calculator => &[Part::Calculator],
        Tab::Play => &[Part::Play, Part::Duel, Part::Games],
        Tab::Print => &[Part::Print, Part::Games],
    }
}

/// Whether `part` differs in a way that deserves an Undo step. In Cards, selecting a card, asking
/// for a hint and typing a draft do not.
fn has_other_work(part: Part, a: &Model, b: &Model) -> bool {
    match part {
        Part::Cards => part.differs(a, b) && !a.cards.has_same_work(&b.cards),
        Part::Sheet => part.differs(a, b) && !a.cards.sheet.has_same_work(&b.cards.sheet),
        Part::Games => !a.games.has_same_settings(&b.games),
        _ => part.differs(a, b),
    }
}

impl Model {
    /// The undo history of the tab on screen.
    pub fn undo_history(&self) -> &UndoHistory {
        self.undo_history_of(self.tab())
    }

    pub(in crate::app::state) fn undo_history_of(&self, tab: Tab) -> &UndoHistory {
        &self.undo_histories[tab as usize]
    }

    pub(in crate::app::state) fn undo_history_mut(&mut self, tab: Tab) -> &mut UndoHistory {
        Rc::make_mut(&mut self.undo_histories[tab as usize])
    }

    pub fn can_undo(&self) -> bool {
        !self.undo_history().past.is_empty() || self.draft().is_some()
    }

    pub fn can_redo(&self) -> bool {
        !self.undo_history().future.is_empty()
    }

    /// A copy of the model for Undo. It leaves out records and caches, which Undo never restores.
    pub(in crate::app::state) fn snapshot(&self) -> Rc<Model> {
        Rc::new(Model {
            undo_histories: Default::default(),
            records: Rc::default(),
            seen: Rc::default(),
            work: Default::default(),
            cache: Rc::default(),
            findings: Rc::default(),
            ..self.clone()
        })
    }

    /// Runs a user action, and records it in the undo history of the tab that is on screen
    /// afterwards.
    pub(super) fn change(&mut self, act: impl FnOnce(&mut Model) -> Effect) {
        let before = self.snapshot();
        let effect = act(self);
        let tab = self.tab();
        let is_touched = parts_of(tab).iter().any(|part| part.differs(&before, self));
        let has_moved = before.places.screen_of(tab) != self.places.screen_of(tab);
        self.keep_out_of_undo(&before, Some(tab));
        let is_work = parts_of(tab).iter().any(|part| has_other_work(*part, &before, self));
        if is_work || (is_touched && matches!(effect, Effect::Discard(_))) {
            return self.undo_history_mut(tab).record(before, effect);
        }
        let history = self.undo_history_mut(tab);
        history.is_typing &= effect == Effect::Typing;
        // Withdraw the offer of Undo, because accepting it would now also undo this newer action.
        if (is_touched || has_moved) && effect != Effect::PartOfLast {
            history.offer = None;
        }
    }

    /// Stops tabs other than `on` from undoing what has changed since `before`. New game settings
    /// are copied into their snapshots, and a tab whose own work changed loses its history.
    pub(in crate::app::state) fn keep_out_of_undo(&mut self, before: &Model, on: Option<Tab>) {
        let games = GameKind::EACH.map(|kind| self.games.of(kind));
        let changed = games.into_iter().filter(|game| *game != before.games.of(game.kind));
        let changed: Vec<Game> = changed.collect();
        for tab in Tab::EACH.into_iter().filter(|tab| Some(*tab) != on) {
            if parts_of(tab).iter().any(|&it| it != Part::Games && has_other_work(it, before, self))
            {
                self.undo_histories[tab as usize] = Rc::default();
            } else if !changed.is_empty() {
                let UndoHistory { past, future, .. } = self.undo_history_mut(tab);
                for snapshot in past.iter_mut().chain(future) {
                    let games = Rc::make_mut(&mut Rc::make_mut(snapshot).games);
                    changed.iter().for_each(|game| games.adjust(*game));
                }
            }
        }
    }

    pub(super) fn dismiss_undo(&mut self) {
        let history = self.undo_history_mut(self.tab());
        history.offer = None;
        history.is_typing = false;
    }

    pub(super) fn undo(&mut self) {
        let present = self.snapshot();
        let earlier = if self.draft().is_some() && self.undo_history().offer().is_none() {
            let mut before_typing = (*present).clone();
            before_typing.close_field();
            Some(Rc::new(before_typing))
        } else {
            self.undo_history_mut(self.tab()).past.pop()
        };
        if let Some(earlier) = earlier {
            self.restore(&earlier, &present);
            self.undo_history_mut(self.tab()).future.push(present);
        }
    }

    pub(super) fn redo(&mut self) {
        if let Some(later) = self.undo_history_mut(self.tab()).future.pop() {
            let present = self.snapshot();
            self.restore(&later, &present);
            self.undo_history_mut(self.tab()).past.push(present);
        }
    }

    /// Restores a snapshot, including its screen and game, so that the user can see what came back.
    fn restore(&mut self, snapshot: &Model, present: &Model) {
        let tab = self.tab();
        parts_of(tab).iter().for_each(|part| part.copy(snapshot, self));
        self.places.show(snapshot.places.screen_of(tab));
        self.dismiss_undo();
        self.keep_out_of_undo(present, Some(tab));
        if tab == Tab::Play {
            // Run the clock for the time since the snapshot. Otherwise stopping a sprint and
            // undoing that would act as a pause.
            let away = self.now.milliseconds.saturating_sub(snapshot.now.milliseconds);
            self.tick(away.try_into().unwrap_or(u32::MAX));
        }
    }
}
