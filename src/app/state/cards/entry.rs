//! Filling the table from the keypad, a card or a digit at a time.

use super::{Card, CardsTab, Panel, Preset, Slot};
use crate::{
    cards::{Number, check_card, check_target},
    text::Fault,
};

/// The longest number within the limits is `-99999/99998`.
const LONGEST_ENTRY: usize = 12;
const COUNTDOWN_TARGET_DIGITS: usize = 3;

impl CardsTab {
    /// The slot that the next key fills. `None` when it would start a new hand.
    pub fn cursor(&self) -> Option<Slot> {
        let next_card = (!self.table.is_full()).then_some(Slot::Card(self.table.cards.len()));
        self.focus.or(next_card).or(self.table.target.is_none().then_some(Slot::Target))
    }

    pub(super) fn cursor_or_new_hand(&mut self) -> Slot {
        self.cursor().unwrap_or_else(|| {
            self.remember_for_undo();
            self.table.clear();
            Slot::Card(0)
        })
    }

    pub(super) fn place(&mut self, card: Card) {
        if self.focus.is_some() {
            self.remember_for_undo();
        }
        match self.cursor_or_new_hand() {
            Slot::Card(at) => {
                self.table.cards.splice(at..self.table.cards.len().min(at + 1), [card]);
            }
            Slot::Target => {
                let target = Some(self.table.value(card));
                if self.table.preset == Preset::TwentyFour && target != self.table.target {
                    self.table.preset = Preset::Custom;
                }
                self.table.target = target;
            }
        }
        (self.focus, self.entry) = (None, None);
        self.open_digits_for_target();
    }

    /// Krypto's target is a card like the others; any other is entered in digits.
    pub(super) fn open_digits_for_target(&mut self) {
        if self.cursor() == Some(Slot::Target) && self.table.preset != Preset::Krypto {
            self.entry.get_or_insert_default();
        }
    }

    pub(super) fn set_focus(&mut self, slot: Slot) {
        if self.panel != Panel::Keys {
            self.show_panel(Panel::Keys);
        }
        if self.entry.as_ref().is_some_and(|entry| !entry.is_empty()) {
            self.enter_number();
        }
        if self.refusal.is_none() {
            let is_filled = !matches!(slot, Slot::Card(at) if at >= self.table.cards.len());
            self.focus = Some(slot).filter(|_| is_filled && self.focus != Some(slot));
            self.entry = None;
            self.open_digits_for_target();
        }
    }

    pub(super) fn start_number(&mut self) {
        self.cursor_or_new_hand();
        self.entry.get_or_insert_default();
    }

    pub(super) fn add_digit(&mut self, sign: char) {
        self.start_number();
        let in_countdown_target =
            self.table.preset == Preset::Countdown && self.cursor() == Some(Slot::Target);
        let entry = self.entry.get_or_insert_default();
        match sign {
            '-' if entry.starts_with('-') => _ = entry.remove(0),
            '-' => entry.insert(0, '-'),
            _ if entry.len() < LONGEST_ENTRY => entry.push(sign),
            _ => {}
        }
        if in_countdown_target && entry.len() == COUNTDOWN_TARGET_DIGITS {
            self.enter_number();
        }
    }

    pub(super) fn enter_number(&mut self) {
        let Some(entry) = self.entry.take().filter(|entry| !entry.is_empty()) else {
            self.focus = self.focus.filter(|slot| *slot != Slot::Target);
            return self.open_digits_for_target();
        };
        let check = if self.cursor() == Some(Slot::Target) { check_target } else { check_card };
        match entry
            .parse()
            .and_then(|number: Number| check(number, self.table.rules).map(|()| number))
        {
            Ok(number) => self.place(self.table.card_worth(number)),
            Err(fault) => {
                self.refusal = Some(fault.about(&entry));
                self.entry = Some(entry);
            }
        }
    }

    pub(super) fn backspace(&mut self) {
        if self.entry.as_mut().and_then(String::pop).is_some() {
            return;
        }
        let awaits_target = self.table.is_full() && self.table.target.is_none();
        let was_entering = self.entry.take().is_some();
        match self.focus.take() {
            Some(Slot::Card(at)) if !was_entering => _ = self.table.cards.remove(at),
            Some(_) => {}
            None if was_entering && !(awaits_target && self.table.preset != Preset::Krypto) => {}
            None if self.table.preset.deals_target() && self.table.is_full() && !awaits_target => {
                self.table.target = None;
            }
            None => _ = self.table.cards.pop(),
        }
        self.open_digits_for_target();
    }
}
