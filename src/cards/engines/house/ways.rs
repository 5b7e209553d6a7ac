//! The few simplest ways to a target, none of them a mere reordering of another.

use std::cell::OnceCell;

use super::{canonical::Canonical, cost::CostedValue};
use crate::cards::model::{Expr, Step};

/// A value, what it costs, and how it is made.
#[derive(Clone)]
pub(super) struct Way {
    pub made: CostedValue,
    pub expr: Expr,
}

/// The extra signs, the cards and the effort. Lower is simpler.
pub(super) type Rank = (u8, usize, u32);

impl Way {
    pub fn rank(&self) -> Rank {
        (self.made.extras, self.expr.cards().count(), self.made.effort)
    }

    /// Whether it has an extra sign that changes nothing, as in `8^1` and `1^8`.
    fn has_idle_extra(&self) -> bool {
        let is_idle = |step: &Step| {
            step.binary().is_some_and(|(left, op, _)| op.extra().is_some() && left == step.result)
        };
        self.expr.steps().iter().any(is_idle)
    }
}

struct Kept {
    way: Way,
    rank: Rank,
    canonical: OnceCell<Canonical>,
}

impl Kept {
    fn canonical(&self) -> &Canonical {
        self.canonical.get_or_init(|| Canonical::of(self.way.expr.view()))
    }
}

pub(super) struct Ways {
    /// Simplest first.
    kept: Vec<Kept>,
    most: usize,
}

impl Ways {
    pub fn keeping(most: usize) -> Self {
        Ways { kept: Vec::new(), most }
    }

    pub fn all(&self) -> impl ExactSizeIterator<Item = &Way> {
        self.kept.iter().map(|kept| &kept.way)
    }

    pub fn fewest_extras(&self) -> Option<u8> {
        self.kept.first().map(|kept| kept.way.made.extras)
    }

    /// The most extra signs that a new way may have: one more than the simplest, while there is
    /// room to list it.
    pub fn most_extras(&self) -> Option<u8> {
        match self.kept.get(self.most - 1) {
            Some(last) => Some(last.way.made.extras),
            None => self.fewest_extras().map(|fewest| fewest + 1),
        }
    }

    pub fn has_room_for(&self, rank: Rank) -> bool {
        self.kept.get(self.most - 1).is_none_or(|last| rank < last.rank)
    }

    pub fn offer(&mut self, way: Way) {
        let new = Kept { rank: way.rank(), way, canonical: OnceCell::new() };
        // The same way often comes twice, and this spares making it canonical.
        let is_repeat = self.all().any(|way| way.expr == new.way.expr);
        if is_repeat || !self.has_room_for(new.rank) {
            return;
        }
        let place = self.kept.partition_point(|kept| kept.rank <= new.rank);
        if self.most > 1 {
            match self.kept.iter().position(|kept| kept.canonical() == new.canonical()) {
                Some(twin) if twin < place => return,
                Some(twin) => _ = self.kept.remove(twin),
                None => {}
            }
        }
        self.kept.insert(place, new);
        let fewest = self.kept[0].way.made.extras;
        self.kept.retain(|Kept { way, .. }| {
            way.made.extras == fewest || way.made.extras == fewest + 1 && !way.has_idle_extra()
        });
        self.kept.truncate(self.most);
    }
}
