//! The numbers round of Countdown, as on television.

use crate::{
    cards::model::{Game, GameKind, Number, Puzzle},
    random::Random,
};

/// The large tiles, of which there is one each.
pub const LARGE: [i32; 4] = [25, 50, 75, 100];
const TILES: usize = 6;

/// A round with `large` large tiles, at most four, and a target from 101 to 999. As on
/// television, the target may be out of reach.
pub fn round(large: usize, random: &mut Random) -> Puzzle {
    let tiles = tiles(large, random).into_iter().map(Number::from).collect();
    Puzzle::new(tiles, target(random).into(), Game::standard(GameKind::Countdown).rules)
        .expect("tiles and targets are within the limits")
}

pub(super) fn tiles(large: usize, random: &mut Random) -> Vec<i32> {
    let mut tiles = random.sample(LARGE.to_vec(), large);
    let small = (1..=10).flat_map(|tile| [tile; 2]).collect();
    tiles.extend(random.sample(small, TILES - tiles.len()));
    tiles
}

pub(super) fn target(random: &mut Random) -> i32 {
    101 + random.below(899) as i32
}

/// The score for a declared value that is this far from the target.
pub fn points(away: u128) -> u8 {
    match away {
        0 => 10,
        1..=5 => 7,
        6..=10 => 5,
        _ => 0,
    }
}
