//! Follows an answer's steps, up to the first that is at fault.

use super::{
    Flaw, Form, Line, Mark, Maths, Verdict,
    budget::Budget,
    pool::{self, Pool},
    steps::WrittenStep,
    trial::Trial,
};
use crate::{
    cards::{
        model::{CardFault, Number, Puzzle, Rules, Undefined},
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

impl Conditions<'_> {
    /// Steps that begin with the target may be written from the top down, as `4×6=24, 9-5=4` is.
    pub fn judge(&self, mut steps: Vec<WrittenStep>) -> Result<Verdict, TextError> {
        let verdict = self.judge_in_order(&steps)?;
        if verdict.is_correct() || steps.len() == 1 || !steps[0].sum.can_be(self.target) {
            return Ok(verdict);
        }
        steps.reverse();
        Ok(self.judge_in_order(&steps).ok().filter(Verdict::is_correct).unwrap_or(verdict))
    }

    fn judge_in_order(&self, steps: &[WrittenStep]) -> Result<Verdict, TextError> {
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
            let mut trials = self.trials(step, &pools, form.has_steps(), is_ending)?;
            if at > 0 {
                // With no trial the answer has too many numbers, and a fresh hand is no excuse.
                let has_trial = !trials.is_empty();
                let fresh = self.fresh_trials(step, &pools, is_last, is_ending)?;
                trials.extend(fresh.into_iter().filter(|trial| has_trial || trial.is_sound()));
            }
            let best = trials.iter().min_by_key(|trial| self.doubt(trial, is_ending));
            let best = best.ok_or(CardFault::TooManyNumbers)?;
            let bad_link = best.untruth.as_ref().map(|(link, _)| *link);
            let bad_link = if best.breach.is_some() { Some(0) } else { bad_link };
            let first_line = lines.len();
            lines.extend(lines_of(step, best.opening, |link| Mark::at(link, bad_link)));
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

    /// Least for the trial that the writer most likely meant.
    fn doubt(&self, trial: &Trial, is_ending: bool) -> impl Ord {
        let misses = is_ending && trial.value() != Some(self.target);
        let left = trial.pools.iter().map(|pool| pool.left().len()).min();
        // Of `3-8/3`, the 8/3 is more likely an earlier result than that result worked out again.
        let numbers = trial.reading.numbers.len();
        (trial.untaken, !trial.is_sound(), misses, left.filter(|_| is_ending), numbers)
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
