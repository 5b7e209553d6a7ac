//! The cards on the table and the rules in force: a puzzle that may be only partly entered.

use serde::{Deserialize, Serialize};

use crate::{
    cards::{DEFAULT_TARGET, MAX_NUMBERS, MIN_NUMBERS, Number, Puzzle, Rules, deck::rank_of},
    text::{TextError, fold},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Preset {
    TwentyFour,
    Countdown,
    Krypto,
    Custom,
}

impl Preset {
    pub const EACH: [Preset; 4] = [Self::TwentyFour, Self::Countdown, Self::Krypto, Self::Custom];

    /// Whether each hand comes with a target of its own.
    pub fn deals_target(self) -> bool {
        matches!(self, Preset::Countdown | Preset::Krypto)
    }
}

/// What J, Q and K are worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Faces {
    Ranked,
    Ten,
    One,
}

impl Faces {
    /// `text` with each J, Q and K written as what it is worth here. Words are left alone.
    pub(super) fn revalue(self, text: &str) -> String {
        let worth = match self {
            Faces::Ranked => return text.into(),
            Faces::Ten => "10",
            Faces::One => "1",
        };
        let folded = |sign: &char| fold(*sign).unwrap_or(' ');
        let signs: Vec<char> = text.chars().collect();
        let mut revalued = String::new();
        for run in signs.chunk_by(|a, b| a.is_alphabetic() == b.is_alphabetic()) {
            let is_cards = run.iter().all(|sign| "ajqkx".contains(folded(sign)));
            for sign in run {
                match folded(sign) {
                    'j' | 'q' | 'k' if is_cards => revalued.push_str(worth),
                    _ => revalued.push(*sign),
                }
            }
        }
        revalued
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Card {
    /// A playing card, whose worth the house rules decide.
    Rank(u8),
    Number(Number),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Table {
    pub preset: Preset,
    pub size: usize,
    pub rules: Rules,
    pub faces: Faces,
    pub cards: Vec<Card>,
    pub target: Option<Number>,
    /// The game to go back to, when its rules were relaxed for this hand.
    relaxed_from: Option<(Preset, Rules)>,
}

impl Default for Table {
    fn default() -> Self {
        Table::empty(Preset::TwentyFour)
    }
}

impl Table {
    pub fn empty(preset: Preset) -> Table {
        let (size, whole, subset) = match preset {
            Preset::TwentyFour | Preset::Custom => (4, false, false),
            Preset::Countdown => (6, true, true),
            Preset::Krypto => (5, true, false),
        };
        let target = (!preset.deals_target()).then(|| DEFAULT_TARGET.into());
        Table {
            preset,
            size,
            rules: Rules { whole, subset, ..Rules::default() },
            faces: Faces::Ranked,
            cards: Vec::new(),
            target,
            relaxed_from: None,
        }
    }

    pub fn holding(puzzle: &Puzzle, faces: Faces) -> Table {
        let (size, rules, target) = (puzzle.numbers().len(), puzzle.rules(), Some(puzzle.target()));
        let fits = |table: &Table| {
            (table.size, table.rules, table.faces) == (size, rules, faces)
                && (table.preset.deals_target() || table.target == target)
        };
        let table = Preset::EACH
            .into_iter()
            .map(Table::empty)
            .find(fits)
            .unwrap_or(Table { faces, ..Table::empty(Preset::Custom) });
        let cards = puzzle.numbers().iter().map(|number| table.card_worth(*number)).collect();
        Table { size, rules, target, cards, ..table }
    }

    pub fn value(&self, card: Card) -> Number {
        match (card, self.faces) {
            (Card::Number(number), _) => number,
            (Card::Rank(11..), Faces::Ten) => 10.into(),
            (Card::Rank(11..), Faces::One) => 1.into(),
            (Card::Rank(rank), _) => i32::from(rank).into(),
        }
    }

    /// A playing card where one is worth `number`, except in Countdown, which has tiles.
    pub fn card_worth(&self, number: Number) -> Card {
        let playing = rank_of(number).map(Card::Rank).filter(|card| self.value(*card) == number);
        playing.filter(|_| self.preset != Preset::Countdown).unwrap_or(Card::Number(number))
    }

    pub fn is_full(&self) -> bool {
        self.cards.len() == self.size
    }

    /// `None` until everything is entered.
    pub fn puzzle(&self) -> Option<Result<Puzzle, TextError>> {
        let numbers = self.cards.iter().map(|card| self.value(*card)).collect();
        self.target
            .filter(|_| self.is_full())
            .map(|target| Puzzle::new(numbers, target, self.rules))
    }

    pub(super) fn set_rules(&mut self, rules: Rules) {
        (self.preset, self.rules, self.relaxed_from) = (Preset::Custom, rules, None);
    }

    pub(super) fn relax(&mut self, rules: Rules) {
        self.relaxed_from.get_or_insert((self.preset, self.rules));
        (self.preset, self.rules) = (Preset::Custom, rules);
    }

    pub(super) fn clear(&mut self) {
        (self.preset, self.rules) = self.relaxed_from.take().unwrap_or((self.preset, self.rules));
        self.cards.clear();
        if self.preset.deals_target() {
            self.target = None;
        }
    }

    pub(super) fn is_sound(&self) -> bool {
        let is_card = |card: &Card| matches!(card, Card::Rank(1..=13) | Card::Number(_));
        (MIN_NUMBERS..=MAX_NUMBERS).contains(&self.size)
            && self.cards.len() <= self.size
            && self.cards.iter().all(is_card)
    }
}
