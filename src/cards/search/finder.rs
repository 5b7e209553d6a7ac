//! Finds the forms on a set of cards that have a given magnitude, by working backwards: for
//! each value of the smaller half of a split, five values of the larger half would do.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::{
    forms::{Form, Forms, Kind, Writable},
    hand::{Set, size},
    magnitude::{Int, Magnitude},
    tables::{Table, Tables},
};
use crate::cards::{Number, Puzzle};

/// Each form in a list leads to a different solution, so a longer list would mean more
/// algebraic solutions than the 200,000 that a count is promised for.
const LONGEST_LIST: usize = 200_001;
/// The memory budget, less the room that sorting solutions into classes needs.
const MOST_FORMS: usize = 850_000;
/// Untabled sets below this size are asked for each value only once, so nothing is remembered.
const SMALLEST_REMEMBERED: usize = 5;

/// Where a list of forms lies in [`Finder::lists`].
type List = Range<u32>;

/// How the smaller half's value `a` and the larger half's value `x` make the value wanted.
#[derive(Clone, Copy)]
struct Join {
    kind: Kind,
    turn_a: bool,
    turn_x: bool,
}

const A_PLUS_X: Join = Join { kind: Kind::Sum, turn_a: false, turn_x: false };
const A_MINUS_X: Join = Join { kind: Kind::Sum, turn_a: false, turn_x: true };
const X_MINUS_A: Join = Join { kind: Kind::Sum, turn_a: true, turn_x: false };
const A_TIMES_X: Join = Join { kind: Kind::Product, turn_a: false, turn_x: false };
const A_OVER_X: Join = Join { kind: Kind::Product, turn_a: false, turn_x: true };
const X_OVER_A: Join = Join { kind: Kind::Product, turn_a: true, turn_x: false };

/// A list that is being filled, at the top of [`Finder::pending`].
pub(super) struct Gathering {
    start: usize,
    stamp: u32,
    pub is_enough: bool,
}

pub(super) struct Finder<I> {
    pub tables: Tables<I>,
    pub forms: Forms<I>,
    /// Whether a budget cut any list short.
    pub truncated: bool,
    first_only: bool,
    /// With no negative card or target, every form that is found can be written.
    signs_matter: bool,
    lists: Vec<Form>,
    pending: Vec<Form>,
    /// By set and value; without a value, every form on the set.
    remembered: FxHashMap<(Set, Option<Magnitude<I>>), List>,
    /// For each form, the last gathering that took it.
    stamps: Vec<u32>,
    gatherings: u32,
}

impl<I: Int> Finder<I> {
    pub fn new(cards: &[Number], puzzle: &Puzzle, first_only: bool) -> Self {
        let mut lists = Vec::with_capacity(32);
        lists.extend((0..cards.len()).map(Forms::<I>::card));
        Finder {
            tables: Tables::new(cards, puzzle.rules().whole),
            forms: Forms::new(cards),
            truncated: false,
            first_only,
            signs_matter: cards[0].is_negative() || puzzle.target().is_negative(),
            lists,
            pending: Vec::new(),
            remembered: FxHashMap::default(),
            stamps: Vec::new(),
            gatherings: 0,
        }
    }

    /// From now on, lists are complete.
    pub fn seek_all(&mut self) {
        self.first_only = false;
        self.remembered.clear();
    }

    pub fn is_full(&self) -> bool {
        self.forms.count() > MOST_FORMS
    }

    pub fn begin(&mut self) -> Gathering {
        self.gatherings += 1;
        Gathering { start: self.pending.len(), stamp: self.gatherings, is_enough: false }
    }

    pub fn drain(&mut self, gathering: Gathering) -> impl DoubleEndedIterator<Item = Form> {
        self.pending.drain(gathering.start..)
    }

    fn store(&mut self, gathering: Gathering) -> List {
        let start = self.lists.len() as u32;
        self.lists.extend_from_slice(&self.pending[gathering.start..]);
        self.pending.truncate(gathering.start);
        start..self.lists.len() as u32
    }

    /// Gathers every form on `set` worth `wanted`.
    pub fn gather(&mut self, into: &mut Gathering, set: Set, wanted: Magnitude<I>) {
        if size(set) == 1 {
            let card = Forms::<I>::card(set.trailing_zeros() as usize);
            if self.forms.node(card).value.same_value(wanted) {
                self.add(into, card);
            }
            return;
        }
        for (small, large) in self.tables.sets.splits(set) {
            let positions = self.tables.of(small).positions();
            self.gather_split(into, (small, large), positions, wanted);
            if into.is_enough {
                return;
            }
        }
    }

    /// Gathers the forms whose last step joins a value of `small`, from those at `positions` in
    /// its table, with anything on `large`.
    #[inline]
    pub fn gather_split(
        &mut self,
        into: &mut Gathering,
        (small, large): (Set, Set),
        positions: Range<usize>,
        wanted: Magnitude<I>,
    ) {
        let table = self.tables.covers(large).then(|| self.tables.of(large));
        self.tables.work += 5 * positions.len() as u64;
        for position in positions {
            let a = self.tables.value(position);
            let (gap, a_is_larger) = wanted.minus(a);
            let mut seek = |finder: &mut Self, x: Magnitude<I>, join: Join| {
                if table.is_none_or(|table| finder.tables.find(table, x).is_some()) {
                    finder.gather_pair(into, (small, a), (large, x), join, wanted.is_zero());
                }
            };
            seek(self, gap, if a_is_larger { A_MINUS_X } else { A_PLUS_X });
            if gap.is_zero() {
                seek(self, gap, A_MINUS_X);
            }
            seek(self, wanted.plus(a), X_MINUS_A);
            if let Some(x) = self.tables.quotient(wanted, a) {
                seek(self, x, A_TIMES_X);
            }
            if !a.is_zero() {
                seek(self, wanted.times(a), X_OVER_A);
                if let Some(x) = self.tables.quotient(a, wanted) {
                    seek(self, x, A_OVER_X);
                }
            } else if wanted.is_zero() {
                self.gather_zero_times_anything(into, small, large);
            }
            if into.is_enough {
                return;
            }
        }
    }

    #[inline(never)]
    fn gather_pair(
        &mut self,
        into: &mut Gathering,
        (small, a): (Set, Magnitude<I>),
        (large, x): (Set, Magnitude<I>),
        join: Join,
        is_zero: bool,
    ) {
        if into.is_enough {
            return;
        }
        let xs = self.list(large, x);
        if xs.is_empty() {
            return;
        }
        for a in self.list(small, a) {
            for x in xs.clone() {
                self.add_joined(
                    into,
                    self.lists[a as usize],
                    join,
                    self.lists[x as usize],
                    is_zero,
                );
                if into.is_enough {
                    return;
                }
            }
        }
    }

    #[cold]
    fn gather_zero_times_anything(&mut self, into: &mut Gathering, small: Set, large: Set) {
        let zeros = self.list(small, Magnitude::integer(I::zero()));
        for x in self.everything(large) {
            for zero in zeros.clone() {
                if into.is_enough {
                    return;
                }
                let (zero, x) = (self.lists[zero as usize], self.lists[x as usize]);
                self.add_joined(into, zero, A_TIMES_X, x, true);
                if !self.forms.node(x).value.is_zero() {
                    self.add_joined(into, zero, A_OVER_X, x, true);
                }
            }
        }
    }

    fn list(&mut self, set: Set, wanted: Magnitude<I>) -> List {
        if size(set) == 1 {
            return set.trailing_zeros()..set.trailing_zeros() + 1;
        }
        let key = if self.tables.covers(set) {
            let table: Table = self.tables.of(set);
            self.tables.find(table, wanted)
        } else {
            (size(set) >= SMALLEST_REMEMBERED).then(|| wanted.reduced())
        };
        if let Some(list) = key.and_then(|_| self.remembered.get(&(set, key))) {
            return list.clone();
        }
        let mut gathering = self.begin();
        self.gather(&mut gathering, set, wanted);
        let list = self.store(gathering);
        if key.is_some() {
            self.remembered.insert((set, key), list.clone());
        }
        list
    }

    /// Every form on `set` that the rules allow, whatever its value.
    fn everything(&mut self, set: Set) -> List {
        if size(set) == 1 {
            return set.trailing_zeros()..set.trailing_zeros() + 1;
        }
        if let Some(list) = self.remembered.get(&(set, None)) {
            return list.clone();
        }
        let mut gathering = self.begin();
        'splits: for (small, large) in self.tables.sets.splits(set) {
            let xs = self.everything(large);
            for a in self.everything(small) {
                for x in xs.clone() {
                    self.add_all_joins(
                        &mut gathering,
                        self.lists[a as usize],
                        self.lists[x as usize],
                    );
                    if gathering.is_enough {
                        break 'splits;
                    }
                }
            }
        }
        let list = self.store(gathering);
        self.remembered.insert((set, None), list.clone());
        list
    }

    fn add_all_joins(&mut self, into: &mut Gathering, a: Form, x: Form) {
        let (a_value, x_value) = (self.forms.node(a).value, self.forms.node(x).value);
        let (gap, x_is_larger) = a_value.minus(x_value);
        self.add_joined(into, a, A_PLUS_X, x, a_value.is_zero() && x_value.is_zero());
        self.add_joined(into, a, if x_is_larger { X_MINUS_A } else { A_MINUS_X }, x, gap.is_zero());
        self.add_joined(into, a, A_TIMES_X, x, a_value.is_zero() || x_value.is_zero());
        for (join, dividend, divisor) in
            [(A_OVER_X, a_value, x_value), (X_OVER_A, x_value, a_value)]
        {
            if let Some(quotient) = self.tables.quotient(dividend, divisor) {
                self.add_joined(into, a, join, x, quotient.is_zero());
            }
        }
    }

    fn add_joined(&mut self, into: &mut Gathering, a: Form, join: Join, x: Form, is_zero: bool) {
        self.tables.work += 1;
        let operands = [a.turned_if(join.turn_a), x.turned_if(join.turn_x)];
        let form = self.forms.join(join.kind, &operands, is_zero);
        self.add(into, form.upright());
    }

    fn add(&mut self, into: &mut Gathering, form: Form) {
        if self.stamps.len() <= form.index() {
            self.stamps.resize(self.forms.count().next_power_of_two().max(32), 0);
        }
        if std::mem::replace(&mut self.stamps[form.index()], into.stamp) == into.stamp {
            return;
        }
        self.pending.push(form);
        // A form that can be written with either sign serves wherever another would.
        let serves_all = !self.signs_matter || self.forms.node(form).writable == Writable::Both;
        let over_budget = self.pending.len() - into.start >= LONGEST_LIST || self.is_full();
        self.truncated |= over_budget;
        into.is_enough |= over_budget || (self.first_only && serves_all);
    }
}
