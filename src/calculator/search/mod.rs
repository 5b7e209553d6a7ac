//! The search of a level: explore its [`graph`] once, find each goal's [`counts`] on it, and
//! list [`routes`] on request.

mod counts;
mod graph;
mod routes;

use std::sync::OnceLock;

pub use counts::MAX_COUNT;
use counts::SolutionCounts;
use graph::{Budget, Graph};
use routes::{CountedGoal, OtherRoutes};

use super::{Goal, Level, MAX_MOVES, Position, Press, Route};
use crate::search::{Extent, Status, Stepwise};

/// About 200 MB with eight goals, and room for every display with any ten plain buttons.
const FULL: Budget = Budget { states: 1_800_000, edges: 16_000_000, presses: 30_000_000 };
/// For the dozens of searches that try out repairs.
const TRIAL: Budget = Budget { states: 200_000, edges: 1_000_000, presses: 1_000_000 };
/// The states and edges that counting may read, shared among a level's goals.
const COUNTING: u64 = 200_000_000;

/// The search of one level, and what it found.
pub struct Search {
    level: Level,
    start: Position,
    extent: Extent,
    /// `None` when each goal's limit is its shortest solution.
    moves_left: Option<u8>,
    graph: Graph,
    /// One for each goal so far; `None` for a goal that was never reached.
    reached: Vec<Option<Reached>>,
    counting_left: u64,
}

struct Reached {
    counts: SolutionCounts,
    safest: OnceLock<Route>,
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
    pub(crate) fn start(level: &Level, from: Position, extent: Extent) -> Self {
        Search::with_budget(level, from, extent, FULL)
    }

    pub(crate) fn start_trial(level: &Level) -> Self {
        Search::with_budget(level, Position::start(level), Extent::First, TRIAL)
    }

    fn with_budget(level: &Level, start: Position, extent: Extent, budget: Budget) -> Self {
        let allowed = moves_left(level, start);
        let moves_left = allowed.filter(|_| extent == Extent::All);
        let depth_limit = allowed.unwrap_or(MAX_MOVES);
        let graph = Graph::new(level, start.state, depth_limit, moves_left.is_none(), budget);
        let level = level.clone();
        Search {
            level,
            start,
            extent,
            moves_left,
            graph,
            reached: Vec::new(),
            counting_left: COUNTING,
        }
    }

    /// Goes on from a finished search for one route to count them all, without exploring again.
    pub(crate) fn count_all(&mut self) {
        self.extent = Extent::All;
        self.moves_left = moves_left(&self.level, self.start);
        if self.moves_left.is_some() {
            self.graph.go_past_shortest();
            self.reached.clear();
            self.counting_left = COUNTING;
        }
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
    pub fn work(&self) -> u64 {
        self.graph.work()
    }

    fn counts_under_way(&self) -> Option<&SolutionCounts> {
        Some(&self.reached.last()?.as_ref()?.counts).filter(|counts| !counts.is_finished())
    }

    /// Counts solutions up to the longest that this goal's share of the budget allows. The
    /// shortest are always counted, which takes one pass over the graph.
    fn begin_next_goal(&mut self) -> Option<Reached> {
        let next = self.reached.len();
        let shortest = self.graph.shortest[next]?;
        let share =
            self.counting_left / self.graph.shortest[next..].iter().flatten().count() as u64;
        let cost = |limit| counts::cost(&self.graph, shortest, limit);
        let longer = shortest + 1..=self.moves_left.unwrap_or(shortest);
        let limit = longer.rev().find(|limit| cost(*limit) <= share).unwrap_or(shortest);
        self.counting_left = self.counting_left.saturating_sub(cost(limit));
        let counts = SolutionCounts::new(&self.graph, &self.level.goals[next], shortest, limit);
        Some(Reached { counts, safest: OnceLock::new() })
    }
}

fn moves_left(level: &Level, position: Position) -> Option<u8> {
    level.moves.map(|moves| moves.saturating_sub(position.moves_used))
}

impl Stepwise for Search {
    fn step(&mut self) {
        if !self.graph.is_finished {
            return self.graph.explore_some(&self.level);
        }
        if self.counts_under_way().is_none() && !self.is_finished() {
            let reached = self.begin_next_goal();
            self.reached.push(reached);
        }
        if let Some(Some(reached)) = self.reached.last_mut() {
            reached.counts.sweep_some(&self.graph);
        }
    }

    fn is_finished(&self) -> bool {
        self.reached.len() == self.level.goals.len() && self.counts_under_way().is_none()
    }

    fn percent(&self) -> u8 {
        let unswept = self.counts_under_way().map_or(0, |counts| 100 - counts.percent());
        let counted = (100 * self.reached.len() - unswept) / self.level.goals.len();
        ((self.graph.percent() + counted) / 2) as u8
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
        self.counts().map_or(0, |counts| counts.count.min(MAX_COUNT))
    }

    /// Whether the count is exact.
    pub fn is_complete(&self) -> bool {
        let Search { graph, extent, moves_left, .. } = self.search;
        match (self.shortest(), self.counts()) {
            (None, _) => graph.is_finished && !graph.over_budget,
            (Some(_), None) => false,
            (Some(shortest), Some(counts)) => {
                // A goal found before the budget ran out has all of its shortest solutions.
                let explored =
                    !graph.over_budget || (moves_left.is_none() && graph.is_whole_to(shortest));
                let counted = counts.limit == moves_left.unwrap_or(shortest);
                *extent == Extent::All && explored && counted && counts.count <= MAX_COUNT
            }
        }
    }

    /// The presses of the first `limit` of the [`routes`](Self::routes).
    pub fn solutions(&self, limit: usize) -> Vec<Vec<Press>> {
        self.routes().take(limit).map(|route| route.presses().collect()).collect()
    }

    /// The solutions, shortest first, each made only when it is asked for. The first avoids
    /// disputed rules and the other goals where a shortest one can.
    pub fn routes(&self) -> impl Iterator<Item = Route> + use<'a> {
        self.routes_from(0)
    }

    /// The [`routes`](Self::routes) after the first `skipped`, which are counted and never made.
    pub fn routes_from(&self, skipped: usize) -> impl Iterator<Item = Route> + use<'a> {
        let Search { level, graph, start, extent, .. } = self.search;
        let listed = self.reached().map(|Reached { counts, safest }| {
            let ways = CountedGoal { level, goal: self.goal(), graph, counts, start: *start };
            let safest = safest.get_or_init(|| ways.safest());
            let has_others = *extent == Extent::All && (skipped as u64) < counts.count;
            let others = OtherRoutes::new(ways, safest, skipped.saturating_sub(1) as u64);
            let first = (skipped == 0).then(|| safest.clone());
            first.into_iter().chain(has_others.then_some(others).into_iter().flatten())
        });
        listed.into_iter().flatten()
    }

    fn reached(&self) -> Option<&'a Reached> {
        self.search.reached.get(self.index)?.as_ref().filter(|it| it.counts.is_finished())
    }

    fn counts(&self) -> Option<&'a SolutionCounts> {
        self.reached().map(|reached| &reached.counts)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with_counting_budget(counting_left: u64) -> Search {
        let level = "start 0 goal 3 7 moves 8 buttons +1 -1 +2".parse().unwrap();
        let search = Search::start(&level, Position::start(&level), Extent::All);
        let mut search = Search { counting_left, ..search };
        search.finish();
        search
    }

    #[test]
    fn a_count_cut_short_says_so_and_still_lists_its_routes_in_order() {
        let whole = with_counting_budget(COUNTING);
        for budget in [0, 200] {
            for (cut, whole) in with_counting_budget(budget).goals().zip(whole.goals()) {
                assert!(whole.is_complete() && !cut.is_complete());
                assert!((1..whole.count()).contains(&cut.count()));
                assert!(cut.routes().eq(whole.routes().take(cut.count() as usize)));
            }
        }
    }

    #[test]
    fn counting_after_one_route_gives_what_counting_afresh_does() {
        let levels = [
            "level 180",
            "start 3 goal 3 moves 4 buttons +1 -1",
            "start 0 goal 3 7 moves 8 buttons +1 -1 +2",
            "start 0 goal 4 -1 moves 6 buttons +1 x2",
            "start 0 goal 4 buttons +1 x2",
            "start 2 goal 44 6 moves 6 buttons +2 x2 [+]1 store << freehold",
            "start 1 goal 12 21 moves 7 buttons +1 2 store reverse",
        ];
        for (text, presses) in levels.iter().flat_map(|it| [30, 300, 30_000].map(|n| (it, n))) {
            let level: Level = text.parse().unwrap();
            let [mut resumed, afresh] = [Extent::First, Extent::All].map(|extent| {
                let budget = Budget { presses, ..FULL };
                let mut search =
                    Search::with_budget(&level, Position::start(&level), extent, budget);
                search.finish();
                search
            });
            resumed.count_all();
            resumed.finish();
            assert_eq!(resumed.work(), afresh.work(), "{text}");
            for goals in resumed.goals().zip(afresh.goals()) {
                let [resumed, afresh] = <[_; 2]>::from(goals)
                    .map(|goal| (goal.count(), goal.is_complete(), goal.solutions(50)));
                assert_eq!(resumed, afresh, "{text} within {presses} presses");
            }
        }
    }

    #[test]
    fn presses_that_are_refused_spend_the_budget_too() {
        let level = "start 1 goal -1 moves 20 buttons +2 /2 /4 /6 /8 /10 /12 /14".parse().unwrap();
        let budget = Budget { presses: 100, ..FULL };
        let mut search = Search::with_budget(&level, Position::start(&level), Extent::All, budget);
        search.finish();
        assert_eq!(search.status(), Status::GaveUp);
    }
}
