//! A hand that has no separator after it: one that follows the answer, one in brackets, or a bare list.

use std::ops::Range;

use super::{Finder, MOST_SEPARATORS, Split, ends_on_label, has_operator};
use crate::{
    cards::{
        check::wrapping::{self, is_equals},
        text::read_tokens::BRACKETS,
    },
    text::{self, Sign, TextError, head::Head, mark},
};

impl Finder<'_> {
    /// A note in brackets may have the same words, and is passed over.
    pub(super) fn after_answer(&self) -> Result<Option<Split>, TextError> {
        let pairs = wrapping::bracket_pairs(self.signs);
        let is_label = |at: &usize| {
            matches!(self.signs[*at].folded, mark::FROM | mark::CARDS)
                && !pairs.iter().any(|pair| pair.contains(at))
        };
        let split_at = |at: usize| {
            let hand = self.read(&self.signs[at..])?;
            let answer = self.signs[..at].to_vec();
            Ok(Split { hand, answer, is_hand_first: false, may_divide: false })
        };
        let follows_answer = |at: &usize| {
            self.signs[..*at].iter().any(|sign| wrapping::is_part_of_answer(sign.folded))
        };
        let labels: Vec<usize> = (0..self.signs.len())
            .filter(is_label)
            .filter(follows_answer)
            .take(MOST_SEPARATORS)
            .collect();
        if let Some(split) = labels.iter().find_map(|at| split_at(*at).ok()) {
            return Ok(Some(split));
        }
        // Other words for it may begin a step, but "with" always leads to the hand.
        let is_with =
            |at: &&usize| self.typed.as_typed(&self.signs[**at].span).eq_ignore_ascii_case("with");
        labels.iter().rfind(is_with).map(|at| split_at(*at)).transpose()
    }

    /// A bracket of two numbers is more likely a note on one step, and so is one of three among
    /// the steps.
    pub(super) fn in_brackets(&self) -> Option<Split> {
        let is_blank = |signs: &[Sign]| signs.iter().all(|sign| " ;.,".contains(sign.folded));
        let heading_end = Head::of_line(self.typed, self.signs).map_or(0, |head| head.end);
        let split_round = |pair: Range<usize>| {
            let inside = &self.signs[pair.start + 1..pair.end - 1];
            let is_list = text::words(inside, |_, sign| mark::is_mark(sign)).len() > 1;
            (is_list && !has_operator(inside)).then_some(())?;
            // A full hand is one whatever words lead to its label.
            let after_words = || {
                let label = inside.iter().position(|sign| sign.folded == mark::CARDS)?;
                self.read(&inside[label..]).ok().filter(|it| it.numbers.len() == self.game.size)
            };
            let hand = self.read(inside).ok().or_else(after_words)?;
            let (before, after) = (&self.signs[..pair.start], &self.signs[pair.end..]);
            let is_hand_first = is_blank(before.get(heading_end..).unwrap_or_default());
            let least = if is_hand_first || is_blank(after) { 3 } else { self.game.size };
            let answer = [if is_hand_first { &[] } else { before }, after].concat();
            let split = Split { hand, answer, is_hand_first, may_divide: false };
            (split.hand.numbers.len() >= least).then_some(split)
        };
        wrapping::bracket_pairs(self.signs).into_iter().find_map(split_round)
    }

    /// A full hand with only a space, a comma or a cell's edge before the answer's first number.
    pub(super) fn leading_list(&self) -> Option<Split> {
        let is_gap = |sign: &Sign| matches!(sign.folded, ' ' | ',' | ';' | '|' | '。');
        let opens = |sign: &Sign| BRACKETS.iter().any(|pair| pair.0 == sign.folded);
        let starts = (1..self.signs.len()).filter(|at| {
            let sign = &self.signs[*at];
            !is_gap(sign)
                && (is_gap(&self.signs[at - 1]) || opens(sign) || sign.folded == mark::THEN)
        });
        let is_answer = |at: &usize| {
            let rest = &self.signs[*at..];
            let first_number = rest.iter().take_while(|it| it.folded.is_ascii_digit()).count();
            wrapping::starts_with_sum(rest)
                || rest[first_number..]
                    .iter()
                    .find(|it| it.folded != ' ')
                    .is_some_and(|it| is_equals(it.folded))
                    && first_number > 0
        };
        starts
            .filter(is_answer)
            .take_while(|at| !has_operator(&self.signs[..*at]))
            .take(MOST_SEPARATORS)
            .find_map(|at| {
                let (text, answer) = self.signs.split_at(at);
                let hand = self
                    .read_headed(text, answer)
                    .filter(|it| it.numbers.len() == self.game.size && !ends_on_label(text))?;
                Some(Split {
                    hand,
                    answer: answer.to_vec(),
                    is_hand_first: true,
                    may_divide: false,
                })
            })
    }

    /// A full hand with no label, after the answer's last number.
    pub(super) fn closing_list(&self) -> Option<Split> {
        let is_sign = |sign: &Sign| {
            sign.folded == mark::IS || is_equals(sign.folded) || wrapping::is_operator(sign.folded)
        };
        let last_sign = self.signs.iter().rposition(is_sign)?;
        let last_number = last_sign
            + self.signs[last_sign..].iter().position(|it| wrapping::ends_operand(it.folded))?;
        let end = last_number
            + self.signs[last_number..].iter().position(|it| " ,;|".contains(it.folded))?;
        let (answer, list) = self.signs.split_at(end);
        let hand = self.read(list).ok().filter(|it| it.numbers.len() == self.game.size)?;
        Some(Split { hand, answer: answer.to_vec(), is_hand_first: false, may_divide: false })
    }
}
