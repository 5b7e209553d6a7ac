//! The step before a grammar, for text that was written for people: `target:24，[3,3,8,8].`
//!
//! It drops nothing. It only shows where words and parts end, and the grammar decides whether a
//! part may end there.

use super::{Sign, TextError, TextFault, Typed};

/// What a bracket, a quote or a full stop becomes. No typed character folds to it.
pub(crate) const EDGE: char = '\n';

const WRAPPERS: [(char, char); 11] = [
    ('(', ')'),
    ('[', ']'),
    ('{', '}'),
    ('【', '】'),
    ('〔', '〕'),
    ('「', '」'),
    ('“', '”'),
    ('‘', '’'),
    ('"', '"'),
    ('\'', '\''),
    ('`', '`'),
];

/// The length of `keyword`, if it stands at `at` as a word of its own.
pub(crate) fn keyword_at(signs: &[Sign], at: usize, keyword: &str) -> Option<usize> {
    let length = spelled_at(signs, at, keyword)?;
    (!is_inside_word(signs, at) && !is_inside_word(signs, at + length)).then_some(length)
}

/// Whether the sign at `at` and the one before it are both Latin letters.
fn is_inside_word(signs: &[Sign], at: usize) -> bool {
    let is_letter = |at: usize| signs.get(at).is_some_and(|sign| sign.folded.is_ascii_alphabetic());
    at > 0 && is_letter(at - 1) && is_letter(at)
}

/// The length of `text`, if the signs from `at` spell it.
pub(crate) fn spelled_at(signs: &[Sign], at: usize, text: &str) -> Option<usize> {
    let length = text.chars().count();
    signs.get(at..at + length)?.iter().map(|sign| sign.folded).eq(text.chars()).then_some(length)
}

/// Makes an [`EDGE`] of each bracket, quote and end of a sentence. The first two must come in pairs.
pub(crate) fn mark_edges(typed: &Typed, signs: &[Sign]) -> Result<Vec<Sign>, TextError> {
    let mut marked = Vec::with_capacity(signs.len());
    let mut open: Vec<(&Sign, char)> = Vec::new();
    for (at, sign) in signs.iter().enumerate() {
        if open.last().is_some_and(|(_, closer)| *closer == sign.folded) {
            open.pop();
        } else if let Some((_, closer)) = WRAPPERS.iter().find(|pair| pair.0 == sign.folded) {
            open.push((sign, *closer));
        } else if WRAPPERS.iter().any(|pair| pair.1 == sign.folded) {
            return Err(typed.error(TextFault::NotOpened, &sign.span));
        } else if !is_full_stop(signs, at) && !matches!(sign.folded, '?' | '!') {
            marked.push(sign.clone());
            continue;
        }
        marked.push(Sign { folded: EDGE, span: sign.span.clone() });
    }
    match open.last() {
        Some((opener, _)) => Err(typed.error(TextFault::NotClosed, &opener.span)),
        None => Ok(marked),
    }
}

/// Whether the sign at `at` ends a sentence. A decimal point does not, nor does a row of dots.
pub(crate) fn is_full_stop(signs: &[Sign], at: usize) -> bool {
    let before = at.checked_sub(1).map(|before| signs[before].folded);
    let after = signs.get(at + 1).map(|sign| sign.folded);
    matches!(signs[at].folded, '.' | '。')
        && !matches!(before, None | Some('.'))
        && !matches!(after, Some('0'..='9' | '.'))
}
