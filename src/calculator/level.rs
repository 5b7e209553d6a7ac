//! A level, its limits, and its canonical text.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{
    Button, LevelFault,
    digits::{self, LARGEST, SMALLEST, WIDTH},
};
use crate::text::{self, Fault, TextError, is_digits, serde_as_text, without_repeats};

pub const MAX_BUTTONS: usize = 10;
pub const MAX_GOALS: usize = 8;
pub const MAX_MOVES: u8 = 20;

/// A number to reach, or a word to spell with the `abc` button.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Goal {
    pub(super) number: i32,
    word: Option<String>,
}

#[doc(hidden)]
impl Goal {
    /// The display that wins, or that spells the word.
    pub fn number(&self) -> i32 {
        self.number
    }

    pub fn is_word(&self) -> bool {
        self.word.is_some()
    }
}

/// Reads a number that fits the display.
pub(crate) fn read_display(
    text: &str,
    bad: LevelFault,
    wide: LevelFault,
) -> Result<i32, LevelFault> {
    if !is_digits(text.strip_prefix(['-', '+']).unwrap_or(text)) {
        return Err(bad);
    }
    text.parse().ok().filter(|n| (SMALLEST..=LARGEST).contains(&i64::from(*n))).ok_or(wide)
}

pub(crate) fn read_start(text: &str) -> Result<i32, LevelFault> {
    read_display(text, LevelFault::BadStart, LevelFault::StartTooWide)
}

pub(crate) fn read_moves(text: &str) -> Result<u8, LevelFault> {
    text.parse().ok().filter(|moves| *moves <= MAX_MOVES).ok_or(LevelFault::BadMoves)
}

#[doc(hidden)]
impl FromStr for Goal {
    type Err = LevelFault;

    fn from_str(text: &str) -> Result<Self, LevelFault> {
        if text.is_empty() || !text.bytes().all(|byte| byte.is_ascii_alphabetic()) {
            let number = read_display(text, LevelFault::BadGoal, LevelFault::GoalTooWide)?;
            return Ok(Goal { number, word: None });
        }
        if text.len() > WIDTH.into() {
            return Err(LevelFault::GoalTooWide);
        }
        // Its text could not be told from the next part of the level.
        if super::read_level::keywords().any(|keyword| keyword.eq_ignore_ascii_case(text)) {
            return Err(LevelFault::BadGoal);
        }
        let word = text.to_ascii_uppercase();
        let number = word.bytes().fold(0, |n, letter| n * 10 + i32::from(letter - b'A') / 3 + 1);
        Ok(Goal { number, word: Some(word) })
    }
}

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.word {
            Some(word) => f.write_str(word),
            None => self.number.fmt(f),
        }
    }
}

/// A digit that reaches the `entry` place falls in, and is added at the `outlet` place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "(u8, u8)", into = "(u8, u8)")]
pub struct Portal {
    entry: u8,
    outlet: u8,
}

impl Portal {
    pub fn new(entry: u8, outlet: u8) -> Result<Portal, LevelFault> {
        if entry.max(outlet) >= WIDTH {
            Err(LevelFault::BadPortal)
        } else if entry <= outlet {
            Err(LevelFault::PortalBackwards)
        } else {
            Ok(Portal { entry, outlet })
        }
    }

    pub fn entry(self) -> u8 {
        self.entry
    }

    pub fn outlet(self) -> u8 {
        self.outlet
    }

    /// The display after each digit falls in, until it no longer reaches the entry.
    pub fn stages(self, mut number: u32) -> impl Iterator<Item = u32> {
        std::iter::from_fn(move || {
            (number >= digits::unit(self.entry)).then(|| {
                let (left, digit, right) = digits::cut_at(number, self.entry);
                number =
                    left * digits::unit(self.entry) + right + digit * digits::unit(self.outlet);
                number
            })
        })
    }
}

impl TryFrom<(u8, u8)> for Portal {
    type Error = &'static str;

    fn try_from((entry, outlet): (u8, u8)) -> Result<Self, Self::Error> {
        Portal::new(entry, outlet).map_err(|_| "not a portal")
    }
}

impl From<Portal> for (u8, u8) {
    fn from(portal: Portal) -> Self {
        (portal.entry, portal.outlet)
    }
}

/// A level of either game, always within the limits. Parse one from text; `Display` gives the
/// canonical text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    pub(crate) start: i32,
    pub(crate) goals: Vec<Goal>,
    /// Without a limit, each goal's is the length of its shortest solution.
    pub(crate) moves: Option<u8>,
    pub(crate) buttons: Vec<Button>,
    pub(crate) portal: Option<Portal>,
    /// Holding Store costs no move, as in game 1 before 2019.
    pub(crate) free_hold: bool,
}

impl Level {
    /// The goals, each solved from the start with the full number of moves.
    pub fn goals(&self) -> &[Goal] {
        &self.goals
    }

    /// The most moves that a solution may take, if the level sets a limit.
    pub fn move_limit(&self) -> Option<u8> {
        self.moves
    }

    /// Every level passes through here. It drops repeats, and keeps to the limits and to what
    /// reads back from text, which is how a level is stored and sent.
    pub(crate) fn checked(mut self) -> Result<Level, TextError> {
        self.goals = without_repeats(self.goals);
        self.buttons = without_repeats(self.buttons);
        // The "steps" of `goal 5 steps 3` must not pass for a goal.
        if let [.., _, word, last] = &self.goals[..]
            && (word.is_word() && !last.is_word())
            && (self.moves.is_none() && !self.buttons.contains(&Button::Abc))
        {
            let piece = word.to_string().to_ascii_lowercase();
            let closest = text::closest(&piece, super::read_level::keywords());
            return Err(LevelFault::KeywordExpected { closest }.about(piece));
        }
        let kind = match (self.goals.len(), self.buttons.len()) {
            (0, _) => LevelFault::GoalMissing,
            (_, 0) => LevelFault::ButtonsMissing,
            (goals, _) if goals > MAX_GOALS => LevelFault::TooManyGoals,
            (_, buttons) if buttons > MAX_BUTTONS => LevelFault::TooManyButtons,
            _ => return Ok(self),
        };
        Err(kind.into())
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "start {} goal {}", self.start, text::spaced(&self.goals))?;
        if let Some(moves) = self.moves {
            write!(f, " moves {moves}")?;
        }
        write!(f, " buttons {}", text::spaced(&self.buttons))?;
        if let Some(Portal { entry, outlet }) = self.portal {
            write!(f, " portal {entry} {outlet}")?;
        }
        f.write_str(if self.free_hold { " freehold" } else { "" })
    }
}

serde_as_text!(Level);
