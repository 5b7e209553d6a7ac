//! How hard people find a hand of the 24 game: a linear model over six plain features of its
//! solutions. `examples/fit_difficulty.rs` fits the weights to players' solve times.

use serde::{Deserialize, Serialize};

use super::{DEFAULT_TARGET, Number, Op, Step, deck::Hand};

pub const FEATURE_COUNT: usize = 6;

/// Each feature and its weight. The sum predicts the share of hands that people solve faster.
pub const WEIGHTS: [(&str, f64); FEATURE_COUNT] = [
    ("how inviting the whole-number solutions are", -0.0935),
    ("how many orders they can be worked in", -0.1032),
    ("two equal values cancel", -0.3023),
    ("holds an ace", -0.2033),
    ("different ranks", 0.0954),
    ("the sum of the cards, over 24", -0.1740),
];
const BASE: f64 = 0.5881;

/// From easy to hard, in thousandths.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Difficulty(u16);

/// About a third of the solvable hands each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Grade {
    Easy,
    Medium,
    Hard,
}

impl Grade {
    pub const EACH: [Grade; 3] = [Grade::Easy, Grade::Medium, Grade::Hard];
}

impl Difficulty {
    /// `solutions` holds the steps of each algebraic solution.
    pub fn of(hand: Hand, solutions: &[Vec<Step>]) -> Self {
        let terms = features(hand, solutions).into_iter().zip(WEIGHTS);
        let score = BASE + terms.map(|(feature, (_, weight))| feature * weight).sum::<f64>();
        // The line runs past both ends; this curve keeps its order and its middle.
        let share = 1.0 / (1.0 + (4.8 * (0.5 - score)).exp());
        Difficulty((1000.0 * share) as u16)
    }

    pub fn thousandths(self) -> u16 {
        self.0
    }

    /// From 0 to 1.
    pub fn share(self) -> f64 {
        f64::from(self.0) / 1000.0
    }

    pub fn grade(self) -> Grade {
        match self.0 {
            ..426 => Grade::Easy,
            426..617 => Grade::Medium,
            _ => Grade::Hard,
        }
    }
}

/// In the order of [`WEIGHTS`].
pub fn features(hand: Hand, solutions: &[Vec<Step>]) -> [f64; FEATURE_COUNT] {
    let whole = || solutions.iter().filter(|steps| steps.iter().all(|step| step.result.is_whole()));
    let cancels = |step: &Step| matches!(step.binary(), Some((left, Op::Subtract | Op::Divide, right)) if left == right);
    let ranks = hand.sorted().ranks();
    [
        (0.02 + whole().map(|steps| (-reluctance(steps)).exp()).sum::<f64>()).ln(),
        (1.0 + whole().map(|steps| orders(steps)).sum::<f64>()).ln(),
        f64::from(whole().flatten().any(cancels)),
        f64::from(ranks[0] == 1),
        ranks.chunk_by(|a, b| a == b).count() as f64,
        f64::from(ranks.iter().sum::<u8>()) / f64::from(DEFAULT_TARGET),
    ]
}

/// How unlikely a player is to try these steps: division and large numbers put people off,
/// while 2 × 12, 3 × 8 and 4 × 6 are what they look for first.
fn reluctance(steps: &[Step]) -> f64 {
    let is = |number: Number, value: i32| number == value.into();
    let cost = |(left, op, right)| match op {
        Op::Add | Op::Subtract if is(right, 0) => 0.0,
        Op::Multiply | Op::Divide if is(right, 1) => 0.0,
        Op::Add if is(left, 0) => 0.0,
        Op::Multiply if is(left, 1) => 0.0,
        Op::Add => 0.3,
        Op::Subtract => 0.5,
        Op::Multiply => 1.0,
        Op::Divide | Op::Power => 1.8,
    };
    let is_familiar = |step: &Step| match step.binary() {
        Some((left, Op::Multiply, right)) => {
            is(step.result, DEFAULT_TARGET) && (2..=4).contains(&left.min(right).numerator())
        }
        _ => false,
    };
    let peak =
        steps.iter().map(|step| step.result.numerator() as i32).max().unwrap_or(DEFAULT_TARGET);
    steps.iter().filter_map(|step| step.binary()).map(cost).sum::<f64>()
        + (f64::from(peak) / f64::from(DEFAULT_TARGET)).ln()
        - f64::from(steps.iter().any(is_familiar))
}

/// A run of additions, or of multiplications, can be worked in about three times as many orders
/// for each step that it goes on.
fn orders(steps: &[Step]) -> f64 {
    let runs_on = |pair: &[Step]| {
        pair[0].binary().zip(pair[1].binary()).is_some_and(|((_, op, _), (left, next_op, _))| {
            op.binds_tightly() == next_op.binds_tightly() && pair[0].result == left
        })
    };
    steps.windows(2).map(|pair| if runs_on(pair) { 3.0 } else { 1.0 }).product()
}
