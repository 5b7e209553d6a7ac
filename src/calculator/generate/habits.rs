//! How the games use each kind of button, which new levels follow.

use std::sync::LazyLock;

use super::ButtonKind;
use crate::calculator::known;

const KINDS: usize = ButtonKind::ALL.len();

/// How many real levels have both of two kinds. A kind with itself counts all that have it.
static LEVELS_WITH: LazyLock<[[usize; KINDS]; KINDS]> = LazyLock::new(|| {
    let mut counts = [[0; KINDS]; KINDS];
    for known in known::all().iter().filter(|known| known.name.edition.is_none()) {
        let mut kinds: Vec<_> = ButtonKind::all_in(&known.level).map(|it| it as usize).collect();
        kinds.sort_unstable();
        kinds.dedup();
        for &a in &kinds {
            kinds.iter().for_each(|&b| counts[a][b] += 1);
        }
    }
    counts
});

impl ButtonKind {
    /// See [`Self::at_share`]. The run needs it to be a Fibonacci number.
    pub(super) const SHARES: usize = 987;

    /// A kind for a level to feature. All but + − × ÷ are laid end to end over the shares, each as
    /// wide as it is common.
    pub(super) fn at_share(share: usize) -> ButtonKind {
        let kinds = ButtonKind::ALL.into_iter().filter(|kind| !kind.is_arithmetic());
        let total: usize = kinds.clone().map(ButtonKind::commonness).sum();
        let weighted = kinds.map(|kind| (kind, kind.commonness()));
        at_weight(weighted, share * total / Self::SHARES).expect("the share is less than the whole")
    }

    /// How many real levels have it.
    fn commonness(self) -> usize {
        LEVELS_WITH[self as usize][self as usize]
    }

    /// How often it is drawn to go with others. Some kinds pass the tests far more often than
    /// the rest, and are drawn less, so that finished levels have each about as often as the games.
    pub(super) fn weight(self) -> usize {
        use ButtonKind::*;
        match self {
            Sum | Inv10 | Mirror | Store | Portal => self.commonness().div_ceil(5),
            Reverse | Digit | Replace | Lock | Round | Power => self.commonness().div_ceil(3),
            Add | Subtract | Multiply | Divide => self.commonness() * 2 / 3,
            Backspace | Delete | Insert | Convert => self.commonness().div_ceil(2),
            _ => self.commonness(),
        }
    }

    /// Whether it may be added to a level that has these. Two kinds that no real level has
    /// together either do much the same, or work together in a way that is not known.
    pub(super) fn goes_with(self, others: &[ButtonKind]) -> bool {
        use ButtonKind::*;
        let most = match self {
            Convert => 3,
            Add | Multiply | Append => 2,
            _ => 1,
        };
        let has_met = |other: &ButtonKind| LEVELS_WITH[self as usize][*other as usize] > 0;
        let is_free = |other: &ButtonKind| self.is_arithmetic() || other.is_arithmetic();
        others.iter().filter(|other| **other == self).count() < most
            && others.iter().all(|other| has_met(other) || is_free(other))
    }
}

/// The item under `roll` when the weights are laid end to end, or `None` past the last.
pub(super) fn at_weight<T>(mut items: impl Iterator<Item = (T, usize)>, roll: usize) -> Option<T> {
    let mut end = 0;
    items.find_map(|(item, weight)| {
        end += weight;
        (roll < end).then_some(item)
    })
}
