//! What the pad's keys do to the answer's text.

use crate::cards::{Left, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// A card, or the result of a step.
    Number(Left),
    /// A digit, a sign or a bracket.
    Sign(char),
    NextStep,
    Backspace,
}

/// Returns `text` after `key` is pressed. `numbers` are the values that have keys on the pad.
pub(super) fn press(key: Key, text: &str, numbers: &[Left], rules: Rules) -> String {
    let step = text.rsplit('\n').next().unwrap_or_default();
    let ends_on_digit = step.ends_with(|sign: char| sign.is_ascii_digit());
    match key {
        // A number after a result can only begin the next step.
        Key::Number(number) if ends_on_digit && step.contains('=') => {
            format!("{text}\n{}", written(number))
        }
        // Two cards side by side must not pass for one number, unless the rules join them.
        Key::Number(number) if ends_on_digit && !rules.join => {
            format!("{text} {}", written(number))
        }
        Key::Number(number) => format!("{text}{}", written(number)),
        // On a keyboard these characters separate the cards from the answer, so they do not begin
        // the answer.
        Key::Sign(' ' | ':' | ',') if text.is_empty() => String::new(),
        Key::Sign('x') => format!("{text}×"),
        Key::Sign(sign) => format!("{text}{sign}"),
        Key::NextStep if step.trim().is_empty() => text.into(),
        Key::NextStep => format!("{text}\n"),
        Key::Backspace => without_last(text, numbers).trim_end_matches(' ').into(),
    }
}

/// A number as it is written in an answer. A fraction is bracketed so that a sign beside it cannot
/// be misread.
fn written(number: Left) -> String {
    match number {
        _ if number.value().is_whole() => number.value().to_string(),
        Left::Card(card) if card.is_fraction() => format!("[{card}]"),
        _ => format!("({})", number.value()),
    }
}

/// Removes the last item of `text`: all of a number that has a key, or else one character.
fn without_last<'a>(text: &'a str, numbers: &[Left]) -> &'a str {
    let before_number = numbers.iter().filter_map(|number| text.strip_suffix(&written(*number)));
    let is_whole_number = |before: &&str| !before.ends_with(|sign: char| sign.is_ascii_digit());
    let last = text.char_indices().last().map_or(0, |(at, _)| at);
    before_number.filter(is_whole_number).min_by_key(|before| before.len()).unwrap_or(&text[..last])
}
