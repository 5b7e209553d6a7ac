//! Every magnitude that a small set of cards can make, built the first time it is asked for.

use std::ops::Range;

use super::{
    hand::{Set, Sets, size},
    magnitude::{Int, Magnitude},
};
use crate::cards::Number;

/// The most cards worth tabling, by the size of the hand. A table for one more card would cost
/// more to build than the few look-ups in it would save.
const LARGEST_TABLED: [usize; 9] = [0, 1, 1, 2, 2, 3, 4, 4, 5];

/// Where one set's values and hash slots lie in the two shared lists, which spare a hand
/// an allocation for each of its sets.
#[derive(Clone, Copy, Default)]
pub(super) struct Table {
    first_value: u32,
    length: u32,
    first_slot: u32,
    /// The table has `1 << slot_bits` slots; none until it is built.
    slot_bits: u32,
}

impl Table {
    pub fn positions(self) -> Range<usize> {
        self.first_value as usize..(self.first_value + self.length) as usize
    }
}

/// A slot holds part of the hash above the value's position, counted from 1. No table is longer
/// than 15,907, the number of forms on five cards.
const POSITION: u32 = 0xffff;

pub(super) struct Tables<I> {
    pub sets: Sets,
    pub whole: bool,
    largest: usize,
    tables: Vec<Table>,
    values: Vec<Magnitude<I>>,
    slots: Vec<u32>,
    /// Values computed so far, a measure of work that does not depend on the machine.
    pub work: u64,
}

impl<I: Int> Tables<I> {
    pub fn new(cards: &[Number], whole: bool) -> Self {
        let mut tables = Tables {
            sets: Sets::of(cards),
            whole,
            largest: LARGEST_TABLED[cards.len()],
            tables: vec![Table::default(); 1 << cards.len()],
            values: Vec::with_capacity(48),
            slots: Vec::with_capacity(240),
            work: 0,
        };
        for (at, card) in cards.iter().enumerate() {
            let mut table = tables.allot(1);
            tables.insert(&mut table, Magnitude::of(*card));
            tables.tables[1 << at] = table;
        }
        tables
    }

    pub fn covers(&self, set: Set) -> bool {
        size(set) <= self.largest
    }

    pub fn value(&self, position: usize) -> Magnitude<I> {
        self.values[position]
    }

    #[inline]
    pub fn of(&mut self, set: Set) -> Table {
        match self.tables[set as usize] {
            Table { slot_bits: 0, .. } => self.build(set),
            table => table,
        }
    }

    /// The table's own way of writing `value`, if the set can make it.
    #[inline]
    pub fn find(&self, table: Table, value: Magnitude<I>) -> Option<Magnitude<I>> {
        self.probe(table, value).ok()
    }

    /// The value as stored, or else the free slot for it and the tag to put there.
    #[inline]
    fn probe(&self, table: Table, value: Magnitude<I>) -> Result<Magnitude<I>, (usize, u32)> {
        let hash = value.fingerprint().wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let tag = (hash >> 12) as u32 & !POSITION;
        let mut offset = (hash >> (64 - table.slot_bits)) as u32;
        loop {
            let at = (table.first_slot + offset) as usize;
            let slot = self.slots[at];
            if slot == 0 {
                return Err((at, tag));
            }
            if slot & !POSITION == tag {
                let stored = self.values[(table.first_value + (slot & POSITION) - 1) as usize];
                if stored.same_value(value) {
                    return Ok(stored);
                }
            }
            offset = (offset + 1) & ((1 << table.slot_bits) - 1);
        }
    }

    #[inline]
    fn insert(&mut self, table: &mut Table, value: Magnitude<I>) {
        if let Err((at, tag)) = self.probe(*table, value) {
            self.values.push(value);
            table.length += 1;
            self.slots[at] = tag | table.length;
        }
    }

    fn allot(&mut self, most_values: usize) -> Table {
        // Nearly every look-up misses, and a miss is quickest on an empty slot.
        let slots = (4 * most_values).next_power_of_two().min(1 << 16);
        let first_slot = self.slots.len() as u32;
        self.slots.resize(self.slots.len() + slots, 0);
        Table {
            first_value: self.values.len() as u32,
            length: 0,
            first_slot,
            slot_bits: slots.ilog2(),
        }
    }

    fn build(&mut self, set: Set) -> Table {
        let splits = || self.sets.splits(set);
        let (to_size, to_fill) = (splits(), splits());
        let pairs: u32 = to_size.map(|(a, b)| self.of(a).length * self.of(b).length).sum();
        let mut table = self.allot(5 * pairs as usize);
        for (small, large) in to_fill {
            for left in self.of(small).positions() {
                for right in self.of(large).positions() {
                    self.insert_results(&mut table, self.values[left], self.values[right]);
                }
            }
        }
        self.work += 5 * u64::from(pairs);
        self.tables[set as usize] = table;
        table
    }

    #[inline]
    fn insert_results(&mut self, table: &mut Table, a: Magnitude<I>, b: Magnitude<I>) {
        self.insert(table, a.plus(b));
        self.insert(table, a.minus(b).0);
        self.insert(table, a.times(b));
        for (dividend, divisor) in [(a, b), (b, a)] {
            if let Some(quotient) = self.quotient(dividend, divisor) {
                self.insert(table, quotient);
            }
        }
    }

    /// `dividend / divisor`, if the rules allow it.
    #[inline]
    pub fn quotient(&self, dividend: Magnitude<I>, divisor: Magnitude<I>) -> Option<Magnitude<I>> {
        match (divisor.is_zero(), self.whole) {
            (true, _) => None,
            (false, true) => dividend.over(divisor).as_whole(),
            (false, false) => Some(dividend.over(divisor)),
        }
    }
}
