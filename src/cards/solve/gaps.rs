//! The targets that a hand misses, for when the ways to the others are not wanted.

use super::targets::{TargetMap, targets};
use crate::{
    cards::{engines::whole::Tiles, model::Targets},
    search::Status,
};

/// What [`gaps`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Gaps {
    /// Solved if any target is made.
    pub status: Status,
    /// Whether every missing target is known to be impossible.
    pub complete: bool,
    /// The targets with no way found, from the lowest.
    pub missing: Vec<i32>,
}

/// What [`targets`] would leave unmade. For Countdown this takes a fraction of the time.
///
/// ```
/// let gaps = reckon::cards::gaps(&"1 2 = 1..5 whole".parse()?);
/// assert_eq!((gaps.missing, gaps.complete), (vec![4, 5], true));
/// # Ok::<(), reckon::TextError>(())
/// ```
pub fn gaps(wanted: &Targets) -> Gaps {
    let Some(mut tiles) = Tiles::of(wanted.numbers(), wanted.rules()) else {
        return Gaps::from(&targets(wanted));
    };
    let missing = tiles.missing(wanted.range());
    let any_is_made = missing.len() < wanted.range().count();
    Gaps { status: Status::of(any_is_made, true), complete: true, missing }
}

impl From<&TargetMap> for Gaps {
    fn from(map: &TargetMap) -> Self {
        Gaps { status: map.status(), complete: map.is_complete(), missing: map.missing().collect() }
    }
}
