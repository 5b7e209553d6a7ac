//! How much a count may cost. The figures keep every puzzle within 10 seconds and 256 MB, and
//! `docs/speed.md` lists the worst that are known. They count work, not time, so a partial count
//! is the same on every machine.

use crate::cards::model::MAX_NUMBERS;

#[derive(Clone, Copy)]
pub(super) struct Budget {
    most_forms: usize,
    most_work: u64,
}

/// With all that is kept beside each form, about 150 MB.
const MOST_FORMS: usize = 1_040_000;
/// 16 MB of them.
const MOST_DELETIONS: usize = 4_000_000;
/// Forms joined or passed over, and arrangements tried, whether or not anything came of them.
/// Trying values needs no limit: the size of the hand bounds it, and the verdict depends on it.
const MOST_WORK: u64 = 70_000_000;

impl Budget {
    /// Each form in a list leads to a different solution, so a longer list would mean more
    /// algebraic solutions than the 200,000 that a count is promised for.
    pub const LONGEST_LIST: usize = 200_001;
    /// Once a count is sure to be partial, more solutions would only take longer to write out.
    pub const MOST_PARTIAL_SOLUTIONS: usize = 250_000;
    /// Lists beyond this many are made again when they are next needed.
    pub const MOST_LISTS: usize = 450_000;

    pub fn new(cards: usize, bytes_in_an_integer: usize) -> Self {
        // No count is promised for eight cards, and 128 bits make each form larger and slower.
        match (cards == MAX_NUMBERS, bytes_in_an_integer > 8) {
            (false, _) => Budget { most_forms: MOST_FORMS, most_work: MOST_WORK },
            (true, false) => Budget { most_forms: MOST_FORMS, most_work: MOST_WORK / 2 },
            (true, true) => Budget { most_forms: MOST_FORMS / 2, most_work: MOST_WORK / 4 },
        }
    }

    /// Finding forms stops early, to leave room for sorting what it found into classes.
    #[inline]
    pub fn allows_finding(self, forms: usize, work: u64) -> bool {
        forms * 6 <= self.most_forms * 5 && work <= self.most_work
    }

    /// How much is spent of whatever is nearest its limit.
    pub fn percent_spent(self, forms: usize, deletions: usize, work: u64) -> usize {
        let of_work = (100 * work / self.most_work) as usize;
        (100 * forms / self.most_forms).max(deletions / (MOST_DELETIONS / 100)).max(of_work)
    }

    #[inline]
    pub fn is_spent(self, forms: usize, deletions: usize, work: u64) -> bool {
        forms > self.most_forms || deletions > MOST_DELETIONS || work > self.most_work
    }
}
