//! Answers as children write them, and the reasons that a parent reads.

use reckon::{
    app::words::Language,
    cards::{self, Faces, Game, GameKind, Mark, Marking},
};

use crate::{
    reading::{assert_reads, assert_refuses},
    support::puzzle,
};

fn assert_correct(answers: &[&str]) {
    assert_reads("check", &answers.iter().map(|text| (*text, "correct")).collect::<Vec<_>>());
}

/// Each row is the answer, its step at fault (0 for none), and the reason.
fn assert_wrong(rows: &[(&str, usize, &str)]) {
    for (text, step, reason) in rows {
        let verdict = cards::check(text).unwrap_or_else(|error| panic!("{text}: {error}"));
        assert!(!verdict.is_correct(), "{text}");
        assert_eq!((verdict.step.unwrap_or(0), &*verdict.to_string()), (*step, *reason), "{text}");
        let chinese = Language::Chinese.verdict(&verdict);
        assert!(!chinese.contains(|c: char| c.is_ascii_alphabetic()), "{chinese}");
    }
}

#[test]
fn right_answers_in_every_form() {
    assert_correct(&[
        "9-5=4\n2×3=6\r\n4×6=24\n with 2 3 5 9",
        "①9-5=4。②2×3=6。③4×6=24。答：24",
        "9-5=4 (1+2)×2=3×2=6 4×6",
        "4=9-5 24=4×6 with 9 5 6",
        "24 = 3 (4+4) with 3 4 4",
        "8 ÷ 3 = 8/3, 3 − 8/3 = 1/3, 8 ÷ 1/3 = 24 with 3 3 8 8",
        "8/3=8/3, 8/3=8/3, 8/3+8/3=16/3 with 3 3 8 8 = 16/3",
        "1÷5=0.2, 5-0.2=4.8, 5×4.8=24 with 1 5 5 5",
        "1-5=-4 2-8=-6 -6×-4=24 with 1 2 5 8",
        "75×6=450,450÷50=9 with 75 6 50 3 = 9 countdown",
        "(7-3)×(2+4)\n=4×(2+4)\n=4×6\n=24",
        "9+9+8-2 = 18+6 = 24",
        "8/(3-8/3) = 8/(1/3) = 24",
        "(5-1/5)×5 = 24/5×5 = 24",
        "1÷5=1/5×120=24 with 1 5 120",
        "40+8=48/2",
        "4×6 = +24",
        "(1+2)×8=3×8=24×1=24 with 1 2 8 1",
        "4×6=24×1=24×1=24 with 4 6 1 1",
        "3 5 3 1: 3+5=8，8×3=24，24×1=24",
        "3531：答：(3+5)×3×1",
        "\\(\\left(9-5\\right) \\cdot \\sqrt{36}\\)",
    ]);
}

#[test]
fn the_first_step_at_fault_is_named() {
    assert_wrong(&[
        ("4+5=9, 9×3=24, 24×2=24", 2, "step 2: 9 × 3 is 27, not 24"),
        ("2+4=6, 6×4=24 with 2 4 1 1", 2, "step 2: the 4 was already used in step 1"),
        ("3+5=8, 8×7=56 with 3 5 3 = 56", 2, "step 2: 7 is neither a card nor an earlier result"),
        ("1+2=3, 3×8=24 with 1 2 8 8", 2, "makes 24, but one of the two 8s is left"),
        ("1+2=3, 4×6=24 with 1 2 4 6", 2, "makes 24, but the 3 from step 1 is left"),
        ("3+5=8, 8×2=16 with 3 5 2 = 24", 2, "this makes 16, not 24"),
        ("3+5=9×3=27-3=24 with 3 5 3 3", 1, "step 1: 3 + 5 is 8, not 9"),
        ("1÷5=0.2, 0.2×120=24 with 1 5 120 whole", 1, "step 1: 1 ÷ 5 = 1/5 is not a whole number"),
        ("2-2=0, 24÷0=24", 2, "step 2: this divides by zero"),
        ("8/3=8/3, 3-8/3=1/4 with 8 3 3", 2, "step 2: 3 − 8/3 is 1/3, not 1/4"),
        ("(7-3)×(2+4)=5×6=30", 1, "step 1: 7 − 3 is 4, not 5"),
        ("(7-3)×(2+4)=4×6=25", 2, "step 2: 4 × 6 is 24, not 25"),
        ("5×(5-1/5)=25-5=24 with 1555", 1, "step 1: 25 − 5 is not equal to 5 × (5 − 1 ÷ 5)"),
        ("2+4×4=6×4=24 with 2 4 4", 1, "step 1: 6 × 4 is not equal to 2 + 4 × 4"),
        ("4×6=25 with 4 6 = 24", 0, "4 × 6 is 24, not 25"),
        ("4×6=24 with 4 6 = 25", 0, "this makes 24, not 25"),
    ]);
    let lines = cards::check("1+3=4, 4+5=8, 8×3=24").unwrap().lines;
    let marks: Vec<Mark> = lines.iter().map(|line| line.mark).collect();
    assert_eq!(marks, [Mark::Right, Mark::Wrong, Mark::Unread]);
}

#[test]
fn a_wrong_value_and_wrong_cards_are_both_named() {
    assert_wrong(&[
        ("4×5 with 4 6", 0, "this makes 20, not 24, and the hand has no 5"),
        ("4×5 with 4 5 1", 0, "this makes 20, not 24, and leaves out the 1"),
        ("6/[1/2]+7 with 6 1/2 2", 0, "this makes 19, not 24, and the hand has no 7"),
        (
            "3+3=7, 7×4=28 with 3 4",
            1,
            "step 1: 3 + 3 is 6, not 7, and the 3 is used too many times",
        ),
    ]);
}

#[test]
fn house_rules_are_judged() {
    assert_correct(&[
        "2^2^3 with 2 2 3 = 256 powers",
        "2^3! with 2 3 = 64 powers factorial",
        "(3!)!/30 with 3 30 factorial",
        "8√9 with 8 9 roots",
        "4!=24, 24×1=24 with 4 1 factorial",
        "4/.4 with 4 4 = 10 point",
        "4.4/.04 with 4 4 0 4 = 110 point join",
        "101-1 with 1 10 1 = 100 join",
        "1+1=2, 2×12=24 with 1 1 1 2 join",
        "3×1=3, 1+2=3, 3×3=9 with 1 2 3 1 = 9 ordered",
        "1×3 with 1 2 3 = 3 ordered subset",
    ]);
    assert_wrong(&[
        ("2³×3 with 2 3 3", 0, "makes 24, but these rules do not allow powers"),
        ("3(4+4) with 3 4 4 only +-", 0, "makes 24, but these rules do not allow ×"),
        ("6×4 with 4 6 ordered", 0, "makes 24, but the numbers must stay in the order 4 6"),
        ("1+3=4, 4×6=24 with 1 6 3 ordered", 2, "step 2: the numbers must stay in the order 1 6 3"),
        (
            "1+1=2, 24×1=24 with 1 1 4 1 join",
            2,
            "step 2: 24 is neither a card nor an earlier result",
        ),
        ("04×6 with 0 4 6 join", 0, "makes 24, but leaves out the 0"),
        ("2.4×10 with 2 4 10 point", 0, "makes 24, but the hand has no 2.4"),
        (".4×60 with 4 60 point whole", 0, "makes 24, but the hand has no .4"),
        ("√2×√288", 0, "a square root does not come out exactly"),
        (
            "24!/23! with 24 23 factorial",
            0,
            "makes 24, but a value on the way is past the limit of 10^15",
        ),
        ("9^9^9", 0, "a value on the way is past the limit of 10^15"),
    ]);
}

#[test]
fn countdown_scores_a_sound_near_miss() {
    for (answer, reason) in [
        ("100×9=900, 900+50=950", "this makes 950, not 953 (3 away: 7 points)"),
        ("100×9+50-7", "this makes 943, not 953 (10 away: 5 points)"),
        ("100×9", "this makes 900, not 953 (53 away: no points)"),
        ("100×9+50+3", "this makes 953 (10 points)"),
        ("100×9+50 = 953", "this makes 950, not 953"),
        ("100×9+51", "this makes 951, not 953, and the hand has no 51"),
    ] {
        let verdict = cards::check(&format!("{answer} with 100 50 9 7 3 1 953 countdown")).unwrap();
        assert_eq!(verdict.to_string(), reason);
        assert_eq!(verdict.is_correct(), reason.ends_with("(10 points)"));
    }
}

#[test]
fn what_cannot_be_read_for_certain_is_refused() {
    assert_refuses(
        "check",
        &[
            ("50×25=1,250+3=1253", "\"1,250\" could be one number"),
            ("2×500=1,000", "\"1,000\" could be one number"),
            ("1,200-1176", "\"1,200\" could be one number"),
            ("7, 3+5=8, 8×3=24", "\"7\" stands alone"),
            ("4×6 = 24 25", "\"25\" stands alone"),
            ("3+=8", "a number is missing before \"=\""),
            ("-3^2+33", "\"-3^\" is ambiguous"),
            ("4×:6", "\":\" does not belong"),
            ("4×6 Krypto", "\"Krypto\" does not belong"),
            ("Make 36: 4×6", "\"Make\" does not belong"),
            ("whole: 8/(3-8/3)", "\"whole\" does not belong"),
            ("3 3 8 8 wohle: 8/(3-8/3)", "did you mean \"whole\""),
            ("4×6 (about) = 24", "\"about\" does not belong"),
            ("2**3**3", "a number is missing before \"*\""),
            ("2<sup>3</sup>×3", "\"<\" does not belong"),
            ("21+3!!", "ambiguous"),
            ("no solution", "without the cards"),
            ("4×6 so clever", "\"clever\" does not belong"),
            ("Amy three three eight eight: 5×5-1", "\"Amy\" does not belong"),
            ("1 1 1 1: no solution or no solution", "\"no solution\" does not belong"),
            ("3除72=24", "\"除\" does not belong"),
            (&"1+1=2, ".repeat(34), "at most 100 numbers"),
            (&format!("{}1", "√".repeat(40)), "32 deep"),
        ],
    );
}

#[test]
fn an_answer_is_held_to_the_game_on_screen() {
    let is_correct = |text, game, hand| cards::check_in(text, &game, hand).unwrap().is_correct();
    let to_36 = Game { target: Some(36.into()), ..Game::default() };
    assert!(!is_correct("4×6", to_36, None) && !is_correct("4×6=24", to_36, None));
    assert!(is_correct("4×9", to_36, None) && is_correct("4×6 with 4 6 = 24", to_36, None));
    assert!(!is_correct("2×5", Game::standard(GameKind::FirstSums), None));
    assert!(is_correct("K+Q+4", Game { faces: Faces::Ten, ..Game::default() }, None));
    let on_table = puzzle("4 6 1");
    assert!(
        !is_correct("4×6", to_36, Some(&on_table)) && is_correct("4×6×1", to_36, Some(&on_table))
    );
}

#[test]
fn wrapping_comes_off() {
    assert_correct(&[
        "Steps:\n10 - 4 = 6 (left: 5 6 6)\n5 * 6 = 30 (left: 6 30)\n30 - 6 = 24 (left: 24) with 4 5 6 10",
        "1) 9-5=4 2) 4×6=24 with 9 5 6",
        "（1）9-5=4（2）4×6=24 with 9 5 6",
        "1、9-5=4\n2、4×6=24 with 9 5 6",
        "1.9-5=4 2.4×6=24 with 9 5 6",
        "1: 9-5=4 2: 4×6=24 with 9 5 6",
        "第一步9-5=4，第二步：4×6=24（用掉了6） with 9 5 6",
        "Step 1. 9-5=4 Step 2 - 4×6=24 with 9 5 6",
        "- 9-5=4\n- 4×6=24 with 9 5 6",
        "### Solution\n* **Step 1:** `9-5=4`\n* **Step 2:** *4*6=24* with 9 5 6",
        "```text\n(9-5)*6\n``` with 9 5 6",
        "So, the final answer is: (9-5)×6 = \\boxed{24} ✅ with 9 5 6",
        "\\begin{aligned} (9-5) \\times 6 &= 4 \\times 6 \\\\ &= 24 \\end{aligned} with 9 5 6",
        "\\dfrac{8}{3-\\frac83} = 24 with 3 3 8 8",
        "<ol><li>9-5=<b>4</b></li><li>4*6=24</li></ol> with 9 5 6",
        "{\"answer\": \"(9-5)*6\"} with 9 5 6",
        "[9-5=4] [4×6=24] with 9 5 6",
        "9-5=4√\n4×6=24 √ with 9 5 6",
        "9-5=4 (start with 9), 4×6=24 with 9 5 6",
        "3. 3 3 8 8: 8:(3-8:3)",
        "① 3388：8÷(3-8÷3)",
        "2、3388：8÷(3-8÷3)",
        "Q4: Amy: 3 3 8 8: 8/(3-8/3)",
        "1、3、4、6：6÷(1-3÷4)",
    ]);
}

#[test]
fn of_two_readings_the_right_one_is_meant() {
    assert_correct(&[
        "(1)(2+4)(4) with 1 2 4 4",
        "(1)(1+3)×(2+4) with 1 2 3 4",
        "(1) (2+4)×4 with 2 4 4",
        "9-5=4! 4×6=24!!! with 9 5 6",
        "24=4×6! with 4 6",
        "9-5=4! with 9 5 = 24 factorial",
        "1/2×8×6 with 1/2 8 6",
        "3+5=8 -2=6 with 3 5 2 = 6",
        "3-2=1 (4+4)×3=24 with 3 2 4 4 3",
        "4×6=24×1=24×1=24 with 4 6 1",
        "1÷5=1/5, 5-1/5=4 4/5, 4\\frac{4}{5}×5=24 with 1 5 5 5",
        "9 3 8: 9:3×8",
        "8 3 : 11: 8+3",
        "1200:50=24",
    ]);
    assert_wrong(&[
        ("4×5=24！ with 4 5", 0, "this makes 20, not 24"),
        ("(1) (2+4)×4 with 1 2 4 4", 0, "makes 24, but leaves out the 1"),
        ("20+4!", 0, "this makes 44, not 24"),
        ("12/1/2 with 12 1/2", 0, "this makes 6, not 24, and the hand has no 1"),
        ("1.5×6=30", 0, "this makes 9, not 30"),
        ("3388: 5+5", 0, "this makes 10, not 24, and the hand has no 5"),
        ("9 3 8: 9:3=3, 3×8=25", 2, "step 2: 3 × 8 is 24, not 25"),
        ("(1) 9-5=4 (2) 4×6=25 with 9 5 6", 2, "step 2: 4 × 6 is 24, not 25"),
    ]);
}

#[test]
fn only_a_false_equals_sign_gets_the_note() {
    let note = |text| cards::check(text).unwrap().note();
    assert_eq!((note("4*6=24=24*1"), note("4*6=24*1=24 with 4 6 1")), (None, None));
    assert!(note("4*3=12*2=24").is_some());
}

#[test]
fn steps_may_close_with_the_whole_expression() {
    assert_correct(&[
        "9-5=4, 4×6=24, (9-5)×6=24",
        "4+6=10, 4×6=24 with 4 6",
        "9-5=4, (9-5)×6=4×6=24 with 9 5 6",
        "Solution 1: (1+3)×(2+4) Solution 2: 1×2×3×4 with 1 2 3 4",
        "100+3=103, 103×9=927, (100+3)×9=927 with 100 3 9 2 = 927 countdown",
    ]);
    assert_wrong(&[
        ("9-5=4, 2×3=6, 4×6=24, (9-5)×6=24 with 2 3 5 9", 4, "step 4: the hand has no 6"),
        ("9-5=3, 3×6=24, (9-5)×6=24 with 9 5 6", 1, "step 1: 9 − 5 is 4, not 3"),
        ("9-5=4, 4×6=24, 9-5×6=24 with 9 5 6", 3, "step 3: 9 − 5 × 6 is -21, not 24"),
        ("4+6=10, 4×6=24 with 4 6 1", 2, "step 2: the 4 was already used in step 1"),
    ]);
}

#[test]
fn no_solution_is_judged_by_the_solver() {
    assert_correct(&[
        "1 1 1 1: No solution.",
        "1111：答：此题无解！",
        "It's impossible with 1 1 1 1",
        "3 3 8 8 whole: (no solution)",
        "1 2 3 = 10 only +-: can't be done",
        "1 1 2 2 3 3 = 999 countdown: 算不出来",
    ]);
    assert_wrong(&[("1 1 1 1 factorial: impossible", 0, "there is a way to make 24")]);
    assert_refuses(
        "check",
        &[
            ("3 5 7 11 13 17 19 23 = 99991/99989 powers: no solution", "cannot tell"),
            ("1 1 1 1: no solution but 4×6", "\"no solution\" does not belong"),
        ],
    );
}

#[test]
fn eight_equal_cards_in_order_are_marked_or_refused() {
    let steps = ["√1=1, ".repeat(8), "1*1=1, ".repeat(2), "√1=1, ".repeat(38)].concat();
    let hand = "with 1 1 1 1 1 1 1 1 = 1 ordered join subset roots";
    assert_correct(&[&format!("{steps} {hand}")]);
    assert_wrong(&[(&format!("{steps} √1=2 {hand}"), 49, "step 49: √1 is 1, not 2")]);
    assert_refuses("check", &[(&format!("{steps} √4=2 {hand}"), "too many ways")]);
    assert_correct(&["1+1=2, 1×1=1, 1×2=2 with 1 1 1 1 1 1 1 1 = 2 ordered subset"]);
}

/// Each entry's first line, after `+` if it is right, `-` if it is wrong and `?` if not counted.
fn marks_on(page: &str) -> Vec<String> {
    let mark = |marking: &Marking| {
        let sign =
            marking.verdict.as_ref().map_or('?', |it| if it.is_correct() { '+' } else { '-' });
        format!("{sign}{}", marking.text.lines().next().unwrap())
    };
    cards::check_page(page, &Game::default()).unwrap().iter().map(mark).collect()
}

#[test]
fn a_page_is_parted_at_each_hand() {
    let page = "\n3 5 3 1: 3+5=8\r\n8×3=24\n\n4×6 with 4 6\n3388：答：8/(3-8/3)\n";
    let answers = ["3 5 3 1: 3+5=8\r\n8×3=24", "4×6 with 4 6", "3388：答：8/(3-8/3)"];
    assert_eq!(cards::answers_on(page), Some(answers.to_vec()));
    let one = "Answer: 3+5=8\n8×3=24 with 3 5 3";
    assert_eq!(cards::answers_on(one), Some(vec![one]));
    assert_eq!(cards::answers_on("3+5=8\n8×3=24"), None);
}

#[test]
fn a_line_that_is_no_answer_is_not_counted() {
    let page = "Name: Amy\n12-29\n1. 3 5 3: 3+5=8\n???\n8×3=24\n看不清\n② 4 6: 4×6\n= 25\n\
        3 3 8 8 8/(3-8/3)\n1 1 1 1：无解\n3 3 8 8:";
    let marks = [
        "?Name: Amy",
        "?12-29",
        "+1. 3 5 3: 3+5=8",
        "????",
        "?看不清",
        "-② 4 6: 4×6",
        "+3 3 8 8 8/(3-8/3)",
        "+1 1 1 1：无解",
        "?3 3 8 8:",
    ];
    assert_eq!(marks_on(page), marks);
    assert_eq!(marks_on("9-5=3\n(9-5)×6 with 9 5 6"), ["-9-5=3"]);
    assert_eq!(marks_on("9 5 6:\n9-5=4\n4×6=24\nAnswer: (9-5)×6=24"), ["+9 5 6:"]);
}
