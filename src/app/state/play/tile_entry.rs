//! The tiles and the target of a round on television, as a viewer enters them.

use crate::cards::{Game, GameKind, Number, Puzzle, dealing::countdown::LARGE};

pub const TILES: usize = 6;
pub const TARGET_DIGITS: usize = 3;

/// The value that marks a tile as cleared, to be entered again.
const EMPTIED: u8 = 0;

/// Each key pressed so far: the tiles, and then the target's digits.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct TileEntry(Vec<u8>);

fn is_tile(key: u8) -> bool {
    (1..=10).contains(&key) || LARGE.contains(&key.into())
}

impl TileEntry {
    /// Rebuilds an entry from the output of [`TileEntry::keys`], stopping at the first invalid
    /// value.
    pub fn after(keys: Vec<u8>) -> TileEntry {
        let fits = |(at, key): &(usize, u8)| {
            if *at < TILES { is_tile(*key) || *key == EMPTIED } else { *key <= 9 }
        };
        let keys = keys.into_iter().enumerate().take(TILES + TARGET_DIGITS).take_while(fits);
        TileEntry(keys.map(|(_, key)| key).collect())
    }

    pub(super) fn of(puzzle: &Puzzle) -> TileEntry {
        let tiles = puzzle.numbers().iter().map(|tile| tile.numerator() as u8);
        let target = puzzle.target().to_string();
        TileEntry::after(tiles.chain(target.bytes().map(|digit| digit - b'0')).collect())
    }

    pub fn keys(&self) -> &[u8] {
        &self.0
    }

    pub fn tile(&self, at: usize) -> Option<u8> {
        self.0.get(at).copied().filter(|tile| *tile != EMPTIED)
    }

    /// The place that the next tile fills.
    pub fn cursor(&self) -> Option<usize> {
        (0..TILES).find(|at| self.tile(*at).is_none())
    }

    pub fn has_tiles(&self) -> bool {
        self.cursor().is_none()
    }

    /// Whether `key` can be entered next. The television show has one of each large tile and two of
    /// each small tile.
    pub fn takes(&self, key: u8) -> bool {
        if !self.has_tiles() {
            let entered = (0..TILES).filter(|at| self.tile(*at) == Some(key)).count();
            return is_tile(key) && entered < if key > 10 { 1 } else { 2 };
        }
        match self.0.len() - TILES {
            0 => (1..=9).contains(&key),
            digits => digits < TARGET_DIGITS && key <= 9,
        }
    }

    pub(super) fn press(&mut self, key: u8) {
        match self.cursor().filter(|at| *at < self.0.len()) {
            _ if !self.takes(key) => {}
            Some(at) => self.0[at] = key,
            None => self.0.push(key),
        }
    }

    pub(super) fn erase(&mut self) {
        self.0.pop();
    }

    /// Clears the tile at `at`, or the target if `at` is past the last tile.
    pub(super) fn empty(&mut self, at: usize) {
        if at >= TILES {
            self.0.truncate(TILES);
        } else if let Some(tile) = self.0.get_mut(at) {
            *tile = EMPTIED;
        }
    }

    pub fn puzzle(&self) -> Option<Puzzle> {
        let (tiles, digits) = self.0.split_at_checked(TILES)?;
        let target = digits.iter().fold(0, |target, digit| 10 * target + i32::from(*digit));
        let tiles = tiles.iter().map(|tile| Number::from(i32::from(*tile))).collect();
        let puzzle = Puzzle::new(tiles, target.into(), Game::standard(GameKind::Countdown).rules);
        puzzle.ok().filter(|_| self.has_tiles() && digits.len() == TARGET_DIGITS)
    }
}
