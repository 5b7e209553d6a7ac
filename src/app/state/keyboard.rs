//! A physical keyboard presses the same keys as a thumb does.

use super::{
    Action, Model, Tab,
    calculator::{
        self, Screen,
        editor::{Key, Pad},
    },
    cards::{self, Panel, Preset},
    practice::{self, board, duel},
};
use crate::cards::Op;

impl Model {
    /// The action for a `KeyboardEvent.key`, on the screen that is showing.
    pub fn action_for_key(&self, key: &str) -> Option<Action> {
        let mut signs = key.chars();
        let sign = match (key, signs.next(), signs.next()) {
            ("Enter", ..) => '\n',
            ("Backspace" | "Delete", ..) => BACKSPACE,
            ("Escape", ..) => ESCAPE,
            (_, Some(sign), None) => crate::text::fold(sign)?,
            _ => return None,
        };
        match self.tab() {
            Tab::Cards => self.cards_key(sign).map(Action::Cards),
            Tab::Calculator => self.calculator_key(sign).map(Action::Calculator),
            Tab::Practice => match self.duel_in_play() {
                Some(duel) => duel_key(duel, sign).map(Action::Duel),
                None => practice_key(sign).map(Action::Practice),
            },
            Tab::Print => None,
        }
    }

    fn cards_key(&self, sign: char) -> Option<cards::Action> {
        use cards::Action::*;
        let tab = &self.cards;
        // Only the 24 game has no number that needs two keystrokes, but for the ten.
        let by_rank = tab.table.preset == Preset::TwentyFour && tab.entry.is_none();
        Some(match sign {
            ESCAPE => ShowPanel(Panel::Keys),
            _ if tab.panel != Panel::Keys => return None,
            BACKSPACE => Backspace,
            '0' if by_rank => ZeroKey,
            '1' if by_rank => OneKey,
            '2'..='9' if by_rank => Rank(sign as u8 - b'0'),
            '0'..='9' | '/' | '.' | '-' => Digit(sign),
            '\n' | ' ' | ',' if tab.entry.is_some() => Enter,
            '=' => Focus(cards::Slot::Target),
            'a' => Rank(1),
            't' => Rank(10),
            'j' => Rank(11),
            'q' => Rank(12),
            'k' => Rank(13),
            _ => return None,
        })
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

const BACKSPACE: char = '\u{8}';
const ESCAPE: char = '\u{1b}';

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
