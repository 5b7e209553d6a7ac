//! What the words of the table mean in an answer. One that means nothing here stays, and is refused.

use super::{Text, ends_operand, is_equals};
use crate::text::mark;

pub(super) fn give_meaning(text: &mut Text) {
    for at in 0..text.signs.len() {
        let before = text.previous_on_line(at);
        let is_after_operand = before.is_some_and(ends_operand);
        let is_digit = |at: usize| text.get(at).is_some_and(|sign| sign.is_ascii_digit());
        let meaning = match text.signs[at].folded {
            mark::FILLER => ' ',
            mark::THEN | mark::AND | '|' => ';',
            mark::IS => '=',
            mark::POINTS if at > 0 && is_digit(at - 1) && is_digit(at + 1) => '.',
            mark::POINTS if is_after_operand => ' ',
            mark::FRACTION_START => '(',
            mark::FRACTION_END => ')',
            mark::BRACKET if is_after_operand => ')',
            mark::BRACKET => '(',
            // As in "4×6 to make 24".
            mark::MAKE if is_after_operand => '=',
            // As in 先算9-5. In "Make 36: 4×6" it would hide a target.
            mark::MAKE | mark::FROM if !is_after_operand && !is_before_colon(text, at) => ' ',
            mark::ANSWER | mark::WAY => {
                end_label(text, at);
                ';'
            }
            sign => sign,
        };
        text.signs[at].folded = meaning;
    }
}

fn is_before_colon(text: &Text, at: usize) -> bool {
    let number_end =
        text.skip(text.skip_spaces(at + 1), |sign| sign.is_ascii_digit() || sign == mark::POINTS);
    text.next_on_line(number_end) == Some(':')
}

/// The "is" of "the answer is" and the = of 原式= belong to the label.
fn end_label(text: &mut Text, at: usize) {
    let next = text.skip_spaces(at + 1);
    if text.get(next).is_some_and(|sign| is_equals(sign) || matches!(sign, mark::IS | ':')) {
        text.replace(next..next + 1, ' ');
    }
}
