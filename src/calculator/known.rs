//! The levels of the two games, by Simple Machine. Only the puzzles are kept, never answers.

use std::{fmt, str::FromStr, sync::OnceLock};

use super::{Level, LevelFault};
use crate::text::serde_as_text;

const TABLE: &str = include_str!("levels.tsv");
const LEVELS_IN_GAME: [u16; 2] = [199, 200];
/// Older editions of game 1, newest first. The first has today's numbering.
const EDITIONS: [&str; 3] = ["2018", "2017b", "2017a"];

/// `1-180`, or `1-142/2018` in an older edition.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LevelName {
    pub game: u8,
    pub number: u16,
    pub edition: Option<&'static str>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Known {
    pub name: LevelName,
    pub level: Level,
}

fn rows() -> impl Iterator<Item = (&'static str, &'static str)> {
    TABLE.lines().skip(1).filter_map(|line| line.split_once('\t'))
}

/// Every level, with an older edition's only where it differs from today's.
pub fn all() -> &'static [Known] {
    static ALL: OnceLock<Vec<Known>> = OnceLock::new();
    let read = |(name, text): (&str, &str)| {
        Some(Known { name: name.parse().ok()?, level: text.parse().ok()? })
    };
    ALL.get_or_init(|| rows().filter_map(read).collect())
}

/// Today's levels first, then older editions.
fn matching(keep: &dyn Fn(&Known) -> bool) -> Vec<&'static Known> {
    let of_age = |old: bool| all().iter().filter(move |known| known.name.edition.is_some() == old);
    of_age(false).chain(of_age(true)).filter(|known| keep(known)).collect()
}

pub fn numbered(number: u16) -> Vec<&'static Known> {
    matching(&|known| known.name.number == number)
}

/// The levels with this goal and this start, where either is given.
pub fn with_goal_and_start(goal: Option<i32>, start: Option<i32>) -> Vec<&'static Known> {
    matching(&|Known { level, .. }| {
        start.is_none_or(|start| level.start == start)
            && goal.is_none_or(|goal| level.goals.iter().any(|its| its.number == goal))
    })
}

impl LevelName {
    pub fn level(self) -> Result<Level, LevelFault> {
        let name = self.to_string();
        match rows().find(|(listed, _)| *listed == name) {
            Some((_, text)) => text.parse().map_err(|_| LevelFault::BadLevelName),
            None if self.edition == Some(EDITIONS[0]) => {
                LevelName { edition: None, ..self }.level()
            }
            None => Err(LevelFault::NoSuchEdition),
        }
    }

    /// Stays in the edition as far as its levels are known.
    pub fn next(self) -> Option<Known> {
        let in_edition =
            match (self.game, self.number == LEVELS_IN_GAME[usize::from(self.game) - 1]) {
                (_, false) => LevelName { number: self.number + 1, ..self },
                (1, true) => LevelName { game: 2, number: 1, edition: None },
                (_, true) => return None,
            };
        let names = [in_edition, LevelName { edition: None, ..in_edition }];
        names.into_iter().find_map(|name| Some(Known { name, level: name.level().ok()? }))
    }

    /// The name of a level that is exactly a known one.
    pub fn of(level: &Level) -> Option<LevelName> {
        let text = level.to_string();
        rows().find(|(_, listed)| *listed == text)?.0.parse().ok()
    }
}

impl FromStr for LevelName {
    type Err = LevelFault;

    fn from_str(text: &str) -> Result<Self, LevelFault> {
        let (place, edition) = text.split_once('/').map_or((text, None), |(a, b)| (a, Some(b)));
        let (game, number) = match place.split_once('-').unwrap_or(("1", place)) {
            ("1", number) if crate::text::is_digits(number) => (1, number),
            ("2", number) if crate::text::is_digits(number) => (2, number),
            _ => return Err(LevelFault::BadLevelName),
        };
        let levels = LEVELS_IN_GAME[usize::from(game) - 1];
        let number = number.parse().ok().filter(|number| (1..=levels).contains(number));
        let listed = |edition| EDITIONS.into_iter().find(|known| game == 1 && *known == edition);
        let edition = edition.filter(|edition| *edition != "current");
        Ok(LevelName {
            game,
            number: number.ok_or(LevelFault::NoSuchLevel { game, levels })?,
            edition: edition
                .map(|name| listed(name).ok_or(LevelFault::NoSuchEdition))
                .transpose()?,
        })
    }
}

impl fmt::Display for LevelName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.game, self.number)?;
        self.edition.map_or(Ok(()), |edition| write!(f, "/{edition}"))
    }
}

serde_as_text!(LevelName);
