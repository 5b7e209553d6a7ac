//! Guards speed without a stopwatch, by counting the values and states that searches visit.
//! When a change lowers a figure, lower it here.

use reckon::{
    Extent,
    calculator::{self, known},
    cards,
};

use crate::support::{puzzle, table};

fn assert_near(work: u64, expected: u64, what: &str) {
    assert!(
        work.abs_diff(expected) <= expected / 20,
        "{what}: {work} units of work, not {expected}"
    );
}

#[test]
fn card_searches() {
    let work = |text: &str, extent| cards::solve(&puzzle(text), extent).work();
    let deck = table("deck").iter().map(|row| work(&row[0], Extent::All)).sum();
    let found = [
        ("the deck", deck, 372_048),
        ("six cards", work("2 5 6 10 12 13", Extent::All), 44_960),
        ("seven cards", work("1 2 3 4 5 6 7", Extent::All), 2_235_858),
        ("the first of eight cards", work("1 2 3 4 5 6 7 8", Extent::First), 461),
        ("eight cards, impossible", work("1 2 3 4 5 6 7 8 = 99991", Extent::All), 811_681),
        ("Countdown", work("3 6 25 50 75 100 = 952 countdown", Extent::First), 13_548),
    ];
    found.into_iter().for_each(|(what, work, expected)| assert_near(work, expected, what));
}

#[test]
fn house_rules_are_charged_more_for_large_fractions() {
    let work = |text: &str| cards::solve(&puzzle(text), Extent::First).work();
    let small = work("3 5 7 11 13 17 = 99991 ordered");
    let large = work("9999/9998 9997/9996 9995/9994 9993/9992 9991/9990 9989/9988 = 99991 ordered");
    assert!(2 * large > 3 * small, "{large} units of work against {small}");
}

#[test]
fn calculator_searches() {
    let work = |extent| {
        known::all().iter().map(|known| calculator::solve(&known.level, extent).work()).sum()
    };
    assert_near(work(Extent::All), 175_832, "every solution");
    assert_near(work(Extent::First), 145_549, "a shortest solution");
}
