//! The values that a set of tiles can make, each with one way to it, built when first asked for.

use std::ops::Range;

use crate::{
    cards::{
        engines::{
            card_set::{CardSet, CardSets},
            effort,
        },
        model::Op,
    },
    sort::sort_few,
};

/// A value, and the two ways that its last step joins. The sign is not kept: the three values
/// tell it.
#[derive(Clone, Copy)]
pub(super) struct WholeWay {
    pub value: u64,
    /// [`NO_WAY`] for a tile.
    pub operands: [WayId; 2],
    /// Only that of its last sign until [`WayTables::add_up_efforts`], which only a map needs.
    pub effort: u32,
    /// The way before it in its slot of the table.
    earlier: WayId,
}

/// A place in [`WayTables::ways`].
pub(super) type WayId = u32;

/// The first place is kept empty, to stand for none.
pub(super) const NO_WAY: WayId = 0;
/// No value reaches this, so two of them can be added.
const TOO_LARGE: u64 = 1 << 62;
const BLANK: WholeWay =
    WholeWay { value: TOO_LARGE, operands: [NO_WAY; 2], effort: 0, earlier: NO_WAY };

/// What one step can make of `a` and `b`: the difference, the sum, the product and, if it is
/// whole, the quotient.
#[inline]
pub(super) fn results(a: u64, b: u64) -> ([u64; 3], Option<u64>) {
    let (larger, smaller) = (a.max(b), a.min(b));
    // Zero over anything is zero, which the product gives too.
    let quotient = (smaller != 0 && larger % smaller == 0).then(|| larger / smaller);
    ([larger - smaller, a + b, a.saturating_mul(b)], quotient)
}

/// Where one set's ways and hash slots lie in the two shared lists.
#[derive(Clone, Copy)]
pub(super) struct WayTable {
    first_way: WayId,
    end: WayId,
    first_slot: u32,
    slot_bits: u32,
}

impl WayTable {
    pub fn ways(self) -> Range<WayId> {
        self.first_way..self.end
    }

    fn slot(self, value: u64) -> usize {
        let hash = value.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - self.slot_bits);
        self.first_slot as usize + hash as usize
    }
}

pub(super) struct WayTables {
    pub sets: CardSets,
    /// For each set, a value that it cannot pass.
    ceilings: Vec<u64>,
    by_set: Vec<Option<WayTable>>,
    ways: Vec<WholeWay>,
    /// The latest way in each slot.
    slots: Vec<WayId>,
    /// The ways before this one have their whole effort.
    efforts_added: usize,
    pub work: u64,
}

impl WayTables {
    /// `None` if a value might not fit.
    pub fn new(mut tiles: Vec<u64>) -> Option<WayTables> {
        sort_few(&mut tiles);
        // From 2 up, no step makes more than the product.
        let mut ceilings = Vec::with_capacity(1 << tiles.len());
        ceilings.push(1);
        for tile in &tiles {
            for without in 0..ceilings.len() {
                let ceiling = u64::checked_mul(ceilings[without], *tile.max(&2));
                ceilings.push(ceiling.filter(|ceiling| *ceiling < TOO_LARGE)?);
            }
        }
        let mut tables = WayTables {
            sets: CardSets::of(&tiles),
            by_set: vec![None; ceilings.len()],
            ceilings,
            // Enough to prove a Countdown round impossible without moving either list.
            ways: Vec::with_capacity(1 << 14),
            slots: Vec::with_capacity(1 << 16),
            efforts_added: 0,
            work: 0,
        };
        tables.ways.push(BLANK);
        for (at, &value) in tiles.iter().enumerate() {
            let mut table = tables.allot(1);
            tables.ways.push(BLANK);
            tables.insert(&mut table, WholeWay { value, ..BLANK });
            tables.keep(1 << at, table);
        }
        Some(tables)
    }

    pub fn way(&self, id: WayId) -> &WholeWay {
        &self.ways[id as usize]
    }

    /// `None` for a tile.
    #[inline]
    pub fn last_step(&self, way: WayId) -> Option<(WayId, Op, WayId)> {
        let way = self.way(way);
        let [first, second] = way.operands;
        if first == NO_WAY {
            return None;
        }
        let (a, b) = (self.way(first).value, self.way(second).value);
        let op = match way.value {
            value if value == a + b => Op::Add,
            value if value == a.abs_diff(b) => Op::Subtract,
            value if value == a * b => Op::Multiply,
            _ => Op::Divide,
        };
        Some(if a >= b { (first, op, second) } else { (second, op, first) })
    }

    pub fn ways(&self, table: WayTable) -> &[WholeWay] {
        &self.ways[table.first_way as usize..table.end as usize]
    }

    pub fn ceiling(&self, set: CardSet) -> u64 {
        self.ceilings[usize::from(set)]
    }

    #[inline]
    pub fn of(&mut self, set: CardSet) -> WayTable {
        self.by_set[usize::from(set)].unwrap_or_else(|| self.build(set))
    }

    #[inline]
    pub fn look_up(&self, table: WayTable, value: u64) -> Option<WayId> {
        let mut id = self.slots[table.slot(value)];
        // An empty slot leads to the blank way. A miss then branches the same way whether or not
        // its slot is taken, which no processor could predict.
        loop {
            let way = self.way(id);
            if way.value == value {
                return (id != NO_WAY).then_some(id);
            }
            id = way.earlier;
            if id == NO_WAY {
                return None;
            }
        }
    }

    /// Gives each way its whole effort. Its operands come before it, and so have theirs.
    pub fn add_up_efforts(&mut self) {
        for at in self.efforts_added..self.ways.len() {
            let WholeWay { value, operands: [a, b], .. } = self.ways[at];
            if a != NO_WAY {
                let rest = self.way(a).effort + self.way(b).effort + effort::of_result(value, 1);
                self.ways[at].effort += rest;
            }
        }
        self.efforts_added = self.ways.len();
    }

    /// Notes a way that belongs to no table.
    pub fn join(&mut self, value: u64, operands: [WayId; 2]) -> WayId {
        self.ways.push(WholeWay { value, operands, ..BLANK });
        self.ways.len() as WayId - 1
    }

    fn build(&mut self, set: CardSet) -> WayTable {
        let sets = self.sets;
        let pairs = |(small, large)| self.of(small).ways().len() * self.of(large).ways().len();
        let most_ways = 4 * sets.splits(set).map(pairs).sum::<usize>();
        let mut table = self.allot(most_ways);
        for (small, large) in sets.splits(set) {
            let (small, large) = (self.of(small).ways(), self.of(large).ways());
            self.ways.resize(table.end as usize + 4 * small.len() * large.len(), BLANK);
            for a in small {
                for b in large.clone() {
                    self.insert_results(&mut table, [a, b]);
                }
            }
        }
        self.work += most_ways as u64;
        self.keep(set, table);
        table
    }

    fn allot(&mut self, most_ways: usize) -> WayTable {
        let (first_way, first_slot) = (self.ways.len() as WayId, self.slots.len() as u32);
        // A small table is looked in often, and a slot that is shared costs a mispredicted branch.
        // A large one is mostly repeats, and would spend longer on clearing its slots.
        let slots = (8 * most_ways).min(2048).max(most_ways / 2).next_power_of_two();
        self.slots.resize(self.slots.len() + slots, NO_WAY);
        WayTable { first_way, end: first_way, first_slot, slot_bits: slots.ilog2() }
    }

    fn keep(&mut self, set: CardSet, table: WayTable) {
        self.ways.truncate(table.end as usize);
        self.by_set[usize::from(set)] = Some(table);
    }

    #[inline]
    fn insert_results(&mut self, table: &mut WayTable, operands: [WayId; 2]) {
        let [a, b] = operands.map(|id| *self.way(id));
        let way = |value, op| WholeWay { value, operands, effort: effort::of_op(op), ..BLANK };
        let ([difference, sum, product], quotient) = results(a.value, b.value);
        self.insert(table, way(difference, Op::Subtract));
        self.insert(table, way(sum, Op::Add));
        self.insert(table, way(product, Op::Multiply));
        if let Some(quotient) = quotient {
            self.insert(table, way(quotient, Op::Divide));
        }
    }

    /// Half of all results are repeats, which no processor can predict, so this takes no branch:
    /// it always writes the way, and counts it only if it is new. It compares with the latest in
    /// the slot alone. The few repeats that slip past do no harm.
    #[inline]
    fn insert(&mut self, table: &mut WayTable, way: WholeWay) {
        let slot = &mut self.slots[table.slot(way.value)];
        let is_new = self.ways[*slot as usize].value != way.value;
        self.ways[table.end as usize] = WholeWay { earlier: *slot, ..way };
        *slot = std::hint::select_unpredictable(is_new, table.end, *slot);
        table.end += WayId::from(is_new);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_table_holds_what_its_tiles_make() {
        let mut tables = WayTables::new(vec![6, 3]).unwrap();
        let both = tables.of(0b11);
        let values: Vec<_> = tables.ways(both).iter().map(|way| way.value).collect();
        assert_eq!(values, [3, 9, 18, 2]);
    }

    #[test]
    fn every_way_is_found_again_and_follows_from_its_operands() {
        let mut tables = WayTables::new(vec![0, 1, 1, 7, 25, 100]).unwrap();
        for set in tables.sets.usable(true).filter(|set| (2..6).contains(&set.count_ones())) {
            let table = tables.of(set);
            for way in tables.ways(table) {
                let found = tables.look_up(table, way.value).unwrap();
                assert!(table.ways().contains(&found) && tables.way(found).value == way.value);
                assert!(way.value <= tables.ceiling(set));
                let [a, b] = way.operands.map(|id| tables.way(id).value);
                let (always, quotient) = results(a, b);
                assert!(always.contains(&way.value) || quotient == Some(way.value));
            }
        }
    }

    #[test]
    fn the_blank_way_is_in_no_table() {
        let mut tables = WayTables::new(vec![6, 3]).unwrap();
        let both = tables.of(0b11);
        assert_eq!(tables.look_up(both, BLANK.value), None);
    }

    #[test]
    fn tiles_whose_product_would_overflow_are_left_to_another_engine() {
        assert!(WayTables::new(vec![9999; 4]).is_some());
        assert!(WayTables::new(vec![9999; 5]).is_none());
    }
}
