//! Every target in a range, and its text.

use reckon::{
    Extent, Status,
    cards::{self, CardFault, Reach, TargetMap, Targets},
};

use crate::{
    house_oracle::every_value,
    house_rules::{assert_passes_check, random_hand},
    support::{Dice, table},
};

fn checked_map(targets: &Targets) -> TargetMap {
    let map = cards::targets(targets);
    assert!(map.is_complete(), "{targets}");
    for (target, reach) in map.iter() {
        if let Reach::Made(way) = reach {
            assert_passes_check(way, &targets.puzzle(target).unwrap());
        }
    }
    map
}

#[test]
fn ranges_are_read_as_people_write_them() {
    for (text, reading) in [
        ("4444", "4 4 4 4 = 1..100"),
        ("4 4 4 4 join", "4 4 4 4 = 1..100 join"),
        ("1 2 3 4 5 100 Countdown", "1 2 3 4 5 100 = 101..999 whole subset"),
        ("1 2 3 4 5 100 = 1..9 countdown", "1 2 3 4 5 100 = 1..9 whole subset"),
        ("1 2 = -5..-1", "1 2 = -5..-1"),
        ("1 2=0 ... 999", "1 2 = 0..999"),
        ("1, 2. Target: 1 to 5.", "1 2 = 1..5"),
        ("１ ２＝１～５ only +-", "1 2 = 1..5 only +-"),
        ("1 2 = 1–5", "1 2 = 1..5"),
        ("用2、0、2、6算1到100", "2 0 2 6 = 1..100"),
    ] {
        let targets: Targets = text.parse().unwrap_or_else(|error| panic!("{text}: {error}"));
        assert_eq!(targets.to_string(), reading);
        assert_eq!(reading.parse(), Ok(targets));
    }
}

#[test]
fn a_bad_range_is_refused_with_its_cause() {
    for (text, fault) in [
        ("1 2 = 5", CardFault::RangeExpected),
        ("1 2 1..5", CardFault::RangeExpected),
        ("1 2 = 1/2..5", CardFault::RangeExpected),
        ("1 2 = 5..1", CardFault::RangeBackwards),
        ("1 2 = 0..1000", CardFault::RangeTooLong),
        ("1 2 = 1..99999999999", CardFault::TargetTooLarge),
        ("1 2 = -1..5 whole", CardFault::NotWhole),
        ("1 2 = 2..5/2", CardFault::AfterTarget),
        ("1 2 = 1..5.5", CardFault::AfterTarget),
        ("1 2 = 1..5..9", CardFault::AfterTarget),
    ] {
        assert_eq!(text.parse::<Targets>().unwrap_err().fault(), Some(fault), "{text}");
    }
}

#[test]
fn four_fours_and_2026_make_their_known_numbers_of_targets() {
    for (numbers, counts) in [("4 4 4 4", [23, 79, 95]), ("2 0 2 6", [13, 77, 86])] {
        let rules = ["", "powers roots factorial join", "powers roots factorial join point"];
        let made = |rules| checked_map(&format!("{numbers} {rules}").parse().unwrap()).made();
        assert_eq!(rules.map(made), counts, "{numbers}");
    }
}

#[test]
fn a_map_is_the_brute_force_s() {
    let mut dice = Dice::seeded(44);
    for _ in 0..120 {
        let (numbers, mut rules) = random_hand(&mut dice);
        rules.ordered &= rules.has_extras();
        let expected = every_value(&numbers, rules);
        let targets = Targets::new(numbers, if rules.whole { 0..=150 } else { -40..=110 }, rules);
        let targets = targets.unwrap();
        for (target, reach) in checked_map(&targets).iter() {
            let cost = match reach {
                Reach::Made(way) => Some((way.extra_signs(), way.cards().count())),
                Reach::Impossible | Reach::Unknown => None,
            };
            assert_eq!(cost, expected.get(&target.into()).copied(), "{target} of {targets}");
        }
    }
}

#[test]
fn a_map_with_no_target_made_is_impossible() {
    assert_eq!(checked_map(&"1 1 = 5..9".parse().unwrap()).status(), Status::Impossible);
}

/// How many of 101 to 999 the row's tiles make, once that is seen to match the table.
fn countdown_targets(row: &[String]) -> usize {
    let map = cards::targets(&format!("{} = 100..999 countdown", row[0]).parse().unwrap());
    let makes_100 = usize::from(matches!(map.get(100), Some(Reach::Made(_))));
    let made = map.made() - makes_100;
    assert_eq!([made.to_string(), makes_100.to_string()], row[1..], "{}", row[0]);
    made
}

#[test]
fn countdown_maps_match_the_table_on_a_sample() {
    let rows = table("countdown");
    let made: usize = rows.iter().step_by(97).map(|row| countdown_targets(row)).sum();
    assert!(made > 100_000);
    checked_map(&"25 50 75 100 3 6 countdown".parse().unwrap());
}

#[test]
#[ignore = "takes a minute: cargo test --release -- --ignored countdown"]
fn countdown_maps_have_the_published_total() {
    let made: usize = table("countdown").iter().map(|row| countdown_targets(row)).sum();
    assert_eq!(made, 10_858_746);
}

#[test]
fn a_small_hand_leads_with_the_same_way_alone_and_on_its_map() {
    for text in ["2 4 8 10", "2 4 8 10 whole", "1 5 5 5", "-3 1/2 6 7 = -20..30", "2 3 9 subset"] {
        let targets: Targets = text.parse().unwrap();
        for (target, reach) in checked_map(&targets).iter() {
            let first =
                cards::solve(&targets.puzzle(target).unwrap(), Extent::All).solutions(1).pop();
            assert_eq!(*reach, first.map_or(Reach::Impossible, Reach::Made), "{target} of {text}");
        }
    }
}
