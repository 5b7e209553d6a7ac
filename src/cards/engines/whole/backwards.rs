//! Finds one value by undoing its last step.
//!
//! To make 952 with 25 as one operand, the other tiles must make 927, 977 or 23800: these are just
//! the results of a step between 952 and 25. Each is sought in the same way, until the tiles that
//! are left are few enough to have a shelf.

use super::shelves::{Shelves, WayId, results};
use crate::cards::engines::card_set::{CardSet, size};

/// A way to `target` with the fewest tiles.
pub(super) fn find(shelves: &mut Shelves, subset: bool, target: u64) -> Option<WayId> {
    shelves.sets.usable(subset).find_map(|set| {
        // A larger shelf would cost more to build than the look-ups in it would save.
        let largest_shelved = if size(set) < 6 { 3 } else { 4 };
        Backwards { shelves, largest_shelved }.find(set, target)
    })
}

struct Backwards<'a> {
    shelves: &'a mut Shelves,
    largest_shelved: usize,
}

impl Backwards<'_> {
    fn find(&mut self, set: CardSet, wanted: u64) -> Option<WayId> {
        if wanted > self.shelves.ceiling(set) {
            return None;
        }
        if size(set) == 1 {
            let tile = self.shelves.of(set);
            return self.shelves.look_up(tile, wanted);
        }
        let operands =
            self.shelves.sets.splits(set).find_map(|halves| self.operands(halves, wanted))?;
        Some(self.shelves.join(wanted, operands))
    }

    /// A way on each half, which one step joins to make `wanted`.
    fn operands(&mut self, (small, large): (CardSet, CardSet), wanted: u64) -> Option<[WayId; 2]> {
        let small = self.shelves.of(small);
        self.shelves.work += 4 * small.ways().len() as u64;
        // Zero times anything is zero.
        if wanted == 0
            && let Some(zero) = self.shelves.look_up(small, 0)
        {
            return Some([zero, self.shelves.of(large).ways().start]);
        }
        if size(large) <= self.largest_shelved {
            let large = self.shelves.of(large);
            let shelves = &*self.shelves;
            small.ways().zip(shelves.ways(small)).find_map(|(id, a)| {
                Some([id, partner(a.value, wanted, |x| shelves.look_up(large, x))?])
            })
        } else {
            small.ways().find_map(|id| {
                let a = self.shelves.way(id).value;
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
