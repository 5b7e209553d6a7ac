//! The plain engine, which serves the house rules. It finds the simplest ways to one target or
//! to many, and does not count solutions.
//!
//! Take `1 1 1 1 = 24 factorial`. The search goes in rounds, each allowing more extra signs than
//! the last, so the first round to find a way finds the simplest. The round with none finds
//! nothing. In the round with one:
//!
//! 1. [`backward`] asks how the last step could give 24, by undoing each row of [`operators`].
//!    With a 1 on one side of the sign, the other three cards would have to make 23, 25, −23, 24
//!    or 1/24.
//! 2. [`tables`] lists all that three 1s make, working forwards, and has none of those.
//! 3. Undoing `!` turns 24 into 4. Undoing `+ 1` turns that into 3, which the table has as
//!    `1+1+1`. The steps are done again, forwards, and give `(1+1+1+1)!`.
//! 4. [`ways`] keeps it, unless it has an easier one, by [`cost`], with the same [`canonical`] form.
//! 5. If a list is wanted, [`variants`] seeks the other ways in which three 1s make 3.
//!
//! All the targets of a round share its tables. A group that is asked for many values gets a
//! table of its own, however large, after which each of them is one look-up.

mod backward;
pub(crate) mod canonical;
mod cost;
mod groups;
mod open_step;
mod operators;
mod tables;
mod value;
mod variants;
mod ways;

use std::{ops::Range, rc::Rc};

use backward::{Backward, Derivation};
use groups::Groups;
use value::Value;
use variants::Variants;
use ways::{Rank, Ways};

use super::solutions::Solutions;
use crate::{
    cards::model::{Expr, Number, Rules},
    search::{Status, Stepwise},
    sort::{pair, sort_by_rank},
};

/// The most extra signs in each round. The last is more than eight cards can use to any purpose.
const ROUNDS: [u8; 5] = [0, 1, 2, 3, 100];
/// Work is counted in values looked up. This much takes a few seconds.
pub(crate) const FULL_BUDGET: u64 = 60_000_000;
/// For a search that only tries out another rule, or another target.
pub(crate) const TRIAL_BUDGET: u64 = 4_000_000;
const WORK_PER_STEP: u64 = 30_000;
/// How long to go on looking for easier and other ways, once one has the fewest extra signs. It
/// sees any four cards through.
const IMPROVING_WORK: u64 = 400_000;
/// The same, shared among many targets.
const SHARED_IMPROVING_WORK: u64 = 4_000_000;

struct TargetState {
    /// `None` if it is too large for the engine, and so for any puzzle.
    target: Option<Value>,
    ways: Ways,
    is_settled: bool,
}

pub(crate) struct HouseSearch {
    groups: Rc<Groups>,
    targets: Vec<TargetState>,
    rounds: &'static [u8],
    round: usize,
    backward: Backward,
    /// The target under way, if any, and the one after it.
    current: Option<usize>,
    next: usize,
    /// The work at which the current target stops, once its fewest extra signs are known.
    improve_until: Option<u64>,
    /// Those of the current target whose variants may belong in its list.
    derivations: Vec<(Rank, Derivation)>,
    ways_wanted: usize,
    earlier_work: u64,
    budget: u64,
    is_finished: bool,
}

impl HouseSearch {
    /// Seeks up to `ways` ways to each target, and gives up after `budget` work.
    pub fn start(
        numbers: &[Number],
        rules: Rules,
        targets: &[Number],
        ways: usize,
        budget: u64,
    ) -> Self {
        let groups = Rc::new(Groups::new(numbers, rules));
        let state = |target: &Number| TargetState {
            target: Value::of(*target),
            ways: Ways::keeping(ways),
            is_settled: false,
        };
        HouseSearch {
            backward: Backward::new(&groups, ROUNDS[0], targets.len() == 1),
            groups,
            targets: targets.iter().map(state).collect(),
            rounds: if rules.has_extras() { &ROUNDS } else { &ROUNDS[..1] },
            round: 0,
            current: None,
            next: 0,
            improve_until: None,
            derivations: Vec::new(),
            ways_wanted: ways,
            earlier_work: 0,
            budget,
            is_finished: false,
        }
    }

    /// The ways found to the target at `index`, simplest first.
    pub fn ways(&self, index: usize) -> impl ExactSizeIterator<Item = &Expr> {
        self.targets[index].ways.all().map(|way| &way.expr)
    }

    pub fn status(&self, index: usize) -> Status {
        Status::of(self.ways(index).len() > 0, self.targets[index].is_settled)
    }

    fn advance(&mut self) {
        match self.current {
            Some(index) => self.pursue(index),
            None if self.next < self.targets.len() => self.take_next_target(),
            None => self.start_next_round(),
        }
    }

    fn take_next_target(&mut self) {
        let state = &self.targets[self.next];
        if let Some(target) = state.target.filter(|_| self.needs_round(state, self.round)) {
            let most_extras = state.ways.most_extras().unwrap_or(u8::MAX);
            self.backward.start_on(target, most_extras.min(self.rounds[self.round]));
            self.current = Some(self.next);
            self.improve_until = None;
        }
        self.next += 1;
    }

    /// A solved target goes on only for a round that allows just the one more sign that its list
    /// has room for.
    fn needs_round(&self, state: &TargetState, round: usize) -> bool {
        state.ways.most_extras().is_none_or(|most| most >= self.rounds[round])
    }

    fn pursue(&mut self, index: usize) {
        let improving_work = IMPROVING_WORK.min(SHARED_IMPROVING_WORK / self.targets.len() as u64);
        let state = &mut self.targets[index];
        let backward = &mut self.backward;
        backward.do_next_task();
        while let Some((way, derivation)) = backward.found.pop() {
            if self.ways_wanted > 1 && state.ways.has_room_for(way.rank()) {
                self.derivations.push((way.rank(), derivation));
            }
            state.ways.offer(way);
            backward.most_extras = backward.most_extras.min(state.ways.most_extras().unwrap_or(0));
        }
        let fewest_possible = self.round.checked_sub(1).map_or(0, |last| self.rounds[last] + 1);
        let fewest = state.ways.fewest_extras();
        if self.improve_until.is_none() && fewest.is_some_and(|fewest| fewest <= fewest_possible) {
            self.improve_until = Some(backward.work + improving_work);
            state.is_settled = true;
        }
        if backward.is_finished() {
            let is_last_round = self.round + 1 == self.rounds.len();
            state.is_settled |= fewest.is_some() || is_last_round && !backward.has_skipped;
            self.end_target(index);
        } else if self.improve_until.is_some_and(|until| backward.work > until) {
            self.end_target(index);
        }
    }

    fn end_target(&mut self, index: usize) {
        self.current = None;
        let ways = &mut self.targets[index].ways;
        let mut variants = Variants::new(&self.backward.tables, self.ways_wanted, IMPROVING_WORK);
        sort_by_rank(&mut self.derivations, |&((extras, numbers, effort), _)| {
            pair(u32::from(extras) << 16 | numbers as u32, effort)
        });
        for (rank, derivation) in self.derivations.drain(..) {
            if ways.has_room_for(rank) {
                let spare = ways.most_extras().unwrap_or(0).saturating_sub(rank.0).min(1);
                variants
                    .of_derivation(&derivation, spare)
                    .into_iter()
                    .for_each(|way| ways.offer(way));
            }
        }
        self.earlier_work += variants.work;
    }

    fn start_next_round(&mut self) {
        let round = self.round + 1;
        if round == self.rounds.len()
            || !self.targets.iter().any(|state| self.needs_round(state, round))
        {
            self.is_finished = true;
            return;
        }
        self.earlier_work = self.work();
        self.backward = Backward::new(&self.groups, self.rounds[round], self.targets.len() == 1);
        self.round = round;
        self.next = 0;
    }
}

/// Of its targets, it lists the ways to the first.
impl Solutions for HouseSearch {
    fn count(&self) -> usize {
        self.ways(0).len()
    }

    fn is_complete(&self) -> bool {
        self.targets[0].is_settled
    }

    fn list(&mut self, places: Range<usize>) -> Vec<Expr> {
        self.ways(0).take(places.end).skip(places.start).cloned().collect()
    }

    fn work(&self) -> u64 {
        self.earlier_work + self.backward.work + self.backward.tables.work
    }

    fn is_counted(&self) -> bool {
        false
    }
}

impl Stepwise for HouseSearch {
    fn step(&mut self) {
        let pause_at = self.work() + WORK_PER_STEP;
        while !self.is_finished && self.work() < pause_at {
            self.advance();
            self.is_finished |= self.work() > self.budget || self.backward.tables.is_out_of_room();
        }
    }

    fn is_finished(&self) -> bool {
        self.is_finished
    }

    fn percent(&self) -> u8 {
        if self.is_finished { 100 } else { (100 * self.work() / self.budget) as u8 }
    }
}
