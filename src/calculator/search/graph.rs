//! The states that a level can reach, found breadth first and shared by all of its goals.

use std::{hash::BuildHasher, ops::Range};

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use crate::calculator::{Level, Move, State};

/// How large the graph may grow, and how much work finding it may take.
#[derive(Clone, Copy)]
pub(super) struct Budget {
    pub states: usize,
    pub edges: usize,
    /// Presses tried, whether or not they become edges.
    pub presses: usize,
}

/// The most edges that one state has: ten buttons with seven places each.
const MOST_EDGES: usize = 70;
const PRESSES_PER_STEP: usize = 20_000;

/// How far exploring had come when the last goal was seen. From there on, a search for the
/// shortest routes leaves states out.
#[derive(Clone, Copy)]
struct Checkpoint {
    states: usize,
    layers: usize,
    explored: usize,
    presses_tried: usize,
}

pub(super) struct Graph {
    /// In order of distance from the first.
    pub states: Vec<State>,
    /// How many states lie within each distance.
    layer_ends: Vec<u32>,
    /// Where each explored state's edges begin, and one more for the end.
    edge_starts: Vec<u32>,
    /// Presses that cost a move, in button order.
    edges: Vec<u32>,
    /// Where a free hold leads from each state, which may be itself. Empty unless holds are free.
    free_holds: Vec<u32>,
    index: HashTable<u32>,
    /// Where the presses of the state being explored lead.
    successors: Vec<State>,
    /// The distance to each goal, once it has been seen.
    pub shortest: Vec<Option<u8>>,
    depth_limit: u8,
    stop_at_shortest: bool,
    all_goals_seen: Option<Checkpoint>,
    holds_are_free: bool,
    budget: Budget,
    presses_tried: usize,
    pub is_finished: bool,
    pub over_budget: bool,
}

impl Graph {
    pub fn new(
        level: &Level,
        first: State,
        depth_limit: u8,
        stop_at_shortest: bool,
        budget: Budget,
    ) -> Self {
        let mut graph = Graph {
            states: Vec::with_capacity(64),
            layer_ends: Vec::new(),
            edge_starts: vec![0],
            edges: Vec::with_capacity(128),
            free_holds: Vec::new(),
            index: HashTable::with_capacity(100),
            successors: Vec::new(),
            shortest: vec![None; level.goals.len()],
            depth_limit,
            stop_at_shortest,
            all_goals_seen: None,
            holds_are_free: level.holds_are_free(),
            budget,
            presses_tried: 0,
            is_finished: false,
            over_budget: false,
        };
        graph.intern(level, first);
        graph
    }

    /// Makes a finished search for the shortest routes into one that goes on to the depth limit.
    pub fn go_past_shortest(&mut self) {
        self.stop_at_shortest = false;
        let Some(checkpoint) = self.all_goals_seen.take() else { return };
        self.states.truncate(checkpoint.states);
        self.free_holds.truncate(checkpoint.states);
        self.layer_ends.truncate(checkpoint.layers);
        self.edge_starts.truncate(checkpoint.explored + 1);
        self.edges.truncate(self.edge_starts[checkpoint.explored] as usize);
        self.presses_tried = checkpoint.presses_tried;
        (self.is_finished, self.over_budget) = (false, false);
        self.index = HashTable::with_capacity(self.states.len());
        for (at, state) in (0..).zip(&self.states) {
            self.index.insert_unique(hash_of(*state), at, |at| hash_of(self.states[*at as usize]));
        }
    }

    pub fn explore_some(&mut self, level: &Level) {
        let pause_at = self.presses_tried + PRESSES_PER_STEP;
        while !self.is_finished && self.presses_tried < pause_at {
            let next = self.edge_starts.len() - 1;
            if self.stop_at_shortest && self.shortest.iter().all(Option::is_some) {
                self.all_goals_seen.get_or_insert(Checkpoint {
                    states: self.states.len(),
                    layers: self.layer_ends.len(),
                    explored: next,
                    presses_tried: self.presses_tried,
                });
            }
            if next == self.layer_ends.last().map_or(0, |end| *end as usize) {
                self.is_finished = self.is_in_last_layer() || next == self.states.len();
                self.layer_ends.push(self.states.len() as u32);
            } else {
                self.explore(level, self.states[next]);
            }
        }
        if self.is_finished {
            self.index = HashTable::new();
        }
    }

    /// Whether the states now being added are the last that a solution could use.
    fn is_in_last_layer(&self) -> bool {
        self.layer_ends.len() == usize::from(self.depth_limit) || self.all_goals_seen.is_some()
    }

    fn explore(&mut self, level: &Level, state: State) {
        if !self.make_room() {
            self.layer_ends.push(self.states.len() as u32);
            self.over_budget = true;
            self.is_finished = true;
            return;
        }
        // The last layer is the largest, and of its states only the goals are worth keeping.
        let goals_only = self.is_in_last_layer();
        let mut allowed = 0;
        if !level.goals.iter().all(|goal| state.wins(goal)) {
            level.moves_from(state, |Move { press, next, .. }| {
                allowed += 1;
                let wanted = !goals_only || level.goals.iter().any(|goal| next.wins(goal));
                if wanted && next != state && level.cost(press) > 0 {
                    self.successors.push(next);
                }
            });
        }
        // In a large graph each look-up waits on memory. Made in a row, their waits overlap.
        for at in 0..self.successors.len() {
            let target = self.intern(level, self.successors[at]);
            self.edges.push(target);
        }
        self.successors.clear();
        // A button that is refused has been tried all the same.
        self.presses_tried += level.buttons.len().max(allowed);
        self.edge_starts.push(self.edges.len() as u32);
    }

    /// False once the budget is spent. A large list takes its whole allowance at once, because
    /// wasm never gives back the memory that doubling would leave behind.
    fn make_room(&mut self) -> bool {
        fn room_in<T>(list: &mut Vec<T>, allowance: usize) -> bool {
            if list.len() > allowance / 8 {
                list.reserve_exact(allowance - list.len());
            }
            list.len() + 2 * MOST_EDGES <= allowance
        }
        self.presses_tried < self.budget.presses
            && room_in(&mut self.states, self.budget.states)
            && room_in(&mut self.edges, self.budget.edges)
    }

    #[inline]
    fn intern(&mut self, level: &Level, state: State) -> u32 {
        let hash = hash_of(state);
        match self.index.find(hash, |at| self.states[*at as usize] == state) {
            Some(at) => *at,
            None => self.add(level, state, hash),
        }
    }

    fn add(&mut self, level: &Level, state: State, hash: u64) -> u32 {
        let at = self.states.len() as u32;
        self.states.push(state);
        self.index.insert_unique(hash, at, |at| hash_of(self.states[*at as usize]));
        for (goal, shortest) in level.goals.iter().zip(&mut self.shortest) {
            if state.wins(goal) {
                shortest.get_or_insert(self.layer_ends.len() as u8);
            }
        }
        if self.holds_are_free {
            self.free_holds.push(at);
            self.free_holds[at as usize] = self.intern(level, state.held().unwrap_or(state));
        }
        at
    }

    /// How many states lie within `distance` moves of the first.
    pub fn within(&self, distance: u8) -> usize {
        self.layer_ends.get(usize::from(distance)).map_or(self.states.len(), |end| *end as usize)
    }

    /// Whether every route of up to `distance` moves is in the graph.
    pub fn is_whole_to(&self, distance: u8) -> bool {
        distance == 0 || self.within(distance - 1) < self.edge_starts.len()
    }

    #[inline]
    pub fn edges_from(&self, state: usize) -> &[u32] {
        match self.edge_starts.get(state..state + 2) {
            Some(&[start, end]) => &self.edges[start as usize..end as usize],
            _ => &[],
        }
    }

    pub fn free_hold_from(&self, state: usize) -> Option<usize> {
        self.free_holds.get(state).map(|to| *to as usize).filter(|to| *to != state)
    }

    pub fn has_free_holds(&self) -> bool {
        self.holds_are_free
    }

    /// How many these states and their edges are.
    pub fn size_of(&self, states: Range<usize>) -> u64 {
        let edges_before =
            |state| self.edge_starts.get(state).map_or(self.edges.len(), |at: &u32| *at as usize);
        (states.len() + edges_before(states.end) - edges_before(states.start)) as u64
    }

    /// Visits the presses behind a state's edges, each with the state that it leads to.
    pub fn moves_from(&self, level: &Level, state: usize, mut visit: impl FnMut(Move, usize)) {
        let mut targets = self.edges_from(state).iter().map(|to| *to as usize).peekable();
        level.moves_from(self.states[state], |option| {
            let target = match level.cost(option.press) {
                0 => self.free_hold_from(state),
                _ => targets.next_if(|to| self.states[*to] == option.next),
            };
            if let Some(target) = target {
                visit(option, target);
            }
        });
    }

    /// A rough share of the exploring that is done.
    pub fn percent(&self) -> usize {
        let by_depth =
            100 * self.layer_ends.len().saturating_sub(1) / usize::from(self.depth_limit.max(1));
        let by_budget = (self.states.len() / (self.budget.states / 100))
            .max(self.edges.len() / (self.budget.edges / 100))
            .max(self.presses_tried / (self.budget.presses / 100));
        if self.is_finished { 100 } else { by_depth.max(by_budget).min(100) }
    }

    pub fn work(&self) -> u64 {
        (self.states.len() + self.edges.len()) as u64
    }
}

fn hash_of(state: State) -> u64 {
    FxBuildHasher.hash_one(state)
}
