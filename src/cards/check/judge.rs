//! Follows an answer's steps, up to the first that is at fault.

use super::{
    Flaw, Form, Left, Line, Mark, Maths, Verdict,
    budget::Budget,
    chain,
    pool::{self, Pool},
    steps::WrittenStep,
};
use crate::{
    cards::{
        model::{CardFault, MAX_NUMBERS, MAX_VALUE, Number, Puzzle, Rules, Step, Undefined},
        text::{notation::Piece, read_expr::Reading},
    },
    text::TextError,
};

/// The likeliest few pools see nearly every right answer through, where eight equal cards in
/// order can leave thousands.
const LIKELIEST_POOLS: usize = 4;

/// What an answer is held to.
pub(super) struct Conditions<'a> {
    /// `None` if the answer's own numbers stand for it.
    pub hand: Option<&'a [Number]>,
    pub target: Number,
    pub rules: Rules,
    pub completeness: Completeness,
    pub budget: &'a Budget,
}

/// How much of an answer there is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Completeness {
    Whole,
    SoFar,
}

/// One reading of a step, tried on one pool.
struct Trial<'a> {
    reading: &'a Reading,
    /// What is left with the step's numbers taken out. Empty if they were not there to take.
    pools: Vec<Pool>,
    /// How many of its numbers were not taken, from the first that is lacking.
    untaken: usize,
    /// The first of the step's equals signs that is false, from 0, and why.
    untruth: Option<(usize, Flaw)>,
    /// What is wrong with its numbers or its signs.
    breach: Option<Flaw>,
    /// Whether it takes its numbers from the whole hand again.
    is_from_fresh_hand: bool,
}

impl Trial<'_> {
    fn is_sound(&self) -> bool {
        self.untruth.is_none() && self.breach.is_none()
    }

    fn value(&self) -> Option<Number> {
        self.reading.expr.value().ok()
    }
}

impl Conditions<'_> {
    pub fn judge(&self, steps: &[WrittenStep]) -> Result<Verdict, TextError> {
        let mut is_cut = false;
        let verdict = self.follow(steps, &mut |pools| {
            is_cut |= pools.len() > LIKELIEST_POOLS;
            pools.truncate(LIKELIEST_POOLS);
        })?;
        // Another pool could mend the cards, or let a step be read with other fractions.
        let has_one_reading = steps.iter().all(|step| step.sum.readings.len() == 1);
        let is_certain = verdict.flaws.iter().all(|flaw| has_one_reading && flaw.is_of_value());
        if is_cut && !is_certain { self.follow(steps, &mut |_| {}) } else { Ok(verdict) }
    }

    /// `thin` may drop some of the pools that each step leaves.
    fn follow(
        &self,
        steps: &[WrittenStep],
        thin: &mut dyn FnMut(&mut Vec<Pool>),
    ) -> Result<Verdict, TextError> {
        let form = Form::of(steps, self.completeness);
        let mut pools = vec![Pool::new(self.hand, self.rules)];
        let mut lines = Vec::new();
        for (at, step) in steps.iter().enumerate() {
            let is_last = at + 1 == steps.len();
            let is_ending = is_last && self.completeness == Completeness::Whole;
            let mut trials = self.trials(step, &pools, form.has_steps())?;
            if at > 0 {
                // With no trial the answer has too many numbers, and a fresh hand is no excuse.
                let has_trial = !trials.is_empty();
                let fresh = self.fresh_trials(step, &pools, is_last)?;
                trials.extend(fresh.into_iter().filter(|trial| has_trial || trial.is_sound()));
            }
            let best = trials.iter().min_by_key(|trial| self.doubt(trial, is_ending));
            let best = best.ok_or(CardFault::TooManyNumbers)?;
            let bad_link = best.untruth.as_ref().map(|(link, _)| *link);
            let bad_link = if best.breach.is_some() { Some(0) } else { bad_link };
            let first_line = lines.len();
            lines.extend(lines_of(step, best.reading, |link| Mark::at(link, bad_link)));
            if best.is_sound() && !is_last {
                let sound = trials.iter().filter(|trial| trial.is_sound());
                pools = pool::distinct(sound.flat_map(pools_after));
                thin(&mut pools);
                continue;
            }

            let unread = &steps[at + 1..];
            for step in unread {
                lines.extend(lines_of(step, likeliest(step), |_| Mark::Unread));
            }
            let pool = best.pools.iter().min_by_key(|pool| pool.left().len()).unwrap_or(&pools[0]);
            if self.hand.is_none() && is_ending {
                Puzzle::new(pool.hand.clone(), self.target, self.rules)?;
            }
            let flaws = self.flaws(best, form, is_ending);
            let step_number = match form {
                Form::Expression => None,
                Form::Chain => Some(bad_link.map_or(lines.len(), |link| first_line + link + 1)),
                Form::Steps | Form::Running => Some(at + 1),
            };
            return Ok(Verdict {
                value: unread.last().map_or(best.reading, likeliest).expr.value().ok(),
                form,
                step: step_number.filter(|_| !flaws.is_empty()),
                flaws,
                lines,
                working: best.reading.expr.steps(),
                left: match best.value().filter(|_| best.is_sound()) {
                    Some(value) => pool.clone().with_result(value).left(),
                    None => pools[0].left(),
                },
                states_result: unread.last().unwrap_or(step).result.is_some(),
                says_no_solution: false,
                is_from_fresh_hand: best.is_from_fresh_hand,
                hand: pool.hand.clone(),
                had_hand: self.hand.is_some(),
                target: self.target,
                rules: self.rules,
            });
        }
        unreachable!("an answer has a last step")
    }

    fn trials<'a>(
        &self,
        step: &WrittenStep<'a>,
        pools: &[Pool],
        has_results: bool,
    ) -> Result<Vec<Trial<'a>>, TextError> {
        // `8÷1/3` may divide by an earlier result. Elsewhere `1/3` is a card only where that
        // changes no value, as in `8÷(1/3)`.
        let is_possible =
            |reading: &&Reading| has_results || reading.expr.value().ok() == step.sum.value();
        let mut trials = Vec::new();
        for reading in step.sum.readings.iter().filter(is_possible) {
            let taken = pool::take_all(pools, &reading.numbers, self.budget);
            self.budget.spend(reading.numbers.len())?;
            let (pools, untaken, breach) = match taken {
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
            let untruth = untruth(step, reading);
            trials.push(Trial {
                reading,
                pools,
                untaken,
                untruth,
                breach,
                is_from_fresh_hand: false,
            });
        }
        Ok(trials)
    }

    /// A step may start from the whole hand again once the steps above have solved it. So may a
    /// last one that gathers them into one expression, as in `9-5=4, (9-5)×6=24`.
    fn fresh_trials<'a>(
        &self,
        step: &WrittenStep<'a>,
        pools: &[Pool],
        is_last: bool,
    ) -> Result<Vec<Trial<'a>>, TextError> {
        let solved = pools.iter().find(|pool| self.is_solved(pool));
        if solved.is_none() && !is_last {
            return Ok(Vec::new());
        }
        let fresh = solved.unwrap_or(&pools[0]).fresh(solved.is_some());
        let mut trials = self.trials(step, &[fresh], false)?;
        trials.retain(|trial| solved.is_some() || self.gathers(trial, pools));
        trials.iter_mut().for_each(|trial| trial.is_from_fresh_hand = true);
        Ok(trials)
    }

    fn is_solved(&self, pool: &Pool) -> bool {
        let left = pool.left();
        left.last().is_some_and(|latest| latest.value() == self.target)
            && (self.rules.subset || left.len() == 1)
    }

    /// Whether `trial` uses the hand up, and works out every result that the steps above left.
    fn gathers(&self, trial: &Trial, pools: &[Pool]) -> bool {
        let working = trial.reading.expr.steps();
        let is_gathered = |left: &Left| match left {
            Left::Card(_) => true,
            Left::Result { value, .. } => working.iter().any(|step| step.result == *value),
        };
        trial.pools.iter().any(|pool| self.rules.subset || pool.left().is_empty())
            && pools.iter().any(|pool| pool.left().iter().all(is_gathered))
    }

    /// Least for the trial that the writer most likely meant.
    fn doubt(&self, trial: &Trial, is_ending: bool) -> impl Ord {
        let misses = is_ending && trial.value() != Some(self.target);
        let left = trial.pools.iter().map(|pool| pool.left().len()).min();
        (trial.untaken, !trial.is_sound(), misses, left.filter(|_| is_ending))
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

    /// What is wrong with the value, and then what is wrong with the cards.
    fn flaws(&self, trial: &Trial, form: Form, is_ending: bool) -> Vec<Flaw> {
        let missed = trial.value().filter(|value| is_ending && *value != self.target);
        let of_value = match (trial.untruth.clone(), missed) {
            // A hand cannot overflow without extras, so then the cards are what is wrong.
            (Some((_, Flaw::Undefined(Undefined::Overflow))), _) if trial.breach.is_some() => None,
            (_, Some(value)) if form == Form::Expression => Some(Flaw::WrongValue(value)),
            (Some((_, flaw)), _) => Some(flaw),
            (None, missed) => missed.map(Flaw::WrongValue),
        };
        let left = trial.pools.iter().map(Pool::left).min_by_key(Vec::len);
        let left = left.filter(|left| is_ending && !left.is_empty() && !self.rules.subset);
        of_value.into_iter().chain(trial.breach.clone().or(left.map(Flaw::LeftOver))).collect()
    }
}

fn pools_after(trial: &Trial) -> Vec<Pool> {
    let with_result = |pool: &Pool| Some(pool.clone().with_result(trial.value()?));
    trial.pools.iter().filter_map(with_result).collect()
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

/// The reading of a step that comes after the one at fault.
fn likeliest<'a>(step: &WrittenStep<'a>) -> &'a Reading {
    step.sum.reading_worth(step.result.as_ref().map(|claim| claim.value))
}

/// A line for each equals sign. A step without a result is given its true one.
fn lines_of(step: &WrittenStep, reading: &Reading, mark: impl Fn(usize) -> Mark) -> Vec<Line> {
    let value = reading.expr.value().ok();
    let chain = step.chain.iter().map(|side| Maths(side.reading_worth(value).pieces.clone()));
    let result = match &step.result {
        Some(claim) => claim.written.clone(),
        None => Maths(value.map(Piece::Number).into_iter().collect()),
    };
    let mut sum = Some(Maths(reading.pieces.clone()));
    let line = |(link, result)| Line { sum: sum.take(), result, mark: mark(link) };
    chain.chain([result]).enumerate().map(line).collect()
}

impl Form {
    fn of(steps: &[WrittenStep], completeness: Completeness) -> Form {
        match steps {
            [step] if step.chain.is_empty() && completeness == Completeness::SoFar => Form::Steps,
            [step] if step.chain.is_empty() => Form::Expression,
            [_] => Form::Chain,
            _ if steps.iter().any(|step| step.runs_on) => Form::Running,
            _ => Form::Steps,
        }
    }
}

impl Mark {
    fn at(link: usize, bad_link: Option<usize>) -> Mark {
        match bad_link {
            Some(bad) if link == bad => Mark::Wrong,
            Some(bad) if link > bad => Mark::Unread,
            _ => Mark::Right,
        }
    }
}
