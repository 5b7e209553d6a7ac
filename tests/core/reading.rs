//! Text as people type it.

use reckon::{
    TextError,
    calculator::Level,
    cards::{self, Game, Puzzle},
};

use crate::support::{Dice, table};

fn read(command: &str, text: &str) -> Result<String, TextError> {
    match command {
        "cards" => text.parse::<Puzzle>().map(|puzzle| puzzle.to_string()),
        "calculator" => text.parse::<Level>().map(|level| level.to_string()),
        _ => cards::check(text)
            .map(|verdict| if verdict.is_correct() { "correct" } else { "wrong" }.into()),
    }
}

pub fn assert_reads(command: &str, cases: &[(&str, &str)]) {
    for (text, expected) in cases {
        assert_eq!(read(command, text).as_deref(), Ok(*expected), "{text}");
    }
}

pub fn assert_refuses(command: &str, cases: &[(&str, &str)]) {
    for (text, expected) in cases {
        let message = read(command, text).expect_err(text).to_string();
        assert!(message.contains(expected), "{text}: {message}");
    }
}

fn samples() -> Vec<Vec<String>> {
    ["inputs", "pasted", "written", "sentences"].map(table).concat()
}

#[test]
fn the_table_of_inputs() {
    for row in samples() {
        let (command, text) = (&row[0], &*row[1]);
        match row[2].strip_prefix("invalid: ") {
            None if row[2] == "invalid" => assert!(read(command, text).is_err(), "{text}"),
            None => assert_reads(command, &[(text, &row[2])]),
            Some("asks for spaces") => assert_refuses(command, &[(text, "put spaces")]),
            Some("states the limit") => assert_refuses(command, &[(text, "9999")]),
            Some(gist) => assert_refuses(command, &[(text, gist.trim_start_matches("names "))]),
        }
    }
}

#[test]
fn cards() {
    assert_reads(
        "cards",
        &[
            ("\u{feff}3\t3 8\u{3000}8\r\n", "3 3 8 8 = 24"),
            ("K♠️Q♥️J♦️A♣️", "13 12 11 1 = 24"),
            ("♠3♥3♦8♣8", "3 3 8 8 = 24"),
            ("10jqk->-1/2", "10 11 12 13 = -1/2"),
            ("1.50 .25 -0 20000/10000 → A", "3/2 1/4 0 2 = 1"),
            ("1;2;3 subset = 6 WHOLE", "1 2 3 = 6 whole subset"),
            ("0.125,250 3、8。", "1/8 250 3 8 = 24"),
            ("2 3 4 = 10 only - +", "2 3 4 = 10 only +-"),
            ("only÷× 2 -3 4 ordered", "2 -3 4 = 24 ordered only x/"),
            (
                "4444 = 10 Point Join Factorial Roots Powers",
                "4 4 4 4 = 10 powers roots factorial join point",
            ),
            ("A,5,100,100", "1 5 100 100 = 24"),
            ("-9999/9998 1 = 99999", "-9999/9998 1 = 99999"),
        ],
    );
    assert_refuses(
        "cards",
        &[
            ("", "nothing to read"),
            ("= 24", "at least 2"),
            ("102", "put spaces"),
            ("1/2", "put spaces"),
            ("1 2 3 Zed", "\"Zed\""),
            ("1 2 3 hwole", "did you mean \"whole\""),
            ("1,000.5 2", "\"1,000\""),
            ("0。5 2", "not a number"),
            ("1,000 2 3", "\"1,000\""),
            ("1 2 = 12,000", "\"12,000\""),
            ("1 2 = 3 4", "\"4\" comes after the target"),
            ("1 2 = 3 = 3", "\"=\" comes after the target"),
            ("10000 1", "9999"),
            ("0.00001 1", "9999"),
            ("1 2 = 100000", "99999"),
            ("1 2 = -1 krypto", "-1 is not whole"),
            ("1 2 only 3", "needs the signs"),
            ("1 2 only + only -", "given twice"),
            ("1 2 factoral", "did you mean \"factorial\""),
            ("1 - 2", "\"-\""),
            (&"1 ".repeat(1001), "2000 characters"),
        ],
    );
}

#[test]
fn levels() {
    let with_buttons = |typed: &str| format!("start 1 goal 2 buttons {typed}");
    for (typed, meant) in [
        ("x - 2 / 3 ^ 2", "x-2 /3 ^2"),
        ("1 => 2 3=> 4 5 ->6", "1=>2 3=>4 5=>6"),
        ("sort < shift > < shift", "sort< shift> <shift"),
        ("shift, <", "shift <<"),
        ("shift < shift", "<shift shift"),
        ("[+] 1 CUT 1 digit + 2 inv 10 ± x²", "[+]1 cut1 digit+2 inv10 +/- ^2"),
        ("+05 +5 05 a05", "+5 05"),
        (">1=>2 >3:4", "1=>2 3=>4"),
    ] {
        assert_reads("calculator", &[(&with_buttons(typed), &with_buttons(meant))]);
    }
    assert_reads(
        "calculator",
        &[
            ("buttons=+1 goal = - 5 start:0", "start 0 goal -5 buttons +1"),
            ("目标：8，起始：0，步数：3，按钮：＋2", "start 0 goal 8 moves 3 buttons +2"),
            (
                "start 0 goal love cut 5 x -5 moves 2 buttons 1",
                "start 0 goal LOVE CUT 5 X -5 moves 2 buttons 1",
            ),
            ("-5 1 5 < s e", "start -5 goal 5 moves 1 buttons << sum"),
            ("level 1-142/2018", "start 1 goal 1111 moves 2 buttons store freehold"),
            ("第 1 代 · 第 2 关", "start 0 goal 8 moves 3 buttons +2 +3"),
            ("level 2 of game 1", "start 0 goal 8 moves 3 buttons +2 +3"),
            ("1-1/2018 moves 2", "start 0 goal 2 moves 2 buttons +1"),
            (
                "start 1 | goal 5 and 6 | keys: [[+]1, +2 and x3]",
                "start 1 goal 5 6 buttons [+]1 +2 x3",
            ),
            ("portals: [] start 1 goal and buttons [\"+1\"]", "start 1 goal AND buttons +1"),
            ("LEVEL: 1-1/2018", "start 0 goal 2 moves 2 buttons +1"),
        ],
    );
    assert_refuses(
        "calculator",
        &[
            ("1 2 3 + 4 e", "\"+\" is missing a number"),
            (&with_buttons("+, 4"), "\"+\" is missing a number"),
            (&with_buttons("revrse"), "unknown button \"revrse\": did you mean \"reverse\"?"),
            (&with_buttons("+1234567"), "6 digits"),
            (&with_buttons("^10"), "up to 9"),
            (&with_buttons("insert12"), "one digit"),
            (&with_buttons("1 2 3 4 5 6 7 8 9 10 11"), "10 buttons"),
            (&with_buttons("1 moves 21"), "at most 20"),
            (&with_buttons("1 portal 2"), "two places"),
            (&with_buttons("1 start 3"), "\"start\" is given twice"),
            ("start -100000 goal 1 buttons 1", "does not fit"),
            ("start 1 2 goal 1 buttons 1", "\"2\" is one value too many"),
            ("start 1 goal 1 2 3 4 5 6 7 8 9 buttons 1", "8 goals"),
            ("start 1 goal 5 movs 3 buttons +1", "did you mean"),
            ("start 1 goal 5 steps 3 buttons +1", "unknown word \"steps\""),
            ("strat 1", "did you mean \"start\""),
            ("180", "level 180"),
            ("goal 1 target: 2", "\"target\" opens a part that is given twice"),
            ("Game 2, level 201", "game 2 has 200 levels"),
            ("level 2-201", "game 2 has 200 levels"),
            ("level 1-5/2016", "editions"),
            ("level 180 moves 4", "whole level"),
        ],
    );
}

#[test]
fn a_wrong_answer_is_told_what_is_wrong() {
    for (text, reason) in [
        ("4*5", "this makes 20, not 24"),
        ("24+1/(11*13)", "this makes 3433/143, not 24"),
        ("24+5/(1-1)", "this divides by zero"),
        ("4*6 with 4 6 1", "makes 24, but leaves out the 1"),
        ("4*6 with 4 3 4 6", "makes 24, but leaves out 3 and 4"),
        ("4*6 with 3 4 4 5 6", "makes 24, but leaves out 3, 4 and 5"),
        ("4*6 with 3 8", "makes 24, but the hand has no 4"),
        ("12+12 with 12 1", "makes 24, but uses the 12 more often than the hand holds it"),
        ("8/(3-8/3) with 3388 whole", "makes 24, but 8 ÷ 3 = 8/3 is not a whole number"),
        ("1-2+25 with 1 2 25 krypto", "makes 24, but 1 − 2 = −1 goes below zero"),
        (
            &format!("{}1 with 1 9999", "9999*".repeat(20)),
            "uses the 9999 more often than the hand holds it",
        ),
    ] {
        let verdict = cards::check(text).unwrap();
        assert_eq!((verdict.is_correct(), verdict.to_string()), (false, reason.into()));
    }
}

#[test]
fn answers() {
    let nested = |depth| format!("{}4*6{}", "(".repeat(depth), ")".repeat(depth));
    assert_reads(
        "check",
        &[
            ("{[1+2]×(3+5)}", "correct"),
            ("(1+2)(3+5)", "correct"),
            ("-3*-8 with -3 -8", "correct"),
            ("12/[1/2] with 12 1 2", "correct"),
            ("12/0.5, with 12 1/2", "correct"),
            ("2*5 = 10 with 2 5", "wrong"),
            ("2*5 with 2 5 = 10", "correct"),
            ("24 with 24 1 subset", "correct"),
            ("96/8*2(1)", "correct"),
            (&nested(32), "correct"),
        ],
    );
    assert_refuses(
        "check",
        &[
            ("8/2(1+3)", "ambiguous"),
            ("-(1-25)", "minus sign"),
            ("(1+2]*8", "another kind"),
            ("1+2)*8", "never opened"),
            ("4 6", "a sign is missing before \"6\""),
            ("4**6", "a number is missing before \"*\""),
            ("4*", "at the end"),
            ("4*6 with", "cards are missing"),
            ("24", "at least 2"),
            ("1+1+1+1+1+1+1+1+16", "at most 8"),
            ("10000-9976", "9999"),
            (&nested(33), "32 deep"),
        ],
    );
}

/// `FUZZ_ROUNDS` makes this run for longer.
#[test]
fn mangled_text_is_read_or_refused_and_never_panics() {
    const SCRAPS: &str = "0 1 9 10 99999 170141183460469231731687303715884105728 - + x / . , ; : = => ( ) [ ] \
        【 】 < > ^ @ a k e r with whole subset start goal moves buttons portal level freehold shift sort \
        ! √ sqrt ² 。 答： 点 \" target only ordered join point countdown digit cut [+] ♠ ５ 《 \u{feff} é 💥 \0 \
        \\ \\frac \\frac{1}{2} \\boxed{ \\text{ \\end { } * ** ` ``` $ & # <b> </p> ✓ ① (2) 2. 1) 、 第 步 代 关 \
        Step q (note) 无解 4/5 | and the game portals: keys:";
    let rounds = std::env::var("FUZZ_ROUNDS").map_or(20_000, |rounds| rounds.parse().unwrap());
    let (seeds, mut dice, mut accepted) = (samples(), Dice::seeded(7), 0);
    for _ in 0..rounds {
        let seed = dice.pick(&seeds);
        let mut signs: Vec<char> = seed[1].chars().collect();
        for _ in 0..1 + dice.below(3) {
            let at = dice.below(signs.len() + 1);
            let end = signs.len().min(at + dice.below(4));
            let scrap =
                [*dice.pick(&["", " "]), dice.word(SCRAPS), *dice.pick(&["", " ", "\n"])].concat();
            signs.splice(at..end, scrap.chars());
        }
        let text: String = signs.into_iter().collect();
        if seed[0] == "check" {
            let page = format!("{}\n{text}", dice.pick(&seeds)[1]);
            for marking in cards::check_page(&page, &Game::default()).into_iter().flatten() {
                assert!(marking.text.lines().all(|line| page.contains(line)), "{page}");
            }
        }
        match read(&seed[0], &text) {
            Ok(canonical) if seed[0] != "check" => {
                assert_eq!(read(&seed[0], &canonical), Ok(canonical), "{text}");
                accepted += 1;
            }
            Ok(_) => {}
            Err(error) => assert!(!error.to_string().is_empty(), "{text}"),
        }
    }
    assert!(accepted > rounds / 100, "only {accepted} texts were read");
}
