//! The counting search: every distinct solution over + − × ÷. `docs/card-search.md` follows one
//! hand through it, and defines its words.
//!
//! [`shelves`] hold what small sets of cards can make. The [`gatherer`] works back from the target
//! through its [`needs`], and yields [`forms`]: expressions up to algebra. [`distinct`] joins the
//! forms that differ only by idle steps, [`rank`] puts them in order, and [`arrange`] writes out
//! the best of each. The [`engine`] drives them by a [`plan`], within a [`budget`].

mod arrange;
mod budget;
mod distinct;
mod engine;
mod fewest_tiles;
mod forms;
mod gatherer;
mod magnitude;
mod needs;
mod plan;
mod rank;
mod shelves;

use std::ops::Range;

pub(crate) use arrange::Order;
use engine::{ALWAYS_COUNTED, Engine};
use fewest_tiles::FewestTiles;

use super::whole::Tiles;
use crate::{
    cards::model::{Expr, Puzzle},
    search::{Extent, Stepwise},
};

/// An engine with its width of integer hidden.
trait AnyEngine: Stepwise {
    fn count(&self) -> usize;
    fn is_complete(&self) -> bool;
    fn list(&mut self, places: Range<usize>) -> Vec<Expr>;
    fn work(&self) -> u64;

    fn into_tiles(self: Box<Self>) -> Option<Tiles> {
        None
    }
}

/// The search of a puzzle that has no house rules.
pub(crate) struct TunedSearch(Box<dyn AnyEngine>);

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

    /// A finished search, if the puzzle is so small that it takes microseconds.
    pub fn at_once(puzzle: &Puzzle, extent: Extent) -> Option<Self> {
        let is_small = puzzle.numbers().len() <= ALWAYS_COUNTED && magnitude::fits_64_bits(puzzle);
        is_small.then(|| {
            let mut engine = Engine::<i64>::new(puzzle, extent);
            engine.finish();
            TunedSearch(Box::new(engine))
        })
    }

    pub fn count(&self) -> usize {
        self.0.count()
    }

    /// Whether every solution was found.
    pub fn is_complete(&self) -> bool {
        self.0.is_complete()
    }

    /// The distinct solutions at these places in their order. Once the search has ended they are
    /// sorted only once, so a late page costs no more than an early one.
    pub fn solutions_in(&mut self, places: Range<usize>) -> Vec<Expr> {
        self.0.list(places)
    }

    /// Values tried and forms built: a measure of cost that is the same on every machine.
    pub fn work(&self) -> u64 {
        self.0.work()
    }

    /// What the whole-number engine has learned, if it made this search.
    pub fn into_tiles(self) -> Option<Tiles> {
        self.0.into_tiles()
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

/// Every solution that differs by algebra, idle steps and all, best first. For small cards.
pub(crate) fn algebraic_solutions(puzzle: &Puzzle, order: Order) -> Vec<Expr> {
    debug_assert!(magnitude::fits_64_bits(puzzle));
    Engine::<i64>::new(puzzle, Extent::All).algebraic_solutions(order)
}
