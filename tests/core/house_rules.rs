//! The solver under house rules, and what it offers an impossible hand.

use reckon::{
    Extent, Status, Stepwise,
    app::{protocol::CardJob, words::Language},
    cards::{self, Expr, MAX_TARGET, Number, Op, Puzzle, Reach, Rules, Signs, Targets},
};

use crate::{
    house_oracle::every_value,
    support::{Dice, puzzle, table},
};

fn ways(text: &str) -> Vec<String> {
    cards::solve(&puzzle(text), Extent::All).solutions(99).iter().map(Expr::text).collect()
}

/// The simplest way, once it and the others have been checked.
fn simplest(puzzle: &Puzzle) -> Option<Expr> {
    let mut search = cards::solve(puzzle, Extent::All);
    assert!(search.is_complete(), "{puzzle}");
    let listed = search.solutions(99);
    assert!(listed.is_sorted_by_key(Expr::extra_signs), "{puzzle}");
    for way in &listed {
        assert_passes_check(way, puzzle);
    }
    listed.into_iter().next()
}

pub fn assert_passes_check(way: &Expr, puzzle: &Puzzle) {
    assert_eq!(way.value(), Ok(puzzle.target()), "{way} with {puzzle}");
    let text = format!("{way} with {puzzle}");
    let verdict = cards::check(&text).unwrap_or_else(|error| panic!("{text}: {error}"));
    assert!(verdict.is_correct(), "{text}: {verdict}");
}

pub fn random_hand(dice: &mut Dice) -> (Vec<Number>, Rules) {
    let size = *dice.pick(&[2, 3, 3, 3, 4, 4, 5]);
    // The brute force can afford fewer rules as the hand grows.
    let odds = *[2, 2, 4, 12].get(size - 2).unwrap();
    let some_signs = Signs::of(Op::ALL.into_iter().filter(|_| dice.one_in(2)));
    let mut rules = Rules {
        whole: dice.one_in(4),
        subset: dice.one_in(4),
        ordered: dice.one_in(3),
        powers: dice.one_in(odds),
        roots: dice.one_in(odds),
        factorial: dice.one_in(odds),
        join: dice.one_in(odds),
        point: dice.one_in(odds),
        signs: some_signs.filter(|_| dice.one_in(3)).unwrap_or_default(),
    };
    rules.ordered |= !rules.has_house_rules() || size == 5 && rules.has_extras();
    let pool = if rules.whole || dice.one_in(2) {
        "0 0 1 1 2 2 3 4 4 5 6 7 8 9 10 13 16 9999"
    } else {
        "0 1 -1 2 -2 3 -8 4 1/2 1/4 -9/4 9999/9998"
    };
    ((0..size).map(|_| dice.word(pool).parse().unwrap()).collect(), rules)
}

#[test]
fn the_simplest_way_is_the_brute_force_s() {
    let mut dice = Dice::seeded(12);
    let (mut solved, mut impossible) = (0, 0);
    for _ in 0..400 {
        let (numbers, rules) = random_hand(&mut dice);
        let expected = every_value(&numbers, rules);
        let mut made: Vec<Number> = expected.keys().copied().collect();
        made.retain(|value| value.numerator().abs().max(value.denominator()) <= MAX_TARGET);
        made.sort_by_key(|value| (value.numerator(), value.denominator()));
        let mut targets: Vec<Number> = made.iter().take(6).map(|_| *dice.pick(&made)).collect();
        targets.extend([0, 1, -1, 24, dice.below(200) as i32].map(Number::from));
        for target in targets {
            let Ok(puzzle) = Puzzle::new(numbers.clone(), target, rules) else { continue };
            let cost = simplest(&puzzle).map(|way| (way.extra_signs(), way.cards().count()));
            assert_eq!(cost, expected.get(&target).copied(), "{puzzle}");
            *(if cost.is_some() { &mut solved } else { &mut impossible }) += 1;
        }
    }
    assert!(solved > 1000 && impossible > 300, "{solved} and {impossible}");
}

#[test]
fn the_table_s_puzzles_need_its_fewest_extra_signs() {
    let rows = table("house-rules");
    assert_eq!(rows.len(), 408);
    for row in rows {
        let fewest = simplest(&puzzle(&row[0])).map(|way| way.extra_signs());
        assert_eq!(fewest, row[1].parse().ok(), "{}", row[0]);
    }
}

#[test]
fn extras_rescue_the_known_numbers_of_impossible_hands() {
    let is_solved = |hand: &str, rules: &str| {
        cards::solve(&puzzle(&format!("{hand} {rules}")), Extent::First).status() == Status::Solved
    };
    let mut hands: Vec<String> = table("deck").into_iter().map(|row| row[0].clone()).collect();
    hands.retain(|hand| !is_solved(hand, ""));
    assert_eq!(hands.len(), 458);
    for (rules, rescued) in [
        ("powers", 52),
        ("roots", 311),
        ("factorial", 407),
        ("join", 100),
        ("powers roots factorial", 445),
        ("powers roots factorial join", 449),
    ] {
        assert_eq!(hands.iter().filter(|hand| is_solved(hand, rules)).count(), rescued, "{rules}");
    }
}

#[test]
fn ways_are_written_as_a_person_would() {
    assert_eq!(ways("1 1 1 1 factorial"), ["(1+1+1+1)!", "((1+1)*(1+1))!"]);
    assert_eq!(ways("2 3 5 = 10 whole only +-"), ["5+3+2"]);
    assert_eq!(ways("2 3 5 = 10 ordered only +-"), ["2+3+5"]);
    assert_eq!(ways("3 9 4 = 10 only +-"), ["9+4-3"]);
    assert_eq!(ways("4 4 4 4 = 10 join"), ["(44-4)/4"]);
    assert_eq!(ways("4 6 1 1 only +-x"), ["6*4+1-1"]);
    assert_eq!(ways("25 50 75 100 3 6 = 952 countdown powers")[0], "75*6/50*(100+3)+25");
    let fewest =
        cards::solve(&puzzle("25 1 3 5 6 4 = 294 countdown powers"), Extent::All).solutions(1);
    assert_eq!(fewest[0].cards().count(), 4);
}

#[test]
fn ways_that_differ_only_in_an_inner_step_are_each_listed() {
    assert_eq!(ways("1 3 4 5 = 10 only +-/"), ["4/((3-1)/5)", "4/(1-3/5)"]);
    assert_eq!(
        ways("1 5 3 = 9/2 join point only x+"),
        ["3+1+.5", "3*(1+.5)", "3.5+1", "3+1.5", "3*1.5", "15*.3"]
    );
    assert_eq!(ways("2 2 7 = 11 powers"), ["7+2+2", "7+2*2", "7+2^2"]);
}

#[test]
fn the_ways_with_no_extra_sign_are_as_many_as_the_distinct_solutions() {
    for row in table("deck") {
        let distinct = cards::solve(&puzzle(&row[0]), Extent::All).count();
        let mut listed = ways(&format!("{} powers", row[0]));
        listed.retain(|way| !way.contains('^'));
        assert_eq!(listed.len(), distinct.min(8), "{listed:?}");
    }
}

#[test]
fn every_extra_is_used_in_a_way_that_the_checker_reads_back() {
    let stored = serde_json::to_value(Rules::default()).unwrap();
    let words = stored.as_object().unwrap().keys().filter(|word| *word != "signs");
    for word in words.filter(|word| puzzle(&format!("1 2 {word}")).rules().has_extras()) {
        let mut uses = 0;
        for puzzle in (1..50).map(|target| puzzle(&format!("2 4 9 = {target} {word}"))) {
            for way in cards::solve(&puzzle, Extent::All).solutions(99) {
                assert_passes_check(&way, &puzzle);
                uses += way.extra_signs();
            }
        }
        assert!(uses > 0, "{word}");
    }
}

#[test]
fn no_way_is_padded() {
    assert_eq!(ways("1 23 roots factorial powers"), ["23+1"]);
    assert_eq!(ways("24 1 powers"), ["24*1"]);
    assert_eq!(ways("1 2 3 24 only +-").len(), 1);
    assert_eq!(ways("2 2 = 4 powers factorial"), ["2+2", "2*2", "2^2"]);
}

#[test]
fn five_numbers_are_settled_with_any_one_extra() {
    for hand in ["6561 256 81 16 9", "3 4 5 6 7", "0 1 4096 625 1296", "9999/9998 9997 -1 4/9 3"] {
        for extra in ["powers", "roots", "factorial", "join", "point"] {
            let search =
                cards::solve(&puzzle(&format!("{hand} = 99991/9973 subset {extra}")), Extent::All);
            assert!(search.is_complete(), "{hand} {extra}");
        }
    }
}

#[test]
fn the_nearest_value_keeps_to_the_house_rules() {
    let nearest = |text| cards::nearest(&puzzle(text)).map(|(value, way)| format!("{value} {way}"));
    assert_eq!(nearest("2 3 4 = 10 whole only +-").as_deref(), Some("9 4+3+2"));
    assert_eq!(nearest("2 3 = 700 whole factorial").as_deref(), Some("718 (3!)!-2"));
    assert_eq!(nearest("2 3 = 700 whole only +-"), None);
}

fn offers(text: &str, language: Language) -> Vec<String> {
    let puzzle = puzzle(text);
    let mut job = CardJob::new(puzzle.clone(), Extent::All, true);
    while !job.has_answer() {
        job.step();
    }
    let verdict = job.report(0..1).unwrap();
    assert_eq!((verdict.status, verdict.relaxed.len()), (Status::Impossible, 0), "{text}");
    job.finish();
    let words = |looser: Rules| {
        let changed = Puzzle::new(puzzle.numbers().to_vec(), puzzle.target(), looser).unwrap();
        assert_eq!(cards::solve(&changed, Extent::First).status(), Status::Solved, "{changed}");
        let cause = language.blocking_rule(puzzle.rules(), looser);
        format!("{cause} {}", language.relaxation(puzzle.rules(), looser))
    };
    job.report(0..1).unwrap().relaxed.into_iter().map(words).collect()
}

#[test]
fn an_impossible_hand_is_offered_the_smallest_change() {
    let english = |text| offers(text, Language::English);
    assert_eq!(english("1 1 1 1"), ["Not with + − × ÷. With a factorial?"]);
    assert_eq!(english("2 3 4 = 10 only +-"), ["Not with + −. With × ÷ too?"]);
    assert_eq!(english("2 12 = 10 ordered"), ["Not in this order. In any order?"]);
    assert_eq!(english("3 5 = 243 roots"), ["Not with these signs. With a power?"]);
    assert_eq!(english("49 9 = 343"), ["Not with + − × ÷. With a power and a square root?"]);
    assert_eq!(english("7 7 = 97"), [""; 0]);
    assert_eq!(offers("1 1 1 1", Language::Chinese), ["只用 + − × ÷ 算不出来。 用上阶乘试试？"]);
}

#[test]
fn a_report_holds_the_first_solution_beside_any_page() {
    for text in ["2 4 8 10", "2 4 8 10 powers"] {
        let mut job = CardJob::new(puzzle(text), Extent::All, true);
        job.finish();
        let whole = job.report(0..99).unwrap();
        let page = job.report(2..5).unwrap();
        assert_eq!(page.solutions, whole.solutions[2..5]);
        assert_eq!(page.first.as_ref(), whole.solutions.first());
        assert_eq!(page.counted, text == "2 4 8 10");
    }
}

#[test]
fn the_engines_lead_with_ways_of_the_same_effort() {
    let signs = |way: &Expr| {
        let mut signs: Vec<char> =
            way.text().chars().filter(|sign| "+-*/".contains(*sign)).collect();
        signs.sort_unstable();
        signs
    };
    // With five numbers, the first is mapped by the house engine and the second by the whole.
    for text in ["2 4 8 10 1 = 25..25", "2 4 8 10 1 = 25..25 whole", "9 3 2 1 5 = 20..20 whole"] {
        let targets: Targets = text.parse().unwrap();
        let target = *targets.range().start();
        let Some(Reach::Made(mapped)) = cards::targets(&targets).get(target).cloned() else {
            panic!("{text}")
        };
        let first = simplest(&targets.puzzle(target).unwrap()).unwrap();
        assert_eq!(signs(&mapped), signs(&first), "{mapped} and {first}");
    }
}
