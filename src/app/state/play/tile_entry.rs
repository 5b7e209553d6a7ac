//! The tiles and the target of a round on television, as a viewer enters them.

use crate::cards::{Game, GameKind, Number, Puzzle, dealing::countdown::LARGE};

pub const TILES: usize = 6;
pub const TARGET_DIGITS: usize = 3;

/// Each key pressed so far: the tiles, and then the target's digits.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct TileEntry(Vec<u8>);

impl TileEntry {
    pub fn after(keys: Vec<u8>) -> TileEntry {
        let mut entry = TileEntry::default();
        keys.into_iter().for_each(|key| entry.press(key));
        entry
    }

    pub fn keys(&self) -> &[u8] {
        &self.0
    }

    pub fn has_tiles(&self) -> bool {
        self.0.len() >= TILES
    }

    pub fn takes(&self, key: u8) -> bool {
        match self.0.len().checked_sub(TILES) {
            None => (1..=10).contains(&key) || LARGE.contains(&key.into()),
            Some(0) => (1..=9).contains(&key),
            Some(digits) => digits < TARGET_DIGITS && key <= 9,
        }
    }

    pub(super) fn press(&mut self, key: u8) {
        if self.takes(key) {
            self.0.push(key);
        }
    }

    pub(super) fn erase(&mut self) {
        self.0.pop();
    }

    pub fn puzzle(&self) -> Option<Puzzle> {
        let (tiles, digits) = self.0.split_at_checked(TILES)?;
        let target = digits.iter().fold(0, |target, digit| 10 * target + i32::from(*digit));
        let tiles = tiles.iter().map(|tile| Number::from(i32::from(*tile))).collect();
        let puzzle = Puzzle::new(tiles, target.into(), Game::standard(GameKind::Countdown).rules);
        puzzle.ok().filter(|_| digits.len() == TARGET_DIGITS)
    }
}
