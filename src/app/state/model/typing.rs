//! Where keystrokes and pasted text go: to the puzzle on the screen that is showing.

use super::{Action, Model};
use crate::app::state::{
    calculator,
    keyboard::{ESCAPE, stroke},
    tab::Tab,
};

impl Model {
    /// The action for a `KeyboardEvent.key`.
    pub fn action_for_key(&self, key: &str) -> Option<Action> {
        let sign = stroke(key)?;
        if self.places.dialog.is_some() {
            return (sign == ESCAPE).then_some(Action::CloseDialog);
        }
        match self.tab() {
            Tab::Cards => self.cards_on_show().action_for_key(sign).map(Action::Cards),
            Tab::Calculator => self
                .calculator
                .action_for_key(sign, &self.places.calculator)
                .map(Action::Calculator),
            Tab::Practice => self.practice_key(sign),
            Tab::Print => None,
        }
    }

    /// The action for text pasted outside any field.
    pub fn action_for_paste(&self, text: String) -> Option<Action> {
        match self.tab() {
            _ if self.places.dialog.is_some() => None,
            Tab::Cards => Some(Action::Cards(self.cards_on_show().action_for_paste(text))),
            Tab::Calculator => Some(Action::Calculator(calculator::Action::Paste(text))),
            Tab::Practice | Tab::Print => None,
        }
    }
}
