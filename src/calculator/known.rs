//! The levels of the two games, by Simple Machine. Only the puzzles are kept, never answers.

use std::{fmt, str::FromStr, sync::LazyLock};

use super::{Goal, Level, LevelFault, Portal};
use crate::text::{is_digits, serde_as_text};

const TABLE: &str = include_str!("levels.tsv");

/// An older edition of game 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edition {
    /// `2018`, which has today's numbering and a free hold.
    Of2018,
    /// `2017b`, which lacks two of today's levels.
    October2017,
    /// `2017a`, of which the first 130 levels are known.
    July2017,
}

impl Edition {
    const ALL: [Edition; 3] = [Edition::Of2018, Edition::October2017, Edition::July2017];

    /// Its name in a [`LevelName`].
    pub fn name(self) -> &'static str {
        match self {
            Edition::Of2018 => "2018",
            Edition::October2017 => "2017b",
            Edition::July2017 => "2017a",
        }
    }

    /// The later name of a puzzle that was kept. `None` where the sources do not say.
    fn later_name(self, number: u16) -> Option<LevelName> {
        let number = match (self, number) {
            (Edition::Of2018, _) => return Some(LevelName { game: 1, number, edition: None }),
            (Edition::October2017, 3 | 5..=7 | 14 | 15 | 25) => return None,
            (Edition::October2017, ..=39) => number,
            (Edition::October2017, 40..=51) => number + 1,
            (Edition::October2017, 52..=197) => number + 2,
            (Edition::July2017, 1 | 2 | 4 | 41..=52) => number,
            (Edition::July2017, 10) => 12,
            (Edition::July2017, 12..=14) => number - 3,
            (Edition::July2017, 15) => 13,
            (Edition::July2017, 17..=40) => number - 1,
            (Edition::July2017, 53..=130) => number + 1,
            (Edition::October2017 | Edition::July2017, _) => return None,
        };
        Some(LevelName { game: 1, number, edition: Some(Edition::Of2018) })
    }
}

/// `1-180`, or `1-142/2018` in an older edition.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LevelName {
    /// 1 or 2.
    pub game: u8,
    /// Counting from 1.
    pub number: u16,
    /// `None` for today's.
    pub edition: Option<Edition>,
}

/// A level of one of the games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Known {
    /// Its name in the newest edition that has it.
    pub name: LevelName,
    /// With the buttons in the game's order.
    pub level: Level,
}

/// Every level: today's, then an older edition's where it differs.
pub fn all() -> &'static [Known] {
    static ALL: LazyLock<Vec<Known>> = LazyLock::new(|| {
        let read = |row| read_row(row).expect("the table holds only levels");
        let (mut all, older): (Vec<Known>, Vec<Known>) =
            TABLE.lines().skip(1).map(read).partition(|known| known.name.edition.is_none());
        all.extend(older);
        all
    });
    &ALL
}

fn read_row(row: &str) -> Option<Known> {
    fn list<T: FromStr>(cell: &str) -> Option<Vec<T>> {
        cell.split_ascii_whitespace().map(|word| word.parse().ok()).collect()
    }
    let mut cells = row.split('\t');
    let mut cell = || cells.next().unwrap_or_default();
    let name = cell().parse().ok()?;
    let level = Level {
        start: cell().parse().ok()?,
        goals: list(cell())?,
        moves: Some(cell().parse().ok()?),
        buttons: list(cell())?,
        portal: match list(cell())?[..] {
            [entry, outlet] => Some(Portal::new(entry, outlet).ok()?),
            _ => None,
        },
        free_hold: cell() == "free",
    };
    Some(Known { name, level })
}

/// The known level that is the [same](Level::is_same_as) as this one. Only the order of their
/// buttons tells 1-2 from 2-2.
pub fn identify(level: &Level) -> Option<&'static Known> {
    let same = all().iter().filter(|known| known.level.is_same_as(level));
    same.min_by_key(|known| known.level != *level)
}

/// The levels with this number, in either game and any edition.
pub fn numbered(number: u16) -> Vec<&'static Known> {
    all().iter().filter(|known| known.name.number == number).collect()
}

/// The levels with this goal and this start, where either is given. A number also finds the word
/// that it spells.
pub fn with_goal_and_start(goal: Option<&Goal>, start: Option<i32>) -> Vec<&'static Known> {
    let has = |level: &Level, goal: &Goal| {
        level
            .goals
            .iter()
            .any(|its| its == goal || (!goal.is_word() && its.number() == goal.number()))
    };
    let fits = |Known { level, .. }: &&Known| {
        start.is_none_or(|start| level.start == start) && goal.is_none_or(|goal| has(level, goal))
    };
    all().iter().filter(fits).collect()
}

fn levels_in(game: u8) -> u16 {
    if game == 1 { 199 } else { 200 }
}

/// The names of a game's levels in order, without any whose puzzle is not known.
pub fn names(game: u8, edition: Option<Edition>) -> impl DoubleEndedIterator<Item = LevelName> {
    let name = move |number| LevelName { game, number, edition };
    (1..=levels_in(game)).map(name).filter(|name| name.level().is_some())
}

impl LevelName {
    /// Its puzzle, if that is known.
    pub fn level(self) -> Option<&'static Level> {
        match all().iter().find(|known| known.name == self) {
            Some(known) => Some(&known.level),
            None => self.edition.filter(|_| self.game == 1)?.later_name(self.number)?.level(),
        }
    }

    /// The next known level of the same edition. Game 2 follows the end of game 1.
    pub fn next(self) -> Option<LevelName> {
        let is_last_of_game_1 = self.level() == names(1, None).next_back()?.level();
        if is_last_of_game_1 {
            return names(2, None).next();
        }
        names(self.game, self.edition).find(|name| name.number > self.number)
    }

    /// The known level before, in the same edition. Game 1 comes before game 2.
    pub fn previous(self) -> Option<LevelName> {
        if self == names(2, None).next()? {
            return names(1, None).next_back();
        }
        names(self.game, self.edition).rfind(|name| name.number < self.number)
    }
}

impl FromStr for LevelName {
    type Err = LevelFault;

    fn from_str(text: &str) -> Result<Self, LevelFault> {
        let (place, edition) = text.split_once('/').unwrap_or((text, "current"));
        let (game, number) = match place.split_once('-').unwrap_or(("1", place)) {
            ("1", number) if is_digits(number) => (1, number),
            ("2", number) if is_digits(number) => (2, number),
            _ => return Err(LevelFault::BadLevelName),
        };
        let levels = levels_in(game);
        let number = number.parse().ok().filter(|number| (1..=levels).contains(number));
        let number = number.ok_or(LevelFault::NoSuchLevel { game, levels })?;
        let edition = match Edition::ALL.into_iter().find(|old| old.name() == edition) {
            Some(old) if game == 1 => Some(old),
            None if edition == "current" => None,
            _ => return Err(LevelFault::NoSuchEdition),
        };
        Ok(LevelName { game, number, edition })
    }
}

impl fmt::Display for LevelName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.game, self.number)?;
        self.edition.map_or(Ok(()), |edition| write!(f, "/{}", edition.name()))
    }
}

serde_as_text!(LevelName);
