//! Where keystrokes and pasted text go: to the puzzle on the screen that is showing.

use super::{Action, Model};
use crate::app::state::{
    calculator::{
        self, Screen,
        editor::{Key, Pad},
    },
    keyboard::{BACKSPACE, ESCAPE, stroke},
    place::Tab,
};

impl Model {
    /// The action for a `KeyboardEvent.key`.
    pub fn action_for_key(&self, key: &str) -> Option<Action> {
        let sign = stroke(key)?;
        if self.places.sheet.is_some() {
            return (sign == ESCAPE).then_some(Action::CloseSheet);
        }
        match self.tab() {
            Tab::Cards => self.cards_on_show().action_for_key(sign).map(Action::Cards),
            Tab::Calculator => self.calculator_key(sign).map(Action::Calculator),
            Tab::Practice => self.practice_key(sign),
            Tab::Print => None,
        }
    }

    /// The action for text pasted outside any field.
    pub fn action_for_paste(&self, text: String) -> Option<Action> {
        match self.tab() {
            _ if self.places.sheet.is_some() => None,
            Tab::Cards => Some(Action::Cards(self.cards_on_show().action_for_paste(text))),
            Tab::Calculator => Some(Action::Calculator(calculator::Action::Type(text))),
            Tab::Practice | Tab::Print => None,
        }
    }

    fn calculator_key(&self, sign: char) -> Option<calculator::Action> {
        use calculator::Action::{Show, Undo};
        let key = match sign {
            BACKSPACE => Key::Backspace,
            '\n' => Key::Solve,
            ' ' | ',' => Key::Next,
            '>' if self.calculator.editor.draft.starts_with(char::is_alphabetic) => {
                Key::Letter(sign)
            }
            '>' | '=' => Key::Sign('⇒'),
            '0'..='9' | '+' | '-' | 'x' | '/' | '^' => Key::Sign(sign),
            _ => Key::Letter(sign.to_ascii_uppercase()),
        };
        match (self.calculator.screen, key) {
            (Screen::Try, Key::Backspace) => Some(Undo),
            (Screen::Try | Screen::Type, _) if sign == ESCAPE => Some(Show(Screen::Answer)),
            (Screen::Edit, _) if sign == ESCAPE => {
                Some(calculator::Action::Key(Key::Show(Pad::Main)))
            }
            (Screen::Edit, _) => Some(calculator::Action::Key(key)),
            (Screen::Find, Key::Letter(_)) => None,
            (Screen::Find, _) => Some(calculator::Action::Key(key)),
            _ => None,
        }
    }
}
