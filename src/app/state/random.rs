//! Seeded chance. The same seed gives the same deal on every device, which the daily ten needs.

use oorandom::Rand32;

#[derive(Clone, Debug)]
pub struct Random(Rand32);

impl Random {
    pub fn new(seed: u64) -> Self {
        Random(Rand32::new(seed))
    }

    pub fn below(&mut self, end: usize) -> usize {
        self.0.rand_range(0..end as u32) as usize
    }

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
