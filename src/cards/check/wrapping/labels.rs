//! Words that introduce a step or an answer: `Final answer:`, `Solution 1:`, 答.

use super::{Text, ends_operand, spelling};
use crate::{
    cards::text::{read_parts::is_target_label, read_rules::is_rule_word},
    text::pasted::keyword_at,
};

/// These need no colon. A longer one comes before its own beginning.
const ANSWER_LABELS: [&str; 5] = ["answer", "solution", "答案", "答", "解"];
const LONGEST_LABEL: usize = 60;

pub(super) struct Label {
    /// The place after its colon.
    pub end: usize,
    pub has_number: bool,
    /// Whether it has a word such as "make", after which a number is a target.
    pub names_target: bool,
}

/// Whether a run of letters is something other than mathematics, as `kxq` and `\times` are.
pub(super) fn is_word(letters: &str) -> bool {
    let before_command = letters.split('\\').next().unwrap_or_default().replace("sqrt", "");
    // One Latin letter is more likely a slip than a word.
    before_command.len() > 1 && before_command.contains(|letter| !"ajqkx".contains(letter))
}

/// The words from `start` up to a colon, perhaps with a number before it. Words that set a rule
/// or a target are no label, as the answer would be marked without them.
pub(super) fn label_at(text: &Text, start: usize) -> Option<Label> {
    let mut words = Vec::new();
    let mut at = start;
    while text.get(at)?.is_alphabetic() && at < start + LONGEST_LABEL {
        let end = text.skip(at, char::is_alphabetic);
        words.push(spelling(&text.signs[at..end]));
        at = text.skip_spaces(end + usize::from(text.get(end) == Some(',')));
    }
    let number_end = text.skip(at, |sign| sign.is_ascii_digit());
    let colon = text.skip_spaces(number_end);
    let has_number = number_end > at;
    let names_target = words.iter().any(|word| is_target_label(word));
    let is_label = text.get(colon) == Some(':')
        && is_word(words.first()?)
        && number_end - at <= 2
        && !(has_number && names_target)
        && !words.iter().any(|word| is_rule_word(word));
    is_label.then_some(Label { end: colon + 1, has_number, names_target })
}

pub(super) fn answer_label_end(text: &Text, at: usize) -> Option<usize> {
    // The end of "no solution" or 无解 is no label.
    if text.previous_on_line(at).is_some_and(|sign| sign.is_alphabetic() && !ends_operand(sign)) {
        return None;
    }
    ANSWER_LABELS.iter().find_map(|label| Some(at + keyword_at(&text.signs, at, label)?))
}
