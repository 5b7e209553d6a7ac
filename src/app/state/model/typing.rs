//! Where keystrokes and pasted text go: to the puzzle on the screen that is showing.

use super::{Action, Model};
use crate::{
    app::state::{
        calculator::{
            self, Screen,
            editor::{Key, Pad},
        },
        keyboard::{BACKSPACE, ESCAPE, stroke},
        place::Tab,
        practice::{self, board, duel},
    },
    cards::Op,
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
            Tab::Practice => match self.duel_in_play() {
                Some(duel) => duel_key(duel, sign).map(Action::Duel),
                None => practice_key(sign).map(Action::Practice),
            },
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

/// The keys 1 to 4 are the cards' places.
fn board_key(sign: char) -> Option<board::Action> {
    Some(match sign {
        '1'..='4' => board::Action::Card(sign as usize - '1' as usize),
        '+' => board::Action::Op(Op::Add),
        '-' => board::Action::Op(Op::Subtract),
        'x' => board::Action::Op(Op::Multiply),
        '/' => board::Action::Op(Op::Divide),
        BACKSPACE => board::Action::Undo,
        _ => return None,
    })
}

fn practice_key(sign: char) -> Option<practice::Action> {
    match sign {
        'h' => Some(practice::Action::Hint),
        'n' => Some(practice::Action::Next),
        _ => board_key(sign).map(practice::Action::Board),
    }
}

/// The near player has the left of the keyboard, and the far player the right.
fn duel_key(game: &duel::Duel, sign: char) -> Option<duel::Action> {
    use duel::{Action::*, Side::*};
    match sign {
        'a' => Some(Slap(Near)),
        's' => Some(Pass(Near)),
        'l' => Some(Slap(Far)),
        'k' => Some(Pass(Far)),
        'n' => Some(Deal),
        _ => Some(Board(game.answering()?, board_key(sign)?)),
    }
}
