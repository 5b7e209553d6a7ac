//! Turns each word of the [table](super::vocabulary) into its sign, and each number in words into
//! digits. Any other word stays, for a reader to refuse by name.
//!
//! ```text
//! 九减五等于四, then times six
//! 9 - 5 =    4, THEN x     6
//! ```
//!
//! A sign keeps the place of its word in the typed text, so an error still quotes what was typed.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::{Sign, Typed, numerals, span_of, vocabulary::WORDS};

/// The words that begin with each character, and their signs.
static BY_INITIAL: LazyLock<FxHashMap<char, Vec<(&str, char)>>> = LazyLock::new(|| {
    let mut by_initial = FxHashMap::<_, Vec<_>>::default();
    for (sign, words) in WORDS {
        for word in words.split('|') {
            by_initial.entry(word.chars().next().unwrap_or(' ')).or_default().push((word, sign));
        }
    }
    by_initial
});

impl Typed<'_> {
    pub fn translate(&self, signs: &[Sign]) -> Vec<Sign> {
        self.translate_where(signs, |_, _| true)
    }

    /// `is_wanted` is asked of each word, with its place in `signs` and the first sign that it
    /// would become.
    pub fn translate_where(
        &self,
        signs: &[Sign],
        is_wanted: impl Fn(usize, char) -> bool,
    ) -> Vec<Sign> {
        // Most text has no word at all.
        if signs.iter().all(|sign| matches!(sign.folded, ' ' | '('..='?' | 'x')) {
            return signs.to_vec();
        }
        let mut translated: Vec<Sign> = Vec::with_capacity(signs.len());
        let mut at = 0;
        while let Some(sign) = signs.get(at) {
            let found = self.word_at(signs, at);
            let Some((length, text)) =
                found.filter(|(_, text)| text.starts_with(|first| is_wanted(at, first)))
            else {
                translated.push(sign.clone());
                at += 1;
                continue;
            };
            let span = span_of(&signs[at..at + length]);
            at += length;
            // A number in words must not run into the digits beside it.
            let is_digit = |sign: Option<&Sign>| sign.is_some_and(|it| it.folded.is_ascii_digit());
            let is_number = text.starts_with(|first: char| first.is_ascii_digit());
            let before = (is_number && is_digit(translated.last())).then_some(' ');
            let after = (is_number && is_digit(signs.get(at))).then_some(' ');
            let spelled = before.into_iter().chain(text.chars()).chain(after);
            translated.extend(spelled.map(|folded| Sign { folded, span: span.clone() }));
        }
        numerals::with_plain_fractions(translated)
    }

    /// The length of the longest word or number that begins at `at`, and what it becomes.
    fn word_at(&self, signs: &[Sign], at: usize) -> Option<(usize, String)> {
        if !self.is_between_words(signs, at) || at > 0 && signs[at - 1].folded == '\\' {
            return None;
        }
        let length_of = |word| self.spelled_loosely(signs, at, word);
        let words = BY_INITIAL.get(&signs[at].folded).into_iter().flatten();
        let word = words.filter_map(|(word, sign)| Some((length_of(word)?, *sign))).max();
        let number =
            numerals::number_at(signs, at, &|at, word| self.spelled_loosely(signs, at, word));
        match (word, number) {
            (Some((length, _)), Some(number)) if number.0 > length => Some(number),
            (Some((length, sign)), _) => Some((length, sign.into())),
            (None, number) => number,
        }
    }

    /// The length of `word`, if it stands whole at `start`.
    fn spelled_loosely(&self, signs: &[Sign], start: usize, word: &str) -> Option<usize> {
        let is_gap = |sign: &&Sign| " :'’".contains(sign.folded) && !self.is_line_break(sign);
        let mut at = start;
        for letter in word.chars() {
            if letter == ' ' {
                at += signs[at..].iter().take_while(is_gap).count();
            } else {
                (signs.get(at)?.folded == letter).then_some(())?;
                at += 1;
            }
        }
        self.is_between_words(signs, at).then_some(at - start)
    }

    /// False inside a Latin word or a number. A × folds to x, but is no letter.
    fn is_between_words(&self, signs: &[Sign], at: usize) -> bool {
        let Some([before, after]) = at.checked_sub(1).and_then(|it| signs.get(it..=at)) else {
            return true;
        };
        let is_letter = |sign: &Sign| sign.folded.is_ascii_alphabetic() && self.is_letter(sign);
        let is_digit = |sign: &Sign| sign.folded.is_ascii_digit();
        !(is_letter(before) && is_letter(after) || is_digit(before) && is_digit(after))
    }
}
