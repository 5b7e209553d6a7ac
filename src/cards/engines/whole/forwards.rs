//! Makes every value of a set of tiles, for when many targets are asked for at once.

use super::way_tables::{NO_WAY, WayId, WayTables, results};
use crate::cards::{
    engines::{
        card_set::{CardSet, size},
        effort,
    },
    model::Op,
};

/// The best last step yet seen for one target.
#[derive(Clone, Copy)]
struct BestStep {
    /// The number of tiles above the effort, so that one comparison covers both.
    rank: u64,
    operands: [WayId; 2],
}

const UNMADE: u64 = u64::MAX;

/// For each of `count` targets from `first` on, a way with the fewest tiles and little effort.
pub(super) fn simplest(
    tables: &mut WayTables,
    subset: bool,
    first: u64,
    count: usize,
) -> Vec<Option<WayId>> {
    let mut best = vec![BestStep { rank: UNMADE, operands: [NO_WAY; 2] }; count];
    // Every value out of range is sent to one more entry that nothing can better, which spares
    // the loop a branch that would go either way.
    best.push(BestStep { rank: 0, operands: [NO_WAY; 2] });
    for set in tables.sets.usable(subset) {
        let tiles = (size(set) as u64) << 32;
        if best.iter().all(|best| best.rank < tiles) {
            break;
        }
        for (small, large) in tables.sets.splits(set) {
            tables.of(small);
            tables.of(large);
        }
        tables.add_up_efforts();
        each_result(tables, set, |value, effort, operands| {
            let best = &mut best[value.wrapping_sub(first).min(count as u64) as usize];
            let rank = tiles + effort;
            if rank < best.rank {
                *best = BestStep { rank, operands };
            }
        });
    }
    let way = |(target, best): (u64, &BestStep)| {
        (best.rank != UNMADE).then(|| tables.join(target, best.operands))
    };
    (first..).zip(&best[..count]).map(way).collect()
}

/// For each value from 0 to `highest`, whether it can be made.
pub(super) fn made_up_to(tables: &mut WayTables, subset: bool, highest: usize) -> Vec<bool> {
    let mut made = vec![false; highest + 2];
    let mut mark = |value: u64| made[value.min(highest as u64 + 1) as usize] = true;
    let all = tables.sets.all;
    for set in tables.sets.usable(subset) {
        if set == all {
            each_result(tables, set, |value, _, _| mark(value));
        } else {
            let table = tables.of(set);
            tables.ways(table).iter().for_each(|way| mark(way.value));
        }
    }
    made
}

/// The value nearest `target`, the lower on a tie.
pub(super) fn nearest(tables: &mut WayTables, subset: bool, target: u64) -> u64 {
    let mut nearest = (u64::MAX, 0);
    for set in tables.sets.usable(subset) {
        each_result(tables, set, |value, _, _| {
            if value.abs_diff(target) <= nearest.0 {
                nearest = nearest.min((value.abs_diff(target), value));
            }
        });
    }
    nearest.1
}

/// Shows `visit` the value, effort and operands of every last step on `set`.
#[inline]
fn each_result(tables: &mut WayTables, set: CardSet, mut visit: impl FnMut(u64, u64, [WayId; 2])) {
    if size(set) == 1 {
        let tile = tables.of(set);
        return visit(tables.ways(tile)[0].value, 0, [NO_WAY; 2]);
    }
    for (small, large) in tables.sets.splits(set) {
        let (small, large) = (tables.of(small), tables.of(large));
        tables.work += 4 * (small.ways().len() * large.ways().len()) as u64;
        for (a_id, a) in small.ways().zip(tables.ways(small)) {
            for (b_id, b) in large.ways().zip(tables.ways(large)) {
                let ([difference, sum, product], quotient) = results(a.value, b.value);
                let so_far = u64::from(a.effort + b.effort);
                let mut step =
                    |value, op| visit(value, so_far + u64::from(effort::of_op(op)), [a_id, b_id]);
                step(difference, Op::Subtract);
                step(sum, Op::Add);
                step(product, Op::Multiply);
                // Showing the difference again, at more effort, costs less than a branch.
                step(quotient.unwrap_or(difference), Op::Divide);
            }
        }
    }
}
