//! Words with a colon, which introduce a step or an answer: `Amy:`, `Solution 2:`, 第一种解法：.

use super::{Text, is_equals, is_operator, spelling};
use crate::{
    cards::text::read_rules::is_rule_word,
    text::{digit_runs, mark},
};

const LONGEST_LABEL: usize = 60;

pub(super) struct Label {
    /// The place after its colon.
    pub end: usize,
    /// Whether it has a word such as "make", after which a number is a target.
    pub names_target: bool,
    /// Whether it is that of a second or later solution.
    pub begins_another_way: bool,
}

/// Whether a run of letters is something other than mathematics, as `kxq` and `\times` are.
pub(super) fn is_word(letters: &str) -> bool {
    let before_command = letters.split('\\').next().unwrap_or_default().replace("sqrt", "");
    // One Latin letter is more likely a slip than a word.
    before_command.len() > 1 && before_command.contains(|letter| !"ajqkx".contains(letter))
}

/// Whether a sign stands for a word that is no mathematics.
pub(super) fn is_prose(sign: char) -> bool {
    mark::is_mark(sign)
        && !matches!(sign, mark::BRACKET | mark::FRACTION_START | mark::FRACTION_END)
}

/// The words from `start` up to a colon, perhaps with a number before it. Words that set a rule
/// or a target are no label, as the answer would be marked without them. Nor is a sum in words.
pub(super) fn label_at(text: &Text, start: usize) -> Option<Label> {
    let is_letter = |at: usize| text.signs.get(at).is_some_and(|sign| text.typed.is_letter(sign));
    let mut at = start;
    while is_letter(at) && at < start + LONGEST_LABEL {
        at = text.skip_spaces(at + 1 + usize::from(text.get(at + 1) == Some(',')));
    }
    let number_end = text.skip(at, |sign| sign.is_ascii_digit());
    let colon = text.skip_spaces(number_end);
    (text.get(colon) == Some(':') && number_end - at <= 2).then_some(())?;

    let spelled = spelling(&text.signs[start..number_end]);
    let mut words = spelled.split(|sign: char| !sign.is_alphabetic());
    let has_number = spelled.trim_end().ends_with(|sign: char| sign.is_ascii_digit());
    let names_target = spelled.contains([mark::TARGET, mark::MAKE]);
    let is_sign = |at: usize| {
        let sign = text.signs[at].folded;
        let is_letter_x = text.as_typed(at).eq_ignore_ascii_case("x");
        is_equals(sign) || matches!(sign, '(' | ')' | mark::IS) || is_operator(sign) && !is_letter_x
    };
    // A label may have a word such as "one" or "times", but not both, and not in the middle of a step.
    let has_sign = (start..at).any(is_sign);
    let has_digit = (start..at).any(|at| text.signs[at].folded.is_ascii_digit());
    let is_within_step = text.previous_on_line(start).is_some_and(|sign| !",;.。".contains(sign));
    let starts_with_word = !text.signs[start].folded.is_ascii_digit();
    let has_sum =
        has_sign && has_digit || is_within_step && (has_sign || has_digit && !starts_with_word);
    // In `Answer 8:2×6` the colon divides.
    let divides = number_end > at
        && text.as_typed(colon) == ":"
        && text.get(colon + 1).is_some_and(|sign| sign.is_ascii_digit())
        && !spelled.contains(mark::WAY);
    // Several numbers are a hand that could not be read, which must not be passed over.
    let is_list = digit_runs(&spelled).count() > 1
        || spelled.matches(|sign| "一二三四五六七八九十".contains(sign)).count() > 1;
    let is_label = (spelled.contains(is_prose) || words.clone().any(is_word))
        && !(has_number && names_target || has_sum || is_list || divides)
        && !spelled.contains([mark::NO_SOLUTION, mark::OR])
        && !words.any(is_rule_word);
    let number = digit_runs(&spelled).next().and_then(|it| it.parse().ok());
    let begins_another_way = spelled.contains(mark::WAY) && number > Some(1u32);
    is_label.then_some(Label { end: colon + 1, names_target, begins_another_way })
}
