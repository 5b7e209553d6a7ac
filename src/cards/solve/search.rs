//! Solves a puzzle with the engine that suits its rules.

use std::ops::Range;

use crate::{
    cards::{
        engines::{
            counting::TunedSearch,
            house::{FULL_BUDGET, HouseSearch},
            whole::Tiles,
        },
        model::{Expr, Puzzle},
    },
    search::{Extent, Status, Stepwise},
};

/// How many ways are listed under house rules.
const HOUSE_WAYS: usize = 8;

/// The search of one puzzle, and what it found.
pub struct Search(Engine);

enum Engine {
    Tuned(TunedSearch),
    House(Box<HouseSearch>),
}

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

    /// A finished search, if the puzzle has no house rules and is too small to need slices.
    pub(crate) fn at_once(puzzle: &Puzzle, extent: Extent) -> Option<Self> {
        if puzzle.rules().has_house_rules() {
            return None;
        }
        TunedSearch::at_once(puzzle, extent).map(|search| Search(Engine::Tuned(search)))
    }

    /// Under house rules, it gives up after `budget` work.
    pub(super) fn within(puzzle: &Puzzle, extent: Extent, budget: u64) -> Self {
        let rules = puzzle.rules();
        if !rules.has_house_rules() {
            return Search(Engine::Tuned(TunedSearch::start(puzzle, extent)));
        }
        let ways = match extent {
            Extent::First => 1,
            Extent::All => HOUSE_WAYS,
        };
        let search = HouseSearch::start(puzzle.numbers(), rules, &[puzzle.target()], ways, budget);
        Search(Engine::House(search.into()))
    }

    /// Whether the puzzle has a solution.
    pub fn status(&self) -> Status {
        Status::of(self.count() > 0, self.is_complete())
    }

    /// Whether solutions are counted. Under house rules they are not: a few ways are listed.
    pub fn is_counted(&self) -> bool {
        !matches!(self.0, Engine::House(_))
    }

    /// The distinct solutions found. Unless the search is complete, the true count may be
    /// higher, or lower where later solutions would have joined earlier ones. Under house rules,
    /// this is only how many ways are listed.
    pub fn count(&self) -> usize {
        match &self.0 {
            Engine::Tuned(search) => search.count(),
            Engine::House(search) => search.ways(0).len(),
        }
    }

    /// Whether every solution was found. Under house rules, whether it is settled that there is
    /// none, or that none has fewer extra signs than the first.
    pub fn is_complete(&self) -> bool {
        match &self.0 {
            Engine::Tuned(search) => search.is_complete(),
            Engine::House(search) => search.is_complete(),
        }
    }

    /// Up to `limit` distinct solutions, easiest first.
    pub fn solutions(&mut self, limit: usize) -> Vec<Expr> {
        self.solutions_in(0..limit)
    }

    /// One page of [`Search::solutions`].
    pub fn solutions_in(&mut self, places: Range<usize>) -> Vec<Expr> {
        match &mut self.0 {
            Engine::Tuned(search) => search.solutions_in(places),
            Engine::House(search) => {
                search.ways(0).take(places.end).skip(places.start).cloned().collect()
            }
        }
    }

    /// Values tried and forms built: a measure of cost that is the same on every machine.
    pub fn work(&self) -> u64 {
        match &self.0 {
            Engine::Tuned(search) => search.work(),
            Engine::House(search) => search.work(),
        }
    }

    /// What the whole-number engine has learned, if it made this search.
    pub(super) fn into_tiles(self) -> Option<Tiles> {
        match self.0 {
            Engine::Tuned(search) => search.into_tiles(),
            Engine::House(_) => None,
        }
    }
}

impl Stepwise for Search {
    fn step(&mut self) {
        match &mut self.0 {
            Engine::Tuned(search) => search.step(),
            Engine::House(search) => search.step(),
        }
    }

    fn is_finished(&self) -> bool {
        match &self.0 {
            Engine::Tuned(search) => search.is_finished(),
            Engine::House(search) => search.is_finished(),
        }
    }

    fn percent(&self) -> u8 {
        match &self.0 {
            Engine::Tuned(search) => search.percent(),
            Engine::House(search) => search.percent(),
        }
    }
}
