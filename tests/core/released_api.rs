//! Uses every item that version 1.0 documented, as a program written against it would.

use std::{collections::HashSet, error::Error, fmt::Debug};

use reckon::{
    Extent, Status, TextError,
    calculator::{self, Goal, GoalResult, Level, Press},
    cards::{self, Expr, Number, Puzzle, Verdict},
};
use serde::{Serialize, de::DeserializeOwned};

fn assert_json<T: Serialize + DeserializeOwned + Clone + Debug + Eq>(value: &T, json: &str) {
    assert_eq!(serde_json::to_string(value).unwrap(), json);
    assert_eq!(serde_json::from_str::<T>(json).unwrap(), value.clone());
}

#[test]
fn cards_are_solved() -> Result<(), TextError> {
    let puzzle: Puzzle = "3 3 8 8".parse()?;
    assert_eq!(puzzle.to_string(), "3 3 8 8 = 24");
    assert_json(&puzzle, r#""3 3 8 8 = 24""#);

    let numbers: &[Number] = puzzle.numbers();
    let target: Number = puzzle.target();
    assert_eq!((target.numerator(), target.denominator()), (24i128, 1i128));
    assert!(numbers[0] < target && target == Number::from(24) && target.to_string() == "24");
    assert_eq!(numbers.iter().copied().collect::<HashSet<_>>().len(), 2);
    assert_json(&target, r#""24""#);

    let mut search: cards::Search = cards::solve(&puzzle, Extent::All);
    assert_eq!((search.status(), search.count(), search.is_complete()), (Status::Solved, 1, true));
    let solutions: Vec<Expr> = search.solutions(10);
    assert_eq!(solutions[0].to_string(), "8/(3-8/3)");
    assert_json(&solutions[0], r#""8/(3-8/3)""#);

    let nearest: Option<(Number, Expr)> = cards::nearest(&"2 3 = 7 whole".parse()?);
    assert_eq!(nearest.map(|(value, _)| value), Some(6.into()));
    Ok(())
}

#[test]
fn answers_are_checked() -> Result<(), TextError> {
    let verdict: Verdict = cards::check("4*5")?;
    let value: Option<Number> = verdict.value;
    assert_eq!((value, verdict.is_correct()), (Some(20.into()), false));
    assert_eq!(verdict.to_string(), "this makes 20, not 24");
    assert_eq!(verdict.clone(), verdict);
    Ok(())
}

#[test]
fn levels_are_solved() -> Result<(), TextError> {
    let text = "start 0 goal 8 moves 3 buttons +2 +3";
    let level: Level = text.parse()?;
    assert_eq!(level.to_string(), text);
    assert_json(&level, &format!("{text:?}"));
    let goals: &[Goal] = level.goals();
    assert_eq!((goals[0].to_string(), level.move_limit()), ("8".to_owned(), Some(3u8)));

    let search: calculator::Search = calculator::solve(&level, Extent::All);
    let result: GoalResult = search.goals().next().unwrap();
    assert_eq!((search.status(), result.status()), (Status::Solved, Status::Solved));
    assert_eq!(result.goal(), &goals[0].clone());
    assert_eq!((result.shortest(), result.count(), result.is_complete()), (Some(3u8), 3u64, true));
    let routes: Vec<Vec<Press>> = result.solutions(1);
    let press: Press = routes[0][0];
    assert!(press == routes[0][0] && ["+2", "+3"].contains(&&*press.to_string()));
    Ok(())
}

#[test]
fn errors_name_their_piece() {
    let error: TextError = "3 3 8 z".parse::<Puzzle>().unwrap_err();
    let piece: &String = &error.piece;
    let position: Option<usize> = error.position;
    assert_eq!((piece.as_str(), position), ("z", Some(6)));
    assert_eq!(error.clone(), error);
    let boxed: Box<dyn Error + Send + Sync> = error.into();
    assert!(boxed.to_string().contains('z'));
}

#[test]
fn statuses_and_extents_have_no_new_variant() {
    for status in [Status::Solved, Status::Impossible, Status::GaveUp] {
        let json = match status {
            Status::Solved => r#""solved""#,
            Status::Impossible => r#""impossible""#,
            Status::GaveUp => r#""gave_up""#,
        };
        assert_json(&status, json);
    }
    for extent in [Extent::First, Extent::All] {
        let json = match extent {
            Extent::First => r#""First""#,
            Extent::All => r#""All""#,
        };
        assert_json(&extent, json);
    }
}
