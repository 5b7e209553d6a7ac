//! Finds a right way to show under a wrong answer. It keeps as many of the writer's first steps as
//! can still lead to the target.
//!
//! With 2 3 5 9 and the answer `9−5=4, 4×3=12, 12+2=24`, the search starts from the position after
//! each step, the latest first. All three steps leave 14, which is no use. The first two leave 12
//! and 2, and 12×2 wins. Writing 12 as the steps that made it gives `(9−5)×3×2`.

use serde::{Deserialize, Serialize};

use super::News;
use crate::{
    app::protocol::Answers,
    cards::{Expr, Maths, Number, Puzzle, Search, Step, Verdict, model::expr::View},
    search::{Extent, Status, Stepwise},
    sort::sort_few_by_key,
};

/// A puzzle, and the steps that were tried on it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    pub puzzle: Puzzle,
    /// The writer's steps, each with its true result instead of the written one.
    steps: Vec<Step>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RightWay {
    /// Whether the puzzle has a solution.
    pub status: Status,
    pub solution: Option<Expr>,
    /// The solution's steps, ordered so that those the writer also made come first.
    pub steps: Vec<Step>,
    /// How many of the first `steps` are the same as the writer's.
    pub kept: usize,
}

impl Attempt {
    pub fn blank(puzzle: Puzzle) -> Attempt {
        Attempt { puzzle, steps: Vec::new() }
    }

    /// The attempt that `verdict` describes. If no cards were given, the numbers in the answer are
    /// taken as the hand, provided that there are `size` of them.
    pub(super) fn of(verdict: &Verdict, size: usize) -> Option<Attempt> {
        let read = |maths: &Maths| maths.to_string().parse::<Expr>().ok();
        let (mut steps, mut cards, mut results) = (Vec::new(), Vec::new(), Vec::new());
        for line in &verdict.lines {
            let Some(sum) = line.sum.as_ref().and_then(read) else { continue };
            for number in sum.cards() {
                match results.iter().position(|result| *result == number) {
                    Some(at) => _ = results.remove(at),
                    None => cards.push(number),
                }
            }
            results.extend(read(&line.result).and_then(|result| result.value().ok()));
            steps.extend(sum.steps());
        }
        let own_numbers = || Puzzle::new(cards, verdict.target, verdict.rules).ok();
        let puzzle =
            verdict.puzzle().or_else(|| own_numbers().filter(|it| it.numbers().len() == size))?;
        Some(Attempt { puzzle, steps })
    }

    /// What is on the table before any step, and after each that keeps the rules.
    fn positions(&self) -> Vec<Vec<Expr>> {
        let rules = self.puzzle.rules();
        let mut table: Vec<Expr> = self.puzzle.numbers().iter().copied().map(Expr::card).collect();
        let mut positions = vec![table.clone()];
        // Under these rules a result cannot stand in for a card.
        let steps = self.steps.iter().filter(|_| !rules.ordered && !rules.has_house_rules());
        for step in steps {
            let is_allowed =
                |op| rules.signs.contains(op) && (!rules.whole || step.result.is_whole());
            let made = step
                .binary()
                .filter(|(_, op, _)| is_allowed(*op))
                .and_then(|(a, op, b)| Some(take(&mut table, a)?.join(op, &take(&mut table, b)?)));
            let Some(made) = made else { break };
            table.push(made);
            positions.push(table.clone());
        }
        positions
    }

    fn way(&self, status: Status, solution: Option<Expr>) -> RightWay {
        let mut steps = solution.as_ref().map(Expr::steps).unwrap_or_default();
        let place = |step: &Step| self.steps.iter().position(|own| own == step);
        sort_few_by_key(&mut steps, |step| place(step).unwrap_or(usize::MAX));
        let kept = steps.iter().zip(&self.steps).take_while(|(ours, own)| ours == own).count();
        RightWay { status, solution, steps, kept }
    }
}

/// Removes and returns the most recent expression on the table that has this value.
fn take(table: &mut Vec<Expr>, value: Number) -> Option<Expr> {
    Some(table.remove(table.iter().rposition(|part| part.value() == Ok(value))?))
}

/// `solution` with each of its numbers written as the part of `table` that makes it.
fn spelled_out(solution: View, table: &mut Vec<Expr>) -> Option<Expr> {
    match solution.last_step() {
        Some((a, op, b)) => Some(spelled_out(a, table)?.join(op, &spelled_out(b, table)?)),
        None => take(table, solution.card()?),
    }
}

pub struct RightWaysJob {
    attempts: Vec<Attempt>,
    done: usize,
    /// Each puzzle that has been searched, and its best solution.
    searched: Vec<(Puzzle, Status, Option<Expr>)>,
    search: Option<(Puzzle, Search)>,
    pub news: News<RightWay>,
}

impl RightWaysJob {
    pub fn new(attempts: Vec<Attempt>) -> Self {
        RightWaysJob { attempts, done: 0, searched: Vec::new(), search: None, news: Vec::new() }
    }

    /// A right way for `attempt`, or `Err` with a puzzle that has to be searched first.
    fn way_for(&self, attempt: &Attempt) -> Result<RightWay, Puzzle> {
        let known = |puzzle: Puzzle| self.searched.iter().find(|it| it.0 == puzzle).ok_or(puzzle);
        let (puzzle, status, best) = known(attempt.puzzle.clone())?;
        let positions = attempt.positions().into_iter().skip(1).filter(|_| best.is_some());
        for mut table in positions.collect::<Vec<_>>().into_iter().rev() {
            let numbers = table.iter().flat_map(Expr::value).collect();
            let rest = match Puzzle::new(numbers, puzzle.target(), puzzle.rules()) {
                Ok(rest) => known(rest)?.2.clone(),
                // One number is left, or a result is too large to be a card.
                Err(_) => (table.len() == 1).then(|| Expr::card(puzzle.target())),
            };
            if let Some(solution) = rest.and_then(|rest| spelled_out(rest.view(), &mut table)) {
                return Ok(attempt.way(*status, Some(solution)));
            }
        }
        Ok(attempt.way(*status, best.clone()))
    }
}

impl Stepwise for RightWaysJob {
    fn step(&mut self) {
        if let Some((puzzle, mut search)) = self.search.take_if(|(_, it)| it.is_finished()) {
            let Answers { status, mut solutions, .. } = Answers::of(&puzzle, &mut search, 1);
            self.searched.push((puzzle, status, solutions.pop()));
        } else if let Some((_, search)) = &mut self.search {
            search.step();
        } else if let Some(attempt) = self.attempts.get(self.done) {
            match self.way_for(attempt) {
                Ok(way) => {
                    self.news.push((self.done, way));
                    self.done += 1;
                }
                Err(puzzle) => {
                    let search = Search::start(&puzzle, Extent::First);
                    self.search = Some((puzzle, search));
                }
            }
        }
    }

    fn is_finished(&self) -> bool {
        self.done == self.attempts.len()
    }

    fn percent(&self) -> u8 {
        let of_this_one = self.search.as_ref().map_or(0, |(_, search)| search.percent().into());
        ((100 * self.done + of_this_one) / self.attempts.len().max(1)) as u8
    }
}
