//! Finds the hand that an answer's text states, wherever it stands.
//!
//! | Where | Examples |
//! |---|---|
//! | Before the answer | `3 3 8 8: …`, `3388 答：…`, `Cards 3 3 8 8 => …`, `3 3 8 8 8÷(…` |
//! | After it | `… with 3 3 8 8`, `…, cards: 3 3 8 8`, `…=24, 3 3 8 8` |
//! | In brackets | `… (cards 3 3 8 8)`, `[3, 3, 8, 8] …` |

mod before;
mod elsewhere;

use super::wrapping;
use crate::{
    cards::{
        model::{Game, MIN_NUMBERS, Number},
        text::{fault::AnswerFault, numbered_hands::Setting, read_puzzle::Stated},
    },
    text::{
        self, Sign, TextError, Typed,
        head::{Head, Style},
        mark,
    },
};

/// Enough for headings, and labels for the numbers, the target and the signs.
const MOST_SEPARATORS: usize = 12;
/// A number and a label, as in `3. Amy: 3 3 8 8`.
const MOST_HEADINGS: usize = 2;

pub(super) struct Split {
    pub hand: Stated,
    pub answer: Vec<Sign>,
    pub is_hand_first: bool,
    /// Whether the hand could as well be the start of a division, as in `1200:50`.
    pub may_divide: bool,
}

pub(super) struct Finder<'a> {
    pub typed: &'a Typed<'a>,
    /// Translated, and with the markup off.
    pub signs: &'a [Sign],
    pub game: &'a Game,
    pub setting: Setting,
}

impl Finder<'_> {
    /// An error means that a hand is plainly meant, and cannot be read.
    pub fn split(&self) -> Result<Option<Split>, TextError> {
        let headed = self.before_answer(Self::ends_hand);
        if headed.as_ref().is_some_and(|split| !split.may_divide) {
            return Ok(headed);
        }
        // A target may follow =, and so only more than a number is an answer.
        let leads_to_sum = |finder: &Self, at: usize| {
            finder.signs[at].folded == '=' && wrapping::starts_with_sum(&finder.signs[at + 1..])
        };
        let elsewhere = || {
            (headed.or_else(|| self.before_answer(leads_to_sum)))
                .or_else(|| self.in_brackets())
                .or_else(|| self.leading_list())
                .or_else(|| self.closing_list())
        };
        match self.after_answer() {
            Ok(Some(split)) => Ok(Some(split)),
            none_or_fault => elsewhere().map_or(none_or_fault, |split| Ok(Some(split))),
        }
    }

    /// What is wrong with a list of numbers before a colon, which was surely meant as a hand.
    pub fn fault_in_list(&self) -> Option<TextError> {
        let is_list = |hand: &&[Sign]| {
            let words = text::words(hand, |_, _| false);
            words.len() > 1 && words[..2].iter().all(|word| word.text.parse::<Number>().is_ok())
        };
        let colons = self.places(|finder, at| finder.signs[at].folded == ':');
        let mut hands = colons.flat_map(|colon| self.without_headings(&self.signs[..colon]));
        self.read(hands.find(is_list)?).err()
    }

    /// A line that is a full hand and nothing else. A year is not one.
    pub fn alone(&self) -> Option<Stated> {
        let is_hand =
            |it: &Stated| it.numbers.len() == self.game.size && !it.numbers.contains(&0.into());
        self.read_headed(self.signs, &[]).filter(|it| is_hand(it) && !has_operator(self.signs))
    }

    /// The hand in `text`, after any number and name that it is headed with.
    fn read_headed(&self, text: &[Sign], answer: &[Sign]) -> Option<Stated> {
        let read = |text| self.read(text).ok().filter(|it| it.numbers.len() >= MIN_NUMBERS);
        let after_number = Head::of_line(self.typed, text).and_then(|head| {
            let is_no_card = match head.style {
                // The game has no room for it.
                Style::Pause | Style::Cell => self.setting == Setting::Game,
                Style::Decimal => !answer
                    .windows(2)
                    .any(|it| it[0].folded == '.' && it[1].folded.is_ascii_digit()),
                _ => false,
            };
            let rest = is_no_card.then(|| &text[head.end..])?;
            read(rest).filter(|rest| rest.numbers.len() == self.game.size)
        });
        after_number.or_else(|| self.without_headings(text).find_map(read))
    }

    /// `hand` as it is, then with each heading in turn taken off.
    fn without_headings<'s>(&self, hand: &'s [Sign]) -> impl Iterator<Item = &'s [Sign]> {
        std::iter::successors(Some(hand), |hand| wrapping::after_heading(self.typed, hand))
            .take(MOST_HEADINGS + 1)
    }

    fn read(&self, signs: &[Sign]) -> Result<Stated, TextError> {
        self.typed.reject_thousands_commas(signs)?;
        match (Stated::read_line(self.typed, signs, self.game, self.setting), signs.first()) {
            (Ok(hand), Some(label)) if hand.numbers.is_empty() => {
                Err(self.typed.error(AnswerFault::HandMissing, &label.span))
            }
            (stated, _) => stated,
        }
    }
}

/// Without a colon after it, `9-5-2-1` or `8 / 2 / 2` is a sum and no hand.
fn has_operator(signs: &[Sign]) -> bool {
    let joins = |at: usize| {
        let before = signs[..at].iter().rfind(|sign| sign.folded != ' ');
        before.map_or(signs[at].folded != '-', |sign| wrapping::ends_operand(sign.folded))
    };
    let is_operator = |sign: char| wrapping::is_operator(sign) && sign != '·';
    (0..signs.len()).any(|at| is_operator(signs[at].folded) && joins(at))
}

/// The colon of `8 / 2 = 4, then:` belongs to its word.
fn ends_on_label(signs: &[Sign]) -> bool {
    use mark::{ANSWER, CARDS, FROM, IS, THEN, WAY};
    let last = signs.iter().rfind(|sign| sign.folded != ' ');
    last.is_some_and(|sign| matches!(sign.folded, ANSWER | CARDS | FROM | IS | THEN | WAY))
}
