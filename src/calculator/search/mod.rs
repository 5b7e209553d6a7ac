//! The search of a level: explore its [`graph`] once, [`tally`] each goal's solutions on it, and
//! list [`routes`] on request.

mod graph;
mod routes;
mod tally;

use graph::{Budget, Graph};
use routes::Routes;
pub use tally::MAX_COUNT;
use tally::Tally;

use super::{Goal, Level, MAX_MOVES, Position, Press};
use crate::search::{Extent, Status, Stepwise};

/// About 230 MB with eight goals, and room for every display with any ten plain buttons.
const FULL: Budget = Budget { states: 1_800_000, edges: 16_000_000 };
/// For the dozens of searches that try out repairs.
const TRIAL: Budget = Budget { states: 200_000, edges: 1_000_000 };

/// The search of one level, and what it found.
pub struct Search {
    level: Level,
    start: Position,
    extent: Extent,
    /// `None` when each goal's limit is its shortest solution.
    moves_left: Option<u8>,
    graph: Graph,
    /// One for each goal so far; `None` for a goal that was never reached.
    tallies: Vec<Option<Tally>>,
}

/// Searches a level to the end.
///
/// ```
/// use reckon::{Extent, calculator};
///
/// let search = calculator::solve(&"level 180".parse()?, Extent::All);
/// let goal = search.goals().next().unwrap();
/// assert_eq!((goal.shortest(), goal.count()), (Some(3), 2));
/// let presses: Vec<String> = goal.solutions(1)[0].iter().map(|p| p.to_string()).collect();
/// assert_eq!(presses, ["1", "1", "-1"]);
/// # Ok::<(), reckon::TextError>(())
/// ```
pub fn solve(level: &Level, extent: Extent) -> Search {
    let mut search = Search::start(level, Position::start(level), extent);
    search.finish();
    search
}

impl Search {
    #[doc(hidden)]
    pub fn start(level: &Level, from: Position, extent: Extent) -> Self {
        Search::with_budget(level, from, extent, FULL)
    }

    pub(super) fn start_trial(level: &Level) -> Self {
        Search::with_budget(level, Position::start(level), Extent::First, TRIAL)
    }

    fn with_budget(level: &Level, start: Position, extent: Extent, budget: Budget) -> Self {
        let allowed = level.moves.map(|moves| moves.saturating_sub(start.moves_used));
        let moves_left = allowed.filter(|_| extent == Extent::All);
        let depth_limit = allowed.unwrap_or(MAX_MOVES);
        let graph = Graph::new(level, start.state, depth_limit, moves_left.is_none(), budget);
        Search { level: level.clone(), start, extent, moves_left, graph, tallies: Vec::new() }
    }

    /// Solved when every goal is; otherwise impossible if any goal is.
    pub fn status(&self) -> Status {
        let any = |status| self.goals().any(|goal| goal.status() == status);
        [Status::Impossible, Status::GaveUp]
            .into_iter()
            .find(|status| any(*status))
            .unwrap_or(Status::Solved)
    }

    /// The result for each goal, in the level's order.
    pub fn goals(&self) -> impl Iterator<Item = GoalResult<'_>> {
        (0..self.level.goals.len()).map(|index| GoalResult { search: self, index })
    }

    /// States and edges found: a measure of cost that is the same on every machine.
    #[doc(hidden)]
    pub fn work(&self) -> u64 {
        self.graph.work()
    }

    fn tally_under_way(&self) -> Option<&Tally> {
        self.tallies.last()?.as_ref().filter(|tally| !tally.is_finished())
    }
}

impl Stepwise for Search {
    fn step(&mut self) {
        if !self.graph.is_finished {
            return self.graph.explore_some(&self.level);
        }
        let next = self.tallies.len();
        if self.tally_under_way().is_none() && next < self.level.goals.len() {
            let limit =
                self.graph.shortest[next].map(|shortest| self.moves_left.unwrap_or(shortest));
            self.tallies
                .push(limit.map(|limit| Tally::new(&self.graph, &self.level.goals[next], limit)));
        }
        if let Some(Some(tally)) = self.tallies.last_mut() {
            tally.sweep_some(&self.graph);
        }
    }

    fn is_finished(&self) -> bool {
        self.tallies.len() == self.level.goals.len() && self.tally_under_way().is_none()
    }

    fn percent(&self) -> u8 {
        let unswept = self.tally_under_way().map_or(0, |tally| 100 - tally.percent());
        let tallied = (100 * self.tallies.len() - unswept) / self.level.goals.len();
        ((self.graph.percent() + tallied) / 2) as u8
    }
}

/// What a search found for one goal.
#[derive(Clone, Copy)]
pub struct GoalResult<'a> {
    search: &'a Search,
    index: usize,
}

impl<'a> GoalResult<'a> {
    /// The goal.
    pub fn goal(&self) -> &'a Goal {
        &self.search.level.goals[self.index]
    }

    /// Whether it can be reached.
    pub fn status(&self) -> Status {
        Status::of(self.shortest().is_some(), self.is_complete())
    }

    /// The moves in a shortest solution.
    pub fn shortest(&self) -> Option<u8> {
        self.search.graph.shortest[self.index]
    }

    /// The solutions found within the move limit, up to 2^53 − 1.
    pub fn count(&self) -> u64 {
        self.tally().map_or(0, |tally| tally.count.min(MAX_COUNT))
    }

    /// Whether the count is exact.
    pub fn is_complete(&self) -> bool {
        let Search { graph, extent, moves_left, .. } = self.search;
        match (self.shortest(), self.tally()) {
            (None, _) => graph.is_finished && !graph.over_budget,
            (Some(_), None) => false,
            (Some(shortest), Some(tally)) => {
                // A goal found before the budget ran out has all of its shortest solutions.
                let explored =
                    !graph.over_budget || (moves_left.is_none() && graph.is_whole_to(shortest));
                *extent == Extent::All && explored && tally.count <= MAX_COUNT
            }
        }
    }

    /// Up to `limit` solutions, shortest first. The first avoids disputed rules and the other
    /// goals where a shortest one can.
    pub fn solutions(&self, limit: usize) -> Vec<Vec<Press>> {
        let Search { level, graph, start, extent, .. } = self.search;
        let (Some(shortest), Some(tally)) = (self.shortest(), self.tally()) else { return vec![] };
        let limit = if *extent == Extent::First { limit.min(1) } else { limit };
        Routes { level, goal: self.goal(), graph, tally }.list(*start, shortest, limit)
    }

    fn tally(&self) -> Option<&'a Tally> {
        self.search.tallies.get(self.index)?.as_ref().filter(|tally| tally.is_finished())
    }
}
