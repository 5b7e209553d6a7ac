//! What every parser shares: folding the many ways to type a sign into one, the table of words,
//! the spelling of numbering, and errors that quote the piece at fault as it was typed.

mod error;
pub(crate) mod head;
mod numerals;
pub(crate) mod pasted;
mod translate;
mod vocabulary;

use std::{
    fmt::{Display, Write},
    ops::Range,
};

pub use error::{Fault, TextError, TextFault};
pub(crate) use vocabulary::mark;

/// The longest text any parser reads, in characters.
pub const MAX_CHARACTERS: usize = 2000;

/// One folded character, and the bytes of the typed text that it came from.
#[derive(Clone, Debug)]
pub(crate) struct Sign {
    pub folded: char,
    pub span: Range<usize>,
}

/// A run of signs between separators.
#[derive(Clone, Debug)]
pub(crate) struct Word {
    pub text: String,
    pub span: Range<usize>,
    pub after_comma: bool,
}

/// Typed text beside its folded form: lower case, half width, one spelling for each sign.
pub(crate) struct Typed<'a> {
    source: &'a str,
    pub signs: Vec<Sign>,
}

/// What `=>`, `->` and every arrow fold to.
pub(crate) const ARROW: char = '⇒';

pub(crate) const LINE_BREAKS: [char; 4] = ['\n', '\r', '\u{2028}', '\u{2029}'];

impl<'a> Typed<'a> {
    /// For a grammar in which commas separate, so that `1,000` would quietly become 1 and 0.
    pub fn new(source: &'a str) -> Result<Self, TextError> {
        let typed = Typed::folding(source)?;
        typed.reject_thousands_commas(&typed.signs)?;
        Ok(typed)
    }

    pub fn folding(source: &'a str) -> Result<Self, TextError> {
        if source.chars().count() > MAX_CHARACTERS {
            return Err(TextFault::TooLong.into());
        }
        let mut signs: Vec<Sign> = Vec::with_capacity(source.len());
        for (start, typed) in source.char_indices() {
            let Some(folded) = fold(typed) else { continue };
            let end = start + typed.len_utf8();
            // An arrow may have a shaft of any length.
            let is_shaft = |sign: &Sign| matches!(sign.folded, '=' | '-');
            while folded == '>' && matches!(&signs[..], [.., a, b] if is_shaft(a) && is_shaft(b)) {
                signs.pop();
            }
            match signs.last_mut() {
                Some(last) if folded == '>' && is_shaft(last) => {
                    *last = Sign { folded: ARROW, span: last.span.start..end };
                }
                _ => signs.push(Sign { folded, span: start..end }),
            }
        }
        // A Chinese full stop may end a pasted sentence. Anywhere else it could be a decimal point.
        while signs.pop_if(|sign| matches!(sign.folded, '。' | ' ')).is_some() {}
        Ok(Typed { source, signs })
    }

    pub fn as_typed(&self, span: &Range<usize>) -> &'a str {
        &self.source[span.clone()]
    }

    /// An error that quotes `span` as the user typed it.
    pub fn error(&self, fault: impl Fault, span: &Range<usize>) -> TextError {
        let mut error = fault.about(self.as_typed(span));
        error.position = Some(self.source[..span.start].chars().count());
        error
    }

    /// An error about a word that opens a part for the second time. `first` opened it before.
    pub fn repeated(&self, first: Option<&Word>, again: &Word) -> TextError {
        let spelling = |word: &Word| self.as_typed(&word.span);
        let is_same =
            first.is_some_and(|first| spelling(first).eq_ignore_ascii_case(spelling(again)));
        self.error(if is_same { TextFault::Repeated } else { TextFault::SamePart }, &again.span)
    }

    pub fn is_line_break(&self, sign: &Sign) -> bool {
        self.as_typed(&sign.span).starts_with(LINE_BREAKS)
    }

    pub fn is_tab(&self, sign: &Sign) -> bool {
        self.as_typed(&sign.span) == "\t"
    }

    /// Whether it was typed as a letter or a word, whatever it has become.
    pub fn is_letter(&self, sign: &Sign) -> bool {
        self.as_typed(&sign.span).starts_with(char::is_alphabetic)
    }

    pub fn reject_thousands_commas(&self, signs: &[Sign]) -> Result<(), TextError> {
        match thousands_in(signs).next() {
            Some(run) => Err(self.error(TextFault::ThousandsComma, &span_of(run))),
            None => Ok(()),
        }
    }
}

/// The runs of digits and commas that could be one number, as `12,000` could.
pub(crate) fn thousands_in(signs: &[Sign]) -> impl Iterator<Item = &[Sign]> {
    let is_comma = |sign: &Sign| sign.folded == ',';
    let is_numeric = |sign: &Sign| matches!(sign.folded, '0'..='9' | '.' | ',');
    signs.split(move |sign| !is_numeric(sign)).filter_map(move |run| {
        let run = match run.split(|sign| sign.folded == '.').next()? {
            [units @ .., last] if is_comma(last) => units,
            units => units,
        };
        let mut groups = run.split(is_comma);
        let leads = groups.next().is_some_and(|g| matches!(g.len(), 1..=3) && g[0].folded != '0');
        (leads && run.len() > 3 && groups.all(|group| group.len() == 3)).then_some(run)
    })
}

/// The typed bytes that a non-empty run of signs covers.
pub(crate) fn span_of(signs: &[Sign]) -> Range<usize> {
    let start = signs.first().map_or(0, |sign| sign.span.start);
    start..signs.last().map_or(start, |sign| sign.span.end)
}

impl Word {
    /// Whether it is this one sign.
    pub fn is(&self, sign: char) -> bool {
        self.text.strip_prefix(sign) == Some("")
    }
}

/// Splits at spaces, commas and bars. A sign that `stands_alone` is a word of its own.
pub(crate) fn words(signs: &[Sign], stands_alone: impl Fn(&str, char) -> bool) -> Vec<Word> {
    let mut words: Vec<Word> = Vec::new();
    let (mut open, mut after_comma) = (false, false);
    for Sign { folded, span } in signs {
        if matches!(folded, ' ' | ',' | ';' | '|') {
            after_comma |= *folded != ' ';
            open = false;
            continue;
        }
        let so_far = words.last().filter(|_| open).map_or("", |word| &word.text);
        let alone = stands_alone(so_far, *folded);
        match words.last_mut() {
            Some(word) if open && !alone => {
                word.text.push(*folded);
                word.span.end = span.end;
            }
            _ => words.push(Word { text: folded.to_string(), span: span.clone(), after_comma }),
        }
        (open, after_comma) = (!alone, false);
    }
    words
}

/// The one spelling of a typed character, or `None` for one that cannot be seen.
pub(crate) fn fold(typed: char) -> Option<char> {
    let narrow = match typed {
        '！'..='～' => char::from_u32(typed as u32 - '！' as u32 + '!' as u32)?,
        _ => typed,
    };
    Some(match narrow {
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0e}' | '\u{fe0f}' => return None,
        '−' | '–' | '—' | '‐' | '‑' | '➖' => '-',
        '×' | '*' | '✕' | '✖' | '∗' => 'x',
        '÷' | '∕' | '⁄' | '➗' => '/',
        '➕' => '+',
        '🟰' => '=',
        '∶' => ':',
        _ if mark::is_mark(narrow) => char::REPLACEMENT_CHARACTER,
        '→' | '⟹' | '⟶' | '➔' | '➡' => ARROW,
        '《' | '〈' => '<',
        '》' | '〉' => '>',
        '、' => ';',
        _ if narrow.is_whitespace() => ' ',
        _ => narrow.to_ascii_lowercase(),
    })
}

pub(crate) fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// The runs of digits in `text`: `30-6` has `30` and `6`.
pub(crate) fn digit_runs(text: &str) -> impl Iterator<Item = &str> {
    text.split(|sign: char| !sign.is_ascii_digit()).filter(|run| !run.is_empty())
}

/// The known word that `typed` is most likely a slip for.
pub(crate) fn closest(
    typed: &str,
    known: impl IntoIterator<Item = &'static str>,
) -> Option<&'static str> {
    let slips_allowed = typed.chars().count().min(6) / 3;
    let scored = known.into_iter().map(|word| (strsim::osa_distance(typed, word), word));
    scored.min().filter(|(slips, _)| (1..=slips_allowed).contains(slips)).map(|(_, word)| word)
}

/// Writes `items` with a space between them.
pub(crate) fn spaced(items: impl IntoIterator<Item = impl Display>) -> String {
    let mut text = String::with_capacity(32);
    for (at, item) in items.into_iter().enumerate() {
        text.extend((at > 0).then_some(' '));
        _ = write!(text, "{item}");
    }
    text
}

pub(crate) fn without_repeats<T: PartialEq>(items: Vec<T>) -> Vec<T> {
    let mut kept = Vec::with_capacity(items.len());
    for item in items {
        if !kept.contains(&item) {
            kept.push(item);
        }
    }
    kept
}

/// Stores and sends a type as its public text, so that there is one format to keep.
///
/// A type with a large reader also names its `parts`, and how to build it `from` them. They serve
/// in formats that people do not read, so that the worker needs no reader.
macro_rules! serde_as_text {
    ($type:ty, parts: $parts:expr, from: $from:expr) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                if to.is_human_readable() {
                    to.serialize_str(&self.to_string())
                } else {
                    $parts(self).serialize(to)
                }
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                let read = if from.is_human_readable() {
                    String::deserialize(from)?.parse()
                } else {
                    $from(serde::Deserialize::deserialize(from)?)
                };
                read.map_err(|_| serde::de::Error::custom("unreadable text"))
            }
        }
    };
    ($type:ty) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                to.serialize_str(&self.to_string())
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                let text = String::deserialize(from)?;
                text.parse().map_err(|_| serde::de::Error::custom("unreadable text"))
            }
        }
    };
}
pub(crate) use serde_as_text;
