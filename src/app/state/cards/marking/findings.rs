//! What the worker has said of the sheet's answers, and what to ask it next. None of it is stored.

use std::rc::Rc;

use super::{Sheet, SheetOnShow};
use crate::{
    app::{
        protocol::{
            Report, Task,
            marking::{Attempt, Exercise, Finding, RightWay},
        },
        state::link::MAX_HANDS,
    },
    cards::Game,
};

/// Each keystroke adds a finding. Above this count, findings for answers that are no longer on the
/// sheet are dropped.
const MOST_FINDINGS: usize = 2 * MAX_HANDS;

#[derive(Clone, Debug, Default)]
pub struct Findings {
    /// Each checked answer with its finding, oldest first.
    answers: Vec<(Rc<Exercise>, Rc<Finding>)>,
    ways: Vec<(Rc<Attempt>, Rc<RightWay>)>,
}

impl Findings {
    pub(super) fn of(&self, exercise: &Exercise) -> Option<&Rc<Finding>> {
        self.answers.iter().rfind(|(its, _)| **its == *exercise).map(|(_, finding)| finding)
    }

    /// The finding for this answer as it was a few keystrokes ago. It is shown until the worker
    /// replies, so that the screen does not flicker during typing.
    pub(super) fn before(&self, exercise: &Exercise) -> Option<&Rc<Finding>> {
        let is_near = |its: &Exercise| {
            (&its.hand, its.game) == (&exercise.hand, exercise.game)
                && (exercise.text.starts_with(&its.text) || its.text.starts_with(&exercise.text))
        };
        self.answers.iter().rfind(|(its, _)| is_near(its)).map(|(_, finding)| finding)
    }

    pub(super) fn way(&self, attempt: &Attempt) -> Option<&Rc<RightWay>> {
        self.ways.iter().rfind(|(its, _)| **its == *attempt).map(|(_, way)| way)
    }

    pub fn receive(&mut self, task: &Task, report: &Report, sheet: &Sheet, chosen: &Game) {
        if self.answers.len().max(self.ways.len()) > MOST_FINDINGS {
            let present: Vec<_> = sheet.questions.iter().map(|it| it.exercise(chosen)).collect();
            self.answers.retain(|(exercise, _)| present.contains(exercise));
            let attempts = || self.answers.iter().flat_map(|(_, finding)| &finding.attempt);
            self.ways.retain(|(attempt, _)| attempts().any(|its| *its == **attempt));
        }
        match (task, report) {
            (Task::Mark(exercises), Report::Findings(news)) => {
                add(&mut self.answers, exercises, news)
            }
            (Task::RightWays(attempts), Report::RightWays(news)) => {
                add(&mut self.ways, attempts, news)
            }
            _ => {}
        }
    }
}

fn add<K: Clone, V: Clone>(known: &mut Vec<(Rc<K>, Rc<V>)>, asked: &[K], news: &[(usize, V)]) {
    known.extend(news.iter().map(|(at, value)| (asked[*at].clone().into(), value.clone().into())));
}

impl SheetOnShow {
    /// The worker's next task: marking before finding solutions, and the current question first.
    /// The task `under_way` is kept if it covers what is missing, so that each reply does not
    /// restart it.
    pub fn task(&self, under_way: Option<&Task>) -> Option<Task> {
        let (earlier, later) = self.questions.split_at(self.in_hand);
        let questions = || later.iter().chain(earlier);
        let unmarked = questions().filter(|it| it.awaits_finding);
        let exercises: Vec<_> = unmarked.map(|it| it.exercise.clone()).collect();
        let unsolved = questions().filter(|it| it.way.is_none());
        let attempts: Vec<_> = unsolved.filter_map(|it| it.attempt.clone()).collect();
        fn covers<T: PartialEq>(asked: &[T], lacking: &[T]) -> bool {
            lacking.iter().all(|it| asked.contains(it))
        }
        match (under_way, exercises.is_empty(), attempts.is_empty()) {
            (_, true, true) => None,
            (Some(Task::Mark(asked)), false, _) if covers(asked, &exercises) => under_way.cloned(),
            (_, false, _) => Some(Task::Mark(exercises)),
            (Some(Task::RightWays(asked)), ..) if covers(asked, &attempts) => under_way.cloned(),
            _ => Some(Task::RightWays(attempts)),
        }
    }
}
