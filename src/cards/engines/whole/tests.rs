use oorandom::Rand32;

use super::*;
use crate::{
    cards::{self, Puzzle, Rules},
    search::Extent,
};

fn tiles_of(puzzle: &Puzzle) -> Tiles {
    Tiles::of(puzzle.numbers(), puzzle.rules().subset).unwrap()
}

/// Holds `way` to the answer checker, and gives the number of tiles that it uses.
fn checked(way: &Expr, puzzle: &Puzzle) -> usize {
    let verdict = cards::check(&format!("{way} with {puzzle}")).unwrap();
    assert!(verdict.is_correct(), "{way} for {puzzle}");
    way.cards().count()
}

#[test]
fn one_target_and_the_map_agree_with_the_counting_search() {
    let mut random = Rand32::new(294);
    let pool = [0, 1, 1, 2, 2, 3, 4, 5, 6, 7, 9, 10, 25, 75, 100, 997];
    for _ in 0..150 {
        let count = random.rand_range(2..7);
        let draw = |_| pool[random.rand_range(0..pool.len() as u32) as usize].into();
        let numbers = (0..count).map(draw).collect();
        let rules = Rules { whole: true, subset: random.rand_range(0..2) == 0, ..Rules::default() };
        let hand = Puzzle::new(numbers, 0.into(), rules).unwrap();
        let first = if count < 5 { 0 } else { random.rand_range(100..2000) as i32 };
        let targets = first..=first + 5;
        let missing = tiles_of(&hand).missing(targets.clone());
        for (target, mapped) in targets.clone().zip(tiles_of(&hand).targets(targets)) {
            let puzzle = hand.aimed_at(target.into());
            let counted = cards::solve(&puzzle, Extent::All).solutions(usize::MAX);
            let made = tiles_of(&puzzle).make(puzzle.target()).map(|way| checked(&way, &puzzle));
            assert_eq!(made.is_some(), !counted.is_empty(), "{puzzle}");
            assert_eq!(missing.contains(&target), counted.is_empty(), "{puzzle}");
            assert!(counted.iter().all(|way| Some(way.cards().count()) >= made), "{puzzle}");
            assert_eq!(mapped.map(|way| checked(&way, &puzzle)), made, "{puzzle}");
        }
    }
}

#[test]
fn leaving_tiles_out_is_the_same_as_trying_each_set_of_them() {
    const HIGHEST: i32 = 300;
    for hand in [[0, 0, 0, 0, 0, 5], [0, 1, 1, 2, 3, 7], [1, 2, 2, 4, 8, 25], [1, 1, 2, 3, 3, 10]] {
        let tiles = |set: u8, subset| {
            let chosen = (0..6).filter(|at| set >> at & 1 == 1).map(|at| hand[at].into());
            Tiles::of(&chosen.collect::<Vec<_>>(), subset).unwrap()
        };
        let maps: Vec<_> = (1..64).map(|set| tiles(set, false).targets(0..=HIGHEST)).collect();
        let tiles_used = |way: &Expr| way.cards().count();
        for (target, mapped) in (0..).zip(tiles(63, true).targets(0..=HIGHEST)) {
            let ways = maps.iter().filter_map(|map| map[target as usize].as_ref());
            let fewest = ways.map(tiles_used).min();
            let made = tiles(63, true).make(Number::from(target));
            assert_eq!(made.as_ref().map(tiles_used), fewest, "{target} from {hand:?}");
            assert_eq!(mapped.as_ref().map(tiles_used), fewest, "{target} from {hand:?}");
        }
    }
}

#[test]
fn the_nearest_value_is_the_nearest_on_the_map() {
    for hand in ["1 1 2 2 3 3 countdown", "3 6 25 50 75 100 countdown", "0 1 7 7 50 whole"] {
        let hand: Puzzle = hand.parse().unwrap();
        let map = tiles_of(&hand).targets(0..=3000);
        for target in (0..1500).step_by(37) {
            let made = (0..).zip(&map).filter(|(_, way)| way.is_some()).map(|(value, _)| value);
            let expected = made.min_by_key(|value: &i32| value.abs_diff(target)).unwrap();
            let (value, way) = tiles_of(&hand).nearest(target.into()).unwrap();
            assert_eq!(value, expected.into(), "{target} from {hand}");
            checked(&way, &hand.aimed_at(value));

            let mut ranges = Ranges::new(&hand.aimed_at(target.into()));
            let by_ranges = std::iter::repeat_with(|| ranges.step()).flatten().next();
            assert_eq!(by_ranges, Some(value), "{target} from {hand}");
        }
    }
}

#[test]
fn a_map_may_begin_below_zero() {
    let ways = tiles_of(&"1 2 whole".parse().unwrap()).targets(-1..=3);
    let texts: Vec<_> = ways.iter().map(|way| way.as_ref().map(Expr::text)).collect();
    let expected = [None, None, Some("2-1"), Some("2*1"), Some("2+1")];
    assert_eq!(texts.iter().map(Option::as_deref).collect::<Vec<_>>(), expected);
    assert_eq!(tiles_of(&"1 2 whole".parse().unwrap()).missing(-1..=3), [-1, 0]);
}

fn assert_maps_match_the_table(every: usize) {
    let table = include_str!("../../../../tests/data/countdown.tsv");
    assert_eq!(table.lines().skip(1).count(), 13_243);
    for row in table.lines().skip(1).step_by(every) {
        let row: Vec<_> = row.split('\t').collect();
        let hand = format!("{} countdown", row[0]).parse().unwrap();
        let ways = tiles_of(&hand).targets(100..=999);
        let unmade = (100..).zip(&ways).filter(|(_, way)| way.is_none()).map(|(target, _)| target);
        assert!(unmade.eq(tiles_of(&hand).missing(100..=999)), "{}", row[0]);
        assert_eq!(ways[1..].iter().flatten().count().to_string(), row[1], "{}", row[0]);
        assert_eq!(u8::from(ways[0].is_some()).to_string(), row[2], "{}", row[0]);
    }
}

#[test]
fn a_sample_of_countdown_selections_make_their_known_targets() {
    assert_maps_match_the_table(100);
}

#[test]
#[ignore = "takes ten seconds: cargo test --release -- --ignored countdown"]
fn every_countdown_selection_makes_its_known_targets() {
    assert_maps_match_the_table(1);
}
