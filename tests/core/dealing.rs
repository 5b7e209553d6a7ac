//! Dealing any game, the daily hands, and games and hands as short text.

use std::collections::BTreeSet;

use reckon::{
    Status,
    app::{
        protocol::{Job, Report, Task, decode, encode},
        words::Language,
    },
    cards::{
        Expr, Faces, Game, GameKind, Number, Op, Puzzle, Random, Rules, Signs,
        dealing::{self, Pool, countdown, daily, game_text, hand_text, read_game, read_hand},
        difficulty::Grade,
    },
};

use crate::{
    card_oracle::{Value, is_whole, work_out},
    support::puzzle,
};

fn exact(number: Number) -> Value {
    Value::new(number.numerator(), number.denominator())
}

/// Holds a solution to the evaluator that shares no code with the solver.
pub fn assert_solves(solution: &Expr, puzzle: &Puzzle) {
    let (text, rules) = (solution.to_string(), puzzle.rules());
    let worked = work_out(&text);
    assert_eq!(worked.value, exact(puzzle.target()), "{text} for {puzzle}");
    let mut unused: Vec<_> = puzzle.numbers().iter().copied().map(exact).collect();
    assert!(!rules.ordered || worked.cards == unused, "{text} for {puzzle}");
    for card in &worked.cards {
        unused.remove(unused.iter().position(|held| held == card).expect(&text));
    }
    assert!(unused.is_empty() || rules.subset, "{text} for {puzzle}");
    assert!(!rules.whole || worked.steps.iter().all(is_whole), "{text} for {puzzle}");
    let is_allowed = |op| if op == Op::Power { rules.powers } else { rules.signs.contains(op) };
    let mut ops = solution.steps().into_iter().filter_map(|step| Some(step.binary()?.1));
    assert!(ops.all(is_allowed), "{text} for {puzzle}");
}

fn games() -> Vec<Game> {
    let varied = [
        "24,max_10,signs_asm",
        "24,faces_1,whole_on",
        "first-sums,size_4,target_20",
        "make-10,ordered_on",
        "custom,size_3,target_dealt",
        "custom,size_5,target_36",
        "custom,red_on,target_-1/2,subset_on",
    ];
    let standard = GameKind::EACH.into_iter().map(Game::standard);
    standard.chain(varied.map(|text| read_game(text).expect(text))).collect()
}

fn dealt_by_the_worker(game: Game, seed: u64, wanted: usize) -> Pool {
    let report = Job::run(Task::Deal { game, seed, wanted, most_ms: None }, 1);
    match decode(&encode(&report)).unwrap() {
        Some(Report::Pool(pool)) => Pool::clone(&pool),
        other => panic!("{other:?}"),
    }
}

#[test]
fn every_hand_dealt_is_solved_under_its_games_own_rules() {
    for game in games() {
        let pool = dealt_by_the_worker(game, 7, 60);
        let name = game_text(&game);
        assert!(pool.hands.len() >= 60 || pool.is_every_hand, "{name}");
        assert!(pool.hands.is_sorted_by_key(|dealt| dealt.grade), "{name}");
        assert!(Grade::EACH.iter().all(|grade| pool.of_grade(*grade).count() >= 10), "{name}");
        let mut seen = BTreeSet::new();
        for dealt in &pool.hands {
            let puzzle = dealt.puzzle();
            assert_solves(&dealt.solution, &puzzle);
            assert_eq!((puzzle.numbers().len(), puzzle.rules()), (game.size, game.rules));
            assert!(game.target.is_none_or(|target| target == dealt.target));
            assert!(seen.insert(puzzle.to_string()), "{puzzle} twice");
            assert_eq!(read_hand(&hand_text(&puzzle, &game), &game), Some(puzzle));
        }
    }
}

#[test]
fn a_small_game_gives_all_its_hands_and_a_large_one_follows_its_seed() {
    let count = |text| {
        let pool = dealing::deal(read_game(text).unwrap(), 1, 10);
        assert!(pool.is_every_hand);
        pool.hands.len()
    };
    assert_eq!([count("24"), count("24,max_10"), count("24,faces_10")], [1362, 566, 566]);
    assert_eq!([count("24,max_9"), count("24,whole_on")], [404, 1346]);

    let krypto = |seed| dealing::deal(Game::standard(GameKind::Krypto), seed, 20);
    assert_eq!(krypto(1), krypto(1));
    assert_ne!(krypto(1), krypto(2));
    assert!(!krypto(1).is_every_hand);
}

#[test]
fn too_few_hands_and_unsuited_games_are_told() {
    let pool = dealing::deal(read_game("24,max_6,signs_as").unwrap(), 1, 30);
    assert_eq!(
        Language::English.too_few_hands(&pool, pool.hands.len()),
        "These settings allow only 1 hand. Try more signs or higher cards."
    );
    let sums = dealing::deal(Game::standard(GameKind::FirstSums), 1, 30);
    let advice = Language::English.too_few_hands(&sums, 9);
    assert!(advice.ends_with("Try more cards in a hand or another target."), "{advice}");
    let hopeless = dealing::deal(read_game("custom,red_on,target_99991").unwrap(), 1, 5);
    assert!(hopeless.hands.is_empty() && !hopeless.is_every_hand);

    let large = Game { size: 8, ..Game::standard(GameKind::Custom) };
    assert!(!dealing::suits(&large) && dealing::deal(large, 1, 5).hands.is_empty());
}

#[test]
fn a_list_of_puzzles_is_answered_in_order() {
    let puzzles = ["2 4 8 10", "1 1 1 1", "3 3 8 8"].map(puzzle).to_vec();
    for (each, listed) in [(1, [1, 0, 1]), (100, [11, 0, 1])] {
        let task = Task::Answers { puzzles: puzzles.clone(), each, most_ms: None };
        let Some(Report::Answers(answers)) = Job::run(task, 1) else { panic!() };
        assert!(answers.iter().map(|found| found.solutions.len()).eq(listed));
        assert_eq!((answers[0].count, answers[1].status), (11, Status::Impossible));
        for (found, puzzle) in answers.iter().zip(&puzzles) {
            found.solutions.iter().for_each(|solution| assert_solves(solution, puzzle));
        }
    }
}

#[test]
fn the_daily_hands_of_a_date_never_change() {
    let ten = |day| {
        let hands = daily::ten(day).into_iter().map(|hand| hand_text(&hand, &Game::default()));
        hands.collect::<Vec<_>>().join(",")
    };
    assert_eq!(ten(20_000), "AA46,Q3A9,9A86,7993,AA35,99K2,73Q3,2945,4Q65,510102");
    assert_eq!(ten(21_000), "K227,QQJQ,J2JJ,3733,9333,966Q,A53A,3545,J847,A6A9");
    assert_eq!(daily::countdown_round(21_000).to_string(), "25 50 8 10 2 10 = 226 whole subset");
}

#[test]
fn a_countdown_round_is_drawn_and_scored_as_on_television() {
    let mut random = Random::new(1);
    for large in (0..=4).cycle().take(200) {
        let round = countdown::round(large, &mut random);
        let tiles: Vec<_> = round.numbers().iter().map(|tile| tile.numerator()).collect();
        let copies = |tile: &i128| tiles.iter().filter(|other| *other == tile).count();
        assert_eq!((tiles.len(), tiles.iter().filter(|tile| **tile > 10).count()), (6, large));
        assert!(tiles.iter().all(|tile| copies(tile) <= if *tile > 10 { 1 } else { 2 }));
        assert!((101..=999).contains(&round.target().numerator()));
    }
    assert_eq!([0, 1, 5, 6, 10, 11].map(countdown::points), [10, 7, 7, 5, 5, 0]);
}

#[test]
fn games_and_hands_have_short_text() {
    let rules = Rules { whole: true, signs: Signs::NO_DIVISION, ..Rules::default() };
    let game = Game { faces: Faces::Ten, target: None, rules, ..Game::standard(GameKind::Custom) };
    assert_eq!(game_text(&game), "custom,faces_10,target_dealt,whole_on,signs_asm");
    for game in games() {
        assert_eq!(read_game(&game_text(&game)), Some(game));
    }
    for bad in ["", "25", "24,size_9", "24,max_0", "24,signs_", "24,sticky_on", "krypto,target_-1"]
    {
        assert_eq!(read_game(bad), None, "{bad}");
    }

    let read = |text| read_hand(text, &Game::default()).map(|puzzle| puzzle.to_string());
    assert_eq!(read("a555").unwrap(), "1 5 5 5 = 24");
    assert_eq!(read("510102").unwrap(), "5 10 10 2 = 24");
    assert_eq!(read("-3.0.1/2_952").unwrap(), "-3 0 1/2 = 952");
    for bad in ["", "338", "33888", "3380", "3..8", "3388_", "三三八八", "1.2.3.4.5.6.7.8.9"] {
        assert_eq!(read(bad), None, "{bad}");
    }
}
