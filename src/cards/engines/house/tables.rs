//! The forward half of the search: for a group of cards, each value that it makes and the
//! simplest way to it.

use std::{hash::BuildHasher, rc::Rc};

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use super::{
    cost::CostedValue,
    groups::{Group, Groups, Numeral},
    operators::{Binary, Operators},
    value::Value,
    ways::Way,
};
use crate::{
    cards::model::{Expr, Op},
    sort::{pair, sort_by_rank},
};

/// With their indexes, these take about 120 MB.
const MOST_ENTRIES: usize = 2_000_000;
/// A table that the search could do without is filled only while the entries stay below this.
const SPARE_ENTRIES: usize = MOST_ENTRIES / 2;
/// With up to this many extra signs, the table of three cards is small enough to fill unasked.
const FEW_EXTRAS: u8 = 2;
/// Storing a value costs about as much as looking up this many.
const STORING_WORK: u64 = 2;

/// An entry's place among all the entries.
pub(super) type Id = u32;

#[derive(Clone, Copy)]
enum Origin {
    Written(Numeral),
    /// The row's place in [`Operators::unary`].
    Unary(u8, Id),
    Binary(Id, Op, Id),
}

struct Entry {
    made: CostedValue,
    origin: Origin,
    group: Group,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Progress {
    #[default]
    Untouched,
    /// It holds the numbers that its cards spell.
    Open,
    /// Next comes this split, from this entry of its left side.
    Filling {
        split: usize,
        left: usize,
    },
    Full,
}

#[derive(Default)]
struct Table {
    progress: Progress,
    by_value: HashTable<Id>,
    /// Simplest first, once the table is full.
    ids: Vec<Id>,
    /// Every number that its cards spell, though another way to the value may be simpler.
    numerals: Vec<(CostedValue, Numeral)>,
    times_asked: u64,
}

pub(super) struct Tables {
    pub groups: Rc<Groups>,
    pub operators: Rc<Operators>,
    /// Ways with more extra signs than this are left out.
    most_extras: u8,
    entries: Vec<Entry>,
    tables: Vec<Table>,
    pub work: u64,
}

impl Tables {
    pub fn new(groups: Rc<Groups>, operators: Rc<Operators>, most_extras: u8) -> Self {
        let tables = (0..groups.group_count()).map(|_| Table::default()).collect();
        Tables { groups, operators, most_extras, entries: Vec::with_capacity(256), tables, work: 0 }
    }

    fn table(&self, group: Group) -> &Table {
        &self.tables[usize::from(group)]
    }

    fn table_mut(&mut self, group: Group) -> &mut Table {
        &mut self.tables[usize::from(group)]
    }

    pub fn is_out_of_room(&self) -> bool {
        self.entries.len() > MOST_ENTRIES
    }

    pub fn is_full(&self, group: Group) -> bool {
        self.table(group).progress == Progress::Full
    }

    pub fn ids(&self, group: Group) -> &[Id] {
        &self.table(group).ids
    }

    pub fn made(&self, id: Id) -> CostedValue {
        self.entries[id as usize].made
    }

    pub fn find(&self, group: Group, value: Value) -> Option<Id> {
        let is_it = |id: &Id| self.made(*id).value == value;
        self.table(group).by_value.find(FxBuildHasher.hash_one(value), is_it).copied()
    }

    pub fn group(&self, id: Id) -> Group {
        self.entries[id as usize].group
    }

    /// The simplest way to an entry.
    pub fn way(&self, id: Id) -> Option<Way> {
        Some(Way { made: self.made(id), expr: self.write(id)? })
    }

    /// The ways in which the group's cards spell `value`.
    pub fn numerals(&self, group: Group, value: Value) -> impl Iterator<Item = Way> {
        let numerals =
            self.table(group).numerals.iter().filter(move |(made, _)| made.value == value);
        numerals
            .filter_map(|&(made, numeral)| Some(Way { made, expr: self.groups.write(numeral)? }))
    }

    fn write(&self, id: Id) -> Option<Expr> {
        match self.entries[id as usize].origin {
            Origin::Written(numeral) => self.groups.write(numeral),
            Origin::Unary(row, operand) => {
                self.write(operand).map(self.operators.unary[usize::from(row)].write)
            }
            Origin::Binary(left, op, right) => {
                Some(self.write(left)?.join(op, &self.write(right)?))
            }
        }
    }

    /// Notes that a value is asked of `group`, and says whether its table should now be filled.
    /// A large group's is, once working backwards through it has cost what filling it would.
    pub fn ask(&mut self, group: Group) -> bool {
        self.open(group);
        self.table_mut(group).times_asked += 1;
        let table = self.table(group);
        let small = if self.most_extras <= FEW_EXTRAS { 3 } else { 2 };
        if group.count_ones() <= small || table.progress != Progress::Open {
            return true;
        } else if !table.times_asked.is_power_of_two() {
            return false;
        }
        let (mut backwards, mut forwards) = (0, 0);
        for split in self.groups.splits(group) {
            if !self.is_full(split.left) || !self.is_full(split.right) {
                return false;
            }
            let (left, right) = (self.ids(split.left).len(), self.ids(split.right).len());
            backwards += left.min(right) as u64;
            forwards += left as u64 * right as u64;
        }
        let most_added = forwards * self.operators.binary.len() as u64;
        table.times_asked * backwards >= STORING_WORK * forwards
            && self.entries.len() as u64 + most_added <= SPARE_ENTRIES as u64
    }

    /// Enters the numbers that the group's cards spell, unless that is done.
    pub fn open(&mut self, group: Group) {
        if self.table(group).progress != Progress::Untouched {
            return;
        }
        self.table_mut(group).progress = Progress::Open;
        let seams = group.count_ones() - 1;
        if seams > self.most_extras.into() {
            return;
        }
        for numeral in self.groups.numerals(group) {
            self.work += 10 * STORING_WORK;
            let Some(written) = self.groups.write(numeral) else { continue };
            if let Some(value) = written.value().ok().and_then(Value::of) {
                let made = CostedValue::written(value, &written);
                self.table_mut(group).numerals.push((made, numeral));
                self.enter(group, made, Origin::Written(numeral));
            }
        }
    }

    /// Does a little towards filling the group's table, or a table that it needs.
    pub fn fill_a_little(&mut self, group: Group) {
        self.open(group);
        let (split_at, left_at) = match self.table(group).progress {
            Progress::Full => return,
            Progress::Filling { split, left } => (split, left),
            Progress::Untouched | Progress::Open => (0, 0),
        };
        self.table_mut(group).progress = Progress::Filling { split: split_at, left: left_at };
        let Some(&split) = self.groups.splits(group).get(split_at) else {
            return self.close(group);
        };
        if let Some(side) = [split.left, split.right].into_iter().find(|side| !self.is_full(*side))
        {
            return self.fill_a_little(side);
        }
        let Some(&left) = self.ids(split.left).get(left_at) else {
            self.table_mut(group).progress = Progress::Filling { split: split_at + 1, left: 0 };
            return;
        };
        let operators = Rc::clone(&self.operators);
        for row in operators.across(split.is_mirrored) {
            self.enter_steps(group, left, row, split.right);
        }
        self.table_mut(group).progress = Progress::Filling { split: split_at, left: left_at + 1 };
    }

    /// Enters `left`, the row's sign, then each value of `right_group`.
    fn enter_steps(&mut self, group: Group, left: Id, row: &Binary, right_group: Group) {
        let first = self.made(left);
        for at in 0..self.ids(right_group).len() {
            let right = self.ids(right_group)[at];
            let second = self.made(right);
            if first.extras + second.extras + row.extras() > self.most_extras {
                break;
            }
            self.work += STORING_WORK * first.value.weight().max(second.value.weight());
            let Some(value) = (row.apply)(first.value, second.value) else { continue };
            if self.swaps(first, row, second) {
                let origin = Origin::Binary(right, row.op, left);
                self.enter(group, second.joined(row, first, value), origin);
            } else {
                let origin = Origin::Binary(left, row.op, right);
                self.enter(group, first.joined(row, second, value), origin);
            }
        }
    }

    /// Whether these operands may change places, and read better if they do.
    pub fn swaps(&self, left: CostedValue, row: &Binary, right: CostedValue) -> bool {
        row.commutes && !self.groups.rules.ordered && left.goes_after(row.op, right)
    }

    /// Keeps a way if it is the simplest so far to its value, and then its root and factorial.
    fn enter(&mut self, group: Group, made: CostedValue, origin: Origin) {
        if made.extras > self.most_extras || !self.operators.allow(made.value) {
            return;
        }
        let id = match self.find(group, made.value) {
            Some(id) if self.made(id).cost() <= made.cost() => return,
            Some(id) => {
                self.entries[id as usize] = Entry { made, origin, group };
                id
            }
            None => self.add(Entry { made, origin, group }),
        };
        if made.extras < self.most_extras {
            for row in 0..self.operators.unary.len() {
                if let Some(next) = made.under(self.operators.unary[row]) {
                    self.enter(group, next, Origin::Unary(row as u8, id));
                }
            }
        }
    }

    fn add(&mut self, entry: Entry) -> Id {
        let (id, group) = (self.entries.len() as Id, entry.group);
        self.entries.push(entry);
        let hash = |id: &Id| FxBuildHasher.hash_one(self.entries[*id as usize].made.value);
        let table = &mut self.tables[usize::from(group)];
        if table.ids.is_empty() && group.count_ones() > 1 {
            // Growing a small table several times over would cost as much as filling it.
            let likely = if group.count_ones() == 2 { 14 } else { 112 };
            table.by_value.reserve(likely, hash);
            table.ids.reserve(likely);
        }
        table.by_value.insert_unique(hash(&id), id, hash);
        table.ids.push(id);
        id
    }

    fn close(&mut self, group: Group) {
        let table = &mut self.tables[usize::from(group)];
        sort_by_rank(&mut table.ids, |id| {
            let (extras, effort) = self.entries[*id as usize].made.cost();
            pair(extras.into(), effort)
        });
        table.progress = Progress::Full;
    }
}
