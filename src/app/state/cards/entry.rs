//! Filling the table from the keypad or a keyboard, a card or a digit at a time.

use std::rc::Rc;

use super::{
    hand_editor::{HandEditor, Typing},
    table::{Card, Slot, Table},
};
use crate::{
    app::state::{field::read_number, games::Games},
    cards::{Game, GameKind, Number, check_card, check_target},
};

/// The longest number within the limits is `-99999/99998`.
const LONGEST_ENTRY: usize = 12;
const COUNTDOWN_TARGET_DIGITS: usize = 3;

/// One key of a pad.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Rank(u8),
    Tile(i32),
    /// Makes the next card red, or black again.
    Red,
    /// Turns the pad to digits.
    AnyNumber,
    /// A digit, or one of `- / .`, of a number being entered.
    Digit(char),
    /// A keyboard's digit in a game of small cards, where it is a card unless more follow.
    CardDigit(u8),
    /// A keyboard's space or comma.
    Gap,
    Enter,
    Backspace,
    Focus(Slot),
}

/// Which keys are under the thumb.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pad {
    Ranks,
    /// 1 to 10, for children who have not met an ace.
    SmallRanks,
    SignedRanks {
        is_red: bool,
    },
    Tiles,
    /// 0 to 9, each a number of its own.
    SingleDigits,
    /// Any number, digit by digit.
    Number {
        is_whole: bool,
    },
}

impl HandEditor {
    /// On a finished hand the pad is the next hand's, which is in the chosen game.
    pub fn pad(&self, chosen: &Game) -> Pad {
        let cursor = self.cursor(chosen);
        let game = if cursor.is_some() { self.table.game(chosen) } else { *chosen };
        // Krypto's target is a card like the others.
        let needs_digits = cursor == Some(Slot::Target) && game.kind != GameKind::Krypto;
        match game.kind {
            _ if needs_digits || self.entry.is_some() => Pad::Number { is_whole: game.rules.whole },
            GameKind::Countdown => Pad::Tiles,
            GameKind::MakeTen => Pad::SingleDigits,
            GameKind::FirstSums => Pad::SmallRanks,
            _ if game.red_is_negative => Pad::SignedRanks { is_red: self.is_red },
            _ => Pad::Ranks,
        }
    }

    pub(super) fn press(&mut self, key: Key, games: &mut Rc<Games>) {
        let typing = std::mem::take(&mut self.typing);
        self.refusal = None;
        match key {
            Key::Rank(rank) => {
                if self.finish_number(games) {
                    self.place_rank(rank, games);
                }
                self.typing.is_spaced = typing.is_spaced;
            }
            Key::Tile(number) => self.place(Card::Number(number.into()), games),
            Key::Red => self.is_red = !self.is_red,
            Key::AnyNumber => self.start_number(&games.game()),
            Key::Digit(sign) => self.add_digit(sign, games),
            Key::CardDigit(digit) => self.type_card_digit(digit, typing, games),
            Key::Gap if self.pending().is_some() => _ = self.finish_number(games),
            Key::Gap => self.end_word(typing, games),
            Key::Enter if self.pending().is_some() => _ = self.finish_number(games),
            Key::Enter => self.leave_number(),
            Key::Backspace => self.backspace(&games.game()),
            Key::Focus(slot) => self.choose_slot(slot, games),
        }
    }

    fn place_rank(&mut self, rank: u8, games: &mut Rc<Games>) {
        self.place(if self.is_red { Card::Red(rank) } else { Card::Rank(rank) }, games);
    }

    fn place(&mut self, card: Card, games: &mut Rc<Games>) {
        let chosen = games.game();
        let (mut table, slot) = match self.cursor(&chosen) {
            Some(slot) => (self.table.clone(), slot),
            None => (Table::default(), Slot::Card(0)),
        };
        let game = table.game(&chosen);
        match slot {
            Slot::Card(at) => _ = table.cards.splice(at..table.cards.len().min(at + 1), [card]),
            Slot::Target if game.target.is_none() => table.dealt_target = Some(card.value(&game)),
            Slot::Target => match &mut table.own_game {
                Some(own) => own.target = Some(card.value(&game)),
                None => Rc::make_mut(games).set_target(card.value(&game)),
            },
        }
        self.lay(table);
    }

    fn choose_slot(&mut self, slot: Slot, games: &mut Rc<Games>) {
        if self.finish_number(games) {
            let is_filled = !matches!(slot, Slot::Card(at) if at >= self.table.cards.len());
            self.focus = Some(slot).filter(|_| is_filled && self.focus != Some(slot));
            self.entry = None;
        }
    }

    fn start_number(&mut self, chosen: &Game) {
        if self.cursor(chosen).is_none() {
            self.lay(Table::default());
        }
        self.entry.get_or_insert_default();
    }

    fn leave_number(&mut self) {
        self.entry = None;
        self.focus.take_if(|slot| *slot == Slot::Target);
    }

    fn add_digit(&mut self, sign: char, games: &mut Rc<Games>) {
        let chosen = games.game();
        self.start_number(&chosen);
        let is_countdown_target = self.table.game(&chosen).kind == GameKind::Countdown
            && self.cursor(&chosen) == Some(Slot::Target);
        let entry = self.entry.get_or_insert_default();
        match sign {
            '-' if entry.starts_with('-') => _ = entry.remove(0),
            '-' => entry.insert(0, '-'),
            _ if entry.len() < LONGEST_ENTRY => entry.push(sign),
            _ => {}
        }
        if is_countdown_target && entry.len() == COUNTDOWN_TARGET_DIGITS {
            self.finish_number(games);
        }
    }

    /// Places the number being entered, if there is one. False if it was refused.
    fn finish_number(&mut self, games: &mut Rc<Games>) -> bool {
        let Some(entry) = self.pending() else { return true };
        let game = self.table.game(&games.game());
        let read = match self.cursor(&games.game()) {
            Some(Slot::Target) => read_number(entry, game.rules, check_target),
            _ => read_number(entry, game.rules, check_card),
        };
        match read {
            Ok(number) => self.place(Card::worth(number, &game), games),
            Err(error) => self.refusal = Some(error),
        }
        self.refusal.is_none()
    }

    /// A digit is a card at once, so that `3388` needs no spaces. A 0 makes the ace before it a
    /// ten, and in a hand that is being typed with spaces, 1 to 3 make it a picture card.
    fn type_card_digit(&mut self, digit: u8, mut typing: Typing, games: &mut Rc<Games>) {
        let makes_picture = typing.is_spaced && typing.word == "1" && digit <= 3;
        let raises_ace = typing.word.ends_with('1') && (digit == 0 || makes_picture);
        match typing.places.last().and_then(|at| self.table.cards.get_mut(*at)) {
            // Changed where it lies, so that to Undo the two keystrokes are one card.
            Some(Card::Rank(ace) | Card::Red(ace)) if raises_ace && *ace == 1 => *ace = 10 + digit,
            _ => {
                let place = match self.cursor(&games.game()) {
                    Some(Slot::Card(at)) if self.focus.is_none() => at,
                    Some(Slot::Card(at)) => {
                        typing = Typing { is_spaced: true, ..Typing::default() };
                        at
                    }
                    _ => {
                        typing = Typing::default();
                        0
                    }
                };
                self.place_rank(if digit == 0 { 10 } else { digit }, games);
                typing.places.push(place);
            }
        }
        typing.word.push((b'0' + digit).into());
        self.typing = typing;
    }

    /// A space shows that the digits before it were one number, unless they were a whole hand.
    fn end_word(&mut self, typing: Typing, games: &mut Rc<Games>) {
        let game = self.table.game(&games.game());
        let placed = typing.places.len();
        if let Some(first) = self.table.cards.len().checked_sub(placed)
            && (2..game.size).contains(&placed)
            && typing.places[0] == first
            && let Ok(size) = typing.word.parse::<i32>()
        {
            let is_red = matches!(self.table.cards[first], Card::Red(_));
            let number = Number::from(if is_red { -size } else { size });
            self.table.cards.splice(first.., [Card::worth(number, &game)]);
            self.past.truncate(self.past.len().saturating_sub(placed - 1));
        }
        self.typing.is_spaced = true;
    }

    fn backspace(&mut self, chosen: &Game) {
        if self.entry.as_mut().and_then(String::pop).is_some() {
            return;
        }
        let was_entering = self.entry.take().is_some();
        let mut table = self.table.clone();
        let game = table.game(chosen);
        table.cards.truncate(game.size);
        let awaits_target = table.is_full(chosen) && table.target(chosen).is_none();
        match self.focus.take() {
            Some(Slot::Card(at)) if !was_entering && at < table.cards.len() => {
                table.cards.remove(at);
            }
            Some(_) => return,
            None if was_entering && !awaits_target => return,
            None if game.target.is_none() && table.is_full(chosen) && !awaits_target => {
                table.dealt_target = None;
            }
            None => _ = table.cards.pop(),
        }
        self.lay(table);
    }
}
