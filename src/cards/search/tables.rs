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

    /// A value's first slot, its bit in that slot's filter, and its tag.
    #[inline(always)]
    fn locate(self, fingerprint: u64) -> (u32, u32, u32) {
        let hash = fingerprint.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (
            (hash >> (64 - self.slot_bits)) as u32,
            (hash >> 44) as u32 & 15,
            (hash >> 12) as u32 & !POSITION,
        )
    }
}

/// The values x that make `wanted` with `a`, up to sign: as a ± x, x − a, a × x, x ÷ a and a ÷ x.
/// Where a zero leaves one with no meaning, its denominator is zero.
#[inline(always)]
pub(super) fn needs<I: Int>(wanted: Magnitude<I>, a: Magnitude<I>) -> [Magnitude<I>; 5] {
    [wanted.minus(a).0, wanted.plus(a), wanted.over(a), wanted.times(a), a.over(wanted)]
}

pub(super) const EVERY_NEED: u8 = 0b11111;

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
    /// Beside each slot, a bit for each sixteenth of the hashes that begin there.
    filter: Vec<u16>,
    /// Until this much work is done, only the smallest sets are tabled.
    pub frugal_until: u64,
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
            filter: Vec::with_capacity(240),
            frugal_until: 0,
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
        size(set) <= if self.work < self.frugal_until { self.largest.min(3) } else { self.largest }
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

    /// Takes from `positions` up to the first whose value might make `wanted` with a value in
    /// `table`, and gives it with a bit for each of the five [`needs`] that might be met.
    ///
    /// This is the search's inner loop. Nearly every look-up misses, so it asks only the filter,
    /// and takes one branch for all five.
    #[inline(always)]
    pub fn next_promising(
        &self,
        positions: &mut Range<usize>,
        wanted: Magnitude<I>,
        table: Table,
    ) -> Option<(usize, u8)> {
        let filter = &self.filter[table.first_slot as usize..][..1 << table.slot_bits];
        let might_hold = |fingerprint| {
            let (slot, bit, _) = table.locate(fingerprint);
            u32::from(filter[slot as usize]) >> bit & 1
        };
        for position in positions {
            let a = self.values[position];
            let Some([gap, sum, quotient, product, inverse]) =
                I::quick_fingerprints(needs(wanted, a))
            else {
                return Some((position, EVERY_NEED));
            };
            let met = might_hold(gap)
                | might_hold(sum) << 1
                | might_hold(quotient) << 2
                | might_hold(product) << 3
                | might_hold(inverse) << 4;
            if met != 0 {
                return Some((position, met as u8));
            }
        }
        None
    }

    /// Where the table holds `value`, if the set can make it.
    #[inline]
    pub fn find(&self, table: Table, value: Magnitude<I>) -> Option<usize> {
        let (slot, _, tag) = table.locate(value.fingerprint());
        self.probe(table, slot, tag, value).ok()
    }

    /// The value's position, or else the free slot for it.
    #[inline(always)]
    fn probe(
        &self,
        table: Table,
        mut slot: u32,
        tag: u32,
        value: Magnitude<I>,
    ) -> Result<usize, usize> {
        loop {
            let at = (table.first_slot + slot) as usize;
            let entry = self.slots[at];
            if entry == 0 {
                return Err(at);
            }
            if entry & !POSITION == tag {
                let position = (table.first_value + (entry & POSITION) - 1) as usize;
                if self.values[position].same_value(value) {
                    return Ok(position);
                }
            }
            slot = (slot + 1) & ((1 << table.slot_bits) - 1);
        }
    }

    #[inline(always)]
    fn insert(&mut self, table: &mut Table, value: Magnitude<I>) {
        let (slot, bit, tag) = table.locate(value.fingerprint());
        if let Err(at) = self.probe(*table, slot, tag, value) {
            self.values.push(value);
            table.length += 1;
            self.slots[at] = tag | table.length;
            self.filter[(table.first_slot + slot) as usize] |= 1 << bit;
        }
    }

    fn allot(&mut self, most_values: usize) -> Table {
        // In a large table, more than half of the values computed turn out to be repeats.
        let slots = if most_values < 100 { 4 * most_values } else { most_values + 1 };
        let slots = slots.next_power_of_two().min(1 << 16);
        let first_slot = self.slots.len() as u32;
        self.slots.resize(self.slots.len() + slots, 0);
        self.filter.resize(self.slots.len(), 0);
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
        let results = [
            Some(a.plus(b)),
            Some(a.minus(b).0),
            Some(a.times(b)),
            self.quotient(a, b),
            self.quotient(b, a),
        ];
        results.into_iter().flatten().for_each(|result| self.insert(table, result));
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
