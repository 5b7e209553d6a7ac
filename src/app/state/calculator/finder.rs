//! Looking up a known level by its number, or by its goal and start.

use serde::{Deserialize, Serialize};

use super::editor::{Key, toggle_minus};
use crate::calculator::{
    Goal,
    known::{self, Known},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Clue {
    #[default]
    Number,
    Goal,
    Start,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Finder {
    pub focus: Clue,
    /// By [`Clue`].
    pub clues: [String; 3],
}

impl Finder {
    pub fn is_blank(&self) -> bool {
        self.clues.iter().all(String::is_empty)
    }

    pub fn matches(&self) -> Vec<&'static Known> {
        match self.clues.each_ref().map(|clue| clue.parse::<i32>().ok()) {
            [Some(number), ..] => known::numbered(number.try_into().unwrap_or(0)),
            [None, None, None] => Vec::new(),
            [None, goal, start] => known::with_goal_and_start(
                goal.and_then(|goal| Goal::new(goal).ok()).as_ref(),
                start,
            ),
        }
    }

    pub(super) fn press(&mut self, key: Key) {
        let by_number = self.focus == Clue::Number;
        let clue = &mut self.clues[self.focus as usize];
        match key {
            Key::Sign(digit @ '0'..='9') if clue.len() < if by_number { 3 } else { 6 } => {
                clue.push(digit)
            }
            Key::Sign('-') | Key::Negate if !by_number => toggle_minus(clue, 0),
            Key::Backspace => _ = clue.pop(),
            Key::Next => {
                self.focus = [Clue::Goal, Clue::Start, Clue::Number][self.focus as usize];
                return;
            }
            _ => return,
        }
        // The two ways of looking exclude each other.
        let others = if by_number { 1..3 } else { 0..1 };
        self.clues[others].fill(String::new());
    }
}
