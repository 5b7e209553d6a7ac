//! Drawing a worksheet's hands from a pool.

use std::ops::Range;

use super::settings::DealRequest;
use crate::{
    cards::{
        Puzzle, Random,
        dealing::{Dealt, Pool},
    },
    sort::sort_by_rank,
};

pub(super) const BANDS: usize = 3;

/// The hands dealt for a request.
#[derive(Clone, Debug, PartialEq)]
pub struct Deal {
    pub request: DealRequest,
    /// Each version's hands, easiest first.
    pub versions: Vec<Vec<Puzzle>>,
    /// Whether the pool held every hand of the game, so that a shortage is the settings' doing.
    pub had_every_hand: bool,
}

/// Where band `band` of three lies in a list of `count`.
pub(super) fn band_of(count: usize, band: usize) -> Range<usize> {
    (count * band).div_ceil(BANDS)..(count * (band + 1)).div_ceil(BANDS)
}

/// Up to `count` hands, as evenly from each third of `pool` as it allows, easiest first.
fn spread<'a>(pool: &[&'a Dealt], count: usize, random: &mut Random) -> Vec<&'a Dealt> {
    let mut places = Vec::new();
    for band in 0..BANDS {
        let (range, left) = (band_of(pool.len(), band), count.min(pool.len()) - places.len());
        let share = left.div_ceil(BANDS - band).max(left.saturating_sub(pool.len() - range.end));
        places.extend(random.sample(range.collect(), share));
    }
    sort_by_rank(&mut places, |place| *place as u64);
    places.into_iter().map(|place| pool[place]).collect()
}

impl Deal {
    /// The versions take their hands from one rising list in turn, and the turn runs backwards in
    /// every other round (A B C D, D C B A), so that none is easier than another.
    pub(super) fn draw(request: DealRequest, pool: &Pool, random: &mut Random) -> Deal {
        let (challenges, mut plain): (Vec<_>, Vec<_>) =
            pool.hands.iter().partition(|dealt| dealt.needs_fraction);
        plain.retain(|dealt| request.grade.is_none_or(|grade| grade == dealt.grade));
        let mut draw = |from: &[&Dealt], each: usize| {
            let each = each.min(from.len() / request.versions);
            spread(from, each * request.versions, random).into_iter().map(Dealt::puzzle).collect()
        };
        let challenges: Vec<Puzzle> = draw(&challenges, request.challenges());
        let plain: Vec<Puzzle> = draw(&plain, request.count - challenges.len() / request.versions);

        let mut versions = vec![Vec::new(); request.versions];
        for (at, hand) in plain.into_iter().chain(challenges).enumerate() {
            let (round, turn) = (at / request.versions, at % request.versions);
            versions[if round % 2 == 0 { turn } else { request.versions - 1 - turn }].push(hand);
        }
        Deal { request, versions, had_every_hand: pool.is_every_hand }
    }
}
