//! Reads a level: `start N goal G... [moves N] buttons B... [portal ENTRY OUTLET] [freehold]`,
//! `level NAME`, or the classic solver's `START MOVES GOAL BUTTONS... [e]`.

mod names;
mod words;

use std::str::FromStr;

use super::{
    Button, Goal, Level, LevelFault, Portal,
    keywords::{self, Part, part_named},
    known::LevelName,
    level::{are_same_set, read_moves, read_start},
};
use crate::text::{self, TextError, TextFault, Typed, Word, serde_as_text};

impl FromStr for Level {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        let typed = Typed::new(text)?;
        let mut words = words::split(&words::translated(&typed));
        names::write_as_one_word(&mut words);
        let is_classic = words::is_number(&words.first().ok_or(TextFault::Empty)?.text);
        if !is_classic {
            words = words::join_pieces(words);
        } else if words.last().is_some_and(|word| word.text == "e") {
            words.pop();
        }
        Parts::find(&typed, &words, is_classic)?.read()
    }
}

serde_as_text!(
    Level,
    parts: |level: &Level| {
        let Level { start, goals, moves, buttons, portal, free_hold } = level.clone();
        (start, goals, moves, buttons, portal, free_hold)
    },
    from: |(start, goals, moves, buttons, portal, free_hold)| {
        Level { start, goals, moves, buttons, portal, free_hold }.checked()
    }
);

/// The words after each keyword.
struct Parts<'a> {
    typed: &'a Typed<'a>,
    given: Vec<(Part, &'a [Word])>,
}

impl<'a> Parts<'a> {
    fn find(typed: &'a Typed, words: &'a [Word], is_classic: bool) -> Result<Self, TextError> {
        let mut runs = words.chunk_by(|_, next| part_named(&next.text).is_none());
        let mut parts = Parts { typed, given: Vec::new() };
        if is_classic {
            let classic = runs.next().and_then(|run| run.split_at_checked(3));
            let (numbers, buttons) = classic.ok_or(LevelFault::ClassicTooShort)?;
            let order = [Part::Start, Part::Moves, Part::Goal];
            parts.given.extend(order.into_iter().zip(numbers.chunks(1)));
            parts.given.push((Part::Buttons, buttons));
        }
        let mut keywords: Vec<(Part, &Word)> = Vec::new();
        for (keyword, values) in runs.filter_map(<[Word]>::split_first) {
            let part = part_named(&keyword.text).ok_or_else(|| parts.stray(keyword))?;
            if parts.has(part) {
                let first = keywords.iter().find(|(given, _)| *given == part);
                return Err(typed.repeated(first.map(|(_, word)| *word), keyword));
            }
            keywords.push((part, keyword));
            parts.given.push((part, values));
        }
        Ok(parts)
    }

    fn stray(&self, word: &Word) -> TextError {
        let closest = text::closest(&word.text, keywords::english());
        self.typed.error(LevelFault::KeywordExpected { closest }, &word.span)
    }

    /// An error that quotes all of a part's values.
    fn fault_in(&self, part: Part, fault: LevelFault) -> TextError {
        let words = self.get(part);
        match words.first().zip(words.last()) {
            Some((first, last)) => self.typed.error(fault, &(first.span.start..last.span.end)),
            None => fault.into(),
        }
    }

    fn get(&self, part: Part) -> &'a [Word] {
        self.given.iter().find(|(given, _)| *given == part).map_or(&[], |(_, words)| words)
    }

    fn has(&self, part: Part) -> bool {
        self.given.iter().any(|(given, _)| *given == part)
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
        let named = self.one(Part::Level, LevelFault::BadLevelName, |name| {
            name.parse::<LevelName>()?.level().ok_or(LevelFault::NoSuchEdition)
        })?;
        match self.first_unlike(named)? {
            None => Ok(named.clone()),
            Some(part) => Err(self.fault_in(part, LevelFault::DiffersFromLevel)),
        }
    }

    fn first_unlike(&self, level: &Level) -> Result<Option<Part>, TextError> {
        for &(part, _) in &self.given {
            let agrees = match part {
                Part::Start => self.start()? == level.start,
                Part::Goal => self.goals()?.iter().all(|goal| level.goals.contains(goal)),
                Part::Moves => Some(self.moves()?) == level.moves,
                Part::Buttons => are_same_set(&self.buttons()?, &level.buttons),
                Part::Portal => Some(self.portal()?) == level.portal,
                Part::FreeHold | Part::Level => true,
            };
            if !agrees {
                return Ok(Some(part));
            }
        }
        Ok(None)
    }

    fn spelled_out(&self) -> Result<Level, TextError> {
        Ok(Level {
            start: self.start()?,
            goals: self.goals()?,
            moves: self.has(Part::Moves).then(|| self.moves()).transpose()?,
            buttons: self.buttons()?,
            portal: self.has(Part::Portal).then(|| self.portal()).transpose()?,
            free_hold: false,
        })
    }

    fn start(&self) -> Result<i32, TextError> {
        self.one(Part::Start, LevelFault::StartMissing, read_start)
    }

    fn goals(&self) -> Result<Vec<Goal>, TextError> {
        self.several(Part::Goal, LevelFault::GoalMissing)
    }

    fn moves(&self) -> Result<u8, TextError> {
        self.one(Part::Moves, LevelFault::MovesMissing, read_moves)
    }

    fn buttons(&self) -> Result<Vec<Button>, TextError> {
        self.several(Part::Buttons, LevelFault::ButtonsMissing)
    }

    fn several<T: FromStr<Err = LevelFault>>(
        &self,
        part: Part,
        missing: LevelFault,
    ) -> Result<Vec<T>, TextError> {
        match self.get(part) {
            // Beside a level's name no later check would notice.
            [] if self.has(Part::Level) => Err(missing.into()),
            words => words.iter().map(|word| self.value(word, T::from_str)).collect(),
        }
    }

    fn portal(&self) -> Result<Portal, TextError> {
        let places: Vec<_> = self.get(Part::Portal).iter().map(|word| word.text.parse()).collect();
        let portal = match places[..] {
            [Ok(entry), Ok(outlet)] => Portal::new(entry, outlet),
            _ => Err(LevelFault::BadPortal),
        };
        portal.map_err(|fault| self.fault_in(Part::Portal, fault))
    }
}
