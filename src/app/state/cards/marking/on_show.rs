//! The sheet with its marks: each question joined to what the worker has found.

use std::rc::Rc;

use super::{Findings, Question, Score, Sheet};
use crate::{
    app::{
        protocol::marking::{Attempt, Exercise, Finding, RightWay, SoFar},
        state::work::ResultStatus,
    },
    cards::{AnswerFault, Game, Left, Line, Puzzle, Verdict, judge_no_solution},
    search::Status,
    text::TextError,
};

/// How far an answer has got.
#[derive(Clone, Debug, PartialEq)]
pub enum AnswerState {
    Blank,
    /// The worker has yet to reply.
    Waiting,
    /// The answer is still being written, and its completed lines are correct.
    Going {
        lines: Vec<Line>,
        remark: Option<Verdict>,
    },
    Judged(Verdict),
    Unreadable(TextError),
    /// The answer is "no solution", and the search gave up before it could check that.
    Unsettled,
    /// The text holds this many answers, each with its own hand.
    Several(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// The answer is unfinished and not yet right, or the worker has not replied.
    Open,
    Right,
    Wrong,
    /// A sound Countdown answer that falls short, with its points.
    Near(u8),
    /// The answer was left blank. It counts as a miss, but gets no cross.
    Blank,
    NotCounted,
}

#[derive(Clone, Debug, PartialEq)]
pub struct MarkedQuestion {
    pub question: Rc<Question>,
    pub exercise: Exercise,
    pub state: AnswerState,
    pub mark: Mark,
    /// The cards and results that the next step may use.
    pub numbers: Vec<Left>,
    /// The hand on its table, or the one that its text states.
    pub puzzle: Option<Puzzle>,
    /// What the worker needs to search for a correct solution. `None` if no search is needed.
    pub(super) attempt: Option<Attempt>,
    pub way: Option<Rc<RightWay>>,
    pub(super) awaits_finding: bool,
    /// The status that the answer would have if it were submitted now.
    pub standing: Option<ResultStatus>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SheetOnShow {
    /// In the sheet's own order.
    pub questions: Vec<Rc<MarkedQuestion>>,
    pub in_hand: usize,
    pub score: Score,
}

impl Mark {
    /// Whether this mark calls for a correct solution to be shown.
    pub fn falls_short(self) -> bool {
        matches!(self, Mark::Wrong | Mark::Blank | Mark::Near(_))
    }

    fn is_miss(self) -> bool {
        matches!(self, Mark::Wrong | Mark::Blank | Mark::Near(0))
    }
}

fn state_of(finding: &Finding, is_finished: bool) -> AnswerState {
    match (&finding.so_far, &finding.verdict) {
        (SoFar::Several(count), _) => AnswerState::Several(*count),
        (SoFar::Slipped(verdict), _) if !is_finished => AnswerState::Judged(verdict.clone()),
        (SoFar::Going { lines, remark }, _) if !is_finished => {
            AnswerState::Going { lines: lines.clone(), remark: remark.clone() }
        }
        (_, Ok(verdict)) => AnswerState::Judged(verdict.clone()),
        (_, Err(why)) if why.is(AnswerFault::AnswerMissing) => AnswerState::Blank,
        (_, Err(why)) => AnswerState::Unreadable(why.error()),
    }
}

fn mark_of(state: &AnswerState, is_finished: bool) -> Mark {
    match state {
        AnswerState::Judged(verdict) if verdict.is_correct() => Mark::Right,
        _ if !is_finished => Mark::Open,
        AnswerState::Waiting | AnswerState::Going { .. } => Mark::Open,
        AnswerState::Blank => Mark::Blank,
        AnswerState::Judged(verdict) => {
            verdict.score().map_or(Mark::Wrong, |it| Mark::Near(it.points))
        }
        AnswerState::Unreadable(_) | AnswerState::Unsettled | AnswerState::Several(_) => {
            Mark::NotCounted
        }
    }
}

impl MarkedQuestion {
    pub(super) fn of(
        question: &Rc<Question>,
        is_in_hand: bool,
        findings: &Findings,
        chosen: &Game,
    ) -> MarkedQuestion {
        let (exercise, answer) = (question.exercise(chosen), &question.answer);
        let present = findings.of(&exercise);
        let earlier = || findings.before(&exercise).filter(|_| is_in_hand && !answer.is_submitted);
        let finding = present.or_else(earlier).filter(|_| !answer.is_blank());
        let awaits_finding = present.is_none() && !answer.is_blank();
        let (mut state, attempt) = match finding {
            Some(finding) => (state_of(finding, answer.is_submitted), finding.attempt.clone()),
            None if awaits_finding => (AnswerState::Waiting, None),
            None => (AnswerState::Blank, exercise.hand.clone().map(Attempt::blank)),
        };
        let puzzle = attempt.as_ref().map(|it| it.puzzle.clone()).or(exercise.hand.clone());
        let attempt = attempt.filter(|_| match &state {
            AnswerState::Blank => is_in_hand || answer.is_submitted,
            AnswerState::Judged(verdict) => !verdict.is_correct() || verdict.says_no_solution,
            _ => false,
        });
        let way = attempt.as_ref().and_then(|attempt| findings.way(attempt)).cloned();
        let mut verdict = finding.and_then(|finding| finding.verdict.as_ref().ok());
        if let Some(puzzle) = verdict.filter(|it| it.says_no_solution).and_then(Verdict::puzzle) {
            state = way.as_ref().map_or(AnswerState::Waiting, |way| {
                judge_no_solution(&puzzle, way.status)
                    .map_or(AnswerState::Unsettled, AnswerState::Judged)
            });
            verdict = if let AnswerState::Judged(settled) = &state { Some(settled) } else { None };
        }
        let standing = match verdict {
            _ if awaits_finding || state == AnswerState::Waiting => ResultStatus::Searching,
            Some(verdict) if verdict.is_correct() => ResultStatus::Correct,
            Some(_) => ResultStatus::Wrong,
            None => ResultStatus::Invalid,
        };
        MarkedQuestion {
            question: question.clone(),
            mark: mark_of(&state, answer.is_submitted),
            numbers: finding.map_or_else(|| exercise.cards(), |finding| finding.numbers.clone()),
            standing: (state != AnswerState::Blank).then_some(standing),
            exercise,
            state,
            puzzle,
            attempt,
            way,
            awaits_finding,
        }
    }

    /// Whether the answer is submitted and readable, so that the keypad can be hidden.
    pub fn is_marked(&self) -> bool {
        let is_read = matches!(
            self.state,
            AnswerState::Blank | AnswerState::Waiting | AnswerState::Judged(_)
        );
        self.question.answer.is_submitted && is_read
    }

    pub fn is_impossible(&self) -> bool {
        self.way.as_ref().is_some_and(|way| way.status == Status::Impossible)
    }

    /// Whether the mark still depends on a reply from the worker.
    pub fn is_pending(&self) -> bool {
        self.awaits_finding || self.attempt.is_some() && self.way.is_none()
    }

    /// The question's hand, if it was missed and has a solution.
    pub fn missed_hand(&self) -> Option<&Puzzle> {
        let is_solvable = self.way.as_ref().is_some_and(|way| way.status == Status::Solved);
        self.puzzle.as_ref().filter(|_| self.mark.is_miss() && is_solvable)
    }

    /// Whether the question scores points, as a Countdown round does unless its answer is "no
    /// solution".
    fn is_for_points(&self) -> bool {
        let claims = matches!(&self.state, AnswerState::Judged(it) if it.says_no_solution);
        self.puzzle.as_ref().is_some_and(|puzzle| puzzle.rules().give_points()) && !claims
    }
}

impl Score {
    fn with(mut self, question: &Rc<MarkedQuestion>) -> Score {
        const EXACT: u8 = 10;
        let points = match question.mark {
            Mark::Open | Mark::NotCounted => return self,
            Mark::Right => EXACT,
            Mark::Near(points) => points,
            Mark::Wrong | Mark::Blank => 0,
        };
        if question.is_for_points() {
            self.rounds = self.rounds.saturating_add(1);
            self.points = self.points.saturating_add(points.into());
        } else {
            self.marked = self.marked.saturating_add(1);
            self.right = self.right.saturating_add((question.mark == Mark::Right).into());
        }
        self
    }
}

impl Sheet {
    pub fn on_show(&self, findings: &Findings, chosen: &Game) -> SheetOnShow {
        let marked =
            |(at, it)| Rc::new(MarkedQuestion::of(it, at == self.in_hand, findings, chosen));
        let questions: Vec<_> = self.questions.iter().enumerate().map(marked).collect();
        let score = questions.iter().fold(self.earlier, Score::with);
        SheetOnShow { questions, in_hand: self.in_hand, score }
    }
}

impl SheetOnShow {
    pub fn question(&self) -> &MarkedQuestion {
        &self.questions[self.in_hand]
    }

    /// The missed hands to practise, without duplicates.
    pub fn missed_hands(&self) -> Vec<Puzzle> {
        let mut hands = Vec::new();
        for hand in self.questions.iter().filter_map(|question| question.missed_hand()) {
            if !hands.contains(hand) {
                hands.push(hand.clone());
            }
        }
        hands
    }

    /// The worst status among the sheet's answers.
    pub fn standing(&self) -> Option<ResultStatus> {
        use ResultStatus::*;
        let has =
            |status: &ResultStatus| self.questions.iter().any(|it| it.standing == Some(*status));
        let has_miss = self.questions.iter().any(|it| it.mark == Mark::Blank);
        [Searching, Invalid, Wrong]
            .into_iter()
            .find(has)
            .or(has_miss.then_some(Wrong))
            .or(Some(Correct).filter(has))
    }
}
