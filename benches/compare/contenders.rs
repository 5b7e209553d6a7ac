//! The two libraries that run in this process. Parsing comes before the clock starts, and
//! checking after it stops.

use std::io::{self, BufWriter, Write};

use inrust::calc24::{Calc24Algo, Rational, calc24_coll, calc24_first};
use reckon::{
    Extent,
    calculator::{self, Attempt, Level},
    cards::{self, Expr, Puzzle, Targets},
};

use crate::{Run, inputs::Workload, peak_mb, timed};

fn parsed<T: std::str::FromStr<Err = reckon::TextError>>(workload: Workload) -> Vec<T> {
    workload.puzzles().iter().map(|text| text.parse().unwrap()).collect()
}

/// Beyond four cards the solvers count differently, so only solvability is compared.
fn card_answer(workload: Workload, solutions: usize) -> u64 {
    if workload == Workload::Deck { solutions as u64 } else { u64::from(solutions > 0) }
}

fn assert_solves(solution: &str, puzzle: &Puzzle) {
    let verdict = cards::check(&format!("{solution} with {puzzle}")).unwrap();
    assert!(verdict.is_correct(), "{solution} for {puzzle}");
}

pub fn reckon(workload: Workload) -> Run {
    let (seconds, answers) = match workload {
        Workload::Countdown | Workload::FewLarge => countdown(workload),
        Workload::Targets => targets(),
        Workload::Game1 | Workload::AllGoals => levels(workload),
        _ => hands(workload),
    };
    Run { seconds, peak_mb: peak_mb(), answers }
}

fn hands(workload: Workload) -> (f64, Vec<u64>) {
    let puzzles: Vec<Puzzle> = parsed(workload);
    let solve = |puzzle| {
        cards::solve(puzzle, workload.extent())
            .solutions(usize::MAX)
            .iter()
            .map(Expr::text)
            .collect()
    };
    let (seconds, lists) = timed(|| puzzles.iter().map(solve).collect::<Vec<Vec<String>>>());
    for (puzzle, list) in puzzles.iter().zip(&lists) {
        list.iter().for_each(|solution| assert_solves(solution, puzzle));
    }
    (seconds, lists.iter().map(|list| card_answer(workload, list.len())).collect())
}

/// The answer is the distance from the target, since solvers break a tie differently.
fn countdown(workload: Workload) -> (f64, Vec<u64>) {
    let puzzles: Vec<Puzzle> = parsed(workload);
    let solve = |puzzle| {
        let (value, way) = cards::nearest(puzzle).unwrap();
        (value, way.text())
    };
    let (seconds, ways) = timed(|| puzzles.iter().map(solve).collect::<Vec<_>>());
    let answers = puzzles.iter().zip(ways).map(|(puzzle, (value, way))| {
        assert_solves(
            &way,
            &Puzzle::new(puzzle.numbers().to_vec(), value, puzzle.rules()).unwrap(),
        );
        value.numerator().abs_diff(puzzle.target().numerator()) as u64
    });
    (seconds, answers.collect())
}

/// The answer is how many targets are made.
fn targets() -> (f64, Vec<u64>) {
    let selections: Vec<Targets> = parsed(Workload::Targets);
    timed(|| selections.iter().map(|selection| cards::targets(selection).made() as u64).collect())
}

/// The answer for a goal is its count, or else the length of the one solution.
fn levels(workload: Workload) -> (f64, Vec<u64>) {
    let levels: Vec<Level> = parsed(workload);
    let solve = |level| {
        let search = calculator::solve(level, workload.extent());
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
        if workload == Workload::AllGoals { count } else { attempt.route().moves() as u64 }
    });
    (seconds, answers.collect())
}

pub fn inrust(workload: Workload) -> Run {
    let numbers = |puzzle: &Puzzle| {
        puzzle.numbers().iter().map(|n| Rational::from(n.numerator() as i32)).collect()
    };
    let hands: Vec<Vec<Rational>> = parsed(workload).iter().map(numbers).collect();
    let solve = |hand: &Vec<Rational>| match workload.extent() {
        Extent::First => Vec::from_iter(
            Some(calc24_first(&24.into(), hand, Calc24Algo::Construct)).filter(|s| !s.is_empty()),
        ),
        Extent::All => calc24_coll(&24.into(), hand, Calc24Algo::DynProg),
    };
    let (seconds, lists) = timed(|| hands.iter().map(solve).collect::<Vec<_>>());
    let answers = lists.iter().map(|list| card_answer(workload, list.len())).collect();
    Run { seconds, peak_mb: peak_mb(), answers }
}

/// The least that a program over inrust must do: read each hand, and print its solutions.
pub fn inrust_as_program() {
    let mut out = BufWriter::new(io::stdout().lock());
    for line in io::stdin().lines().map(Result::unwrap) {
        let numbers = line.split(' ').map_while(|word| word.parse::<i32>().ok());
        let hand: Vec<_> = numbers.map(Rational::from).collect();
        let solutions = calc24_coll(&24.into(), &hand, Calc24Algo::DynProg);
        writeln!(out, "{line}: {}", solutions.join(" ")).unwrap();
    }
}
