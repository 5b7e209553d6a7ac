//! Drawing a worksheet's hands from a pool.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::{own_hands::OwnHands, settings::DealRequest};
use crate::{
    cards::{
        Puzzle, Random,
        dealing::{Dealt, Pool},
        difficulty::Grade,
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
    /// Whether the pool held every hand of the game. If so, any shortage of hands is caused by the
    /// settings.
    pub had_every_hand: bool,
}

/// The range of indices that the given third (0, 1 or 2) covers in a list of `count` items.
pub(super) fn band_of(count: usize, band: usize) -> Range<usize> {
    (count * band).div_ceil(BANDS)..(count * (band + 1)).div_ceil(BANDS)
}

/// Picks `count` of the indices in `places` at random. No solution idea makes up more than about a
/// quarter of them while other ideas are available.
fn varied(
    mut places: Vec<usize>,
    count: usize,
    pool: &[&Dealt],
    random: &mut Random,
) -> Vec<usize> {
    random.shuffle(&mut places);
    let most_alike = count.div_ceil(4).max(1);
    let mut seen = FxHashMap::default();
    sort_by_rank(&mut places, |place| {
        let alike = seen.entry(pool[*place].idea()).or_insert(0);
        *alike += 1;
        ((*alike - 1) / most_alike) as u64
    });
    places.truncate(count);
    places
}

/// Up to `count` hands, as evenly from each third of `pool` as it allows, easiest first.
fn spread(pool: &[&Dealt], count: usize, random: &mut Random) -> Vec<Puzzle> {
    let mut places = Vec::new();
    for band in 0..BANDS {
        let (range, left) = (band_of(pool.len(), band), count.min(pool.len()) - places.len());
        let share = left.div_ceil(BANDS - band).max(left.saturating_sub(pool.len() - range.end));
        places.extend(varied(range.collect(), share, pool, random));
    }
    sort_by_rank(&mut places, |place| *place as u64);
    places.into_iter().map(|place| pool[place].puzzle()).collect()
}

/// The hands of `pool` that need a fraction if `are_challenges` is set, and otherwise the remaining
/// hands of `grade`.
fn suitable(pool: &Pool, grade: Option<Grade>, are_challenges: bool) -> Vec<&Dealt> {
    let suits = |dealt: &&Dealt| {
        dealt.needs_fraction == are_challenges
            && (are_challenges || grade.is_none_or(|grade| grade == dealt.grade))
    };
    pool.hands.iter().filter(suits).collect()
}

/// The versions take their hands from one rising list in turn, and the turn runs backwards in
/// every other round (A B C D, D C B A), so that none is easier than another.
fn equal_versions(request: DealRequest, pool: &Pool, random: &mut Random) -> Vec<Vec<Puzzle>> {
    let mut draw = |are_challenges, each: usize| {
        let from = suitable(pool, request.grade, are_challenges);
        spread(&from, each.min(from.len() / request.versions) * request.versions, random)
    };
    let challenges = draw(true, request.challenges());
    let plain = draw(false, request.count - challenges.len() / request.versions);

    let mut versions = vec![Vec::new(); request.versions];
    for (at, hand) in plain.into_iter().chain(challenges).enumerate() {
        let (round, turn) = (at / request.versions, at % request.versions);
        versions[if round % 2 == 0 { turn } else { request.versions - 1 - turn }].push(hand);
    }
    versions
}

/// Deals an easy, a medium and a hard version. All are as long as the shortest, so that a sheet's
/// length does not reveal its level.
fn levels(count: usize, pool: &Pool, random: &mut Random) -> Vec<Vec<Puzzle>> {
    let levels = Grade::EACH.map(|grade| suitable(pool, Some(grade), false));
    let count = levels.iter().map(Vec::len).fold(count, usize::min);
    levels.iter().map(|from| spread(from, count, random)).collect()
}

impl Deal {
    pub(super) fn draw(request: DealRequest, pool: &Pool, random: &mut Random) -> Deal {
        let versions = if request.has_levels {
            levels(request.count, pool, random)
        } else {
            equal_versions(request, pool, random)
        };
        Deal { request, versions, had_every_hand: pool.is_every_hand }
    }

    /// The hands of each version that are printed after `own` hands of the teacher's.
    pub fn beside(&self, own: usize) -> Vec<&[Puzzle]> {
        let room = self.request.count.saturating_sub(own);
        self.versions.iter().map(|hands| &hands[hands.len().saturating_sub(room)..]).collect()
    }

    /// The version and the place of a hand that is also one of the teacher's.
    pub(super) fn repeat_of(&self, own: &OwnHands) -> Option<(usize, usize)> {
        self.versions.iter().enumerate().find_map(|(version, hands)| {
            Some((version, hands.iter().position(|hand| own.line_of(hand).is_some())?))
        })
    }

    /// Replaces each dealt hand that duplicates one of the teacher's with a hand of similar
    /// difficulty. If the pool has none left, every version loses the hand at that position, so
    /// that the versions stay equal.
    pub(super) fn replace_repeats(&mut self, own: &OwnHands, pool: &Pool) {
        while let Some((version, at)) = self.repeat_of(own) {
            let taken: Vec<_> =
                self.versions.iter().flatten().map(Puzzle::in_rising_order).collect();
            let is_free = |hand: &Puzzle| !taken.contains(hand) && own.line_of(hand).is_none();
            let count = self.versions[version].len();
            let free_hand = |are_challenges| {
                let from = suitable(pool, self.request.grade_of(version), are_challenges);
                let (easier, harder) = from.split_at(from.len() * at / count);
                let by_nearness = harder.iter().chain(easier.iter().rev());
                by_nearness.map(|dealt| dealt.puzzle()).find(is_free)
            };
            let is_challenge = at + self.request.challenges() >= count;
            match is_challenge.then(|| free_hand(true)).flatten().or_else(|| free_hand(false)) {
                Some(hand) => self.versions[version][at] = hand,
                None => {
                    for hands in self.versions.iter_mut().filter(|hands| at < hands.len()) {
                        hands.remove(at);
                    }
                }
            }
        }
    }
}
