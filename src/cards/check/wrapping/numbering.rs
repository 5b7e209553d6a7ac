//! The numbers and bullets that steps are listed with.
//!
//! `①` and `Step 1` can be nothing else. `(1)`, `1.` and `-` can also be mathematics, so each
//! counts only where a step could start.

use super::{
    Text, bracket_pairs, ends_operand, is_equals, is_operator, labels, spelling, starts_operand,
    starts_with_sum,
};
use crate::{
    cards::model::{Number, Rules},
    text::{
        Sign, digit_runs,
        head::{self, Head, Style},
        mark,
        pasted::is_full_stop,
    },
};

pub(super) fn remove_with_labels(text: &mut Text, hand: &[Number], rules: Rules) {
    let mut list =
        List { hand, has_points: rules.point, last: None, has_equals: false, has_begun: false };
    let mut at = 0;
    while let Some(sign) = text.get(at) {
        let heading = if sign == ' ' { None } else { list.heading_at(text, at) };
        if let Some((end, ending)) = heading {
            text.replace(at..end, ending);
            at = end;
        } else {
            list.has_equals |= is_equals(sign) || sign == mark::IS;
            list.has_begun |= ends_operand(sign);
            at = end_of_piece(text, at);
        }
    }
}

/// Nothing starts inside a number, a word or a command.
fn end_of_piece(text: &Text, at: usize) -> usize {
    match text.get(at) {
        Some('0'..='9') => text.skip(at, |sign| sign.is_ascii_digit()),
        Some('a'..='z' | '\\') => text.skip(at + 1, |sign| sign.is_ascii_alphabetic()),
        Some(sign) if sign.is_alphabetic() => text.skip(at, char::is_alphabetic),
        _ => at + 1,
    }
}

/// What has been read of a list of steps.
struct List<'a> {
    hand: &'a [Number],
    /// Whether the rules let a card take a decimal point.
    has_points: bool,
    last: Option<Head>,
    /// Whether the step being read has an equals sign, and so may have ended.
    has_equals: bool,
    /// Whether anything has followed its number.
    has_begun: bool,
}

impl List<'_> {
    /// Where a number, a bullet or a label ends, and the sign to put in its place.
    fn heading_at(&mut self, text: &Text, at: usize) -> Option<(usize, char)> {
        let head = Head::at(text.typed, &text.signs, at);
        if let Some(head) = head.filter(|head| self.is_numbering(text, at, *head)) {
            (self.last, self.has_equals, self.has_begun) = (Some(head), false, false);
            return Some((head.end, ';'));
        }
        if self.is_bullet(text, at) {
            (self.has_equals, self.has_begun) = (false, false);
            return Some((at + 1, ';'));
        }
        let label = labels::label_at(text, at)?;
        Some((label.end, if label.begins_another_way { mark::OR } else { ';' }))
    }

    /// A minus sign at the head of a line goes on from the line above, unless that has ended and
    /// a sum follows.
    fn is_bullet(&self, text: &Text, at: usize) -> bool {
        let is_dot = text.as_typed(at) == "•";
        head::is_bullet(text.typed, &text.signs, at)
            && text
                .previous_on_line(at)
                .is_none_or(|sign| sign == ';' || is_dot && matches!(sign, ',' | '。'))
            && (!self.has_begun || is_dot || self.has_equals && !is_number_then_end(text, at + 1))
    }

    fn is_numbering(&self, text: &Text, at: usize, head: Head) -> bool {
        let last_number = self.last.map_or(0, |last| last.number);
        let is_next = head.number == last_number + 1;
        let is_after_space = at > 0 && text.get(at - 1) == Some(' ');
        let has_place = match text.previous_on_line(at) {
            None | Some(',' | ';' | '。' | mark::OR) => true,
            Some('.') => is_after_space || is_full_stop(&text.signs, at - 1),
            Some(sign) => {
                let is_apart = is_after_space || head.style == Style::Bracketed;
                ends_operand(sign) && self.has_equals && is_apart && is_next && last_number > 0
            }
        };
        let is_repeated = !self.has_begun && self.last.is_some_and(|last| last.style == head.style);
        // Chinese brackets and colons bring their own space.
        let is_spaced = text.get(head.end) == Some(' ') || !text.as_typed(head.end - 1).is_ascii();
        let rest = &text.signs[head.end..];
        let is_plausible = match head.style {
            Style::Named => return true,
            _ if !has_place || is_repeated => false,
            Style::Queen | Style::Bare => false,
            Style::Stop | Style::Closed | Style::Pause => true,
            Style::Bracketed => {
                let is_before_digit = rest.first().is_some_and(|it| it.folded.is_ascii_digit());
                is_spaced || is_before_digit || is_next && !self.is_factor(head, rest)
            }
            Style::Colon | Style::Cell => is_spaced && is_next && starts_with_sum(rest),
            Style::Decimal => {
                is_next && starts_with_sum(rest) && self.may_lose_point(text, at, last_number)
            }
        };
        is_plausible && is_before_step(text, head.end)
    }

    /// The `(1)` of `(1)(2+4)(4)` is a factor, since the whole sum is written without signs, unless
    /// the hand has no such card to spare.
    fn is_factor(&self, head: Head, rest: &[Sign]) -> bool {
        let sum = rest.split(|sign| is_equals(sign.folded)).next().unwrap_or_default();
        let pairs = bracket_pairs(sum);
        let is_outside = |at: &usize| !pairs.iter().any(|pair| pair.contains(at));
        let has_sign = (0..sum.len()).filter(is_outside).any(|at| is_operator(sum[at].folded));
        let (card, sum) = (head.number.to_string(), spelling(sum));
        let written = digit_runs(&sum).filter(|it| *it == card);
        let held = self.hand.iter().filter(|it| it.to_string() == card);
        !has_sign && (self.hand.is_empty() || held.count() > written.count())
    }

    /// Whether `1.9` at `at` is a number and a 9. It is a decimal if it is a card or an earlier
    /// result, if cards could spell it, or if there is neither a hand nor a list to say otherwise.
    fn may_lose_point(&self, text: &Text, at: usize, last_number: u32) -> bool {
        let end = text.skip(at, |sign| sign.is_ascii_digit() || sign == '.');
        let decimal = spelling(&text.signs[at..end]);
        let is_gap = |at| matches!(text.get(at), Some(' ' | ',' | ';' | '。'));
        let has_second =
            (at..text.signs.len()).any(|at| is_gap(at) && text.after(at + 1, "2.").is_some());
        !decimal.parse().is_ok_and(|card: Number| card.is_fraction() && self.hand.contains(&card))
            && !spelling(&text.signs[..at]).contains(&decimal)
            && (last_number > 0 || has_second || !self.hand.is_empty() && !self.has_points)
    }
}

/// As in `- 5 = 24`.
fn is_number_then_end(text: &Text, at: usize) -> bool {
    let start = text.skip_spaces(at);
    let end = text.skip(start, |sign| sign.is_ascii_digit());
    end > start && text.next_on_line(end).is_none_or(is_equals)
}

/// A tag or a bracket that has come off may stand between a number and its step.
fn is_before_step(text: &Text, end: usize) -> bool {
    let is_removed = |at: &usize| {
        text.get(*at) == Some(';') && text.as_typed(*at).starts_with(['<', '(', '[', '{'])
    };
    let next = text.skip_spaces(end);
    let step = Some(next).filter(is_removed).map_or(next, |at| at + 1);
    text.next_on_line(step).is_some_and(starts_operand)
}
