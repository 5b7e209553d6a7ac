//! Counts one goal's solutions without listing them. The ways to win from a state in exactly k
//! moves are the sum of its successors' ways in k − 1, so one sweep of the graph adds one move.
//!
//! A sweep needs only some of the states. With a shortest solution of 5 moves and a limit of 6,
//! the sweep for 2 moves visits those 3 or 4 from the start: a nearer one would give a solution
//! shorter than the shortest, and a further one would pass the limit.

use std::{
    ops::Range,
    sync::{Mutex, PoisonError},
};

use rustc_hash::FxHashMap;

use super::graph::Graph;
use crate::calculator::Goal;

/// Counts stop here, at the largest integer that JSON readers hold exactly.
pub const MAX_COUNT: u64 = (1 << 53) - 1;
const STATES_PER_STEP: usize = 20_000;

pub(super) struct SolutionCounts {
    /// For each state, bit k is set if it can win in exactly k moves.
    lengths: Vec<u32>,
    /// One past [`MAX_COUNT`] if there are more than that.
    pub count: u64,
    pub shortest: u8,
    /// The longest solutions counted.
    pub limit: u8,
    /// The sweeps' own numbers are too many to keep, so listing works out those it needs and
    /// leaves them here. The next page then starts where this one did, whatever its number.
    passed: Mutex<Passed>,
    /// The sweep under way.
    moves: u8,
    previous: Sweep,
    current: Vec<u64>,
}

/// The routes from a state in exactly so many moves.
type Passed = FxHashMap<(u32, u8), u64>;

/// The ways to win from each state, in some number of moves.
#[derive(Default)]
struct Sweep {
    exact: Vec<u64>,
    /// The same, capped at a byte. A sweep reads at random and mostly finds small numbers, so a
    /// copy that fits the processor's cache can halve a large count's time.
    capped: Vec<u8>,
}

impl Sweep {
    /// Takes `exact` in exchange for the old list, emptied.
    fn replace(&mut self, exact: &mut Vec<u64>) {
        std::mem::swap(&mut self.exact, exact);
        exact.clear();
        self.capped.clear();
        self.capped.extend(self.exact.iter().map(|ways| (*ways).try_into().unwrap_or(u8::MAX)));
    }

    #[inline]
    fn of(&self, state: usize) -> u64 {
        match self.capped.get(state).copied().unwrap_or(0) {
            u8::MAX => self.exact[state],
            ways => ways.into(),
        }
    }
}

/// The states that can be `moves` from the end of a solution of `shortest..=limit` moves.
fn swept(graph: &Graph, shortest: u8, limit: u8, moves: u8) -> Range<usize> {
    let too_near = shortest.checked_sub(moves + 1).map_or(0, |distance| graph.within(distance));
    too_near..graph.within(limit - moves)
}

/// The states and edges that counting up to `limit` would read.
pub(super) fn cost(graph: &Graph, shortest: u8, limit: u8) -> u64 {
    (1..=limit).map(|moves| graph.size_of(swept(graph, shortest, limit, moves))).sum()
}

impl SolutionCounts {
    pub fn new(graph: &Graph, goal: &Goal, shortest: u8, limit: u8) -> Self {
        let states = &graph.states[..graph.within(limit)];
        let mut won: Vec<u64> = states.iter().map(|state| state.wins(goal).into()).collect();
        let lengths = won.iter().map(|won| *won as u32).collect();
        let mut previous = Sweep::default();
        previous.replace(&mut won);
        SolutionCounts {
            lengths,
            count: previous.of(0),
            shortest,
            limit,
            passed: Mutex::default(),
            moves: 1,
            previous,
            current: Vec::with_capacity(graph.within(limit.saturating_sub(1))),
        }
    }

    pub fn is_finished(&self) -> bool {
        self.moves > self.limit
    }

    pub fn percent(&self) -> usize {
        100 * usize::from(self.moves - 1) / usize::from(self.limit.max(1))
    }

    pub fn can_win_in(&self, state: usize, moves: u8) -> bool {
        self.lengths.get(state).is_some_and(|lengths| lengths >> moves & 1 == 1)
    }

    /// How many routes win from `state` in exactly `moves`, unless there are more than `most`.
    pub fn routes_up_to(&self, most: u64, graph: &Graph, state: usize, moves: u8) -> Option<u64> {
        let mut passed = self.passed.lock().unwrap_or_else(PoisonError::into_inner);
        self.recount(most, graph, state, moves, &mut passed)
    }

    fn recount(
        &self,
        most: u64,
        graph: &Graph,
        state: usize,
        moves: u8,
        passed: &mut Passed,
    ) -> Option<u64> {
        if !self.can_win_in(state, moves) {
            return Some(0);
        }
        if most == 0 || moves == 0 {
            return (most > 0).then_some(1);
        }
        let key = (state as u32, moves);
        if let Some(&routes) = passed.get(&key) {
            return (routes <= most).then_some(routes);
        }
        let pressed = graph.edges_from(state).iter().map(|to| (*to as usize, moves - 1));
        let held = graph.free_hold_from(state).map(|to| (to, moves));
        let mut routes = 0;
        for (to, moves_left) in pressed.chain(held) {
            routes += self.recount(most - routes, graph, to, moves_left, passed)?;
        }
        passed.insert(key, routes);
        Some(routes)
    }

    pub fn sweep_some(&mut self, graph: &Graph) {
        let mut allowance = STATES_PER_STEP;
        while allowance > 0 && !self.is_finished() {
            let Range { start, end } = swept(graph, self.shortest, self.limit, self.moves);
            if self.current.is_empty() {
                self.current.resize(start, 0);
            }
            let batch = self.current.len()..end.min(self.current.len() + allowance);
            allowance -= batch.len();
            for state in batch {
                // A solution ends when the goal first shows.
                let edges =
                    if self.lengths[state] & 1 == 1 { &[] } else { graph.edges_from(state) };
                let ways = |to: &u32| self.previous.of(*to as usize);
                self.current.push(edges.iter().map(ways).sum::<u64>().min(MAX_COUNT + 1));
            }
            if self.current.len() == end {
                self.end_sweep(graph, start);
            }
        }
        if self.is_finished() {
            self.previous = Sweep::default();
            self.current = Vec::new();
        }
    }

    fn end_sweep(&mut self, graph: &Graph, start: usize) {
        if graph.has_free_holds() {
            // A state just held cannot be held again, so the order here does not matter.
            for state in start..self.current.len() {
                let held = graph.free_hold_from(state).map_or(0, |held| self.current[held]);
                self.current[state] = (self.current[state] + held).min(MAX_COUNT + 1);
            }
        }
        for (lengths, ways) in self.lengths.iter_mut().zip(&self.current).skip(start) {
            *lengths |= u32::from(*ways > 0) << self.moves;
        }
        self.count = (self.count + self.current[0]).min(MAX_COUNT + 1);
        self.moves += 1;
        self.previous.replace(&mut self.current);
    }
}
