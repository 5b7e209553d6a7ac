//! Lists one goal's solutions, shortest first. The counts say which presses can still win in
//! exactly the moves left, so the walk never meets a dead end.

use std::{ops::RangeInclusive, vec};

use rustc_hash::FxHashMap;

use super::{counts::SolutionCounts, graph::Graph};
use crate::calculator::{Goal, Level, Position, Route, Step};

/// What a route pays for a disputed rule or for landing on another goal. A free hold pays 1, so
/// that the first route has no hold that it does not need.
const RISK: u16 = 64;
/// How many states the choice of a first route may visit. Past that, it takes the next press that
/// wins. No known level comes near.
const MOST_WEIGHED: usize = 20_000;

/// The part of the graph that leads to one goal.
#[derive(Clone, Copy)]
pub(super) struct CountedGoal<'a> {
    pub level: &'a Level,
    pub goal: &'a Goal,
    pub graph: &'a Graph,
    pub counts: &'a SolutionCounts,
    pub start: Position,
}

/// A point on a route.
#[derive(Clone, Copy)]
struct Spot {
    state: usize,
    position: Position,
    moves_left: u8,
}

/// The lowest price from a state, and from whether `[+]` has been pressed since the last hold.
/// On shortest routes a state always has the same moves left, so they are not in the key.
type Prices = FxHashMap<(usize, bool), u16>;

impl CountedGoal<'_> {
    fn first_spot(self, moves_left: u8) -> Spot {
        Spot { state: 0, position: self.start, moves_left }
    }

    fn on_from(self, from: Spot) -> Vec<(Step, Spot)> {
        let mut ways = Vec::new();
        if from.moves_left > 0 && self.counts.can_win_in(from.state, from.moves_left) {
            self.graph.moves_from(self.level, from.state, |option, state| {
                let moves_left = from.moves_left - self.level.cost(option.press);
                if self.counts.can_win_in(state, moves_left) {
                    let (step, position) = from.position.play(self.level, option);
                    ways.push((step, Spot { state, position, moves_left }));
                }
            });
        }
        ways
    }

    /// The shortest route that pays least.
    pub fn safest(self) -> Route {
        let mut spot = self.first_spot(self.counts.shortest);
        let mut prices = Prices::default();
        let mut steps = Vec::new();
        while let Some((_, step, next)) = self.cheapest_step(spot, &mut prices) {
            steps.push(step);
            spot = next;
        }
        Route { steps }
    }

    fn cheapest_step(self, from: Spot, prices: &mut Prices) -> Option<(u16, Step, Spot)> {
        let mut best: Option<(u16, Step, Spot)> = None;
        for (step, to) in self.on_from(from) {
            let key = (to.state, to.position.grown_since_hold);
            if !prices.contains_key(&key) {
                let rest = self.cheapest_step(to, prices).map_or(0, |(price, ..)| price);
                prices.insert(key, rest);
            }
            let price = self.price(&step) + prices[&key];
            if best.is_none_or(|(lowest, ..)| price < lowest) {
                best = Some((price, step, to));
            }
            if price == 0 || prices.len() > MOST_WEIGHED {
                break;
            }
        }
        best
    }

    fn price(self, step: &Step) -> u16 {
        let hits_other = step.other_goal_hit(self.level, self.goal).is_some();
        RISK * (u16::from(step.doubt.is_some()) + u16::from(hits_other)) + u16::from(step.is_free)
    }
}

/// Every route but the safest, which is listed ahead of them: by length, then in button order.
///
/// To start at route 7, say, where the first press could be `+1` with 5 routes behind it or `x2`
/// with 9, the walk passes over `+1` without entering it, and looks for route 2 behind `x2`.
pub(super) struct OtherRoutes<'a> {
    ways: CountedGoal<'a>,
    safest: &'a Route,
    /// The lengths not yet begun.
    lengths: RangeInclusive<u8>,
    steps: Vec<Step>,
    /// The choices not yet taken at the start, and after each of `steps`.
    choices: Vec<vec::IntoIter<(Step, Spot)>>,
    to_skip: u64,
}

impl<'a> OtherRoutes<'a> {
    pub fn new(ways: CountedGoal<'a>, safest: &'a Route, to_skip: u64) -> Self {
        let lengths = ways.counts.shortest..=ways.counts.limit;
        OtherRoutes { ways, safest, lengths, steps: Vec::new(), choices: Vec::new(), to_skip }
    }

    /// Whether the safest route is among those that start with `steps` and go on from `spot`.
    fn leads_to_safest(&self, spot: Spot) -> bool {
        let used = spot.position.moves_used - self.ways.start.moves_used;
        used + spot.moves_left == self.ways.counts.shortest
            && self.safest.steps.starts_with(&self.steps)
    }

    /// Passes over every route through `spot`, if there are no more than are still to be skipped.
    fn passes_over(&mut self, spot: Spot) -> bool {
        let listed_ahead = u64::from(self.leads_to_safest(spot));
        let most = self.to_skip.saturating_add(listed_ahead);
        let CountedGoal { graph, counts, .. } = self.ways;
        let Some(routes) = counts.routes_up_to(most, graph, spot.state, spot.moves_left) else {
            return false;
        };
        self.to_skip -= routes - listed_ahead;
        true
    }
}

impl Iterator for OtherRoutes<'_> {
    type Item = Route;

    fn next(&mut self) -> Option<Route> {
        loop {
            let Some(choices) = self.choices.last_mut() else {
                let start = self.ways.first_spot(self.lengths.next()?);
                self.choices.push(self.ways.on_from(start).into_iter());
                continue;
            };
            let Some((step, spot)) = choices.next() else {
                self.choices.pop();
                self.steps.pop();
                continue;
            };
            self.steps.push(step);
            if self.passes_over(spot) {
                self.steps.pop();
            } else if spot.moves_left > 0 {
                self.choices.push(self.ways.on_from(spot).into_iter());
            } else {
                let route = Route { steps: self.steps.clone() };
                self.steps.pop();
                return Some(route);
            }
        }
    }
}
