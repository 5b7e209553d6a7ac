use reckon::{
    Extent, Status, Stepwise,
    cards::{self, Number, Rules, Search},
};

use crate::{
    card_oracle::{Oracle, Value, is_whole, work_out},
    support::{Dice, card_report, puzzle, solutions, table},
};

fn exact(number: Number) -> Value {
    Value::new(number.numerator(), number.denominator())
}

/// Solves, and holds each solution to an evaluator of its own and to the answer checker.
fn verified(text: &str) -> Vec<String> {
    let (puzzle, listed) = (puzzle(text), solutions(text));
    for solution in &listed {
        let worked = work_out(solution);
        assert_eq!(worked.value, exact(puzzle.target()), "{solution} for {text}");
        let mut unused: Vec<_> = puzzle.numbers().iter().copied().map(exact).collect();
        for card in &worked.cards {
            unused.remove(unused.iter().position(|held| held == card).expect(solution));
        }
        assert!(unused.is_empty() || puzzle.rules().subset, "{solution} for {text}");
        assert!(
            !puzzle.rules().whole || worked.steps.iter().all(is_whole),
            "{solution} for {text}"
        );
        assert!(
            cards::check(&format!("{solution} with {text}")).unwrap().is_correct(),
            "{solution} for {text}"
        );
    }
    listed
}

#[test]
fn every_hand_of_the_deck_has_its_known_count() {
    let (mut solvable, mut total) = (0, 0);
    for row in table("deck") {
        let count = verified(&row[0]).len();
        assert_eq!(count.to_string(), row[1], "{}", row[0]);
        assert_eq!(
            verified(&format!("{} whole", row[0])).len().to_string(),
            row[2],
            "{} whole",
            row[0]
        );
        (solvable, total) = (solvable + usize::from(count > 0), total + count);
    }
    assert_eq!((solvable, total), (1362, 3017));
}

#[test]
fn other_targets_sizes_and_rules_have_their_known_counts() {
    for row in table("cards-variants") {
        assert_eq!(verified(&row[0]).len().to_string(), row[1], "{}", row[0]);
    }
}

#[test]
fn the_search_matches_brute_force_on_awkward_hands() {
    let mut dice = Dice::seeded(24);
    for round in 0..300 {
        let (whole, subset) = (dice.one_in(3), dice.one_in(3));
        let pool =
            if whole { "0 0 1 1 2 2 3 4 6" } else { "0 1 1 2 2 3 4 6 -1 -1 -2 1/2 -1/2 2/3" };
        let size = if round % 100 == 0 { 5 } else { *dice.pick(&[2, 3, 3, 4]) };
        let hand: Vec<_> = (0..size).map(|_| dice.word(pool)).collect();
        let target = if size == 5 { "17" } else { dice.word(pool) };
        let rules =
            [if whole { "whole" } else { "" }, if subset { "subset" } else { "" }].join(" ");
        let text = format!("{} = {target} {rules}", hand.join(" "));

        let oracle = Oracle::new(hand.iter().map(|card| card.parse().unwrap()).collect());
        let expected = oracle.distinct(target.parse().unwrap(), whole, subset);
        let listed = verified(&text);
        assert_eq!(listed.len(), expected.len(), "{text}");

        // Those that can be written in whole steps are. Only leaving a number out counts for more.
        let plain: Vec<_> = listed.iter().map(|s| work_out(s).steps.iter().all(is_whole)).collect();
        let count = |flags: &[bool]| flags.iter().filter(|is| **is).count();
        assert!(count(&plain) == count(&expected) || subset, "{text}");
        let order = listed.iter().map(|s| work_out(s).cards.len()).zip(plain.iter().map(|is| !is));
        assert!(order.is_sorted(), "{text}");

        let first = cards::solve(&puzzle(&text), Extent::First).status();
        assert_eq!(
            first,
            if expected.is_empty() { Status::Impossible } else { Status::Solved },
            "{text}"
        );
    }
}

#[test]
fn no_solution_has_a_bracket_to_spare() {
    for row in table("cards-variants").iter().chain(&table("deck")) {
        for solution in solutions(&row[0]) {
            // The values of other cards, so that no bracket is spared by coincidence.
            let mut primes = ["101", "211", "307", "401", "503", "601"].into_iter();
            let marks = solution.replace(['[', ']'], "#");
            let pieces = marks
                .split('#')
                .enumerate()
                .map(|(at, piece)| if at % 2 == 1 { "0" } else { piece });
            let shape: Vec<char> = pieces.collect::<String>().chars().collect();
            let general: String = (shape.chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit()))
                .map(|run| {
                    if run[0].is_ascii_digit() {
                        primes.next().unwrap().into()
                    } else {
                        run[0].to_string()
                    }
                })
                .collect();
            let mut open = Vec::new();
            for (at, sign) in general.char_indices() {
                if sign == '(' {
                    open.push(at);
                } else if sign == ')' {
                    let from = open.pop().unwrap();
                    let bare =
                        [&general[..from], &general[from + 1..at], &general[at + 1..]].concat();
                    assert_ne!(work_out(&bare).value, work_out(&general).value, "{solution}");
                }
            }
        }
    }
}

#[test]
fn hands_that_other_solvers_get_wrong() {
    assert_eq!(verified("1 3 4 6"), ["6/(1-3/4)"]);
    assert_eq!(verified("3 3 8 8"), ["8/(3-8/3)"]);
    assert_eq!(verified("1 5 5 5"), ["5*(5-1/5)"]);
    assert_eq!(verified("1 3 6 10").len(), 1);
    assert!(verified("1 4 6 7").contains(&"4/(7/6-1)".into()));
    assert_eq!(verified("1 6 6 8"), ["6/(1-6/8)"]);
    assert!(!verified("10 10 11 1 = 100").is_empty());
    // `verified` would catch 24+1/143, a division by zero or an overflow.
    for hand in ["24 1 11 13", "24 1 1 5", "32 64 128 256 512 1024"] {
        assert!(!verified(hand).is_empty(), "{hand}");
    }
}

#[test]
fn the_largest_numbers_are_exact() {
    assert_eq!(verified("9999 9998 9997 9996 9995 9994 = 99999/99998"), [""; 0]);
    let hand = "9999/9998 9998/9997 9997/9996 9996/9995 9995/9994 9994/9993 9993/9992 9992/9991 = 9999/9991";
    let solution = cards::solve(&puzzle(hand), Extent::First).solutions(1)[0].to_string();
    assert_eq!(work_out(&solution).value, Value::new(9999, 9991));
    assert!(!verified("9973 9967 9949 1 1 1 = 1").is_empty());
    assert!(verified("9999 9999 9999 9999 9998 = 9998").len() > 1);
}

#[test]
fn the_order_of_the_cards_makes_no_difference() {
    assert_eq!(solutions("10 2 8 4"), solutions("2 4 8 10"));
    assert_eq!(solutions("2 4 8 10")[0], "10+8+4+2");
}

fn targets_made(tiles: &str) -> usize {
    let makes = |target: &i32| {
        cards::solve(&puzzle(&format!("{tiles} = {target} countdown")), Extent::First).status()
            == Status::Solved
    };
    (101..=999).filter(makes).count()
}

#[test]
fn countdown_matches_the_table_on_a_sample() {
    assert_eq!(verified("3 6 25 50 75 100 = 952 countdown").len(), 2);
    let (rows, mut dice) = (table("countdown"), Dice::seeded(952));
    for _ in 0..8 {
        let row = dice.pick(&rows);
        assert_eq!(targets_made(&row[0]).to_string(), row[1], "{}", row[0]);
    }
}

#[test]
#[ignore = "takes minutes: cargo test --release -- --ignored countdown"]
fn countdown_has_its_published_total() {
    let made = |row: &Vec<String>| {
        let count = targets_made(&row[0]);
        assert_eq!(count.to_string(), row[1], "{}", row[0]);
        count
    };
    assert_eq!(table("countdown").iter().map(made).sum::<usize>(), 10_858_746);
}

#[test]
fn a_miss_gives_the_nearest_whole_number() {
    let (value, solution) = card_report("1 1 2 2 3 3 = 101 countdown").nearest.unwrap();
    assert_eq!((value, solution.to_string()), (81.into(), "(2+1)*(2+1)*3*3".into()));
    assert_eq!(card_report("1 1 1 1").nearest, None);

    let mut dice = Dice::seeded(81);
    for _ in 0..150 {
        let hand: Vec<_> =
            (0..2 + dice.below(3)).map(|_| dice.word("0 1 2 3 5 7 10 25 100 9999")).collect();
        let (subset, scale) = (dice.one_in(2), *dice.pick(&[10, 200, 99_999]));
        let target = dice.below(scale) as i128;
        let text =
            format!("{} = {target} {}", hand.join(" "), if subset { "countdown" } else { "whole" });
        let values = Oracle::new(hand.iter().map(|card| card.parse().unwrap()).collect())
            .whole_values(subset);
        let expected =
            values.into_iter().min_by_key(|value| (value - target).abs()).filter(|v| *v != target);
        let nearest = card_report(&text).nearest;
        assert_eq!(nearest.as_ref().map(|(value, _)| value.numerator()), expected, "{text}");
        assert_eq!(
            nearest.map(|(_, solution)| work_out(&solution.to_string()).value.to_integer()),
            expected
        );
    }
}

#[test]
fn a_miss_names_the_rule_to_relax() {
    let rules = |whole, subset| Rules { whole, subset, ..Rules::default() };
    assert_eq!(card_report("1 5 5 5 whole").relaxed, [rules(false, false), rules(true, true)]);
    assert_eq!(card_report("4 6 13").relaxed, [rules(false, true)]);
    assert_eq!(card_report("12 13 8 4 9973 = 70 whole").relaxed, [rules(false, true)]);
    assert_eq!(card_report("1 1 1 1 whole").relaxed, []);
}

#[test]
fn a_big_search_shows_a_solution_early_and_admits_a_partial_count() {
    let mut search = Search::start(&puzzle("1 2 3 4 5 6 7 8"), Extent::All);
    search.step();
    assert_eq!(work_out(&search.solutions(1)[0].to_string()).value, Value::from(24));
    assert!(!search.is_finished() && !search.is_complete());
    search.finish();
    assert_eq!((search.status(), search.is_complete()), (Status::Solved, false));
}

#[test]
fn counts_are_complete_at_seven_numbers_and_for_six_with_a_zero() {
    for text in ["1 2 3 4 5 6 7", "0 2 3 5 7 11 = 0 subset"] {
        assert!(cards::solve(&puzzle(text), Extent::All).is_complete(), "{text}");
    }
}
