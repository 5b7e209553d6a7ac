//! Seeded chance. The same seed gives the same draws on every device, which daily puzzles need.

use oorandom::Rand32;

/// A small generator that does not depend on the platform.
#[derive(Clone, Debug, PartialEq)]
pub struct Random(Rand32);

impl Random {
    /// The generator for this seed.
    pub fn new(seed: u64) -> Self {
        Random(Rand32::new(seed))
    }

    /// From 0 up to, but not including, `end`.
    pub fn below(&mut self, end: usize) -> usize {
        self.0.rand_range(0..end as u32) as usize
    }

    /// One of the items, of which there must be some.
    pub(crate) fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    /// Puts the items in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// Up to `count` of the items, none twice.
    pub fn sample<T>(&mut self, mut items: Vec<T>, count: usize) -> Vec<T> {
        (0..count.min(items.len())).map(|_| items.swap_remove(self.below(items.len()))).collect()
    }
}
