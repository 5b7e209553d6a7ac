//! Tries one step on the numbers that are left, in each way that it can be read.

use super::{
    Flaw, Maths, chain,
    judge::Conditions,
    lines::{Look, Side},
    pool::{self, Pool},
    steps::WrittenStep,
};
use crate::{
    cards::{
        model::{MAX_NUMBERS, MAX_VALUE, Number, Step, Undefined},
        text::read_expr::Reading,
    },
    text::TextError,
};

/// One reading of a step, tried on one pool.
pub(super) struct Trial<'a> {
    /// The side that takes the numbers. In a chain, any may.
    pub reading: &'a Reading,
    /// The step's first side.
    pub opening: &'a Reading,
    /// What is left with the step's numbers taken out. Empty if they were not there to take.
    pub pools: Vec<Pool>,
    /// How many of its numbers were not taken, from the first that is lacking.
    pub untaken: usize,
    /// The first of the step's equals signs that is false, from 0, and why.
    pub untruth: Option<(usize, Flaw)>,
    /// What is wrong with its numbers or its signs.
    pub breach: Option<Flaw>,
    /// Whether it takes its numbers from the whole hand again.
    pub is_from_fresh_hand: bool,
}

impl Trial<'_> {
    pub fn is_sound(&self) -> bool {
        self.untruth.is_none() && self.breach.is_none()
    }

    pub fn value(&self) -> Option<Number> {
        self.reading.expr.value().ok()
    }
}

impl Conditions<'_> {
    /// The step's first side takes the numbers. If that fails, a later link of a true chain may.
    pub(super) fn trials<'a>(
        &self,
        step: &WrittenStep<'a>,
        pools: &[Pool],
        has_results: bool,
        is_ending: bool,
    ) -> Result<Vec<Trial<'a>>, TextError> {
        let mut trials = self.trials_of(step.sum, step, pools, has_results)?;
        let is_enough = |it: &Trial| it.is_sound() && (!is_ending || self.uses_hand_up(it));
        for link in step.chain.iter().filter(|link| link.look != Look::Number) {
            if !trials.iter().any(is_enough) {
                let more = self.trials_of(link, step, pools, has_results)?;
                trials.extend(more.into_iter().filter(is_enough));
            }
        }
        Ok(trials)
    }

    fn trials_of<'a>(
        &self,
        side: &'a Side,
        step: &WrittenStep<'a>,
        pools: &[Pool],
        has_results: bool,
    ) -> Result<Vec<Trial<'a>>, TextError> {
        // `8÷1/3` may divide by an earlier result. Elsewhere `1/3` is a card only where that
        // changes no value, as in `8÷(1/3)`, or where the writing shows it.
        let is_possible = |reading: &&Reading| {
            has_results || side.has_close_fraction || reading.expr.value().ok() == side.value()
        };
        let mut trials = Vec::new();
        for reading in side.readings.iter().filter(is_possible) {
            self.budget.spend(reading.numbers.len())?;
            let (pools, untaken, breach) = match self.take(reading, pools) {
                // Only a number that is there to take makes a fraction of `8/3`.
                Err((at, _)) if reading.numbers[at].is_fraction() => continue,
                Err((at, flaw)) => (Vec::new(), reading.numbers.len() - at, Some(*flaw)),
                Ok(mut left) => {
                    left.retain(|pool| pool.hand.len() <= MAX_NUMBERS);
                    if left.is_empty() {
                        continue;
                    }
                    (left, 0, reading.expr.steps().into_iter().find_map(|s| self.broken_rule(s)))
                }
            };
            let value = reading.expr.value().ok();
            let opening =
                if std::ptr::eq(side, step.sum) { reading } else { step.sum.reading_worth(value) };
            if opening.expr.value().ok() == value {
                let untruth = untruth(step, opening);
                trials.push(Trial {
                    reading,
                    opening,
                    pools,
                    untaken,
                    untruth,
                    breach,
                    is_from_fresh_hand: false,
                });
            }
        }
        self.budget.spend(0)?;
        Ok(trials)
    }

    /// Takes a sum's numbers from what is left, or from earlier working that it repeats.
    fn take(&self, reading: &Reading, pools: &[Pool]) -> Result<Vec<Pool>, (usize, Box<Flaw>)> {
        let taken = pool::take_all(pools, &reading.numbers, self.budget);
        let mut works_out: Vec<Number> = reading.expr.steps().iter().map(|it| it.result).collect();
        // A whole step is seldom written twice, so that is tried only if it must be.
        works_out.pop_if(|_| taken.is_ok());
        let unsolved = pools.iter().filter(|pool| !works_out.is_empty() && !self.is_solved(pool));
        let repeating: Vec<Pool> = unsolved
            .flat_map(|pool| pool.for_repeating(&works_out, &reading.numbers, self.budget))
            .collect();
        if repeating.is_empty() {
            return taken;
        }
        match (taken, pool::take_all(&repeating, &reading.numbers, self.budget)) {
            (Ok(left), Ok(more)) => Ok(pool::distinct(left.into_iter().chain(more))),
            (Err(_), Ok(more)) => Ok(more),
            (taken, Err(_)) => taken,
        }
    }

    /// A step may start from the whole hand again once the steps above have solved it. So may a
    /// last one that uses the whole hand, whatever was tried above it.
    pub(super) fn fresh_trials<'a>(
        &self,
        step: &WrittenStep<'a>,
        pools: &[Pool],
        is_last: bool,
        is_ending: bool,
    ) -> Result<Vec<Trial<'a>>, TextError> {
        let solved = pools.iter().find(|pool| self.is_solved(pool));
        if solved.is_none() && !(is_last && self.hand.is_some()) {
            return Ok(Vec::new());
        }
        let fresh = solved.unwrap_or(&pools[0]).fresh(solved.is_some());
        let mut trials = self.trials(step, &[fresh], false, is_ending)?;
        trials.retain(|trial| solved.is_some() || self.uses_hand_up(trial));
        trials.iter_mut().for_each(|trial| trial.is_from_fresh_hand = true);
        Ok(trials)
    }

    fn uses_hand_up(&self, trial: &Trial) -> bool {
        let is_target = trial.value() == Some(self.target);
        trial.pools.iter().any(|pool| self.rules.subset && is_target || pool.left().is_empty())
    }

    fn is_solved(&self, pool: &Pool) -> bool {
        let left = pool.left();
        left.last().is_some_and(|latest| latest.value() == self.target)
            && (self.rules.subset || left.len() == 1)
    }

    fn broken_rule(&self, step: Step) -> Option<Flaw> {
        let rules = self.rules;
        if !rules.allow_sign_of(step.operation) {
            Some(Flaw::NotAllowed(step.operation))
        } else if rules.whole && !step.result.is_whole() {
            Some(Flaw::NotWhole(step))
        } else if rules.has_extras() && !step.result.fits(MAX_VALUE) {
            Some(Flaw::Undefined(Undefined::Overflow))
        } else {
            None
        }
    }
}

fn untruth(step: &WrittenStep, reading: &Reading) -> Option<(usize, Flaw)> {
    let value = match reading.expr.value() {
        Ok(value) => value,
        Err(undefined) => return Some((0, Flaw::Undefined(undefined))),
    };
    let mut before = reading;
    for (link, side) in step.chain.iter().enumerate() {
        if !side.can_be(value) {
            let does_not_follow = || Flaw::DoesNotFollow {
                earlier: Maths(before.pieces.clone()),
                later: Maths(side.plain().pieces.clone()),
            };
            let slip = chain::slip(before, side.plain());
            return Some((link, slip.unwrap_or_else(does_not_follow)));
        }
        before = side.reading_worth(Some(value));
    }
    let claim = step.result.as_ref().filter(|claim| claim.value != value)?;
    let sum = Maths(before.pieces.clone());
    Some((step.chain.len(), Flaw::Miscalculated { sum, value, claimed: claim.written.clone() }))
}
