//! Reads a level: `start N goal G... [moves N] buttons B... [portal ENTRY OUTLET] [freehold]`,
//! `level NAME`, or the classic solver's `START MOVES GOAL BUTTONS... [e]`.

use std::str::FromStr;

use super::{
    Button, Goal, Level, LevelFault, Portal,
    button::PREFIXES,
    known::LevelName,
    level::{read_moves, read_start},
};
use crate::text::{self, ARROW, TextError, TextFault, Typed, Word, is_digits};

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Start,
    Goal,
    Moves,
    Buttons,
    Portal,
    FreeHold,
    Level,
}

const KEYWORDS: [(&[&str], Part); 7] = [
    (&["start", "起始"], Part::Start),
    (&["goal", "goals", "目标"], Part::Goal),
    (&["moves", "move", "步数"], Part::Moves),
    (&["buttons", "button", "按钮"], Part::Buttons),
    (&["portal", "传送门"], Part::Portal),
    (&["freehold"], Part::FreeHold),
    (&["level", "关卡"], Part::Level),
];

fn part_named(word: &str) -> Option<Part> {
    KEYWORDS.iter().find(|(names, _)| names.contains(&word)).map(|(_, part)| *part)
}

/// The English ones, which are those that a word goal or a misspelling can be taken for.
pub(super) fn keywords() -> impl Iterator<Item = &'static str> {
    KEYWORDS.iter().flat_map(|(names, _)| *names).copied().filter(|name| name.is_ascii())
}

/// The words after each keyword, by [`Part`].
struct Parts<'a> {
    typed: &'a Typed<'a>,
    words: [Option<&'a [Word]>; KEYWORDS.len()],
}

impl FromStr for Level {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        let typed = Typed::new(text)?;
        let mut words = text::words(&typed.signs, |so_far, sign| {
            matches!(sign, ':' | '=') && (so_far.is_empty() || part_named(so_far).is_some())
        });
        words.dedup_by(|next, word| {
            matches!(&*next.text, ":" | "=") && part_named(&word.text).is_some()
        });
        let is_classic = is_number(&words.first().ok_or(TextFault::Empty)?.text);
        if !is_classic {
            words = join_pieces(words);
        } else if words.last().is_some_and(|word| word.text == "e") {
            words.pop();
        }
        Parts::find(&typed, &words, is_classic)?.read()
    }
}

fn is_number(text: &str) -> bool {
    is_digits(text.strip_prefix('-').unwrap_or(text))
}

/// Puts back together what was typed with spaces in it, such as `× -2` or `39 => 93`.
fn join_pieces(mut words: Vec<Word>) -> Vec<Word> {
    let is_lone_angle = |text: &str| matches!(text, "<" | ">");
    type Rule<'a> = &'a dyn Fn(&str, &str) -> bool;
    let rules: [Rule; 5] = [
        &|a, b| is_digits(a) && b.starts_with(ARROW),
        &|a, b| (a.ends_with(ARROW) || a == "inv" || PREFIXES.contains(&a)) && is_digits(b),
        &|a, b| match a {
            "x" | "/" => b.starts_with('-') && is_number(b),
            "digit" => b.strip_prefix(['+', '-']).is_some_and(is_digits),
            _ => false,
        },
        &|a, b| matches!(a, "sort" | "shift") && is_lone_angle(b),
        &|a, b| is_lone_angle(a) && b == "shift",
    ];
    for joins in rules {
        let mut part = None;
        words.dedup_by(|next, word| {
            part = part_named(&word.text).or(part);
            // Among the goals, CUT and X are words.
            let may_join = part == Some(Part::Buttons) || matches!(&*word.text, "+" | "-");
            let joined = may_join && !next.after_comma && joins(&word.text, &next.text);
            if joined {
                word.text.push_str(&next.text);
                word.span.end = next.span.end;
            }
            joined
        });
    }
    words
}

impl<'a> Parts<'a> {
    fn find(typed: &'a Typed, words: &'a [Word], is_classic: bool) -> Result<Self, TextError> {
        let until_keyword = |words: &'a [Word]| {
            let keyword = words.iter().position(|word| part_named(&word.text).is_some());
            words.split_at(keyword.unwrap_or(words.len()))
        };
        let mut parts = Parts { typed, words: [None; KEYWORDS.len()] };
        let mut rest = words;
        if is_classic {
            let classic;
            (classic, rest) = until_keyword(words);
            let (numbers, buttons) =
                classic.split_at_checked(3).ok_or(LevelFault::ClassicTooShort)?;
            for (part, word) in [Part::Start, Part::Moves, Part::Goal].iter().zip(numbers.chunks(1))
            {
                parts.words[*part as usize] = Some(word);
            }
            parts.words[Part::Buttons as usize] = Some(buttons);
        }
        while let [keyword, after @ ..] = rest {
            let part = part_named(&keyword.text).ok_or_else(|| parts.stray(keyword))?;
            let values;
            (values, rest) = until_keyword(after);
            if parts.words[part as usize].replace(values).is_some() {
                return Err(typed.error(TextFault::Repeated, &keyword.span));
            }
        }
        Ok(parts)
    }

    fn stray(&self, word: &Word) -> TextError {
        let closest = text::closest(&word.text, keywords());
        self.typed.error(LevelFault::KeywordExpected { closest }, &word.span)
    }

    fn get(&self, part: Part) -> &'a [Word] {
        self.words[part as usize].unwrap_or_default()
    }

    fn has(&self, part: Part) -> bool {
        self.words[part as usize].is_some()
    }

    fn value<T>(
        &self,
        word: &Word,
        read: fn(&str) -> Result<T, LevelFault>,
    ) -> Result<T, TextError> {
        read(&word.text).map_err(|kind| self.typed.error(kind, &word.span))
    }

    fn one<T>(
        &self,
        part: Part,
        missing: LevelFault,
        read: fn(&str) -> Result<T, LevelFault>,
    ) -> Result<T, TextError> {
        let [word, extra @ ..] = self.get(part) else { return Err(missing.into()) };
        let value = self.value(word, read)?;
        match extra.first() {
            None => Ok(value),
            Some(extra) if extra.text.starts_with(char::is_alphabetic) => Err(self.stray(extra)),
            Some(extra) => Err(self.typed.error(LevelFault::OneValueOnly, &extra.span)),
        }
    }

    fn read(&self) -> Result<Level, TextError> {
        if let Some(extra) = self.get(Part::FreeHold).first() {
            return Err(self.stray(extra));
        }
        let mut level = if self.has(Part::Level) { self.known()? } else { self.spelled_out()? };
        level.free_hold |= self.has(Part::FreeHold);
        level.checked()
    }

    fn known(&self) -> Result<Level, TextError> {
        let others = [Part::Start, Part::Goal, Part::Moves, Part::Buttons, Part::Portal];
        if others.into_iter().any(|part| self.has(part)) {
            return Err(LevelFault::AfterLevel.into());
        }
        self.one(Part::Level, LevelFault::BadLevelName, |name| name.parse::<LevelName>()?.level())
    }

    fn spelled_out(&self) -> Result<Level, TextError> {
        let start = self.one(Part::Start, LevelFault::StartMissing, read_start)?;
        let goals = self.get(Part::Goal).iter().map(|word| self.value(word, Goal::from_str));
        let goals = goals.collect::<Result<_, _>>()?;
        let moves = self
            .has(Part::Moves)
            .then(|| self.one(Part::Moves, LevelFault::MovesMissing, read_moves));
        let buttons = self.get(Part::Buttons).iter().map(|word| self.value(word, Button::from_str));
        Ok(Level {
            start,
            goals,
            moves: moves.transpose()?,
            buttons: buttons.collect::<Result<_, _>>()?,
            portal: self.has(Part::Portal).then(|| self.portal()).transpose()?,
            free_hold: false,
        })
    }

    fn portal(&self) -> Result<Portal, TextError> {
        let words = self.get(Part::Portal);
        let (Some(first), Some(last)) = (words.first(), words.last()) else {
            return Err(LevelFault::BadPortal.into());
        };
        let portal = match (words.len(), first.text.parse(), last.text.parse()) {
            (2, Ok(entry), Ok(outlet)) => Portal::new(entry, outlet),
            _ => Err(LevelFault::BadPortal),
        };
        portal.map_err(|kind| self.typed.error(kind, &(first.span.start..last.span.end)))
    }
}
