//! Takes off what surrounds the mathematics of an answer, before any grammar sees it.
//!
//! [`markup`] comes off the whole text, and its words are translated. Once the hand is set aside,
//! notes, brackets round the steps, [`labels`] and [`numbering`] come off the answer, and its
//! [`words`] take their meaning. None of this depends on whether the answer is right. Each becomes
//! spaces, or a `;` where it ends a step, and the signs that stay keep their places in the typed text:
//!
//! ```text
//! **Step 1:** 9-3=6 (left: 4 6) (2) $6 \times 4 = 24$ ✓
//!   ;         9-3=6 ;           ;    6 \times 4 = 24  ;
//! ```

mod labels;
mod markup;
mod numbering;
mod words;

use std::ops::Range;

use crate::{
    cards::{
        model::{Number, Rules},
        text::read_tokens::{BRACKETS, raised_digit},
    },
    text::{
        ARROW, Sign, Typed,
        head::{Head, Style, start_of_line},
        mark,
        pasted::spelled_at,
    },
};

/// The signs with their markup off, and their words translated.
pub(super) fn plain(typed: &Typed) -> Vec<Sign> {
    let mut text = Text::new(typed, &typed.signs);
    markup::remove(&mut text);
    typed.translate(&text.signs)
}

/// The mathematics of a [plain] answer to `hand`. An `or` between two ways stays.
pub(super) fn bare(typed: &Typed, answer: &[Sign], hand: &[Number], rules: Rules) -> Vec<Sign> {
    let mut text = Text::new(typed, answer);
    for pair in bracket_pairs(answer) {
        remove_if_not_arithmetic(&mut text, pair);
    }
    numbering::remove_with_labels(&mut text, hand, rules);
    words::give_meaning(&mut text);
    text.signs
}

/// What follows the number or the label that `signs` begin with, if they do.
pub(super) fn after_heading<'a>(typed: &Typed, signs: &'a [Sign]) -> Option<&'a [Sign]> {
    let text = Text::new(typed, signs);
    let start = start_of_line(typed, signs);
    let is_plain = |head: &Head| !matches!(head.style, Style::Decimal | Style::Bare);
    let number = Head::at(typed, signs, start).filter(is_plain).map(|head| head.end);
    let label = || labels::label_at(&text, start).filter(|label| !label.names_target);
    Some(&signs[number.or_else(|| Some(label()?.end))?..])
}

/// Whether there is a word among `signs` that is no mathematics.
fn has_word(signs: &[Sign]) -> bool {
    let runs = signs.split(|sign| !sign.folded.is_alphabetic() && sign.folded != '\\');
    runs.filter(|run| !run.is_empty()).any(|run| labels::is_word(&spelling(run)))
        || signs.iter().any(|sign| labels::is_prose(sign.folded))
}

/// Whether `signs` begin with more than one number: a bracket, or a number and a sign.
pub(super) fn starts_with_sum(signs: &[Sign]) -> bool {
    let is_passed = |sign: &char| matches!(*sign, ' ' | ';' | mark::THEN | mark::FILLER);
    let mut rest = signs.iter().map(|sign| sign.folded).skip_while(is_passed).peekable();
    let is_in_number = |sign: &char| matches!(sign, '0'..='9' | '.' | 'a' | 'j' | 'q' | 'k');
    rest.next_if_eq(&'-');
    let has_number = std::iter::from_fn(|| rest.next_if(is_in_number)).count() > 0;
    rest.find(|sign| *sign != ' ').is_some_and(|next| {
        has_number && (is_operator(next) || matches!(next, ':' | '\\'))
            || matches!(next, '√' | mark::BRACKET)
            || BRACKETS.iter().any(|pair| pair.0 == next)
    })
}

/// Whether only an answer would hold this sign, and no hand or heading.
pub(super) fn is_part_of_answer(sign: char) -> bool {
    sign.is_ascii_digit() || is_operator(sign) || sign == mark::NO_SOLUTION
}

pub(super) fn is_operator(sign: char) -> bool {
    matches!(sign, '+' | '-' | 'x' | '/' | '^' | '·')
}

/// Where the pairs of brackets are, each from its opener to its closer, the inner ones first.
pub(super) fn bracket_pairs(signs: &[Sign]) -> Vec<Range<usize>> {
    let (mut pairs, mut open) = (Vec::new(), Vec::new());
    for (at, sign) in signs.iter().enumerate() {
        if let Some((_, closer)) = BRACKETS.iter().find(|pair| pair.0 == sign.folded) {
            open.push((at, *closer));
        } else if let Some((start, _)) = open.pop_if(|(_, closer)| *closer == sign.folded) {
            pairs.push(start..at + 1);
        }
    }
    pairs
}

/// A bracket with an equals sign in it holds steps, and any other with a word in it is a note.
/// Neither can be an operand, so beside a sign it stays, for the grammar to refuse.
fn remove_if_not_arithmetic(text: &mut Text, pair: Range<usize>) {
    let is_sign = |sign: char| is_operator(sign) || sign == '√' || is_equals(sign);
    let is_after_result = || text.signs[..pair.start].iter().any(|sign| is_equals(sign.folded));
    let next = text.next_on_line(pair.end);
    if text.previous_on_line(pair.start).is_some_and(is_sign)
        || next.is_some_and(|next| is_sign(next) && !(next == '-' && is_after_result()))
    {
        return;
    }
    // A minus sign may go on from the result, or start a step. The grammar decides.
    let ending = if next == Some('-') { ' ' } else { ';' };
    let inside = &text.signs[pair.start + 1..pair.end - 1];
    let first = text.get(text.skip_spaces(pair.start + 1));
    // A note may have "to get" in it.
    let is_equation =
        |sign: &Sign| is_equals(sign.folded) && !(text.typed.is_letter(sign) && has_word(inside));
    if inside.iter().any(is_equation) || matches!(first, Some(mark::ANSWER | mark::WAY | mark::OR))
    {
        text.replace(pair.start..pair.start + 1, ';');
        text.replace(pair.end - 1..pair.end, ending);
    } else if has_word(inside) {
        text.replace(pair, ending);
    }
}

pub(super) fn is_equals(sign: char) -> bool {
    matches!(sign, '=' | ARROW)
}

pub(super) fn ends_operand(sign: char) -> bool {
    matches!(sign, '0'..='9' | 'a' | 'j' | 'q' | 'k' | '!' | mark::FRACTION_END)
        || BRACKETS.iter().any(|pair| pair.1 == sign)
        || raised_digit(sign).is_some()
}

/// A word or a command counts, as it may be a rank, `sqrt` or a label.
fn starts_operand(sign: char) -> bool {
    matches!(sign, '-' | '.' | '√' | '\\')
        || sign.is_alphanumeric() && sign != 'x'
        || mark::is_mark(sign)
        || BRACKETS.iter().any(|pair| pair.0 == sign)
}

fn spelling(signs: &[Sign]) -> String {
    signs.iter().map(|sign| sign.folded).collect()
}

/// Signs that are being unwrapped.
struct Text<'a> {
    typed: &'a Typed<'a>,
    signs: Vec<Sign>,
}

impl<'a> Text<'a> {
    fn new(typed: &'a Typed, signs: &[Sign]) -> Self {
        Text { typed, signs: signs.to_vec() }
    }

    fn get(&self, at: usize) -> Option<char> {
        self.signs.get(at).map(|sign| sign.folded)
    }

    fn as_typed(&self, at: usize) -> &'a str {
        self.signs.get(at).map_or("", |sign| self.typed.as_typed(&sign.span))
    }

    /// Where the run of signs from `at` that pass `test` ends.
    fn skip(&self, at: usize, test: fn(char) -> bool) -> usize {
        at + self.signs.iter().skip(at).take_while(|sign| test(sign.folded)).count()
    }

    /// Stops at the end of the line.
    fn skip_spaces(&self, at: usize) -> usize {
        at + self.signs.iter().skip(at).take_while(|sign| self.is_space_in_line(sign)).count()
    }

    fn is_space_in_line(&self, sign: &Sign) -> bool {
        sign.folded == ' ' && !self.typed.is_line_break(sign)
    }

    /// The first sign from `at` on that is no space, unless the line ends first.
    fn next_on_line(&self, at: usize) -> Option<char> {
        self.get(self.skip_spaces(at)).filter(|sign| *sign != ' ')
    }

    /// The last sign before `at` that is no space, unless `at` starts its line.
    fn previous_on_line(&self, at: usize) -> Option<char> {
        let sign = self.signs[..at].iter().rfind(|sign| !self.is_space_in_line(sign))?;
        Some(sign.folded).filter(|sign| *sign != ' ')
    }

    /// Where `word` ends, if it is spelled from `at`.
    fn after(&self, at: usize, word: &str) -> Option<usize> {
        spelled_at(&self.signs, at, word).map(|length| at + length)
    }

    /// Puts `sign` first in `range`, and spaces in the rest of it.
    fn replace(&mut self, range: Range<usize>, sign: char) {
        for at in range.clone() {
            self.signs[at].folded = if at == range.start { sign } else { ' ' };
        }
    }
}
