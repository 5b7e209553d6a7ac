//! Finds the forms on a set of cards that have a given magnitude, by working backwards: for
//! each value of the smaller half of a split, five values of the larger half would do.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::{
    forms::{Form, Forms, Kind, Writable},
    hand::{Set, size},
    magnitude::{Int, Magnitude},
    tables::{EVERY_NEED, Table, Tables, needs},
};
use crate::cards::{MAX_NUMBERS, Number, Puzzle};

/// Each form in a list leads to a different solution, so a longer list would mean more
/// algebraic solutions than the 200,000 that a count is promised for.
const LONGEST_LIST: usize = 200_001;
/// The memory budget: about 200 MB, with all that is kept beside each form.
const MOST_FORMS: usize = 1_040_000;
/// Untabled sets below this size are asked for each value only once, so nothing is remembered.
const SMALLEST_REMEMBERED: usize = 5;

/// A first solution often comes sooner than a large table could be built.
const FRUGAL_WORK: u64 = 20_000;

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
    pub most_forms: usize,
    first_only: bool,
    /// With no negative card or target, every form that is found can be written.
    signs_matter: bool,
    lists: Vec<Form>,
    pending: Vec<Form>,
    splits: Vec<(Set, Set)>,
    split_ranges: Vec<(u16, u16)>,
    /// By position in the tables.
    tabled_lists: Vec<List>,
    /// For sets with no table, by value; without a value, every form on the set.
    remembered: FxHashMap<(Set, Option<Magnitude<I>>), List>,
    /// For each form, the last gathering that took it.
    stamps: Vec<u32>,
    gatherings: u32,
}

impl<I: Int> Finder<I> {
    pub fn new(cards: &[Number], puzzle: &Puzzle, first_only: bool) -> Self {
        let mut lists = Vec::with_capacity(32);
        lists.extend((0..cards.len()).map(Forms::<I>::card));
        let mut tables = Tables::new(cards, puzzle.rules().whole);
        tables.frugal_until = if first_only { FRUGAL_WORK } else { 0 };
        Finder {
            tables,
            forms: Forms::new(cards),
            truncated: false,
            // Eight cards in 128 bits have spent half the budget on their tables.
            most_forms: MOST_FORMS >> usize::from(cards.len() == MAX_NUMBERS && size_of::<I>() > 8),
            first_only,
            signs_matter: cards[0].is_negative() || puzzle.target().is_negative(),
            lists,
            pending: Vec::with_capacity(16),
            splits: Vec::with_capacity(32),
            split_ranges: vec![(0, 0); 1 << cards.len()],
            tabled_lists: Vec::new(),
            remembered: FxHashMap::default(),
            stamps: Vec::new(),
            gatherings: 0,
        }
    }

    /// From now on, lists are complete.
    pub fn seek_all(&mut self) {
        (self.first_only, self.tables.frugal_until) = (false, 0);
        self.tabled_lists.clear();
        self.remembered.clear();
    }

    /// Leaves room for the shorter forms that sorting solutions into classes makes.
    pub fn is_full(&self) -> bool {
        self.forms.count() > self.most_forms / 6 * 5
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
        if self.pending.len() > gathering.start {
            self.lists.extend(self.pending.drain(gathering.start..));
        }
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
        for at in self.splits_of(set) {
            let (small, large) = self.splits[at];
            let positions = self.tables.of(small).positions();
            self.gather_split(into, (small, large), positions, wanted);
        }
    }

    /// Where `splits` lists this set's. Working them out afresh would cost as much as using them.
    #[inline]
    fn splits_of(&mut self, set: Set) -> Range<usize> {
        let (start, end) = &mut self.split_ranges[set as usize];
        if *end == 0 {
            *start = self.splits.len() as u16;
            self.splits.extend(self.tables.sets.splits(set));
            *end = self.splits.len() as u16;
        }
        usize::from(*start)..usize::from(*end)
    }

    /// Gathers the forms whose last step joins a value of `small`, from those at `positions` in
    /// its table, with anything on `large`.
    #[inline(always)]
    pub fn gather_split(
        &mut self,
        into: &mut Gathering,
        (small, large): (Set, Set),
        mut positions: Range<usize>,
        wanted: Magnitude<I>,
    ) {
        let table = self.tables.covers(large).then(|| self.tables.of(large));
        self.tables.work += 5 * positions.len() as u64;
        while !into.is_enough {
            let next = match table {
                Some(table) => self.tables.next_promising(&mut positions, wanted, table),
                None => positions.next().map(|position| (position, EVERY_NEED)),
            };
            let Some((position, needs_met)) = next else { return };
            self.gather_value(into, (small, position), (large, table), wanted, needs_met);
        }
    }

    #[inline(never)]
    fn gather_value(
        &mut self,
        into: &mut Gathering,
        (small, position): (Set, usize),
        (large, table): (Set, Option<Table>),
        wanted: Magnitude<I>,
        mut needs_met: u8,
    ) {
        let a = self.tables.value(position);
        let needs = needs(wanted, a);
        if a.is_zero() {
            // Zero times or over anything is zero, and nothing is divided by zero.
            needs_met &= 0b11;
            if wanted.is_zero() {
                self.gather_zero_times_anything(into, (small, position), large);
            }
        }
        while needs_met != 0 && !into.is_enough {
            let need = needs_met.trailing_zeros() as usize;
            needs_met &= needs_met - 1;
            let xs = self.list_worth(large, table, needs[need]);
            if xs.is_empty() {
                continue;
            }
            let joins: &[Join] = match need {
                0 if needs[0].is_zero() => &[A_PLUS_X, A_MINUS_X],
                0 if wanted.minus(a).1 => &[A_MINUS_X],
                _ => &[A_PLUS_X, X_MINUS_A, A_TIMES_X, X_OVER_A, A_OVER_X][need..=need],
            };
            let lists = (self.list_at(small, position, a), xs);
            for join in joins {
                self.gather_pairs(into, lists.clone(), *join, wanted.is_zero());
            }
        }
    }

    fn gather_pairs(
        &mut self,
        into: &mut Gathering,
        (lefts, rights): (List, List),
        join: Join,
        is_zero: bool,
    ) {
        for a in lefts {
            for x in rights.clone() {
                if into.is_enough {
                    return;
                }
                self.add_joined(
                    into,
                    self.lists[a as usize],
                    join,
                    self.lists[x as usize],
                    is_zero,
                );
            }
        }
    }

    #[cold]
    fn gather_zero_times_anything(
        &mut self,
        into: &mut Gathering,
        (small, position): (Set, usize),
        large: Set,
    ) {
        let zeros = self.list_at(small, position, Magnitude::integer(I::zero()));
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

    /// The forms on `set` worth `wanted`, if the rules allow such a value.
    #[inline]
    fn list_worth(&mut self, set: Set, table: Option<Table>, wanted: Magnitude<I>) -> List {
        let allowed = Some(wanted).filter(|wanted| !wanted.below.is_zero());
        let Some(wanted) =
            allowed.and_then(|it| if self.tables.whole { it.as_whole() } else { Some(it) })
        else {
            return 0..0;
        };
        if let Some(table) = table {
            return self
                .tables
                .find(table, wanted)
                .map_or(0..0, |position| self.list_at(set, position, wanted));
        }
        if size(set) < SMALLEST_REMEMBERED {
            return self.make_list(set, wanted);
        }
        let key = (set, Some(wanted.reduced()));
        self.remembered.get(&key).cloned().unwrap_or_else(|| {
            let list = self.make_list(set, wanted);
            self.remembered.insert(key, list.clone());
            list
        })
    }

    /// The forms behind a position in the table of `set`, which is worth `value`.
    fn list_at(&mut self, set: Set, position: usize, value: Magnitude<I>) -> List {
        if size(set) == 1 {
            return set.trailing_zeros()..set.trailing_zeros() + 1;
        }
        if self.tabled_lists.len() <= position {
            self.tabled_lists.resize((position + 1).next_power_of_two().max(64), 0..0);
        }
        if self.tabled_lists[position].is_empty() {
            self.tabled_lists[position] = self.make_list(set, value);
        }
        self.tabled_lists[position].clone()
    }

    fn make_list(&mut self, set: Set, wanted: Magnitude<I>) -> List {
        let mut gathering = self.begin();
        self.gather(&mut gathering, set, wanted);
        self.store(gathering)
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
        if self.is_found_another_way(a, join.kind) {
            return;
        }
        self.tables.work += 1;
        let operands = [a.turned_if(join.turn_a), x.turned_if(join.turn_x)];
        let form = self.forms.join(join.kind, &operands, is_zero);
        self.add(into, form.upright());
    }

    /// A sum of three or more terms also arises with just its shortest term on the smaller side,
    /// and a product likewise, unless leaving out that factor could leave a fraction.
    fn is_found_another_way(&self, a: Form, kind: Kind) -> bool {
        self.forms.node(a).kind == kind
            && !self.first_only
            && (kind == Kind::Sum || !self.tables.whole)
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
