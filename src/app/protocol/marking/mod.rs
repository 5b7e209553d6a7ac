//! Marking in the worker. Reading an answer is quick and finding a right way may be slow, so they
//! are separate tasks. Each works through a list, and reports only the results that are new since
//! its last report.

mod finding;
mod right_way;
mod unreadable;

pub use finding::{Exercise, Finding, SoFar};
pub use right_way::{Attempt, RightWay, RightWaysJob};
pub use unreadable::Unreadable;

use crate::search::Stepwise;

/// Results, each with its place in the task's list.
pub type News<T> = Vec<(usize, T)>;

pub(super) struct MarkingJob {
    exercises: Vec<Exercise>,
    done: usize,
    pub news: News<Finding>,
}

impl MarkingJob {
    pub fn new(exercises: Vec<Exercise>) -> Self {
        MarkingJob { exercises, done: 0, news: Vec::new() }
    }
}

impl Stepwise for MarkingJob {
    fn step(&mut self) {
        if let Some(exercise) = self.exercises.get(self.done) {
            self.news.push((self.done, exercise.mark()));
            self.done += 1;
        }
    }

    fn is_finished(&self) -> bool {
        self.done == self.exercises.len()
    }

    fn percent(&self) -> u8 {
        (100 * self.done / self.exercises.len().max(1)) as u8
    }
}
