//! The numbers and bullets that steps are listed with.
//!
//! `①` and `Step 1` can be nothing else. `(1)`, `1.` and `-` can also be mathematics, so each
//! counts only where a step could start, and its style is a doubt for the verdict to settle.

use super::{Text, ends_operand, is_equals, labels, spelling, starts_operand};
use crate::{
    cards::check::doubts::{Doubt, Doubts},
    text::pasted::{is_full_stop, keyword_at},
};

const NUMBERED_WORDS: [&str; 5] = ["step", "problem", "question", "q", "步骤"];
const CHINESE_NUMERALS: &str = "一二三四五六七八九十";

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::cards::check) enum Style {
    /// `Solution 1:`
    Label,
    /// `1.`, `1)` or `1、`
    Listed,
    /// `(1)`
    Bracketed,
    /// `1:`
    Colon,
    /// `1.` with no space before the digit that follows
    Decimal,
    /// `-`
    Bullet,
}

struct Marker {
    style: Style,
    number: Option<u32>,
    end: usize,
}

pub(super) fn remove_with_labels(text: &mut Text, doubts: &mut Doubts) {
    let mut list = List::default();
    let mut at = 0;
    while let Some(sign) = text.get(at) {
        let end = if sign == ' ' { None } else { list.heading_end(text, at, doubts) };
        if let Some(end) = end {
            text.replace(at..end, ';');
            at = end;
        } else {
            list.has_equals |= is_equals(sign);
            list.just_read = list.just_read.filter(|_| sign == ' ');
            at = end_of_piece(text, at);
        }
    }
}

/// Where the number or bullet at the very start of a line ends.
pub(super) fn heading_end(text: &Text, at: usize) -> Option<usize> {
    let marker = || marker_at(text, at).filter(|marker| marker.style != Style::Decimal);
    certain_end(text, at).or_else(|| Some(marker()?.end))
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
#[derive(Default)]
struct List {
    last_number: u32,
    /// Whether the step being read has an equals sign, and so may have ended.
    has_equals: bool,
    /// The style of the last marker, if nothing has followed it yet.
    just_read: Option<Style>,
}

impl List {
    fn heading_end(&mut self, text: &Text, at: usize, doubts: &mut Doubts) -> Option<usize> {
        if let Some(end) = certain_end(text, at) {
            return Some(end);
        }
        if let Some(label) = labels::label_at(text, at)
            && (!label.has_number || doubts.decide(Doubt::Numbering(Style::Label), true))
        {
            return Some(label.end);
        }
        let Some(marker) = marker_at(text, at) else { return labels::answer_label_end(text, at) };
        let Marker { style, number, end } = marker;
        if !self.may_stand(text, at, &marker)
            || !doubts.decide(Doubt::Numbering(style), style != Style::Decimal)
        {
            return None;
        }
        let last_number = number.unwrap_or(self.last_number);
        *self = List { last_number, has_equals: false, just_read: Some(style) };
        Some(end)
    }

    fn may_stand(&self, text: &Text, at: usize, marker: &Marker) -> bool {
        let is_next = marker.number == Some(self.last_number + 1);
        let is_after_space = at > 0 && text.get(at - 1) == Some(' ');
        let has_place = match text.previous_on_line(at) {
            None | Some(',' | ';' | '。') => true,
            Some('.') => is_after_space || is_full_stop(&text.signs, at - 1),
            Some(sign) => {
                let is_apart = is_after_space || marker.style == Style::Bracketed;
                ends_operand(sign) && self.has_equals && is_apart && is_next && self.last_number > 0
            }
        };
        // Chinese brackets and colons bring their own space.
        let is_spaced =
            text.get(marker.end) == Some(' ') || !text.as_typed(marker.end - 1).is_ascii();
        let is_plausible = match marker.style {
            Style::Label | Style::Listed | Style::Bullet => true,
            Style::Bracketed => is_spaced || is_next,
            Style::Colon => is_spaced && is_next,
            Style::Decimal => is_next && (self.last_number > 0 || has_second_point(text, at)),
        };
        has_place && is_plausible && self.just_read != Some(marker.style)
    }
}

/// Whether a `2.` follows the `1.` at `at`. Alone, `1.5×6` is surely a decimal.
fn has_second_point(text: &Text, at: usize) -> bool {
    let is_gap = |at| matches!(text.get(at), Some(' ' | ',' | ';' | '。'));
    (at..text.signs.len()).any(|at| is_gap(at) && text.after(at + 1, "2.").is_some())
}

/// `①`, `Step 1` or `第一步`, with the punctuation after it.
fn certain_end(text: &Text, at: usize) -> Option<usize> {
    let is_numeral = |sign: char| sign.is_ascii_digit() || CHINESE_NUMERALS.contains(sign);
    let numeral_end = |start| {
        let start = text.skip_spaces(start);
        Some(text.skip(start, is_numeral)).filter(|end| (start + 1..=start + 3).contains(end))
    };
    let end = match text.get(at)? {
        '①'..='⒛' | '❶'..='➓' => at + 1,
        '0'..='9' => text.after(at + 1, "\u{20e3}")?,
        '第' => {
            let unit = text.skip_spaces(numeral_end(at + 1)?);
            text.after(unit, "步").or(text.after(unit, "题"))?
        }
        _ => {
            let length =
                NUMBERED_WORDS.iter().find_map(|word| keyword_at(&text.signs, at, word))?;
            let end = numeral_end(at + length)?;
            // A lone Q is a queen, unless it is written as in `Q1.`
            let is_queen = length == 1
                && (text.get(at + 1) == Some(' ')
                    || !matches!(text.get(end), Some('.' | ':' | ')')));
            (!is_queen).then_some(end)?
        }
    };
    let next = text.skip_spaces(end);
    let is_punctuation = match text.get(next) {
        Some('.') => next == end,
        Some('-') => text.get(next + 1) == Some(' '),
        sign => matches!(sign, Some(':' | ')')),
    };
    Some(if is_punctuation { next + 1 } else { end })
}

/// What could be a marker, going by its spelling and by what follows it.
fn marker_at(text: &Text, at: usize) -> Option<Marker> {
    let first = text.get(at)?;
    let start = at + usize::from(matches!(first, '(' | '[' | '【'));
    let digits_end = text.skip(start, |sign| sign.is_ascii_digit());
    let marker = if matches!(text.as_typed(at), "-" | "*" | "+" | "•" | "·" | "–") {
        let is_bullet = text.get(at + 1) == Some(' ') && text.previous_on_line(at).is_none();
        is_bullet.then_some(Marker { style: Style::Bullet, number: None, end: at + 1 })?
    } else {
        let digits = Some(&text.signs[start..digits_end]).filter(|digits| digits.len() <= 3)?;
        let style = match text.get(digits_end)? {
            ')' | ']' | '】' if start > at => Style::Bracketed,
            _ if start > at => return None,
            '.' if !is_full_stop(&text.signs, digits_end) => Style::Decimal,
            '.' | ')' => Style::Listed,
            ';' if text.as_typed(digits_end) == "、" => Style::Listed,
            ':' => Style::Colon,
            _ => return None,
        };
        Marker { style, number: Some(spelling(digits).parse().ok()?), end: digits_end + 1 }
    };
    // A tag or a bracket that has come off may stand between it and its step.
    let is_removed = |at: &usize| {
        text.get(*at) == Some(';') && text.as_typed(*at).starts_with(['<', '(', '[', '{'])
    };
    let next = text.skip_spaces(marker.end);
    let step = Some(next).filter(is_removed).map_or(next, |at| at + 1);
    text.next_on_line(step).is_some_and(starts_operand).then_some(marker)
}
