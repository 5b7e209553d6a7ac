//! What the Targets screen shows.

use std::ops::RangeInclusive;

use super::{Action, TargetsQuery, TargetsState};
use crate::{
    app::state::keyboard::{BACKSPACE, ENTER},
    cards::{Puzzle, Rules, Targets},
    text::TextError,
};

/// The grid is a hundred square, and a longer range has several.
pub const CELLS: usize = 100;

#[derive(Clone, Debug, PartialEq)]
pub struct TargetsOnShow {
    pub query: TargetsQuery,
    /// `None` until there are numbers.
    pub targets: Option<Result<Targets, TextError>>,
    pub selected: Option<i32>,
    pub page: usize,
    pub is_revealed: bool,
    is_mid_word: bool,
}

impl TargetsState {
    pub fn on_show(&self) -> TargetsOnShow {
        let query = self.query.clone();
        let targets = query.read();
        let readable = targets.as_ref().and_then(|targets| targets.as_ref().ok());
        let puzzle = readable.zip(self.selected).and_then(|(all, target)| all.puzzle(target));
        TargetsOnShow {
            selected: self.selected.filter(|_| puzzle.is_some()),
            page: self.page.min(readable.map_or(0, page_count).saturating_sub(1)),
            is_revealed: puzzle.is_some() && puzzle == self.revealed,
            is_mid_word: self.is_mid_word,
            query,
            targets,
        }
    }
}

fn page_count(targets: &Targets) -> usize {
    targets.range().count().div_ceil(CELLS)
}

impl TargetsOnShow {
    pub fn readable(&self) -> Option<&Targets> {
        self.targets.as_ref()?.as_ref().ok()
    }

    pub fn rules(&self) -> Rules {
        self.readable().map_or(self.query.rules, Targets::rules)
    }

    pub fn page_count(&self) -> usize {
        self.readable().map_or(0, page_count)
    }

    /// The targets in the grid.
    pub fn cells(&self) -> Option<RangeInclusive<i32>> {
        let (low, high) = self.readable()?.range().into_inner();
        let first = low + (self.page * CELLS) as i32;
        Some(first..=high.min(first + CELLS as i32 - 1))
    }

    pub fn selected_puzzle(&self) -> Option<Puzzle> {
        self.readable()?.puzzle(self.selected?)
    }

    pub fn action_for_key(&self, stroke: char) -> Option<Action> {
        match stroke {
            ENTER => Some(Action::Submit),
            BACKSPACE | '0'..='9' | '-' | 'a' | 'j' | 'q' | 'k' => Some(Action::Stroke(stroke)),
            _ => (self.is_mid_word && !stroke.is_control()).then_some(Action::Stroke(stroke)),
        }
    }
}
