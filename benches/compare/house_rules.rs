//! The house rules' two targets: the slowest four-card hand with every extra, and the slowest map
//! of 100 targets.

use std::time::Instant;

use reckon::{
    Extent,
    cards::{self, Puzzle, Targets},
};

use crate::{inputs::Workload, milliseconds, timed};

const EXTRAS: &str = "powers roots factorial join point";
/// One timing can be unlucky, so this many of the slowest hands are timed again.
const RETIMED: usize = 5;

pub fn print() {
    println!("\n| With every extra, over the 1820 hands | Median | Slowest | Its hand |");
    println!("|---|--:|--:|---|");
    print_row("Make 24", |hand| {
        let puzzle: Puzzle = format!("{hand} {EXTRAS}").parse().unwrap();
        assert!(cards::solve(&puzzle, Extent::All).is_complete());
    });
    print_row("Every target from 1 to 100", |hand| {
        let puzzle: Puzzle = format!("{hand} {EXTRAS}").parse().unwrap();
        let targets = Targets::new(puzzle.numbers().to_vec(), 1..=100, puzzle.rules()).unwrap();
        assert!(cards::targets(&targets).is_complete());
    });
}

fn print_row(name: &str, work: impl Fn(&str)) {
    let time_once = |hand: String| {
        let start = Instant::now();
        work(&hand);
        (start.elapsed(), hand)
    };
    let mut times: Vec<_> = Workload::Deck.puzzles().into_iter().map(time_once).collect();
    times.sort();
    let retime = |(_, hand): &(_, String)| (timed(|| work(hand)).0, hand.clone());
    let (median, _) = retime(&times[times.len() / 2]);
    let retimed = times.iter().rev().take(RETIMED).map(retime);
    let (slowest, hand) = retimed.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
    println!("| {name} | {} | {} | {hand} |", milliseconds(median), milliseconds(slowest));
}
