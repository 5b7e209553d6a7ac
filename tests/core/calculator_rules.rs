//! The rules one case at a time: start, buttons, presses, and what the display then shows.

use std::mem::discriminant;

use reckon::{
    Extent, TextError,
    app::words::showcase,
    calculator::{
        self, Attempt, Button, Digits, Doubt, Goal, Level, LevelFault, Portal, Turn, safe_turn,
    },
};

use crate::support::{level, rows_of};

const REFUSED: Option<i32> = None;

fn assert_all(cases: &[(i32, &str, &str, Option<i32>)]) {
    for (start, buttons, steps, expected) in cases {
        let level = level(&format!("start {start} goal 987654 buttons {buttons}"));
        let shown = Attempt::replay(&level, steps).map(|attempt| attempt.state().shown());
        assert_eq!(shown, *expected, "{steps} on {start} with {buttons}");
    }
}

/// For a level whose one button is the one pressed.
fn assert_presses(cases: &[(i32, &str, Option<i32>)]) {
    for (start, step, expected) in cases {
        assert_all(&[(*start, step.split('@').next().unwrap(), step, *expected)]);
    }
}

#[test]
fn the_display_has_six_cells_and_a_minus_takes_one() {
    assert_presses(&[
        (999_998, "+1", Some(999_999)),
        (999_999, "+1", REFUSED),
        (-99_998, "-1", Some(-99_999)),
        (-99_999, "-1", REFUSED),
        (100_000, "+/-", REFUSED),
        (65_536, "^2", REFUSED),
        (999_999, "^9", REFUSED),
        (999_999, "999999", REFUSED),
    ]);
}

#[test]
fn arithmetic() {
    assert_presses(&[
        (39, "x-3", Some(-117)),
        (-12, "/4", Some(-3)),
        (12, "/-4", Some(-3)),
        (7, "/2", REFUSED),
        (-3, "^2", Some(9)),
        (-3, "^3", Some(-27)),
        (0, "+/-", Some(0)),
        (-5, "+/-", Some(5)),
    ]);
}

#[test]
fn game_1_digit_buttons_keep_the_sign_and_drop_leading_zeros() {
    assert_presses(&[
        (7, "<<", Some(0)),
        (-46, "<<", Some(-4)),
        (-4, "<<", Some(0)),
        (0, "12", Some(12)),
        (-2, "4", Some(-24)),
        (5, "00", Some(500)),
        (120, "reverse", Some(21)),
        (-34, "reverse", Some(-43)),
        (-123, "sum", Some(-6)),
        (99, "sum", Some(18)),
        (1234, "<shift", Some(2341)),
        (1234, "shift>", Some(4123)),
        (120, "shift>", Some(12)),
        (-123, "shift>", Some(-312)),
        (-120, "<shift", Some(-201)),
        (10, "mirror", Some(1001)),
        (-12, "mirror", Some(-1221)),
        (125, "mirror", Some(125_521)),
        (1000, "mirror", REFUSED),
        (105, "inv10", Some(905)),
        (-30, "inv10", Some(-70)),
    ]);
}

#[test]
fn conversion_works_on_text_in_one_pass() {
    assert_presses(&[
        (111, "1=>2", Some(222)),
        (1025, "25=>525", Some(10_525)),
        (3311, "31=>00", Some(3001)),
        (333, "33=>12", Some(123)),
        (-15, "1=>2", Some(-25)),
        (0, "0=>3", Some(3)),
        (5, "05=>1", Some(5)),
        (105, "05=>1", Some(11)),
        (111_112, "1=>000000", Some(2)),
        (1111, "1=>10", REFUSED),
    ]);
}

#[test]
fn growth_changes_the_other_buttons_for_good() {
    assert_all(&[
        (10, "+2 [+]1", "[+]1 [+]1 +4", Some(14)),
        (10, "+2 [+]1", "[+]1 +2", REFUSED),
        (10, "-3 [+]2", "[+]2 -5", Some(5)),
        (12, "x2 /2 [+]1", "[+]1 x3 /3 /3", Some(4)),
        (1, "9 [+]1", "[+]1 10", Some(110)),
        (1, "insert3 digit+2 [+]2", "[+]2 insert5@1 digit+4@0", Some(55)),
        (1, "insert9 [+]1", "[+]1 insert10@0", REFUSED),
        (132, "cut1 [+]2", "[+]2 cut3", Some(12)),
        (56, "56=>10 +1 [+]2", "[+]2 56=>10", Some(10)),
        (2, "x-2 ^2 [+]1", "[+]1 x-3 ^2", Some(36)),
    ]);
}

#[test]
fn store() {
    assert_all(&[
        (12, "store", "hold store store", Some(121_212)),
        (1, "store", "hold store hold store", Some(1111)),
        (2, "store +/-", "hold +/- store", Some(-22)),
        (12, "store", "store", REFUSED),
        (-1, "store", "hold", REFUSED),
    ]);
    let moves_used = |text| Attempt::replay(&level(text), "hold store").unwrap().route().moves();
    assert_eq!(moves_used("start 1 goal 11 buttons store"), 2);
    assert_eq!(moves_used("start 1 goal 11 buttons store freehold"), 1);
}

#[test]
fn portals() {
    assert_all(&[
        (99, "1 portal 2 0", "1", Some(1)),
        (3011, "0 portal 3 0", "0", Some(113)),
        (1999, "9 portal 3 0", "9", Some(10)),
        (94, "6 portal 2 1", "6", Some(46)),
        (62, "inv10 portal 1 0", "inv10", Some(3)),
        (62, "7=>8 portal 1 0", "7=>8", Some(8)),
        (999, "9999 portal 3 0", "9999", REFUSED),
        (0, "-9 portal 2 0", "-9", Some(-9)),
        (0, "-10 portal 2 0", "-10", REFUSED),
    ]);
    let level = level("level 180");
    let row = Attempt::replay(&level, "1").unwrap().route().steps()[0];
    assert_eq!((row.made, row.portal_stages(&level)), (991, vec![100, 1]));
}

#[test]
fn game_2_buttons() {
    assert_presses(&[
        (303, "sort>", Some(33)),
        (303, "sort<", Some(330)),
        (210_210, "cut1", Some(2020)),
        (11, "cut1", Some(0)),
        (-208, "delete@1", Some(-28)),
        (7, "delete@0", REFUSED),
        (4, "insert2@1", Some(24)),
        (0, "insert2@0", Some(2)),
        (0, "insert2@1", REFUSED),
        (101, "replace5@2", Some(501)),
        (25, "digit+5@0", Some(20)),
        (650, "digit-2@0", Some(658)),
        (-62, "digit+2@0", Some(-64)),
        (150, "round@2", Some(200)),
        (525, "round@1", Some(530)),
        (9812, "round@3", Some(10_000)),
        (-25, "round@1", REFUSED),
        (-26, "round@1", Some(-30)),
        (123, "shift@2", Some(312)),
        (10_203, "shift@2", REFUSED),
    ]);
    assert_eq!(safe_turn(1234, 1), Some(Turn::Left(1)));
    assert_eq!(safe_turn(1234, 3), Some(Turn::Right(1)));
    assert_eq!(safe_turn(1034, 2), Some(Turn::Right(2)));
}

#[test]
fn a_lock_lasts_one_press() {
    assert_all(&[
        (15, "lock +12", "lock@0 +12", Some(25)),
        (15, "lock +12", "lock@0 +12 +12", Some(37)),
        (125, "lock sum", "lock@2 sum", Some(108)),
        (15, "lock", "lock@0 lock@1", REFUSED),
        (-15, "lock", "lock@0", REFUSED),
        (15, "lock -20", "lock@0 -20", REFUSED),
        (15, "lock store", "lock@0 hold", REFUSED),
    ]);
}

#[test]
fn abc_only_finishes_a_word() {
    let math = level("start 5173 goal MATH buttons abc +1");
    assert!(Attempt::replay(&math, "abc").unwrap().solves(&math.goals()[0]));
    assert!(!Attempt::replay(&math, "").unwrap().solves(&math.goals()[0]));
    assert_eq!(Attempt::replay(&math, "+1 abc"), None);
}

#[test]
fn a_disputed_rule_is_flagged_only_where_it_is_used() {
    let doubt = |text: &str, steps| {
        Attempt::replay(&level(text), steps).unwrap().route().steps().last().unwrap().doubt
    };
    assert_eq!(doubt("start -46 goal 1 buttons <<", "<<"), Some(Doubt::BackspaceOnNegative));
    assert_eq!(doubt("start 46 goal 1 buttons <<", "<<"), None);
    assert_eq!(doubt("start 303 goal 1 buttons sort<", "sort<"), Some(Doubt::SortWithZeros));
    let growing = "start 2 goal 1 buttons store x-2 [+]1";
    assert_eq!(doubt(growing, "[+]1 x-3"), Some(Doubt::AfterGrowth));
    assert_eq!(doubt(growing, "hold [+]1 store"), Some(Doubt::AfterGrowth));
    assert_eq!(doubt(growing, "[+]1 hold store"), None);
    assert_eq!(
        doubt("start 2 goal 1 buttons store [+]1", "hold [+]1 store"),
        Some(Doubt::AfterGrowth)
    );
}

#[test]
#[ignore = "needs other people's data: set PUBLISHED to a table of level, goal and steps"]
fn published_solutions_replay() {
    let rows = rows_of(&std::env::var("PUBLISHED").unwrap());
    assert!(!rows.is_empty(), "the table is empty");
    for row in &rows {
        let level = level(&format!("level {}", row[0]));
        let attempt = Attempt::replay(&level, &row[2]).unwrap_or_else(|| panic!("{row:?}"));
        assert!(attempt.solves(&row[1].parse().unwrap()), "{row:?}");
    }
    println!("{} sequences replay", rows.len());
}

/// One button of each kind after another. A new kind does not compile until it has its place here.
fn next_kind(button: &Button) -> Option<Button> {
    use Button::*;
    let one = Digits::of(1);
    Some(match button {
        Add(_) => Subtract(3),
        Subtract(_) => Multiply { by: 3, negative: false },
        Multiply { .. } => Divide { by: 3, negative: false },
        Divide { .. } => Power(2),
        Power(_) => Negate,
        Negate => Backspace,
        Backspace => Append(one),
        Append(_) => Convert(one, one),
        Convert(..) => Reverse,
        Reverse => Sum,
        Sum => ShiftLeft,
        ShiftLeft => ShiftRight,
        ShiftRight => Mirror,
        Mirror => Inv10,
        Inv10 => Grow(1),
        Grow(_) => Store,
        Store => SortAscending,
        SortAscending => SortDescending,
        SortDescending => Cut(one),
        Cut(_) => Delete,
        Delete => Insert(1),
        Insert(_) => Replace(1),
        Replace(_) => DigitAdd(1),
        DigitAdd(_) => DigitSubtract(1),
        DigitSubtract(_) => Round,
        Round => Shift,
        Shift => Lock,
        Lock => Abc,
        Abc => return None,
    })
}

#[test]
fn every_kind_of_button_reads_back_and_has_an_example_in_the_manual() {
    let examples = showcase::examples();
    let manual = include_str!("../../docs/calculator.md");
    for button in std::iter::successors(Some(Button::Add(3)), next_kind) {
        assert_eq!(button.to_string().parse(), Ok(button));
        let example = examples.iter().find(|it| discriminant(&it.button) == discriminant(&button));
        let example = example.unwrap_or_else(|| panic!("{button} has no example"));
        let row = format!("| `{}` | {} |", example.button, example.effect());
        assert!(manual.contains(&row), "the manual lacks {row}");
    }
}

#[test]
fn a_level_built_without_text_keeps_the_same_limits() -> Result<(), TextError> {
    let buttons = [Button::Append(Digits::of(1)), Button::Subtract(1)];
    let built = Level::new(99, [Goal::new(10)?], buttons)?.with_move_limit(3)?;
    assert_eq!(built.clone().with_portal(Portal::new(2, 0)?), level("level 180"));

    let with_button = |button| Level::new(0, [Goal::word("pi")?], [button]);
    let refusals = [
        (with_button(Button::Divide { by: 0, negative: false }), LevelFault::DividesByZero),
        (with_button(Button::Add(u32::MAX)), LevelFault::OperandTooWide),
        (with_button(Button::Cut(Digits::of(1).padded(200))), LevelFault::OperandTooWide),
        (with_button(Button::Replace(10)), LevelFault::OneDigitOnly),
        (with_button(Button::Power(10)), LevelFault::PowerTooLarge),
        (Level::new(-100_000, [Goal::new(1)?], buttons), LevelFault::StartTooWide),
        (Level::new(0, [], buttons), LevelFault::GoalMissing),
        (built.with_move_limit(21), LevelFault::BadMoves),
    ];
    for (refused, fault) in refusals {
        assert_eq!(refused.unwrap_err().fault(), Some(fault));
    }
    assert!(Goal::new(1_000_000).is_err() && Goal::word("moves").is_err());
    Ok(())
}

#[test]
fn a_route_crosses_to_the_page_even_with_a_button_grown_past_any_text() {
    use reckon::app::protocol::{decode, encode};
    let level = level("start 999999 goal -6 moves 2 buttons -999999 [+]6");
    let route = calculator::solve(&level, Extent::All).goals().next().unwrap().routes().next();
    assert_eq!(route.as_ref().unwrap().to_string(), "[+]6 -1000005");
    assert_eq!(decode(&encode(&route)), Some(route));
}
