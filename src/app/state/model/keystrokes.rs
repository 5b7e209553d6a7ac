//! Where keystrokes and pasted text go: to the puzzle on the screen that is showing.

use super::{Action, Model};
use crate::app::state::{
    cards::Panel,
    keyboard::{ENTER, ESCAPE, stroke},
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
            _ if self.is_in_type() => self.action_in_type(sign),
            Tab::Cards => {
                let on_show = self.cards_on_show();
                let submit = on_show.ends_number(sign).then_some(Action::Submit);
                submit.or_else(|| on_show.action_for_key(sign))
            }
            Tab::Calculator => self
                .calculator
                .action_for_key(sign, &self.places.calculator)
                .map(Action::Calculator),
            Tab::Play => self.play_key(sign),
            Tab::Print => None,
        }
    }

    fn is_in_type(&self) -> bool {
        match self.tab() {
            Tab::Cards => self.places.cards.panel == Panel::Type,
            Tab::Calculator => self.places.calculator.is_typing,
            Tab::Play | Tab::Print => false,
        }
    }

    /// Handles a keystroke on the Type screen when its text field has lost focus or is not yet
    /// drawn.
    fn action_in_type(&self, sign: char) -> Option<Action> {
        let typed = self.draft().map_or("", |draft| &draft.text);
        match sign {
            ENTER => Some(Action::Submit),
            ESCAPE => Some(Action::Cancel),
            _ => (!sign.is_control()).then(|| Action::Type(format!("{typed}{sign}"))),
        }
    }
}
