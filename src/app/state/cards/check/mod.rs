//! Check: the answer being written, and the tally of a page of homework.

mod marking;
mod writing;

use std::rc::Rc;

pub use marking::{Marking, Paper, Progress, Question};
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

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Check {
    /// It is submitted once the user says that it is finished.
    pub answer: Field,
    /// The answers before this one. This one can still be changed, so it is not in yet.
    pub tally: Tally,
    /// Whether this answer's wrong hands have been sent to Review.
    pub is_in_review: bool,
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
        question: &Question,
        context: &mut Context,
    ) -> Then {
        match action {
            Action::Key(key) => {
                let numbers = question.numbers_left(&self.answer.text);
                let text = writing::press(key, &self.answer.text, &numbers, question.rules());
                self.write(Field::typing(&text));
            }
            Action::Type(text) => self.write(Field::typing(&text)),
            Action::Paste(text) => {
                if !text.contains(self.answer.text.trim()) {
                    context.discard(t::ANSWER_REPLACED);
                }
                self.write(Field::submitted(&text));
            }
            Action::Enter => return self.apply(self.due(question), question, context),
            Action::Finish => self.answer.is_submitted = !self.answer.is_blank(),
            Action::Change => self.answer.is_submitted = false,
            Action::Clear => {
                context.discard(t::ANSWER_CLEARED);
                self.write(Field::default());
            }
            Action::NextHand => return self.next_hand(question, context),
            Action::SendToReview => {
                for puzzle in self.tally_with_answer(question).for_review {
                    Rc::make_mut(context.records).note_missed(&puzzle, context.now);
                }
                self.tally.for_review.clear();
                self.is_in_review = self.answer.is_submitted;
            }
            Action::ResetTally => {
                context.discard(t::TALLY_RESET);
                self.tally = Tally::default();
            }
        }
        Then::Stay
    }

    fn write(&mut self, answer: Field) {
        self.answer = answer;
        self.is_in_review = false;
    }

    fn due(&self, question: &Question) -> Action {
        let text = &self.answer.text;
        // After an answer that names its own hand, another may follow.
        let is_complete = answers_on(text).is_none() && question.is_answered_by(text);
        if self.answer.is_submitted && question.has_verdict(text) {
            Action::NextHand
        } else if is_complete || text.ends_with('\n') {
            Action::Finish
        } else {
            Action::Key(Key::NextStep)
        }
    }

    fn next_hand(&mut self, question: &Question, context: &mut Context) -> Then {
        if !self.answer.is_submitted {
            return Then::Stay;
        }
        context.discard(t::ANSWER_COUNTED);
        self.tally = self.tally_with_answer(question);
        let answer = std::mem::take(&mut self.answer.text);
        self.write(Field::default());
        self.awaits_hand = question.hand.is_some() && answers_on(&answer).is_none();
        if self.awaits_hand { Then::ClearTable } else { Then::Stay }
    }

    /// The tally with this answer in it, if that is finished.
    fn tally_with_answer(&self, question: &Question) -> Tally {
        let mut tally = self.tally.clone();
        if self.answer.is_submitted {
            for verdict in question.mark(&self.answer.text).iter().flat_map(|it| &it.verdict) {
                tally.count(verdict, self.is_in_review);
            }
        }
        tally
    }

    pub fn paper(&self, question: &Question) -> Paper {
        let text = &self.answer.text;
        let tally = self.tally_with_answer(question);
        Paper {
            question: question.clone(),
            text: text.clone(),
            progress: question.progress(&self.answer),
            standing: (!self.answer.is_blank()).then(|| marking::standing_of(&question.mark(text))),
            is_marked: self.answer.is_submitted && question.has_verdict(text),
            numbers: question.numbers_left(text),
            right: tally.right,
            marked: tally.marked,
            for_review: tally.for_review.len(),
            is_in_review: self.is_in_review,
            has_earlier: self.tally.marked > 0,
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
