//! Every message, in each language. A phrase that lacks a translation, or whose translations
//! disagree about its blanks, does not compile.

mod errors;
mod games;
mod level_errors;
mod levels;
mod new_levels;
mod outcomes;
mod play;
mod relaxations;
pub mod screens;
pub mod showcase;
mod targets;
mod teaching;
mod verdicts;

use std::fmt::{Display, Write};

pub use outcomes::with_commas;
pub use play::{Lesson, civil_date};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    #[default]
    #[serde(rename = "en")]
    English,
    #[serde(rename = "zh")]
    Chinese,
}

const LANGUAGES: usize = 2;

/// A message with `BLANKS` blanks, written `{0}`, `{1}`. In English, `{s}` is the plural ending
/// of whatever the blank before it counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Phrase<const BLANKS: usize = 0>([&'static str; LANGUAGES]);

impl<const BLANKS: usize> Phrase<BLANKS> {
    const fn new(translations: [&'static str; LANGUAGES]) -> Self {
        let mut at = 0;
        while at < LANGUAGES {
            assert!(blanks_in(translations[at]) == (1 << BLANKS) - 1, "the blanks do not match");
            at += 1;
        }
        Phrase(translations)
    }
}

/// A bit for each blank that `text` uses.
const fn blanks_in(text: &str) -> u32 {
    let (mut rest, mut blanks) = (text.as_bytes(), 0);
    while let [first, after @ ..] = rest {
        if let (b'{', [digit @ b'0'..=b'9', b'}', ..]) = (*first, after) {
            blanks |= 1 << (*digit - b'0');
        }
        rest = after;
    }
    blanks
}

macro_rules! phrase {
    ($english:literal, $chinese:literal) => {
        const {
            const BLANKS: usize = $crate::app::words::blanks_in($english).count_ones() as usize;
            $crate::app::words::Phrase::<BLANKS>::new([$english, $chinese])
        }
    };
}
use phrase;

/// Translates and fills a phrase that is written inline instead of as a named constant.
macro_rules! say {
    ($language:expr, $english:literal, $chinese:literal $(, $value:expr)*) => {
        $language.fill($crate::app::words::phrase!($english, $chinese), [$(&$value),*])
    };
}
use say;

/// Defines a named constant for each phrase of the screens.
macro_rules! phrases {
    ($($name:ident = $english:literal, $chinese:literal;)*) => {
        $(pub const $name: $crate::app::words::Phrase<{ $crate::app::words::blanks_in($english).count_ones() as usize }> =
            $crate::app::words::phrase!($english, $chinese);)*
    };
}
use phrases;

impl Language {
    pub const EACH: [Language; LANGUAGES] = [Language::English, Language::Chinese];

    /// The language for a tag such as `zh-CN`, if the app supports it.
    pub fn from_tag(tag: &str) -> Option<Language> {
        match tag.split('-').next()? {
            "en" => Some(Language::English),
            "zh" => Some(Language::Chinese),
            _ => None,
        }
    }

    pub fn tag(self) -> &'static str {
        match self {
            Language::English => "en",
            Language::Chinese => "zh-Hans",
        }
    }

    pub fn say(self, phrase: Phrase) -> &'static str {
        self.choose(phrase)
    }

    fn choose<const N: usize>(self, Phrase([english, chinese]): Phrase<N>) -> &'static str {
        match self {
            Language::English => english,
            Language::Chinese => chinese,
        }
    }

    pub fn fill<const N: usize>(self, phrase: Phrase<N>, values: [&dyn Display; N]) -> String {
        fill_blanks(self.choose(phrase), &values)
    }
}

fn fill_blanks(template: &str, values: &[&dyn Display]) -> String {
    let mut pieces = template.split('{');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    let mut is_one = false;
    for piece in pieces {
        match piece.as_bytes() {
            [b's', b'}', ..] => text.push_str(if is_one { "" } else { "s" }),
            [digit @ b'0'..=b'9', b'}', ..] => {
                let start = text.len();
                _ = write!(text, "{}", values[usize::from(digit - b'0')]);
                is_one = &text[start..] == "1";
            }
            _ => unreachable!("a brace in a phrase opens a blank"),
        }
        text.push_str(&piece[2..]);
    }
    text
}

/// Capitalises a message for the screen. Messages are written in lower case for the command line.
pub fn sentence(message: &str) -> String {
    let mut text = message.to_owned();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}
