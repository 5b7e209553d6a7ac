//! The two libraries that run in this process. Parsing comes before the clock starts, and
//! checking after it stops.

use inrust::calc24::{Calc24Algo, Rational, calc24_coll, calc24_first};
use reckon::{
    Extent,
    calculator::{self, Attempt, Level},
    cards::{self, Puzzle},
};

use crate::{Run, inputs::Set, peak_mb, timed};

pub fn parsed<T: std::str::FromStr<Err = reckon::TextError>>(set: Set) -> Vec<T> {
    set.puzzles().iter().map(|text| text.parse().unwrap()).collect()
}

/// Beyond four cards the solvers count differently, so only solvability is compared.
fn card_answer(set: Set, solutions: usize) -> u64 {
    if set == Set::Deck { solutions as u64 } else { u64::from(solutions > 0) }
}

pub fn reckon(set: Set) -> Run {
    let (seconds, answers) = match set {
        Set::Countdown => countdown(),
        Set::Game1 | Set::AllGoals => levels(set),
        _ => hands(set),
    };
    Run { seconds, peak_mb: peak_mb(), answers }
}

fn hands(set: Set) -> (f64, Vec<u64>) {
    let puzzles: Vec<Puzzle> = parsed(set);
    let solve = |puzzle| {
        cards::solve(puzzle, set.extent()).solutions(usize::MAX).iter().map(|s| s.text()).collect()
    };
    let (seconds, lists) = timed(|| puzzles.iter().map(solve).collect::<Vec<Vec<String>>>());
    for (puzzle, solution) in
        puzzles.iter().zip(&lists).flat_map(|(p, list)| list.iter().map(move |s| (p, s)))
    {
        assert!(cards::check(&format!("{solution} with {puzzle}")).unwrap().is_correct());
    }
    (seconds, lists.iter().map(|list| card_answer(set, list.len())).collect())
}

/// The answer is how far from the target the best value lies.
fn countdown() -> (f64, Vec<u64>) {
    let puzzles: Vec<Puzzle> = parsed(Set::Countdown);
    let solve = |puzzle| {
        let exact = cards::solve(puzzle, Extent::First).solutions(1).pop();
        exact.or_else(|| Some(cards::nearest(puzzle)?.1)).unwrap().text()
    };
    let (seconds, answers) = timed(|| puzzles.iter().map(solve).collect::<Vec<_>>());
    let miss = |(puzzle, answer): (&Puzzle, &String)| {
        let value = cards::check(&format!("{answer} with {puzzle}")).unwrap().value.unwrap();
        let tiles =
            puzzle.to_string().replace(&format!("= {}", puzzle.target()), &format!("= {value}"));
        assert!(cards::check(&format!("{answer} with {tiles}")).unwrap().is_correct());
        value.numerator().abs_diff(puzzle.target().numerator()) as u64
    };
    (seconds, puzzles.iter().zip(&answers).map(miss).collect())
}

/// The answer for a goal is its count, or else the length of the one solution.
fn levels(set: Set) -> (f64, Vec<u64>) {
    let levels: Vec<Level> = parsed(set);
    let solve = |level| {
        let search = calculator::solve(level, set.extent());
        search
            .goals()
            .map(|goal| (level, goal.goal().clone(), goal.count(), goal.solutions(1)))
            .collect::<Vec<_>>()
    };
    let (seconds, goals) = timed(|| levels.iter().flat_map(solve).collect::<Vec<_>>());
    let answers = goals.into_iter().map(|(level, goal, count, routes)| {
        let steps: Vec<_> = routes[0].iter().map(ToString::to_string).collect();
        let attempt = Attempt::replay(level, &steps.join(" ")).unwrap();
        assert!(attempt.solves(&goal));
        if set == Set::AllGoals { count } else { attempt.route().moves() as u64 }
    });
    (seconds, answers.collect())
}

pub fn inrust(set: Set) -> Run {
    let numbers = |puzzle: &Puzzle| {
        puzzle.numbers().iter().map(|n| Rational::from(n.numerator() as i32)).collect()
    };
    let hands: Vec<Vec<Rational>> = parsed(set).iter().map(numbers).collect();
    let solve = |hand: &Vec<Rational>| match set {
        Set::EightFirst => Vec::from_iter(
            Some(calc24_first(&24.into(), hand, Calc24Algo::Construct)).filter(|s| !s.is_empty()),
        ),
        _ => calc24_coll(&24.into(), hand, Calc24Algo::DynProg),
    };
    let (seconds, lists) = timed(|| hands.iter().map(solve).collect::<Vec<_>>());
    Run {
        seconds,
        peak_mb: peak_mb(),
        answers: lists.iter().map(|list| card_answer(set, list.len())).collect(),
    }
}
