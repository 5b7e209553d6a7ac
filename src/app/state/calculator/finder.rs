//! Looking up a known level by its number, or by its goal and start.

use serde::{Deserialize, Serialize};

use super::key::{Key, Pad, toggle_minus};
use crate::calculator::{
    Goal, Level, WIDTH,
    known::{self, Known, LevelName},
};

const LONGEST_NUMBER: usize = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Clue {
    #[default]
    Number,
    Goal,
    Start,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Finder {
    pub focus: Clue,
    pub number: String,
    pub goal: String,
    pub start: String,
    pub shows_letters: bool,
    /// Whether the next digit replaces the clue instead of extending it. This lets the clues stay
    /// on screen after a wrong pick without getting in the way of the next look-up.
    pub is_fresh: bool,
    /// Whether a level has been opened since the clues last changed. They are then those of an
    /// earlier look-up, and do not narrow the next.
    pub is_used: bool,
}

impl Finder {
    pub fn is_blank(&self) -> bool {
        self.number.is_empty() && self.goal.is_empty() && self.start.is_empty()
    }

    /// The known levels that fit the clues. A goal typed in letters matches any goal that starts
    /// with those letters.
    pub fn matches(&self) -> Vec<&'static Known> {
        if let Ok(number) = self.number.parse() {
            return known::numbered(number);
        }
        let start = self.start.parse().ok();
        if self.goal.starts_with(char::is_alphabetic) {
            let mut found = known::with_goal_and_start(None, start);
            found.retain(|known| self.goal_in(&known.level).is_some());
            return found;
        }
        match (self.goal.parse().ok(), start) {
            (None, None) => Vec::new(),
            (goal, start) => known::with_goal_and_start(goal.as_ref(), start),
        }
    }

    /// The levels that another digit of the number would find.
    pub fn levels_ahead(&self) -> Vec<LevelName> {
        let is_ahead = |name: &LevelName| {
            let number = name.number.to_string();
            !self.number.is_empty() && number != self.number && number.starts_with(&self.number)
        };
        [1, 2].into_iter().flat_map(|game| known::names(game, None)).filter(is_ahead).collect()
    }

    /// The goal of `level` that was asked for.
    pub fn goal_in(&self, level: &Level) -> Option<Goal> {
        let is_asked_for = |goal: &&Goal| {
            if self.goal.starts_with(char::is_alphabetic) {
                goal.to_string().starts_with(&self.goal)
            } else {
                self.goal.parse() == Ok(goal.number())
            }
        };
        level.goals().iter().find(is_asked_for).cloned()
    }

    /// Ends a look-up. The clues stay on screen, and the next digit begins a new look-up of the
    /// same kind.
    pub(super) fn finish(&mut self) {
        if !self.goal.is_empty() {
            self.focus = Clue::Goal;
        }
        self.is_fresh = true;
        self.is_used = true;
    }

    pub(super) fn focus_on(&mut self, clue: Clue) {
        self.focus = clue;
        self.is_fresh = true;
        self.shows_letters = false;
    }

    pub(super) fn press(&mut self, key: Key) {
        match (key, self.focus) {
            (Key::Next, Clue::Number) => self.focus_on(Clue::Goal),
            (Key::Next, Clue::Goal) => self.focus_on(Clue::Start),
            (Key::Next, Clue::Start) => self.focus_on(Clue::Number),
            (Key::Show(pad), _) => {
                self.focus_on(Clue::Goal);
                self.shows_letters = pad == Pad::Letters;
            }
            (Key::Sign(sign @ ('0'..='9' | 'x')) | Key::Letter(sign @ 'A'..='Z'), _) => {
                self.write(sign.to_ascii_uppercase());
            }
            (Key::Sign('-'), Clue::Goal | Clue::Start) if self.is_fresh => {
                *self.edit() = "-".into()
            }
            (Key::Sign('-') | Key::Negate, Clue::Goal | Clue::Start) => {
                toggle_minus(self.edit(), 0)
            }
            (Key::Backspace, _) => _ = self.edit().pop(),
            _ => {}
        }
    }

    fn write(&mut self, sign: char) {
        if sign.is_alphabetic() && self.focus != Clue::Goal {
            self.focus_on(Clue::Goal);
        }
        let longest = if self.focus == Clue::Number { LONGEST_NUMBER } else { WIDTH.into() };
        let is_fresh = self.is_fresh;
        let clue = self.edit();
        if is_fresh || clue.chars().any(|earlier| earlier.is_alphabetic() != sign.is_alphabetic()) {
            clue.clear();
        }
        if clue.len() < longest {
            clue.push(sign);
        }
    }

    /// Returns the focused clue for editing. A look-up is by number or by goal and start, never
    /// both, so the other kind of clue is cleared.
    fn edit(&mut self) -> &mut String {
        self.is_fresh = false;
        match (std::mem::take(&mut self.is_used), self.focus) {
            (true, Clue::Goal) => self.start.clear(),
            (true, Clue::Start) => self.goal.clear(),
            (true, Clue::Number) | (false, _) => {}
        }
        if self.focus == Clue::Number {
            self.goal.clear();
            self.start.clear();
        } else {
            self.number.clear();
        }
        match self.focus {
            Clue::Number => &mut self.number,
            Clue::Goal => &mut self.goal,
            Clue::Start => &mut self.start,
        }
    }
}
