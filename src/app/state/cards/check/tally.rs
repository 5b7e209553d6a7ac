//! The count of a sitting's answers.

use serde::{Deserialize, Serialize};

use super::{Answer, Exercise};
use crate::cards::{Marking, Puzzle, Verdict};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    pub right: u32,
    pub marked: u32,
    /// Countdown rounds are scored, and are not among those marked right or wrong.
    #[serde(default)]
    pub points: u32,
    #[serde(default)]
    pub rounds: u32,
    /// The hands that were missed but can be solved, and are not yet in Review.
    pub for_review: Vec<Puzzle>,
}

impl Tally {
    pub fn is_empty(&self) -> bool {
        self.marked == 0 && self.rounds == 0
    }

    /// An answer counts once it is finished.
    pub(in crate::app::state::cards) fn add(&mut self, answer: &Answer, exercise: &Exercise) {
        if answer.field.is_submitted {
            self.count(&exercise.mark(&answer.field.text), answer, exercise);
        }
    }

    /// `markings` are those of `answer`.
    pub(super) fn count(&mut self, markings: &[Marking], answer: &Answer, exercise: &Exercise) {
        for verdict in markings.iter().flat_map(|it| &it.verdict) {
            if !self.note(verdict)
                && let Some(puzzle) = verdict.puzzle()
                && !answer.is_in_review
                && !self.for_review.contains(&puzzle)
                && !exercise.is_impossible(&puzzle)
            {
                self.for_review.push(puzzle);
            }
        }
    }

    /// Says whether the answer was a success.
    fn note(&mut self, verdict: &Verdict) -> bool {
        if verdict.is_for_points() && verdict.had_hand && !verdict.says_no_solution {
            let points = verdict.score().map_or(0, |score| score.points);
            self.rounds = self.rounds.saturating_add(1);
            self.points = self.points.saturating_add(points.into());
            points > 0
        } else {
            self.marked = self.marked.saturating_add(1);
            self.right = self.right.saturating_add(verdict.is_correct().into());
            verdict.is_correct()
        }
    }
}
