//! A hand that a separator ends: a colon, an arrow, a tab, a line break or a word such as "answer".

use super::{Finder, MOST_SEPARATORS, Split, ends_on_label, has_operator};
use crate::{
    cards::{
        model::Number,
        text::{read_puzzle::Stated, read_rules::is_rule_word},
    },
    text::{self, ARROW, Sign, Word, mark},
};

impl Finder<'_> {
    /// The first separator that a hand stands before ends it, unless a later one adds to it.
    pub(super) fn before_answer(&self, is_separator: fn(&Self, usize) -> bool) -> Option<Split> {
        let mut found: Option<(usize, Stated)> = None;
        for at in self.places(is_separator) {
            if found.as_ref().is_some_and(|(end, _)| !self.adds_to_hand(*end, at)) {
                continue;
            }
            let hand = self.read_headed(&self.signs[..at], &self.signs[at..]);
            let is_sure = |hand: &Stated| match self.signs[at].folded {
                ':' => !ends_on_label(&self.signs[..at]),
                // 7168 may be what the sum comes to.
                '=' if text::words(&self.signs[..at], |_, _| false).len() == 1 => false,
                _ => {
                    hand.numbers.len() >= self.game.size.min(3) && !has_operator(&self.signs[..at])
                }
            };
            found = hand.filter(is_sure).map(|hand| (at, hand)).or(found);
        }
        let (at, hand) = found?;
        let is_digits = |signs: &[Sign]| signs.iter().all(|sign| sign.folded.is_ascii_digit());
        let may_divide = self.typed.as_typed(&self.signs[at].span) == ":"
            && self.signs.get(at + 1).is_some_and(|next| next.folded != ' ')
            && is_digits(&self.signs[..at]);
        let answer = self.signs[at + usize::from(!mark::is_mark(self.signs[at].folded))..].to_vec();
        Some(Split { hand, answer, is_hand_first: true, may_divide })
    }

    pub(super) fn ends_hand(&self, at: usize) -> bool {
        let sign = &self.signs[at];
        match sign.folded {
            ':' | '?' | mark::ANSWER | mark::WAY | mark::NO_SOLUTION | mark::GAVE_UP => true,
            // A target may follow an arrow, and a card may have a cell of its own.
            ARROW => !self.is_lone_number(at + 1),
            _ if self.is_tab(sign) => !self.is_lone_number(at + 1),
            _ => self.typed.is_line_break(sign),
        }
    }

    fn is_tab(&self, sign: &Sign) -> bool {
        self.typed.is_tab(sign)
    }

    /// Whether one number stands between `at` and the next separator, with nothing but words.
    fn is_lone_number(&self, at: usize) -> bool {
        let is_end = |sign: &Sign| {
            matches!(sign.folded, ':' | ARROW | mark::ANSWER)
                || self.is_tab(sign)
                || self.typed.is_line_break(sign)
        };
        let piece = self.signs[at..].split(is_end).next().unwrap_or_default();
        let words = text::words(piece, |_, sign| mark::is_mark(sign));
        words.split_first().is_some_and(|(first, others)| {
            let is_word = |word: &Word| word.is(mark::POINTS) || is_rule_word(&word.text);
            first.text.parse::<Number>().is_ok() && others.iter().all(is_word)
        })
    }

    pub(super) fn places(&self, test: fn(&Self, usize) -> bool) -> impl Iterator<Item = usize> {
        (0..self.signs.len()).filter(move |at| test(self, *at)).take(MOST_SEPARATORS)
    }

    /// Whether what stands between two separators is a target or a rule, and not the start of the
    /// answer: so in `Cards: 8 3, target: 11: 8+3` and `8 3 : 11: 8+3`, but not in `9 3 8: 9:3×8`.
    fn adds_to_hand(&self, end: usize, later: usize) -> bool {
        let between = &self.signs[end + 1..later];
        let is_label =
            |sign: &Sign| matches!(sign.folded, mark::TARGET | mark::MAKE | mark::POINTS);
        let is_space = |at: usize| self.signs.get(at).is_some_and(|sign| sign.folded == ' ');
        let is_lone_colon =
            self.signs[end].folded == ':' && is_space(end - 1) && !is_space(later - 1);
        let has_rule = between.iter().any(|sign| sign.folded.is_ascii_alphabetic());
        between.iter().any(is_label) || has_rule || is_lone_colon
    }
}
