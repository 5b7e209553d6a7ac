//! Undo and Redo. Each tab has a history of its own changes, which holds the tab as it was before
//! each. Records only grow, and so are no part of it.

use std::rc::Rc;

use super::{Model, Part};
use crate::app::{
    state::{context::Effect, tab::Tab},
    words::Phrase,
};

/// A dozen hands of four cards.
const MOST_CHANGES: usize = 50;

#[derive(Clone, Debug, Default)]
pub struct UndoHistory {
    /// The latest last.
    pub(in crate::app::state) past: Vec<Rc<Model>>,
    /// What Undo has taken back, the latest last.
    pub(in crate::app::state) future: Vec<Rc<Model>>,
    last_effect: Effect,
}

impl UndoHistory {
    /// What the last change discarded.
    pub fn offer(&self) -> Option<Phrase> {
        match self.last_effect {
            Effect::Discard(what) => Some(what),
            Effect::Change | Effect::Typing | Effect::Amendment(_) => None,
        }
    }

    fn record(&mut self, before: Rc<Model>, effect: Effect) {
        self.future.clear();
        match effect {
            Effect::Amendment(count) if count <= self.past.len() => {
                return self.past.truncate(self.past.len() + 1 - count);
            }
            Effect::Typing if self.last_effect == Effect::Typing => {}
            _ => self.past.push(before),
        }
        self.past.drain(..self.past.len().saturating_sub(MOST_CHANGES));
        self.last_effect = effect;
    }
}

/// What can be changed on a tab.
fn parts_of(tab: Tab) -> &'static [Part] {
    match tab {
        Tab::Cards => &[Part::Cards, Part::Games],
        Tab::Calculator => &[Part::Calculator],
        Tab::Practice => &[Part::Practice, Part::Duel, Part::Games],
        Tab::Print => &[Part::Print, Part::Games],
    }
}

/// Choosing a card, asking for a hint and typing a draft make nothing that Undo should take back.
fn work_differs(tab: Tab, a: &Model, b: &Model) -> bool {
    parts_of(tab).iter().any(|&part| match part {
        Part::Cards => part.differs(a, b) && !a.cards.has_same_work(&b.cards),
        Part::Games => !a.games.has_same_settings(&b.games),
        _ => part.differs(a, b),
    })
}

impl Model {
    /// This tab's.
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

    /// Without the large parts that Undo never puts back.
    pub(in crate::app::state) fn snapshot(&self) -> Rc<Model> {
        Rc::new(Model {
            undo_histories: Default::default(),
            records: Rc::default(),
            work: Default::default(),
            cache: Rc::default(),
            ..self.clone()
        })
    }

    /// Does something of the user's, and notes it in the history of the tab that it ends on.
    pub(super) fn change(&mut self, act: impl FnOnce(&mut Model) -> Effect) {
        let before = self.snapshot();
        let effect = act(self);
        let tab = self.tab();
        let is_touched = parts_of(tab).iter().any(|part| part.differs(&before, self));
        self.forget_outdated_undo(&before, Some(tab));
        match effect {
            Effect::Discard(_) if is_touched => self.undo_history_mut(tab).record(before, effect),
            _ if work_differs(tab, &before, self) => {
                self.undo_history_mut(tab).record(before, effect)
            }
            Effect::Change | Effect::Typing if is_touched => self.dismiss_undo(),
            _ => {}
        }
    }

    /// A tab's history ends when another tab or window changes its work, since Undo would take
    /// that back too.
    pub(in crate::app::state) fn forget_outdated_undo(&mut self, before: &Model, on: Option<Tab>) {
        for tab in Tab::EACH.into_iter().filter(|tab| Some(*tab) != on) {
            if work_differs(tab, before, self) {
                self.undo_histories[tab as usize] = Rc::default();
            }
        }
    }

    pub(super) fn dismiss_undo(&mut self) {
        self.undo_history_mut(self.tab()).last_effect = Effect::Change;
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

    /// It returns to the screen of the change, so that what comes back is in view.
    fn restore(&mut self, snapshot: &Model, present: &Model) {
        let tab = self.tab();
        parts_of(tab).iter().for_each(|part| part.copy(snapshot, self));
        self.places.show(snapshot.places.screen_of(tab));
        self.dismiss_undo();
        self.forget_outdated_undo(present, Some(tab));
        if tab == Tab::Practice {
            // Or stopping a sprint and taking that back would pause its clock.
            let away = self.now.milliseconds.saturating_sub(snapshot.now.milliseconds);
            self.tick(away.try_into().unwrap_or(u32::MAX));
        }
    }
}
