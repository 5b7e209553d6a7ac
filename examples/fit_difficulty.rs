//! Fits the weights of `src/cards/difficulty.rs` to players' solve times, and measures the fit.
//!
//!     cargo run --release --example fit_difficulty -- TIMES.tsv
//!
//! The table has a header, then a hand and its seconds on each line: `1 1 3 8<TAB>4.45`.

use std::{env, error::Error, fs};

use reckon::cards::{
    deck::Hand,
    difficulty::{Difficulty, FEATURE_COUNT, WEIGHTS, features},
};

const FOLDS: usize = 10;
/// The features, and a constant.
const TERMS: usize = FEATURE_COUNT + 1;

struct Sample {
    terms: [f64; TERMS],
    shipped: f64,
    seconds: f64,
}

fn main() -> Result<(), Box<dyn Error>> {
    let table = fs::read_to_string(env::args().nth(1).ok_or("name the table of solve times")?)?;
    let samples: Vec<Sample> = table.lines().skip(1).map(read_sample).collect::<Result<_, _>>()?;
    let count = samples.len();
    let times = ranks(samples.iter().map(|sample| sample.seconds));
    let fit_to = |chosen: &dyn Fn(usize) -> bool| {
        least_squares((0..count).filter(|at| chosen(*at)).map(|at| (samples[at].terms, times[at])))
    };

    let weights = fit_to(&|_| true);
    for (name, weight) in WEIGHTS.iter().map(|(name, _)| *name).chain(["BASE"]).zip(weights) {
        println!("{weight:8.4}  {name}");
    }
    let by_fold: Vec<_> = (0..FOLDS).map(|fold| fit_to(&|at| at % FOLDS != fold)).collect();
    let held_out = (0..count).map(|at| dot(&samples[at].terms, &by_fold[at % FOLDS]));
    let shipped = samples.iter().map(|sample| sample.shipped);
    println!("Spearman correlation over {count} hands");
    println!("{:8.3}  held out, {FOLDS} folds", correlation(&ranks(held_out), &times));
    println!("{:8.3}  the weights now in the source", correlation(&ranks(shipped), &times));
    Ok(())
}

fn read_sample(line: &str) -> Result<Sample, Box<dyn Error>> {
    let unreadable = || format!("expected four cards, a tab and seconds: {line:?}");
    let (cards, seconds) = line.split_once('\t').ok_or_else(unreadable)?;
    let cards: Vec<u8> = cards.split(' ').map(str::parse).collect::<Result<_, _>>()?;
    let hand = cards.try_into().ok().and_then(Hand::new).ok_or_else(unreadable)?;
    let unsolvable = || format!("these cards cannot make 24: {line:?}");
    let mut terms = [1.0; TERMS];
    terms[..FEATURE_COUNT].copy_from_slice(&features(hand).ok_or_else(unsolvable)?);
    Ok(Sample {
        terms,
        shipped: Difficulty::of(&hand.puzzle()).ok_or_else(unsolvable)?.share(),
        seconds: seconds.trim().parse()?,
    })
}

/// From 0 to 1. Equal values share their mean rank.
fn ranks(values: impl Iterator<Item = f64>) -> Vec<f64> {
    let values: Vec<f64> = values.collect();
    let below = |value: f64| {
        values
            .iter()
            .map(|other| f64::from(*other < value) + f64::from(*other <= value))
            .sum::<f64>()
    };
    values.iter().map(|value| below(*value) / 2.0 / values.len() as f64).collect()
}

fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

/// Of two lists of ranks, whose mean is a half.
fn correlation(a: &[f64], b: &[f64]) -> f64 {
    let [a, b] = [a, b].map(|ranks| ranks.iter().map(|rank| rank - 0.5).collect::<Vec<_>>());
    dot(&a, &b) / (dot(&a, &a) * dot(&b, &b)).sqrt()
}

/// Solves the normal equations by elimination, which needs no pivoting as they are positive definite.
fn least_squares(rows: impl Iterator<Item = ([f64; TERMS], f64)>) -> [f64; TERMS] {
    let mut system = [[0.0; TERMS + 1]; TERMS];
    for (terms, observed) in rows {
        for (equation, factor) in system.iter_mut().zip(terms) {
            let products = terms.into_iter().chain([observed]).map(|value| factor * value);
            equation.iter_mut().zip(products).for_each(|(sum, product)| *sum += product);
        }
    }
    for column in 0..TERMS {
        let pivot = system[column].map(|value| value / system[column][column]);
        for equation in &mut system {
            let factor = equation[column];
            equation.iter_mut().zip(pivot).for_each(|(value, step)| *value -= factor * step);
        }
        system[column] = pivot;
    }
    system.map(|equation| equation[TERMS])
}
