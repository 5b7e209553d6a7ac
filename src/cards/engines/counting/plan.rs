//! Cuts a search into chunks that each take a few milliseconds.

use super::{
    form_finder::FormFinder,
    forms::Form,
    magnitude::{Int, Magnitude},
};
use crate::cards::engines::card_set::{CardSet, CardSets, size};

/// Sets up to this size take one chunk.
const LARGEST_UNSPLIT: usize = 5;
const VALUES_PER_CHUNK: usize = 64;

#[derive(Clone, Copy)]
enum Chunk {
    Unsplit(CardSet),
    /// The values of the smaller half, from this one on.
    Split {
        halves: (CardSet, CardSet),
        from: usize,
    },
}

#[derive(Default)]
pub(super) struct Plan {
    /// Last first.
    chunks: Vec<Chunk>,
    total_weight: usize,
}

impl Plan {
    pub fn new(sets: CardSets, to_search: impl Iterator<Item = CardSet>) -> Plan {
        let mut plan = Plan::default();
        for set in to_search {
            if size(set) <= LARGEST_UNSPLIT {
                plan.chunks.push(Chunk::Unsplit(set));
            } else {
                plan.chunks.extend(sets.splits(set).map(|halves| Chunk::Split { halves, from: 0 }));
            }
        }
        plan.chunks.reverse();
        plan.total_weight = plan.weight_left();
        plan
    }

    pub fn is_done(&self) -> bool {
        self.chunks.is_empty()
    }

    pub fn percent_done(&self) -> usize {
        100 - (100 * self.weight_left()).checked_div(self.total_weight).unwrap_or(0)
    }

    /// A split costs about eight times as much for each card in its larger half.
    fn weight_left(&self) -> usize {
        let weight = |chunk: &Chunk| match chunk {
            Chunk::Unsplit(_) => 1,
            Chunk::Split { halves: (_, large), .. } => 1 << (3 * size(*large).saturating_sub(4)),
        };
        self.chunks.iter().map(weight).sum()
    }

    /// Runs the next chunk, and adds the forms worth `wanted` to `found`, last first.
    pub fn run_next<I: Int>(
        &mut self,
        finder: &mut FormFinder<I>,
        wanted: Magnitude<I>,
        found: &mut Vec<Form>,
    ) {
        let Some(chunk) = self.chunks.pop() else { return };
        let mut pending_list = finder.begin();
        match chunk {
            Chunk::Unsplit(set) => finder.find(&mut pending_list, set, wanted),
            Chunk::Split { halves: (small, large), from } => {
                let positions = finder.index.positions(small);
                let count = if size(large) > LARGEST_UNSPLIT { 1 } else { VALUES_PER_CHUNK };
                let start = positions.start + from;
                if start + count < positions.end {
                    self.chunks.push(Chunk::Split { halves: (small, large), from: from + count });
                }
                let batch = start..positions.end.min(start + count);
                finder.find_in_split(&mut pending_list, (small, large), batch, wanted);
            }
        }
        found.extend(finder.drain(pending_list).rev());
    }
}
