//! Filling the table from a keyboard. Each keystroke is mapped to a key of the on-screen keypad.
//!
//! In a game of small cards a digit is a card at once, so that `3388` needs no spaces. A space
//! shows that the digits before it were one number: `12` is two cards until `12 ` makes it a
//! queen. From then on the hand is known to be spaced, and each further digit of a word rewrites
//! its card, so `2 3 4 25` ends in a 2 and then in a 25. After a pause, a digit that
//! follows a whole hand begins the next.

use super::{
    hand_editor::{Entry, HandEditor},
    keypad::{Key, Pad},
    marking,
    on_show::OnShow,
    screen::Panel,
    tab::Action,
    table::{Card, Slot},
};
use crate::{
    app::state::{
        self,
        context::Effect,
        field::Field,
        keyboard::{BACKSPACE, ENTER, ESCAPE},
        moment::Moment,
    },
    cards::{Game, GameKind, Number},
};

/// The most digits that are read directly as a card. Longer input moves to the number field, which
/// can explain why a number is refused.
const LONGEST_CARD: usize = 4;
const PAUSE_MS: u64 = 1500;

impl OnShow {
    /// Whether a keystroke is the keypad's OK.
    pub fn ends_number(&self, stroke: char) -> bool {
        let has_digits = self.takes_cards && matches!(self.pad, Pad::Number { .. });
        let is_gap = matches!(stroke, ' ' | ',' | ';') && self.number.is_some();
        has_digits && (stroke == ENTER || is_gap)
    }

    pub fn action_for_key(&self, stroke: char) -> Option<state::Action> {
        match (self.panel, stroke) {
            (Panel::Question | Panel::Sheet | Panel::Targets, ESCAPE) => {
                Some(Action::Show(Panel::Keys).into())
            }
            (Panel::Question, _) if !self.takes_cards => {
                marking::Action::for_key(stroke).map(Into::into)
            }
            (Panel::Keys | Panel::Type | Panel::Question, _) => {
                self.key_for(stroke).map(Into::into)
            }
            (Panel::Sheet, _) => None,
            (Panel::Targets, _) => self.targets.as_ref()?.action_for_key(stroke).map(Into::into),
        }
    }

    fn key_for(&self, stroke: char) -> Option<Key> {
        let game = if self.cursor.is_some() { self.game } else { self.chosen };
        let digit_is_a_card = has_small_cards(game.kind) && !matches!(self.pad, Pad::Number { .. });
        Some(match (stroke, stroke.to_digit(10)) {
            (_, Some(digit)) if self.pad == Pad::SingleDigits => Key::Tile(digit as i32),
            (_, Some(digit)) if digit_is_a_card => Key::CardDigit(digit as u8),
            ('-', _) if digit_is_a_card && game.red_is_negative => Key::Red,
            ('0'..='9' | '/' | '.' | '-', _) => Key::Digit(stroke),
            (' ' | ',' | ';' | ENTER, _) => Key::Gap,
            (BACKSPACE, _) => Key::Backspace,
            ('=', _) if self.cursor == Some(Slot::Target) => Key::Gap,
            ('=', _) => Key::Focus(Slot::Target),
            ('a', _) => Key::Rank(1),
            ('t', _) => Key::Rank(10),
            ('j', _) => Key::Rank(11),
            ('q', _) => Key::Rank(12),
            ('k', _) => Key::Rank(13),
            _ => return None,
        })
    }
}

/// Whether a typed digit is a card at once. In the other games a card can be any number, so only a
/// space can end it.
fn has_small_cards(kind: GameKind) -> bool {
    match kind {
        GameKind::TwentyFour | GameKind::FirstSums | GameKind::Signed => true,
        GameKind::Countdown | GameKind::Krypto | GameKind::MakeTen | GameKind::Custom => false,
    }
}

impl HandEditor {
    pub(super) fn type_card_digit(&mut self, digit: u8, chosen: &mut Game, now: Moment) -> Effect {
        if self.cursor(chosen).is_none() && now.milliseconds > self.entry.typed_at + PAUSE_MS {
            self.entry = Entry { is_red: self.entry.is_red, ..Entry::default() };
        }
        let (earlier, sign) = (self.entry.clone(), char::from(b'0' + digit));
        let word = format!("{}{sign}", earlier.word);
        let effect = match earlier.word_slots.last() {
            Some(_) if earlier.is_spaced && word.len() > LONGEST_CARD => {
                self.add_digit(sign, chosen)
            }
            Some(&last) if earlier.is_spaced || word.ends_with("10") => {
                self.rewrite(last, if earlier.is_spaced { &word } else { "10" }, chosen);
                self.entry.word = word;
                Effect::Typing
            }
            _ => {
                let (cursor, is_replacing) = (self.cursor(chosen), self.focus(chosen).is_some());
                self.put_rank(if digit == 0 { 10 } else { digit }, chosen);
                let entry = &mut self.entry;
                (entry.word, entry.word_slots) = match cursor {
                    Some(Slot::Card(at)) => (word, [earlier.word_slots, vec![at]].concat()),
                    Some(Slot::Target) | None => (sign.into(), vec![0]),
                };
                entry.is_spaced |= is_replacing;
                if entry.word.len() == 1 { Effect::FirstKeystroke } else { Effect::Typing }
            }
        };
        self.entry.typed_at = now.milliseconds;
        effect
    }

    /// Whether the next digit could still change the last card, as `0` turns an ace into a 10.
    pub fn may_be_mid_card(&self) -> bool {
        self.entry.word.ends_with('1') && (!self.entry.is_spaced || self.entry.word == "1")
    }

    /// Whether `stroke` turns the ace that was just typed into a 10 or, in a spaced hand, into a
    /// picture card.
    pub(super) fn goes_on_with(&self, stroke: char, now: Moment) -> bool {
        let last = if self.entry.is_spaced { '3' } else { '0' };
        self.may_be_mid_card()
            && ('0'..=last).contains(&stroke)
            && now.milliseconds <= self.entry.typed_at + PAUSE_MS
    }

    /// Joins the digits typed since the last space into one card, unless they already form a whole
    /// hand.
    pub(super) fn end_word(&mut self, chosen: &Game) -> Effect {
        let word = std::mem::take(&mut self.entry.word);
        let slots = std::mem::take(&mut self.entry.word_slots);
        self.entry.is_spaced = true;
        if !(2..self.table.game(chosen).size).contains(&slots.len()) {
            return Effect::Change;
        }
        self.table.cards.truncate(slots[0] + 1);
        self.rewrite(slots[0], &word, chosen);
        Effect::Typing
    }

    /// Moves the digits just typed into the number field. For example, the `/` of `1/2` shows that
    /// the 1 was not an ace.
    pub(super) fn reopen_word(&mut self, chosen: &Game) -> Effect {
        if let Some(&first) = self.entry.word_slots.first()
            && self.entry.word_slots.len() < self.table.game(chosen).size
        {
            let sign = if matches!(self.table.cards[first], Card::Red(_)) { "-" } else { "" };
            self.entry.number = Some(Field::typing(&format!("{sign}{}", self.entry.word)));
            self.entry.focus = Some(Slot::Card(first));
        }
        self.end_word(chosen)
    }

    /// Replaces the card at `at` with the value of `digits`, keeping the card's colour.
    fn rewrite(&mut self, at: usize, digits: &str, chosen: &Game) {
        let game = self.table.game(chosen);
        if let (Some(card), Ok(size)) = (self.table.cards.get_mut(at), digits.parse::<i32>()) {
            let is_red = card.value(&game).is_negative();
            *card = match (u8::try_from(size), is_red) {
                (Ok(rank @ 1..=13), false) => Card::Rank(rank),
                (Ok(rank @ 1..=13), true) => Card::Red(rank),
                _ => Card::Number(Number::from(if is_red { -size } else { size })),
            };
        }
    }
}
