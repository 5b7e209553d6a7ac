//! The games' own levels: finding them, naming them, and recognising one that was entered wrongly.

use reckon::{
    Extent, Status,
    app::words::Language::English,
    calculator::{
        self, Button, Change, Digits, Goal, Level, LevelFault,
        known::{self, Known, LevelName},
    },
};

use crate::support::{level, level_report};

fn name(text: &str) -> LevelName {
    text.parse().unwrap()
}

#[test]
fn levels_are_found_by_number_or_by_goal_and_start() {
    let names = |found: Vec<&Known>| found.iter().map(|it| it.name.to_string()).collect::<Vec<_>>();
    let by_goal =
        |goal: &str, start| names(known::with_goal_and_start(goal.parse().ok().as_ref(), start));
    assert_eq!(names(known::numbered(142)), ["1-142", "2-142", "1-142/2018"]);
    assert_eq!(by_goal("10", Some(99)), ["1-180"]);
    assert_eq!(by_goal("legs", None), ["2-200"]);
}

#[test]
fn next_and_previous_keep_to_the_edition() {
    let neighbours = [
        ("1-142/2018", "1-143/2018"),
        ("1-155/2018", "1-156/2018"),
        ("1-161/2018", "1-162/2018"),
        ("1-26/2017a", "1-27/2017a"),
        ("1-4/2017a", "1-8/2017a"),
        ("1-199", "2-1"),
    ];
    for (earlier, later) in neighbours {
        assert_eq!(name(earlier).next(), Some(name(later)));
        assert_eq!(name(later).previous(), Some(name(earlier)));
    }
    assert_eq!(name("1-197/2017b").next(), Some(name("2-1")));
    assert_eq!(
        [name("2-200").next(), name("1-130/2017a").next(), name("1-1").previous()],
        [None; 3]
    );
    assert_eq!(level("level 1-27/2017a"), level("level 26"));
    assert_eq!(level("level 1-140/2017b"), level("level 1-142/2018"));
}

#[test]
fn every_known_level_is_itself_in_any_order() {
    for known in known::all() {
        assert_eq!(level(&known.level.to_string()), known.level);
        let mut entered = Entered::from(&known.level);
        entered.buttons.reverse();
        entered.goals.reverse();
        let entered = entered.level().unwrap();
        assert_eq!(known::identify(&known.level), Some(known));
        // The second level of each game is the other's, in reverse.
        let found = known::identify(&entered).unwrap();
        assert!(found == known || (found.name.number, known.name.number) == (2, 2));
        assert_eq!(calculator::near_matches(&entered), []);
    }
}

#[test]
fn levels_are_read_as_people_paste_them() {
    let labelled = "start 0 goal 12 moves 3 buttons +4 reverse <<";
    for (typed, meant) in [
        ("第131关", "level 131"),
        ("关卡131", "level 131"),
        ("第 2-184 关。", "level 2-184"),
        ("第180关目标10", "level 180"),
        ("起始0目标8步数3按钮+2、+3", "start 0 goal 8 moves 3 buttons +2 +3"),
        ("初始值：-5 目标：8 按键：×2", "start -5 goal 8 buttons x2"),
        ("initial value: 0; target: 12; move: 3; keys: +4, rev, backspace", labelled),
        ("Target = 12\nInitial=0\nMoves=3\nKeys = +4 Rev <<", labelled),
        (
            "Moves: 2 Goal: 9 Initial number: 1 Operations: +2 x**2 inv",
            "start 1 goal 9 moves 2 buttons +2 ^2 inv10",
        ),
        (
            "start 1 goal 9 buttons x**4 inv 10 portals: 2, 0",
            "start 1 goal 9 buttons ^4 inv10 portal 2 0",
        ),
        (
            "target: keys target start 4 moves 3 keys: abc",
            "start 4 goal KEYS TARGET moves 3 buttons abc",
        ),
        ("level 180 goal 10 moves 3 start 99 buttons -1 1 portal 2 0", "level 180"),
        ("level 2-200 goal head", "level 2-200"),
    ] {
        assert_eq!(level(typed), level(meant), "{typed}");
    }
    for (typed, fault, piece) in [
        ("level 180 buttons +1 -1", LevelFault::DiffersFromLevel, "+1 -1"),
        ("level 180 goal", LevelFault::GoalMissing, ""),
        ("level 1-5/2017a", LevelFault::NoSuchEdition, "1-5/2017a"),
        ("target 5 start 0 buttons +1", LevelFault::KeywordExpected { closest: None }, "target"),
    ] {
        let error = typed.parse::<Level>().unwrap_err();
        assert_eq!((error.fault(), error.piece.as_str()), (Some(fault), piece), "{typed}");
    }
}

fn likeness(text: &str) -> Option<String> {
    let near = calculator::near_matches(&level(text)).into_iter().next()?;
    Some(English.looks_like(near.name, &near.differences, &|button| button.to_string()))
}

#[test]
fn a_near_match_says_what_differs() {
    for (typed, said) in [
        ("start 100 goal 101 moves 3 buttons +1 +9 reverse", "55, where 1 appends"),
        (
            "start 99 goal 10 buttons -1 1",
            "180, where you have 3 moves and a portal leads from the hundreds to the units",
        ),
        ("start 0 goal 85 moves 4 buttons +6 5 -7", "36, where the goal is -85, not 85"),
        (
            "start 10 goal 12 moves 4 buttons /2 x5 delete",
            "59 of game 2, where you must also make 100, 15",
        ),
        (
            "start 1657 goal LEGS HEAD ARMS CORE moves 7 buttons abc +2 +3 +5 +1",
            "200 of game 2, where each of +2, +3, +5, +1 changes only one digit",
        ),
    ] {
        assert_eq!(likeness(typed), Some(format!("This looks like level {said}")));
    }
    assert_eq!(likeness("start 0 goal 21 buttons +1"), None);
    assert_eq!(likeness("start 17 goal 4321 moves 5 buttons +3 x7 mirror"), None);
}

#[test]
fn every_repair_solves_the_level_and_the_likeliest_is_first() {
    let changes = |text: &str| -> Vec<String> {
        let report = level_report(text, "");
        assert_eq!(report.status, Status::Impossible, "{text}");
        assert_eq!(report.repairs, calculator::repairs(&level(text)));
        for repair in &report.repairs {
            let status = calculator::solve(&repair.level, Extent::First).status();
            assert_eq!(status, Status::Solved, "{text}");
        }
        let say = |change: &Change| English.repair(change, &|button| button.to_string());
        report.repairs.iter().map(|repair| say(&repair.change)).collect()
    };
    assert_eq!(changes("start 7 goal 13 moves 2 buttons +2"), ["Allow 3 moves"]);
    assert_eq!(changes("start 7 goal 9 moves 2 buttons 1"), ["Read 1 as +1"]);
    assert_eq!(changes("start 700 goal 920 moves 2 buttons +2")[0], "Read +2 as digit+2");
    assert_eq!(
        changes("start 7 goal 777 moves 2 buttons store")[0],
        "Let holding Store cost no move"
    );
    assert_eq!(changes("start 62 goal PI moves 2 buttons +1"), ["Add the ABC button"]);
    assert!(changes("start 7 goal 123456 moves 2 buttons sum").is_empty());
    assert_eq!(
        changes("start 0 goal 56 moves 3 buttons +5 +1")[..3],
        ["Use level 1-21, where 1 appends", "Read +1 as 1", "Read +5 as 5"]
    );
    assert_eq!(
        changes(
            "start 1657 goal LEGS HEAD ARMS CORE moves 7 buttons abc +2 digit+3 digit+5 digit+1"
        )[0],
        "Use level 2-200, where +2 changes only one digit"
    );
}

/// A level's parts, to be spoiled one at a time.
#[derive(Clone)]
struct Entered {
    start: i32,
    goals: Vec<Goal>,
    moves: u8,
    buttons: Vec<Button>,
    portal: Option<calculator::Portal>,
    holds_are_free: bool,
}

impl Entered {
    fn from(level: &Level) -> Self {
        Entered {
            start: level.start(),
            goals: level.goals().to_vec(),
            moves: level.move_limit().unwrap(),
            buttons: level.buttons().to_vec(),
            portal: level.portal(),
            holds_are_free: level.holds_are_free(),
        }
    }

    fn level(self) -> Option<Level> {
        let level = Level::new(self.start, self.goals, self.buttons).ok()?;
        let mut level = level.with_move_limit(self.moves).ok()?;
        if let Some(portal) = self.portal {
            level = level.with_portal(portal);
        }
        Some(if self.holds_are_free { level.with_free_hold() } else { level })
    }
}

/// Every slip that the level allows, each with its kind.
fn slips(level: &Level) -> Vec<(&'static str, Level)> {
    use Button::*;
    let mut slips = Vec::new();
    let mut slip = |kind, spoil: &dyn Fn(&mut Entered)| {
        let mut entered = Entered::from(level);
        spoil(&mut entered);
        slips.extend(entered.level().filter(|it| it != level).map(|it| (kind, it)));
    };
    for (at, button) in level.buttons().iter().enumerate() {
        let misread = match *button {
            Append(digits) => vec![("append as plus", Add(digits.value()))],
            Add(n) => vec![("plus as append", Append(Digits::of(n)))],
            DigitAdd(n) => vec![("a digit button as arithmetic", Add(n))],
            DigitSubtract(n) => vec![("a digit button as arithmetic", Subtract(n))],
            Subtract(n) => vec![("a lost minus", Add(n)), ("a lost minus", Append(Digits::of(n)))],
            Multiply { by, .. } => vec![("a lost minus", Multiply { by, negative: false })],
            _ => vec![],
        };
        for (kind, typed) in misread {
            slip(kind, &|entered| entered.buttons[at] = typed);
        }
        slip("a missing button", &|entered| _ = entered.buttons.remove(at));
    }
    for (at, goal) in level.goals().iter().enumerate().filter(|(_, goal)| goal.number() < 0) {
        slip("a lost minus", &|entered| entered.goals[at] = Goal::new(-goal.number()).unwrap());
    }
    slip("a lost minus", &|entered| entered.start = entered.start.abs());
    slip("a move too few", &|entered| entered.moves -= 1);
    slip("no portal", &|entered| entered.portal = None);
    slips
}

/// The fewest parts to add, drop or change, with no view on which is likelier.
fn distance(a: &Level, b: &Level) -> usize {
    fn edits<T: PartialEq>(a: &[T], b: &[T]) -> usize {
        let lacking = |a: &[T], b: &[T]| a.iter().filter(|item| !b.contains(item)).count();
        lacking(a, b).max(lacking(b, a))
    }
    let both_store = [a, b].iter().all(|level| level.buttons().contains(&Button::Store));
    usize::from(a.start() != b.start())
        + usize::from(a.move_limit() != b.move_limit())
        + usize::from(a.portal() != b.portal())
        + usize::from(both_store && a.holds_are_free() != b.holds_are_free())
        + edits(a.goals(), b.goals())
        + edits(a.buttons(), b.buttons())
}

/// `--nocapture` shows the shares.
#[test]
fn after_any_slip_the_right_level_is_offered_first_unless_another_is_as_near() {
    let mut outcomes = Vec::new();
    for known in known::all() {
        for (kind, entered) in slips(&known.level) {
            let near = calculator::near_matches(&entered);
            let is_first = near.first().is_some_and(|near| near.name == known.name);
            let is_rival = |other: &Known| other != known && distance(&entered, &other.level) <= 1;
            assert!(is_first || known::all().iter().any(is_rival), "{}: {entered}", known.name);
            outcomes.push((kind, is_first));
        }
    }
    outcomes.sort();
    let kinds: Vec<_> = outcomes.chunk_by(|a, b| a.0 == b.0).collect();
    assert_eq!(kinds.len(), 7);
    for kind in kinds {
        let first = kind.iter().filter(|(_, is_first)| *is_first).count();
        println!("{}: first in {first} of {}", kind[0].0, kind.len());
        assert!(100 * first >= 95 * kind.len());
    }
}
