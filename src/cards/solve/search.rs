//! The solutions of one puzzle.

use std::ops::Range;

use super::engine::{Engine, Query, is_instant};
use crate::{
    cards::{
        engines::{
            counting,
            fewest_tiles::FewestTiles,
            house::{FULL_BUDGET, HouseSearch},
            solutions::Solutions,
            whole::Tiles,
        },
        model::{Expr, Puzzle},
    },
    search::{Extent, Status, Stepwise},
};

/// How many ways are listed under house rules.
const HOUSE_WAYS: usize = 8;

/// The search of one puzzle, and what it found.
pub struct Search(Box<dyn Solutions>);

/// Searches a puzzle to the end.
///
/// ```
/// use reckon::{Extent, cards};
///
/// let mut search = cards::solve(&"3 3 8 8".parse()?, Extent::All);
/// assert_eq!(search.count(), 1);
/// assert_eq!(search.solutions(10)[0].to_string(), "8/(3-8/3)");
///
/// let mut search = cards::solve(&"1 1 1 1 factorial".parse()?, Extent::First);
/// assert_eq!(search.solutions(1)[0].to_string(), "(1+1+1+1)!");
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
        Search::within(puzzle, extent, FULL_BUDGET)
    }

    /// A finished search, if the page can make it in no time. It names only the one engine that
    /// the page should hold.
    pub(crate) fn at_once(puzzle: &Puzzle, extent: Extent) -> Option<Self> {
        let is_instant = is_instant(puzzle.numbers(), puzzle.rules());
        let mut search = Search(is_instant.then(|| counting::in_64_bits(puzzle, extent))??);
        search.finish();
        Some(search)
    }

    /// Under house rules, it gives up after `budget` work.
    pub(super) fn within(puzzle: &Puzzle, extent: Extent, budget: u64) -> Self {
        let (numbers, target, rules) = (puzzle.numbers(), puzzle.target(), puzzle.rules());
        let (query, ways) = match extent {
            Extent::First => (Query::OneSolution, 1),
            Extent::All => (Query::EverySolution, HOUSE_WAYS),
        };
        Search(match Engine::choose(query, numbers, rules) {
            Engine::Counting => counting::start(puzzle, extent),
            Engine::Whole(tiles) => Box::new(FewestTiles::start(tiles, target)),
            Engine::House => Box::new(HouseSearch::start(numbers, rules, &[target], ways, budget)),
        })
    }

    /// Whether the puzzle has a solution.
    pub fn status(&self) -> Status {
        Status::of(self.count() > 0, self.is_complete())
    }

    /// Whether solutions are counted. Under house rules they are not: a few ways are listed.
    pub fn is_counted(&self) -> bool {
        self.0.is_counted()
    }

    /// The distinct solutions found. Unless the search is complete, the true count may be
    /// higher, or lower where later solutions would have joined earlier ones. Under house rules,
    /// this is only how many ways are listed.
    pub fn count(&self) -> usize {
        self.0.count()
    }

    /// Whether every solution was found. Under house rules, whether it is settled that there is
    /// none, or that none has fewer extra signs than the first.
    pub fn is_complete(&self) -> bool {
        self.0.is_complete()
    }

    /// Up to `limit` distinct solutions, easiest first.
    pub fn solutions(&mut self, limit: usize) -> Vec<Expr> {
        self.solutions_in(0..limit)
    }

    /// One page of [`Search::solutions`].
    pub fn solutions_in(&mut self, places: Range<usize>) -> Vec<Expr> {
        self.0.list(places)
    }

    /// Values tried and forms built: a measure of cost that is the same on every machine.
    pub fn work(&self) -> u64 {
        self.0.work()
    }

    /// What the whole-number engine has learned, if it made this search.
    pub(super) fn into_tiles(self) -> Option<Tiles> {
        self.0.into_tiles()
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
