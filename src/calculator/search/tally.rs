//! Counts one goal's solutions without listing them. The ways to win from a state in exactly k
//! moves are the sum of its successors' ways in k − 1, so one sweep of the graph adds one move.

use super::graph::Graph;
use crate::calculator::Goal;

/// Counts stop here, at the largest integer that JSON readers hold exactly.
pub const MAX_COUNT: u64 = (1 << 53) - 1;
const STATES_PER_STEP: usize = 20_000;

pub(super) struct Tally {
    /// For each state, bit k is set if it can win in exactly k moves.
    lengths: Vec<u32>,
    /// One past [`MAX_COUNT`] if there are more than that.
    pub count: u64,
    pub limit: u8,
    /// The sweep under way.
    moves: u8,
    previous: Ways,
    current: Vec<u64>,
}

/// The ways to win from each state, in some number of moves.
#[derive(Default)]
struct Ways {
    exact: Vec<u64>,
    /// The same, capped at a byte. A sweep reads at random and mostly finds small numbers, so a
    /// copy that fits the processor's cache can halve a large count's time.
    capped: Vec<u8>,
}

impl Ways {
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

impl Tally {
    pub fn new(graph: &Graph, goal: &Goal, limit: u8) -> Self {
        let states = &graph.states[..graph.within(limit)];
        let mut won: Vec<u64> = states.iter().map(|state| state.wins(goal).into()).collect();
        let lengths = won.iter().map(|won| *won as u32).collect();
        let mut previous = Ways::default();
        previous.replace(&mut won);
        let current = Vec::with_capacity(graph.within(limit.saturating_sub(1)));
        Tally { lengths, count: previous.of(0), limit, moves: 1, previous, current }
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

    pub fn sweep_some(&mut self, graph: &Graph) {
        let mut allowance = STATES_PER_STEP;
        while allowance > 0 && !self.is_finished() {
            // A state further out than this has too few moves left.
            let end = graph.within(self.limit - self.moves);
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
                self.end_sweep(graph);
            }
        }
        if self.is_finished() {
            (self.previous, self.current) = Default::default();
        }
    }

    fn end_sweep(&mut self, graph: &Graph) {
        if graph.has_free_holds() {
            // A state just held cannot be held again, so the order here does not matter.
            for state in 0..self.current.len() {
                let held = graph.free_hold_from(state).map_or(0, |held| self.current[held]);
                self.current[state] = (self.current[state] + held).min(MAX_COUNT + 1);
            }
        }
        for (lengths, ways) in self.lengths.iter_mut().zip(&self.current) {
            *lengths |= u32::from(*ways > 0) << self.moves;
        }
        self.count = (self.count + self.current[0]).min(MAX_COUNT + 1);
        self.moves += 1;
        self.previous.replace(&mut self.current);
    }
}
