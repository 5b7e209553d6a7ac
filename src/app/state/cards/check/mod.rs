//! Check: the answer being written, and the tally of a page of homework.

mod marking;
mod writing;

use std::rc::Rc;

pub use marking::{AnswerState, CheckOnShow, Exercise, Marking};
pub use writing::Key;

use crate::{
    app::{
        state::{
            context::Context,
            field::Field,
            keyboard::{BACKSPACE, ENTER},
        },
        words::screens as t,
    },
    cards::{Puzzle, Verdict, answers_on},
};

/// The answer to one hand. It stays in that hand's seat, so no link or other game can re-mark it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Answer {
    /// It is submitted once the user says that it is finished.
    pub field: Field,
    /// Whether its wrong hands have been sent to Review.
    pub is_in_review: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Check {
    /// The answers before the one on show. That one can still be changed, so it is not in yet.
    pub tally: Tally,
    /// Whether to come back to Check as soon as the next hand is entered.
    pub awaits_hand: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tally {
    pub right: u32,
    pub marked: u32,
    /// The hands that were answered wrongly, and are not yet in Review.
    pub for_review: Vec<Puzzle>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Key(Key),
    Type(String),
    /// Pasted text is a finished answer.
    Paste(String),
    /// A keyboard's Enter: the next step, Finished or Next hand, whichever is due.
    Enter,
    Finish,
    /// Takes up a finished answer again.
    Change,
    Clear,
    NextHand,
    SendToReview,
    ResetTally,
}

impl Action {
    pub fn for_key(stroke: char) -> Option<Action> {
        Some(match stroke {
            ENTER => Action::Enter,
            BACKSPACE => Action::Key(Key::Backspace),
            _ if stroke.is_control() => return None,
            _ => Action::Key(Key::Sign(stroke)),
        })
    }
}

/// What the rest of the tab must do after an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Then {
    Stay,
    ClearTable,
}

impl Check {
    pub(super) fn apply(
        &mut self,
        action: Action,
        answer: &mut Answer,
        exercise: &Exercise,
        context: &mut Context,
    ) -> Then {
        match action {
            Action::Key(key) => {
                let numbers = exercise.numbers_left(&answer.field.text);
                let text = writing::press(key, &answer.field.text, &numbers, exercise.rules());
                answer.write(Field::typing(&text));
            }
            Action::Type(text) => answer.write(Field::typing(&text)),
            Action::Paste(text) => {
                if !text.contains(answer.field.text.trim()) {
                    context.discard(t::ANSWER_REPLACED);
                }
                answer.write(Field::submitted(&text));
            }
            Action::Enter => return self.apply(answer.due(exercise), answer, exercise, context),
            Action::Finish => answer.field.is_submitted = !answer.field.is_blank(),
            Action::Change => answer.field.is_submitted = false,
            Action::Clear => {
                context.discard(t::ANSWER_CLEARED);
                answer.write(Field::default());
            }
            Action::NextHand => return self.next_hand(answer, exercise, context),
            Action::SendToReview => {
                for puzzle in self.tally_with(answer, exercise).for_review {
                    Rc::make_mut(context.records).note_missed(&puzzle, context.now);
                }
                self.tally.for_review.clear();
                answer.is_in_review = answer.field.is_submitted;
            }
            Action::ResetTally => {
                context.discard(t::TALLY_RESET);
                self.tally = Tally::default();
            }
        }
        Then::Stay
    }

    fn next_hand(
        &mut self,
        answer: &mut Answer,
        exercise: &Exercise,
        context: &mut Context,
    ) -> Then {
        if !answer.field.is_submitted {
            return Then::Stay;
        }
        self.awaits_hand = exercise.hand.is_some() && answers_on(&answer.field.text).is_none();
        self.close(std::mem::take(answer), exercise, context);
        if self.awaits_hand { Then::ClearTable } else { Then::Stay }
    }

    /// Counts an answer whose hand is being left, if it was finished.
    pub(super) fn close(&mut self, answer: Answer, exercise: &Exercise, context: &mut Context) {
        if !answer.field.is_blank() {
            let is_counted = answer.field.is_submitted;
            context.discard(if is_counted { t::ANSWER_COUNTED } else { t::ANSWER_CLEARED });
            self.tally = self.tally_with(&answer, exercise);
        }
    }

    /// The tally with this answer in it, if that is finished.
    fn tally_with(&self, answer: &Answer, exercise: &Exercise) -> Tally {
        let mut tally = self.tally.clone();
        if answer.field.is_submitted {
            for verdict in exercise.mark(&answer.field.text).iter().flat_map(|it| &it.verdict) {
                tally.count(verdict, answer.is_in_review);
            }
        }
        tally
    }

    pub fn check(&self, answer: &Answer, exercise: &Exercise) -> CheckOnShow {
        let text = &answer.field.text;
        let tally = self.tally_with(answer, exercise);
        CheckOnShow {
            exercise: exercise.clone(),
            text: text.clone(),
            progress: exercise.progress(&answer.field),
            standing: (!answer.field.is_blank())
                .then(|| marking::standing_of(&exercise.mark(text))),
            is_marked: answer.field.is_submitted && exercise.has_verdict(text),
            numbers: exercise.numbers_left(text),
            right: tally.right,
            marked: tally.marked,
            for_review: tally.for_review.len(),
            is_in_review: answer.is_in_review,
            has_earlier: self.tally.marked > 0,
        }
    }
}

impl Answer {
    fn write(&mut self, field: Field) {
        self.field = field;
        self.is_in_review = false;
    }

    fn due(&self, exercise: &Exercise) -> Action {
        let text = &self.field.text;
        // After an answer that names its own hand, another may follow.
        let is_complete = answers_on(text).is_none() && exercise.is_answered_by(text);
        if self.field.is_submitted && exercise.has_verdict(text) {
            Action::NextHand
        } else if is_complete || text.ends_with('\n') {
            Action::Finish
        } else {
            Action::Key(Key::NextStep)
        }
    }
}

impl Tally {
    fn count(&mut self, verdict: &Verdict, is_in_review: bool) {
        self.marked = self.marked.saturating_add(1);
        if verdict.is_correct() {
            self.right = self.right.saturating_add(1);
        } else if let Some(puzzle) = verdict.puzzle()
            && !is_in_review
            && !self.for_review.contains(&puzzle)
        {
            self.for_review.push(puzzle);
        }
    }
}
