//! How hard people find a hand of the 24 game: a linear model over six plain features of its
//! solutions. `examples/fit_difficulty.rs` fits the weights to players' solve times.
//!
//! Those players were quick with pictures (K J K K is among their fastest), and a child is not.
//! So a hand's grade also asks what a teacher would ask of it.

use serde::{Deserialize, Serialize};

pub use crate::Grade;
use crate::cards::{
    engines::{
        counting::{Order, algebraic_solutions},
        integer_steps,
    },
    model::{
        DEFAULT_TARGET, Expr, Game, Number, Op, Pieces, Puzzle, Rules, Signs, Step, SumOrProduct,
        deck::Hand,
    },
};

/// How many features the model has.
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

/// In thousandths: a third of all hands score this much, and are easy only if they are sums.
const TOO_SLOW_FOR_EASY: u16 = 617;
/// In thousandths: a quarter of all hands score this much.
const HARD_FROM: u16 = 680;

/// How hard a hand of the 24 game is. It orders hands by grade, and then by the fitted score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Difficulty {
    grade: Grade,
    thousandths: u16,
}

impl Difficulty {
    /// `None` unless the puzzle is a solvable hand of the 24 game.
    pub fn of(puzzle: &Puzzle) -> Option<Difficulty> {
        let is_24_game = puzzle.target() == DEFAULT_TARGET.into() && are_fitted(puzzle.rules());
        let hand = Hand::of(puzzle.numbers()).filter(|_| is_24_game)?;
        let terms = features(hand)?.into_iter().zip(WEIGHTS);
        let score = BASE + terms.map(|(feature, (_, weight))| feature * weight).sum::<f64>();
        // The line runs past both ends; this curve keeps its order and its middle.
        let thousandths = (1000.0 / (1.0 + (4.8 * (0.5 - score)).exp())) as u16;
        let is_sum = only_needs_adding(puzzle);
        let has_no_picture = hand.ranks().iter().all(|rank| *rank <= 10);
        let grade = if thousandths >= HARD_FROM && !is_sum {
            Grade::Hard
        } else if has_no_picture
            && (is_sum || (thousandths < TOO_SLOW_FOR_EASY && has_pair_in_sight(hand)))
        {
            Grade::Easy
        } else {
            Grade::Medium
        };
        Some(Difficulty { grade, thousandths })
    }

    /// Whether every hand of the game is a hand of the 24 game.
    pub(crate) fn is_fitted_to(game: &Game) -> bool {
        game.pieces() == Pieces::Cards
            && !game.red_is_negative
            && game.size == 4
            && game.target == Some(DEFAULT_TARGET.into())
            && are_fitted(game.rules)
    }

    /// The fitted score, from 0 to 1000.
    pub fn thousandths(self) -> u16 {
        self.thousandths
    }

    /// The fitted score, from 0 to 1.
    pub fn share(self) -> f64 {
        f64::from(self.thousandths) / 1000.0
    }

    /// Its band.
    pub fn grade(self) -> Grade {
        self.grade
    }
}

/// `whole` only takes away the few hands that need a fraction.
fn are_fitted(rules: Rules) -> bool {
    !rules.subset && !rules.has_house_rules()
}

/// Whether the cards add up to the target.
pub(crate) fn only_needs_adding(puzzle: &Puzzle) -> bool {
    let add = |sum, card: &Number| Op::Add.apply(sum, *card);
    puzzle.numbers().iter().try_fold(0.into(), add) == Ok(puzzle.target())
}

/// One card is a factor of 24, and the other three make its partner without dividing.
fn has_pair_in_sight(hand: Hand) -> bool {
    let rules = Rules { whole: true, signs: Signs::NO_DIVISION, ..Rules::default() };
    let has_partner = |(at, rank): (usize, u8)| {
        let factor = i32::from(rank);
        let mut others = hand.numbers().to_vec();
        others.remove(at);
        factor > 1
            && DEFAULT_TARGET % factor == 0
            && integer_steps::with_rules(&others, (DEFAULT_TARGET / factor).into(), rules).is_some()
    };
    hand.ranks().into_iter().enumerate().any(has_partner)
}

/// In the order of [`WEIGHTS`]. `None` if the hand cannot make 24.
pub fn features(hand: Hand) -> Option<[f64; FEATURE_COUNT]> {
    let solutions: Vec<_> =
        algebraic_solutions(&hand.puzzle(), Order::AsRated).iter().map(Expr::steps).collect();
    if solutions.is_empty() {
        return None;
    }
    let whole = || solutions.iter().filter(|steps| steps.iter().all(|step| step.result.is_whole()));
    let cancels = |step: &Step| matches!(step.binary(), Some((left, Op::Subtract | Op::Divide, right)) if left == right);
    let ranks = hand.sorted().ranks();
    Some([
        (0.02 + whole().map(|steps| (-reluctance(steps)).exp()).sum::<f64>()).ln(),
        (1.0 + whole().map(|steps| orders(steps)).sum::<f64>()).ln(),
        f64::from(whole().flatten().any(cancels)),
        f64::from(ranks[0] == 1),
        ranks.chunk_by(|a, b| a == b).count() as f64,
        f64::from(ranks.iter().sum::<u8>()) / f64::from(DEFAULT_TARGET),
    ])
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
        // A division, since the 24 game has no other sign.
        _ => 1.8,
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
            SumOrProduct::of(op) == SumOrProduct::of(next_op) && pair[0].result == left
        })
    };
    steps.windows(2).map(|pair| if runs_on(pair) { 3.0 } else { 1.0 }).product()
}
