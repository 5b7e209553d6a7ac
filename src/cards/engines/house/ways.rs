//! The few simplest ways to a target, none of them a mere reordering of another.

use std::cell::OnceCell;

use super::idea::Idea;
use crate::cards::model::{Expr, Op, Step};

pub(super) struct Way {
    pub expr: Expr,
    pub extras: u8,
    cards: usize,
    effort: u16,
    idea: OnceCell<Idea>,
}

impl Way {
    pub fn new(expr: Expr, effort: u16) -> Way {
        Way {
            extras: expr.extra_signs() as u8,
            cards: expr.cards().count(),
            effort,
            expr,
            idea: OnceCell::new(),
        }
    }

    fn idea(&self) -> &Idea {
        self.idea.get_or_init(|| Idea::of(self.expr.view()))
    }

    /// Lower is simpler.
    fn rank(&self) -> (u8, usize, u16) {
        (self.extras, self.cards, self.effort)
    }

    /// Whether it has a power that changes nothing, as in `8^1` and `1^8`.
    fn has_idle_power(&self) -> bool {
        let is_idle = |step: &Step| matches!(step.binary(), Some((base, Op::Power, _)) if base == step.result);
        self.expr.steps().iter().any(is_idle)
    }
}

pub(super) struct Ways {
    /// Simplest first.
    kept: Vec<Way>,
    most: usize,
}

impl Ways {
    pub fn keeping(most: usize) -> Self {
        Ways { kept: Vec::new(), most }
    }

    pub fn all(&self) -> &[Way] {
        &self.kept
    }

    pub fn fewest_extras(&self) -> Option<u8> {
        self.kept.first().map(|way| way.extras)
    }

    /// The most extra signs that a new way may have: one more than the simplest, while there is
    /// room to list it.
    pub fn most_extras(&self) -> Option<u8> {
        match self.kept.get(self.most - 1) {
            Some(last) => Some(last.extras),
            None => self.fewest_extras().map(|fewest| fewest + 1),
        }
    }

    pub fn offer(&mut self, way: Way) {
        let place = self.kept.partition_point(|kept| kept.rank() <= way.rank());
        if place == self.most {
            return;
        }
        if self.most > 1 {
            match self.kept.iter().position(|kept| kept.idea() == way.idea()) {
                Some(twin) if twin < place => return,
                Some(twin) => _ = self.kept.remove(twin),
                None => {}
            }
        }
        self.kept.insert(place, way);
        let fewest = self.kept[0].extras;
        self.kept.retain(|way| {
            way.extras == fewest || way.extras == fewest + 1 && !way.has_idle_power()
        });
        self.kept.truncate(self.most);
    }
}
