//! How long a new calculator level takes to make, at each grade.

use std::{hint::black_box, time::Instant};

use reckon::{Grade, calculator::generate};

use crate::milliseconds;

const SEEDS: usize = 1000;
/// A seed always costs the same work, so its quickest turn is the one least disturbed.
const TURNS: usize = 3;

pub fn print() {
    println!("\n| A new level, over {SEEDS} seeds | Median | 99% | Slowest |");
    println!("|---|--:|--:|--:|");
    for grade in Grade::EACH {
        let mut times = vec![f64::MAX; SEEDS];
        for _ in 0..TURNS {
            for (seed, quickest) in (0..).zip(&mut times) {
                let start = Instant::now();
                black_box(generate::level(grade, seed));
                *quickest = quickest.min(start.elapsed().as_secs_f64());
            }
        }
        times.sort_by(f64::total_cmp);
        let [median, most, slowest] =
            [50, 99, 100].map(|share| milliseconds(times[SEEDS * share / 100 - 1]));
        println!("| {grade:?} | {median} | {most} | {slowest} |");
    }
}
