//! The search for every distinct solution. `docs/design.md` tells the whole method.
//!
//! [`tables`] hold what small sets of cards can make. The [`finder`] works back from the target
//! through the larger sets, and yields [`forms`]: expressions up to algebra. [`distinct`] joins
//! the forms that differ only by idle steps, and [`arrange`] writes out the easiest of each.

mod arrange;
mod distinct;
mod effort;
mod engine;
mod fewest_tiles;
mod finder;
mod forms;
mod hand;
mod magnitude;
mod nearest;
mod sorting;
mod tables;

use engine::Engine;
use fewest_tiles::FewestTiles;

use super::{Expr, Number, Puzzle, whole::Tiles};
use crate::search::{Extent, Stepwise};

/// An engine with its width of integer hidden.
trait AnyEngine: Stepwise {
    fn count(&self) -> usize;
    fn is_complete(&self) -> bool;
    fn list(&mut self, limit: usize) -> Vec<Expr>;
    fn work(&self) -> u64;
}

/// The search of a puzzle that has no house rules.
pub(super) struct TunedSearch(Box<dyn AnyEngine>);

impl TunedSearch {
    pub fn start(puzzle: &Puzzle, extent: Extent) -> Self {
        if let Some(search) = FewestTiles::start(puzzle, extent) {
            TunedSearch(Box::new(search))
        } else if magnitude::fits_64_bits(puzzle) {
            TunedSearch(Box::new(Engine::<i64>::new(puzzle, extent)))
        } else {
            TunedSearch(Box::new(Engine::<i128>::new(puzzle, extent)))
        }
    }

    pub fn count(&self) -> usize {
        self.0.count()
    }

    /// Whether every solution was found.
    pub fn is_complete(&self) -> bool {
        self.0.is_complete()
    }

    /// Up to `limit` distinct solutions, easiest first.
    pub fn solutions(&mut self, limit: usize) -> Vec<Expr> {
        self.0.list(limit)
    }

    /// Values tried and forms built: a measure of cost that is the same on every machine.
    pub fn work(&self) -> u64 {
        self.0.work()
    }
}

impl Stepwise for TunedSearch {
    fn step(&mut self) {
        self.0.step();
    }

    fn is_finished(&self) -> bool {
        self.0.is_finished()
    }

    fn percent(&self) -> u8 {
        self.0.percent()
    }
}

/// Every solution that differs by algebra, idle steps and all, easiest first. For small cards.
pub(super) fn algebraic_solutions(puzzle: &Puzzle) -> Vec<Expr> {
    debug_assert!(magnitude::fits_64_bits(puzzle));
    let mut engine = Engine::<i64>::new(puzzle, Extent::All);
    engine.algebraic = Some(Vec::new());
    engine.finish();
    let solutions = engine.algebraic.take().unwrap_or_default();
    engine.write(solutions, usize::MAX)
}

/// The search for the value nearest the target of a `whole` puzzle.
pub(crate) struct NearestSearch {
    puzzle: Puzzle,
    width: Box<Width>,
}

enum Width {
    Few(Tiles),
    Narrow(nearest::Nearest<i64>),
    Wide(nearest::Nearest<i128>),
}

impl NearestSearch {
    pub fn start(puzzle: &Puzzle) -> Self {
        // No range reaches past this, whatever the target.
        let widest = puzzle.aimed_at(Number::from(1_000_000));
        let width = if let Some(tiles) = Tiles::of(puzzle.numbers(), puzzle.rules()) {
            Width::Few(tiles)
        } else if magnitude::fits_64_bits(&widest) {
            Width::Narrow(nearest::Nearest::new(puzzle))
        } else {
            Width::Wide(nearest::Nearest::new(puzzle))
        };
        NearestSearch { puzzle: puzzle.clone(), width: Box::new(width) }
    }

    /// Widens the range once. When a value falls in it, gives the puzzle of making that value.
    pub fn step(&mut self) -> Option<Puzzle> {
        let value = match &mut *self.width {
            Width::Few(tiles) => tiles.nearest(self.puzzle.target()).map(|(value, _)| value),
            Width::Narrow(search) => search.widen().map(Number::from),
            Width::Wide(search) => search.widen().map(Number::from),
        };
        value.map(|value| self.puzzle.aimed_at(value))
    }
}
