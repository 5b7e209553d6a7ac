//! One solution of a small whole-number puzzle, which [`Tiles`] finds several times sooner than
//! the counting search.

use std::ops::Range;

use super::{solutions::Solutions, whole::Tiles};
use crate::{
    cards::model::{Expr, Number},
    search::Stepwise,
};

pub(crate) struct FewestTiles {
    tiles: Tiles,
    /// Taken by the search's only step.
    unsought: Option<Number>,
    solution: Option<Expr>,
}

impl FewestTiles {
    pub fn start(tiles: Tiles, target: Number) -> Self {
        FewestTiles { tiles, unsought: Some(target), solution: None }
    }
}

impl Stepwise for FewestTiles {
    fn step(&mut self) {
        if let Some(target) = self.unsought.take() {
            self.solution = self.tiles.make(target);
        }
    }

    fn is_finished(&self) -> bool {
        self.unsought.is_none()
    }

    fn percent(&self) -> u8 {
        if self.is_finished() { 100 } else { 0 }
    }
}

impl Solutions for FewestTiles {
    fn count(&self) -> usize {
        self.solution.iter().count()
    }

    fn is_complete(&self) -> bool {
        self.is_finished() && self.solution.is_none()
    }

    fn list(&mut self, places: Range<usize>) -> Vec<Expr> {
        self.solution.iter().filter(|_| places.contains(&0)).cloned().collect()
    }

    fn work(&self) -> u64 {
        self.tiles.work()
    }

    fn into_tiles(self: Box<Self>) -> Option<Tiles> {
        Some(self.tiles)
    }
}
