//! Reopening the app after a crash, while avoiding the screen that may have caused it.

use std::rc::Rc;

use super::Model;
use crate::app::{
    state::{context::Effect, tab::Tab},
    words::screens as t,
};

impl Model {
    /// Goes to a screen that shows no puzzle. The draft and the hand in Cards would still be shown
    /// there, so they are cleared, and Undo can restore them.
    pub(super) fn recover(&mut self) -> Effect {
        if self.draft().is_some() {
            self.close_field();
        }
        let was_visit = self.places.visit().is_some();
        self.places.leave_visit();
        match self.tab() {
            Tab::Cards if !was_visit && !self.is_marking() => {
                *Rc::make_mut(&mut self.cards).hand_mut(&self.places.cards, &self.games) =
                    Default::default();
            }
            // Print has no screen without a worksheet, so go to Cards.
            Tab::Print if !was_visit => self.places.tab = Tab::Cards,
            Tab::Cards | Tab::Calculator | Tab::Play | Tab::Print => {}
        }
        self.places.choose_tab(self.tab());
        Effect::Discard(t::PUT_ASIDE_AFTER_CRASH)
    }
}
