//! What a level asks for.

use std::{fmt, str::FromStr};

use super::{LevelFault, WIDTH, digits::read_display, keywords, limits::fits_display};
use crate::text::{Fault, TextError, serde_as_text};

/// A number to reach, or a word to spell with the `abc` button.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Goal {
    number: i32,
    word: Option<String>,
}

impl Goal {
    /// A number, which must fit the display.
    pub fn new(number: i32) -> Result<Goal, TextError> {
        if !fits_display(number) {
            return Err(LevelFault::GoalTooWide.about(number));
        }
        Ok(Goal { number, word: None })
    }

    /// A word of up to six letters.
    pub fn word(letters: &str) -> Result<Goal, TextError> {
        Goal::spelling(letters).map_err(|fault| fault.about(letters))
    }

    fn spelling(letters: &str) -> Result<Goal, LevelFault> {
        // A keyword could not be told from the next part of the level's text.
        let is_keyword = keywords::english().any(|keyword| keyword.eq_ignore_ascii_case(letters));
        if !is_letters(letters) {
            Err(LevelFault::BadGoal)
        } else if letters.len() > WIDTH.into() {
            Err(LevelFault::GoalTooWide)
        } else if is_keyword {
            Err(LevelFault::BadGoal)
        } else {
            let word = letters.to_ascii_uppercase();
            let digits = word.bytes().map(|letter| i32::from(letter - b'A') / 3 + 1);
            Ok(Goal { number: digits.fold(0, |n, digit| n * 10 + digit), word: Some(word) })
        }
    }

    /// The display that wins, or that spells the word.
    pub fn number(&self) -> i32 {
        self.number
    }

    /// Whether it is a word.
    pub fn is_word(&self) -> bool {
        self.word.is_some()
    }
}

fn is_letters(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_alphabetic())
}

impl FromStr for Goal {
    type Err = LevelFault;

    fn from_str(text: &str) -> Result<Self, LevelFault> {
        if is_letters(text) {
            return Goal::spelling(text);
        }
        let number = read_display(text, LevelFault::BadGoal, LevelFault::GoalTooWide)?;
        Ok(Goal { number, word: None })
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

serde_as_text!(Goal);
