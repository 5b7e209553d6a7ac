//! Finds one value by undoing its last step.
//!
//! To make 952 with 25 as one operand, the other tiles must make 927, 977 or 23800: these are just
//! the results of a step between 952 and 25. Each is sought in the same way, until the tiles that
//! are left are few enough to have a table.

use super::way_tables::{WayId, WayTables, results};
use crate::cards::engines::card_set::{CardSet, size};

/// A way to `target` with the fewest tiles.
pub(super) fn find(tables: &mut WayTables, subset: bool, target: u64) -> Option<WayId> {
    tables.sets.usable(subset).find_map(|set| {
        // A larger table would cost more to build than the look-ups in it would save.
        let largest_tabled = if size(set) < 6 { 3 } else { 4 };
        Backwards { tables, largest_tabled }.find(set, target)
    })
}

struct Backwards<'a> {
    tables: &'a mut WayTables,
    largest_tabled: usize,
}

impl Backwards<'_> {
    fn find(&mut self, set: CardSet, wanted: u64) -> Option<WayId> {
        if wanted > self.tables.ceiling(set) {
            return None;
        }
        if size(set) == 1 {
            let tile = self.tables.of(set);
            return self.tables.look_up(tile, wanted);
        }
        let operands =
            self.tables.sets.splits(set).find_map(|halves| self.operands(halves, wanted))?;
        Some(self.tables.join(wanted, operands))
    }

    /// A way on each half, which one step joins to make `wanted`.
    fn operands(&mut self, (small, large): (CardSet, CardSet), wanted: u64) -> Option<[WayId; 2]> {
        let small = self.tables.of(small);
        self.tables.work += 4 * small.ways().len() as u64;
        // Zero times anything is zero.
        if wanted == 0
            && let Some(zero) = self.tables.look_up(small, 0)
        {
            return Some([zero, self.tables.of(large).ways().start]);
        }
        if size(large) <= self.largest_tabled {
            let large = self.tables.of(large);
            let tables = &*self.tables;
            small.ways().zip(tables.ways(small)).find_map(|(id, a)| {
                Some([id, partner(a.value, wanted, |x| tables.look_up(large, x))?])
            })
        } else {
            small.ways().find_map(|id| {
                let a = self.tables.way(id).value;
                Some([id, partner(a, wanted, |x| self.find(large, x))?])
            })
        }
    }
}

/// Asks `find` for each value that makes `wanted` with `a`, until one is found.
#[inline]
fn partner(a: u64, wanted: u64, mut find: impl FnMut(u64) -> Option<WayId>) -> Option<WayId> {
    let ([difference, sum, product], quotient) = results(a, wanted);
    let by_adding = find(difference).or_else(|| find(sum));
    // Nothing is divided by zero, so there the product undoes nothing.
    if by_adding.is_some() || a == 0 {
        return by_adding;
    }
    quotient.and_then(&mut find).or_else(|| find(product))
}
