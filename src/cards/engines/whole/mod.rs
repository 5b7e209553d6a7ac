//! A small engine for puzzles in whole numbers, such as Countdown. It counts nothing, so it needs
//! only one way to each value. `docs/card-search.md` tells how it fits beside the counting search.
//!
//! The [`way_tables`] hold the values that small sets of tiles make. [`backwards`] finds one target
//! by undoing its last step, and [`forwards`] makes every value at once, for the map of targets and
//! for a nearest value that lies far off. [`mod@write`] turns a way into an expression. For more or
//! larger numbers than those serve, [`ranges`] finds the nearest value.

mod backwards;
mod forwards;
mod ranges;
#[cfg(test)]
mod tests;
mod way_tables;
mod write;

use std::ops::RangeInclusive;

pub(crate) use ranges::Ranges;
use way_tables::WayTables;
use write::Writer;

use crate::cards::model::{Expr, Number};

/// Beyond this the tables take seconds, and the searches that work in steps take over.
const MOST_TILES: usize = 6;
/// Most misses are this close, and looking for four targets costs less than making every value.
const NEAR_MISS: u64 = 2;

/// The numbers of a whole-number puzzle, and what is known of them so far.
pub(crate) struct Tiles {
    tables: WayTables,
    subset: bool,
    /// The last value that was sought in vain.
    missed: Option<u64>,
}

impl Tiles {
    /// `None` unless there are at most six whole numbers, whose product fits in 62 bits.
    pub fn of(numbers: &[Number], subset: bool) -> Option<Tiles> {
        if numbers.len() > MOST_TILES {
            return None;
        }
        let tiles = numbers.iter().map(|number| as_whole(*number)).collect::<Option<_>>()?;
        Some(Tiles { tables: WayTables::new(tiles)?, subset, missed: None })
    }

    /// A way to `target` with the fewest tiles, if there is any.
    pub fn make(&mut self, target: Number) -> Option<Expr> {
        self.make_whole(as_whole(target)?)
    }

    fn make_whole(&mut self, target: u64) -> Option<Expr> {
        if self.missed == Some(target) {
            return None;
        }
        let Some(way) = backwards::find(&mut self.tables, self.subset, target) else {
            self.missed = Some(target);
            return None;
        };
        Some(Writer::new(&self.tables).expr(way))
    }

    /// The value nearest `target` that can be made, the lower on a tie, and a way to it with the
    /// fewest tiles.
    pub fn nearest(&mut self, target: Number) -> Option<(Number, Expr)> {
        let target = as_whole(target)?;
        let either_side = |miss| [target.checked_sub(miss), Some(target + miss)];
        let near = (1..=NEAR_MISS).flat_map(either_side).flatten();
        let mut near = std::iter::once(target).chain(near);
        let (value, way) = match near.find_map(|value| Some((value, self.make_whole(value)?))) {
            Some(found) => found,
            None => {
                let value = forwards::nearest(&mut self.tables, self.subset, target);
                (value, self.make_whole(value)?)
            }
        };
        Some((as_number(value), way))
    }

    /// For each of `targets` in turn, a simplest way to it if there is any: one with the fewest
    /// tiles, and among those one whose working holds small numbers.
    pub fn targets(&mut self, targets: RangeInclusive<i32>) -> Vec<Option<Expr>> {
        let mut ways: Vec<_> = targets.clone().take_while(|it| *it < 0).map(|_| None).collect();
        let first = u64::try_from(*targets.start()).unwrap_or(0);
        let count = targets.count() - ways.len();
        let found = forwards::simplest(&mut self.tables, self.subset, first, count);
        let mut writer = Writer::new(&self.tables);
        ways.extend(found.into_iter().map(|way| Some(writer.expr(way?))));
        ways
    }

    /// Those of `targets` that cannot be made.
    pub fn missing(&mut self, targets: RangeInclusive<i32>) -> Vec<i32> {
        let highest = usize::try_from(*targets.end()).unwrap_or(0);
        let made = forwards::made_up_to(&mut self.tables, self.subset, highest);
        targets.filter(|target| !usize::try_from(*target).is_ok_and(|at| made[at])).collect()
    }

    /// Values computed and looked up: a measure of cost that is the same on every machine.
    pub fn work(&self) -> u64 {
        self.tables.work
    }
}

fn as_whole(number: Number) -> Option<u64> {
    u64::try_from(number.numerator()).ok().filter(|_| !number.is_fraction())
}

/// For a tile or a value near a target, which the limits on a puzzle keep small.
fn as_number(value: u64) -> Number {
    Number::from(i32::try_from(value).expect("tiles and targets are small"))
}
