//! Solves a puzzle with the engine that suits its rules.

use super::{
    Expr, Number, Puzzle,
    search::{NearestSearch, TunedSearch},
};
use crate::search::{Extent, Status, Stepwise};

/// The search of one puzzle, and what it found.
pub struct Search(TunedSearch);

/// Searches a puzzle to the end.
///
/// ```
/// use reckon::{Extent, cards};
///
/// let mut search = cards::solve(&"3 3 8 8".parse()?, Extent::All);
/// assert_eq!(search.count(), 1);
/// assert_eq!(search.solutions(10)[0].to_string(), "8/(3-8/3)");
/// # Ok::<(), reckon::TextError>(())
/// ```
pub fn solve(puzzle: &Puzzle, extent: Extent) -> Search {
    let mut search = Search::start(puzzle, extent);
    search.finish();
    search
}

impl Search {
    /// A search that has done nothing yet. [`Stepwise`] drives it.
    pub fn start(puzzle: &Puzzle, extent: Extent) -> Self {
        Search(TunedSearch::start(puzzle, extent))
    }

    /// Whether the puzzle has a solution.
    pub fn status(&self) -> Status {
        Status::of(self.count() > 0, self.is_complete())
    }

    /// The distinct solutions found. Unless the search is complete, the true count may be
    /// higher, or lower where later solutions would have joined earlier ones.
    pub fn count(&self) -> usize {
        self.0.count()
    }

    /// Whether every solution was found.
    pub fn is_complete(&self) -> bool {
        self.0.is_complete()
    }

    /// Up to `limit` distinct solutions, easiest first.
    pub fn solutions(&mut self, limit: usize) -> Vec<Expr> {
        self.0.solutions(limit)
    }

    /// Values tried and forms built: a measure of cost that is the same on every machine.
    pub fn work(&self) -> u64 {
        self.0.work()
    }
}

impl Stepwise for Search {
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

/// For a `whole` puzzle, the value nearest its target that can be made, the lower on a tie, and
/// a way to make it.
pub fn nearest(puzzle: &Puzzle) -> Option<(Number, Expr)> {
    let mut search = puzzle.rules().whole.then(|| NearestSearch::start(puzzle))?;
    let nearest = std::iter::repeat_with(|| search.step()).flatten().next()?;
    Some((nearest.target(), solve(&nearest, Extent::First).solutions(1).pop()?))
}
