//! The places within the Calculator tab.

use std::mem::discriminant;

use serde::{Deserialize, Serialize};

use crate::app::protocol::LevelId;
use crate::calculator::{
    Level,
    known::{self, LevelName},
};

/// A level, and the name that it was reached by. One puzzle can be in several editions, and the
/// name says which of them Next level keeps to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chosen {
    pub level: Level,
    pub name: Option<LevelName>,
}

impl Chosen {
    pub fn named(name: LevelName) -> Option<Chosen> {
        Some(Chosen { level: name.level()?.clone(), name: Some(name) })
    }

    /// The level that `text` has been read as, in the edition that the text names.
    pub(super) fn typed(level: Level, text: &str) -> Chosen {
        let names = text.split_whitespace().filter_map(|word| word.parse::<LevelName>().ok());
        let mut old = names.filter(|name| name.edition.is_some()).filter_map(Chosen::named);
        old.find(|chosen| chosen.level == level).unwrap_or_else(|| level.into())
    }
}

impl From<Level> for Chosen {
    fn from(level: Level) -> Chosen {
        Chosen { name: known::identify(&level).map(|known| known.name), level }
    }
}

/// Which levels the grid shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LevelList {
    /// In today's edition.
    Game(u8),
    /// Game 1, in the edition of the level that is open.
    Edition,
    /// Reckon's own.
    New,
    Own,
}

impl LevelList {
    /// The one that a known level is in.
    pub fn of(name: LevelName) -> LevelList {
        if name.edition.is_some() { LevelList::Edition } else { LevelList::Game(name.game) }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Page {
    #[default]
    Find,
    Grid(LevelList),
    /// The editor, on a level entered from nothing.
    Enter,
    /// The editor, on a copy of another level.
    Revise,
    Answer,
    /// All the solutions of one goal.
    Ways,
    Try,
    /// One of Reckon's own levels, as a game.
    Play(LevelId),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Screen {
    pub page: Page,
    /// Whether Type is open in the page's place.
    pub is_typing: bool,
    /// The link whose level is on show in place of the user's own.
    pub visit: Option<String>,
}

impl Screen {
    /// Going on to another level, or to the other game's grid, is not going somewhere.
    pub fn looks_like(&self, other: &Screen) -> bool {
        discriminant(&self.page) == discriminant(&other.page) && self.is_typing == other.is_typing
    }

    pub fn playing(&self) -> Option<LevelId> {
        match self.page {
            Page::Play(id) if !self.is_typing => Some(id),
            _ => None,
        }
    }

    pub fn show(&mut self, page: Page) {
        self.page = page;
        self.is_typing = false;
    }
}
