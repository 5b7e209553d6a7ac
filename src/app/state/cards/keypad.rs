//! Filling the table from the keypad, a card or a digit at a time.

use super::{
    hand_editor::{Entry, HandEditor},
    table::{Card, Slot},
};
use crate::{
    app::state::{
        context::Effect,
        field::{Field, read_number},
        moment::Moment,
    },
    cards::{Game, GameKind, Number, Pieces, check_card, check_target},
    text::TextError,
};

/// The longest number within the limits is `-99999/99998`.
const LONGEST_NUMBER: usize = 12;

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
    Backspace,
    Focus(Slot),
}

impl Key {
    /// Any other key ends the number that is being entered.
    pub fn edits_number(self) -> bool {
        matches!(self, Key::AnyNumber | Key::Digit(_) | Key::Backspace)
    }
}

/// Which set of keys the keypad shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pad {
    Ranks,
    /// 1 to 10, for children who have not met an ace.
    SmallRanks,
    SignedRanks {
        is_red: bool,
    },
    /// Krypto's 1 to 25.
    NumberCards,
    Tiles,
    /// 0 to 9, each a number of its own.
    SingleDigits,
    /// Any number, digit by digit. This pad stays until OK is pressed, so OK never disappears just
    /// before the user taps it.
    Number {
        is_whole: bool,
    },
}

impl HandEditor {
    pub fn pad(&self, chosen: &Game) -> Pad {
        let game = self.game_at_cursor(chosen);
        let target_is_a_card =
            game.target.is_none() && matches!(game.pieces(), Pieces::Cards | Pieces::NumberCards);
        let needs_digits = self.cursor(chosen) == Some(Slot::Target) && !target_is_a_card;
        if needs_digits || self.entry.number.is_some() {
            return Pad::Number { is_whole: game.rules.whole };
        }
        match game.pieces() {
            Pieces::NumberCards => Pad::NumberCards,
            Pieces::Tiles => Pad::Tiles,
            Pieces::Digits => Pad::SingleDigits,
            Pieces::Cards if game.red_is_negative => Pad::SignedRanks { is_red: self.entry.is_red },
            Pieces::Cards if game.kind == GameKind::FirstSums => Pad::SmallRanks,
            Pieces::Cards => Pad::Ranks,
        }
    }

    /// Parses the number being entered. `None` while it is blank.
    pub(super) fn read_number(&self, chosen: &Game) -> Option<Result<Number, TextError>> {
        let number = self.entry.number.as_ref().filter(|number| !number.is_blank())?;
        let is_target = self.cursor(chosen) == Some(Slot::Target);
        let check = if is_target { check_target } else { check_card };
        Some(read_number(&number.text, self.game_at_cursor(chosen).rules, check))
    }

    pub(super) fn put_number(&mut self, slot: Option<Slot>, number: Number, chosen: &mut Game) {
        let game = slot.map_or(*chosen, |_| self.table.game(chosen));
        self.table.put(slot, Card::worth(number, &game), chosen);
        self.entry = Entry { is_spaced: true, ..Entry::default() };
    }

    pub(super) fn press(&mut self, key: Key, chosen: &mut Game, now: Moment) -> Effect {
        match key {
            Key::Rank(rank) => self.put_rank(rank, chosen),
            Key::Tile(number) => self.put_number(self.cursor(chosen), number.into(), chosen),
            Key::Red => {
                self.entry.is_red = !self.entry.is_red;
                self.entry.word_slots.clear();
                self.entry.word.clear();
            }
            Key::AnyNumber => _ = self.entry.number.get_or_insert_default(),
            Key::Digit(sign) => {
                let effect = self.add_digit(sign, chosen);
                self.end_television_target(chosen);
                return effect;
            }
            Key::CardDigit(digit) => return self.type_card_digit(digit, chosen, now),
            Key::Gap => return self.end_word(chosen),
            Key::Backspace => self.backspace(chosen),
            Key::Focus(slot) => {
                let focus = Some(slot).filter(|slot| self.entry.focus != Some(*slot));
                self.entry = Entry { focus, ..Entry::default() };
            }
        }
        Effect::Change
    }

    pub(super) fn put_rank(&mut self, rank: u8, chosen: &mut Game) {
        let slot = self.cursor(chosen);
        let card = if self.entry.is_red { Card::Red(rank) } else { Card::Rank(rank) };
        let is_first = slot.is_none() || self.table.cards.is_empty();
        self.table.put(slot, card, chosen);
        self.entry = Entry { is_spaced: self.entry.is_spaced && !is_first, ..Entry::default() };
    }

    pub(super) fn add_digit(&mut self, sign: char, chosen: &Game) -> Effect {
        let effect = if sign == '-' { self.end_word(chosen) } else { self.reopen_word(chosen) };
        let mut text = self.entry.number.take().unwrap_or_default().text;
        match sign {
            '-' if text.starts_with('-') => _ = text.remove(0),
            '-' => text.insert(0, '-'),
            _ if text.len() < LONGEST_NUMBER => text.push(sign),
            _ => {}
        }
        self.entry.number = Some(Field::typing(&text));
        effect
    }

    /// Submits a Countdown target at its third digit, since all its targets have three. The next
    /// key then enters a tile.
    fn end_television_target(&mut self, chosen: &mut Game) {
        let is_target = self.cursor(chosen) == Some(Slot::Target)
            && self.table.game(chosen).pieces() == Pieces::Tiles;
        if let Some(Ok(target)) = self.read_number(chosen).filter(|_| is_target)
            && target >= 100.into()
        {
            self.put_number(Some(Slot::Target), target, chosen);
        }
    }

    fn backspace(&mut self, chosen: &Game) {
        if let Some(number) = &mut self.entry.number
            && number.text.pop().is_some()
        {
            number.is_submitted = false;
            return;
        }
        let (focus, cursor, game) =
            (self.focus(chosen), self.cursor(chosen), self.table.game(chosen));
        let Entry { number, is_spaced, .. } = std::mem::take(&mut self.entry);
        self.entry.is_spaced = is_spaced;
        let awaits_target = self.table.is_full(chosen) && self.table.target(chosen).is_none();
        match focus {
            // Backspace on an empty number closes the digit pad and removes no card.
            _ if number.is_some() && !awaits_target => {}
            Some(Slot::Card(at)) => self.table.remove(at),
            Some(Slot::Target) => {}
            None if cursor.is_none() && game.target.is_none() => self.table.dealt_target = None,
            None => {
                self.table.cards.truncate(game.size);
                if let Some(last) = self.table.cards.len().checked_sub(1) {
                    self.table.remove(last);
                }
            }
        }
    }
}
