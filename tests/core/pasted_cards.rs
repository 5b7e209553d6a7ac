//! Card puzzles as people paste them. `tests/data/pasted.tsv` has one sample of each kind.

use reckon::cards::{CardFault, Faces, Game, GameKind, Puzzle};

use crate::reading::{assert_reads, assert_refuses};

#[test]
fn every_mix_of_wrappers_labels_and_separators_reads_alike() {
    let wrappers = [("", ""), ("[", "]"), ("( ", " )"), ("“", "”"), ("'", "'"), ("【", "】")];
    let layouts = [
        "LIST = 17",
        "LIST : 17.",
        "LIST：17",
        "Numbers: LIST. Target: 17.",
        "GOAL=17; tiles=LIST",
        "Target 17, LIST",
        "cards LIST target17",
        "Make 17 from LIST",
        "用LIST算17点。",
        "17点：LIST",
        "Target: 17 | Hand: LIST",
        "Use the numbers LIST to make the target 17",
        "Make 17 using these cards: LIST. Target 17",
        "目标17。数字LIST",
        "{\"numbers\": LIST, \"target\": 17}",
    ];
    for separator in [" ", ", ", "、", " / ", "\t", " | ", " and "] {
        for (open, close) in wrappers {
            let list = format!("{open}{}{close}", ["2", "4", "A", "0.5"].join(separator));
            for layout in layouts {
                assert_reads("cards", &[(&layout.replace("LIST", &list), "2 4 1 1/2 = 17")]);
            }
        }
    }
}

#[test]
fn runs_and_unmarked_targets() {
    assert_reads(
        "cards",
        &[
            ("1024", "1 0 2 4 = 24"),
            ("10245", "10 2 4 5 = 24"),
            ("用AJQK算24点", "1 11 12 13 = 24"),
            ("Countdown: 100, 9, 8, 3, 2, 2, 101", "100 9 8 3 2 2 = 101 whole subset"),
            ("1 2 3 4 5 6 7 countdown", "1 2 3 4 5 6 7 = 24 whole subset"),
            ("463 25 4 9 countdown", "25 4 9 = 463 whole subset"),
            ("25 4 9 463", "25 4 9 463 = 24"),
            ("25 463 9 countdown", "25 463 9 = 24 whole subset"),
            ("3、8和8", "3 8 8 = 24"),
            ("1 2 3 4 5 6 = 7 krypto", "1 2 3 4 5 6 = 7 whole"),
            ("1 2 3 4 5 6 700 whole subset", "1 2 3 4 5 6 700 = 24 whole subset"),
            ("1 2 3 only: +, /", "1 2 3 = 24 only +/"),
        ],
    );
}

#[test]
fn what_could_mean_two_things_is_refused() {
    assert_refuses(
        "cards",
        &[
            ("1. 3 3 8 8", "\".\" at character 2 stands among the numbers"),
            ("4 cards: 3 3 8 8", "\"4\" stands before the cards"),
            ("3 3 8 8 for 24", "\"for\" at character 9"),
            ("三四十一十二", "is not a number"),
            ("[1 2] [3 4]", "among the numbers"),
            ("24: 3 3 8 8", "\":\" at character 3"),
            ("1 2 3:4", "\":\""),
            ("[1 2 3", "never closed"),
            ("[1 2 3)", "\")\" at character 7 was never opened"),
            ("1 2 3...", "not a number"),
            ("target 17 2 4 7 9", "\"2\" comes after the target"),
            ("1 2 = 3 target 4", "second target"),
            ("cards 1 2 numbers 3 4", "\"numbers\" opens a part that is given twice"),
            ("cards 1 2 cards 3 4", "\"cards\" is given twice"),
            ("Take numbers 3 4", "\"Take\" is not a number"),
            ("1、3388", "number of the exercise"),
            ("1 2 target", "the target is missing"),
            ("1 2 = 1 / 2", "comes after the target"),
            ("50 9 617 8 3 2 2 countdown", "\"617\" could be the target"),
            ("200 9 8 3 2 2 617 countdown", "\"200\" could be the target"),
        ],
    );
}

#[test]
fn text_takes_what_it_does_not_name_from_the_game() {
    let [countdown, krypto, first_sums, signed] =
        [GameKind::Countdown, GameKind::Krypto, GameKind::FirstSums, GameKind::Signed]
            .map(Game::standard);
    let tens = Game { faces: Faces::Ten, ..Game::default() };
    for (text, game, expected) in [
        ("100 75 50 25 3 6 = 340", countdown, "100 75 50 25 3 6 = 340 whole subset"),
        ("340 100 75 50 25 3 6", countdown, "100 75 50 25 3 6 = 340 whole subset"),
        ("1 2 3 4 5 6", krypto, "1 2 3 4 5 = 6 whole"),
        ("2 3 5", first_sums, "2 3 5 = 10 whole only +-"),
        ("2 3 5 = 30 powers", first_sums, "2 3 5 = 30 powers"),
        ("-J Q 13 A", tens, "-10 10 13 1 = 24"),
        ("10jqk", tens, "10 10 10 10 = 24"),
        ("K♥ 2♠ -3♦ 4", signed, "-13 2 -3 4 = 24 powers"),
        ("♠K♥2♦3♣4", signed, "13 -2 -3 4 = 24 powers"),
    ] {
        assert_eq!(Puzzle::read_in(text, &game).unwrap().to_string(), expected);
    }
    let error = Puzzle::read_in("100 75 50 25 3 6", &countdown).unwrap_err();
    assert!(error.is(CardFault::NoTarget) && error.is_unfinished());
}
