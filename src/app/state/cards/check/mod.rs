//! Check: the answer being written, and the tally of a page of homework.

mod marking;
mod tally;
mod writing;

pub use crate::cards::Marking;
pub use marking::{AnswerState, CheckOnShow, Exercise};
pub use tally::Tally;
pub use writing::Key;

use crate::{
    app::{
        state::{
            context::{Context, Effect},
            field::Field,
            keyboard::{BACKSPACE, ENTER},
        },
        words::screens as t,
    },
    cards::answers_on,
};

/// The answer to one hand. It stays with that hand, so no other can mark it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Answer {
    /// It is submitted once the user says that it is finished.
    pub field: Field,
    /// Whether its wrong hands have been sent to Review.
    pub is_in_review: bool,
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

impl Answer {
    /// Enter stands for whichever action is due.
    pub(super) fn meaning_of(&self, action: Action, exercise: &Exercise) -> Action {
        if action != Action::Enter {
            return action;
        }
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

    /// Whether it answers the cards on the table, and not hands that it names itself.
    pub(super) fn is_to(&self, exercise: &Exercise) -> bool {
        exercise.hand.is_some() && answers_on(&self.field.text).is_none()
    }

    pub(super) fn apply(&mut self, action: Action, exercise: &Exercise, context: &mut Context) {
        match action {
            Action::Key(key) => {
                let numbers = exercise.numbers_left(&self.field.text);
                let text = writing::press(key, &self.field.text, &numbers, exercise.rules());
                self.apply(Action::Type(text), exercise, context);
            }
            Action::Type(text) => {
                context.effect = Effect::Typing;
                self.write(Field::typing(&text));
            }
            Action::Paste(text) => {
                if !text.contains(self.field.text.trim()) {
                    context.discard(t::ANSWER_REPLACED);
                }
                self.write(Field::submitted(&text));
            }
            Action::Finish => self.field.is_submitted = !self.field.is_blank(),
            Action::Change => self.field.is_submitted = false,
            Action::Clear => {
                context.discard(t::ANSWER_CLEARED);
                self.write(Field::default());
            }
            // These reach beyond one answer, and are the tab's.
            Action::Enter | Action::NextHand | Action::SendToReview | Action::ResetTally => {}
        }
    }

    fn write(&mut self, field: Field) {
        *self = Answer { field, is_in_review: false };
    }
}

impl CheckOnShow {
    /// `others` is the tally without this answer.
    pub(super) fn of(answer: &Answer, exercise: Exercise, others: Tally) -> CheckOnShow {
        let field = &answer.field;
        let markings = exercise.mark(&field.text);
        let (has_earlier, mut tally) = (!others.is_empty(), others);
        if field.is_submitted {
            tally.count(&markings, answer, &exercise);
        }
        CheckOnShow {
            text: field.text.clone(),
            standing: (!field.is_blank()).then(|| marking::standing_of(&markings)),
            is_marked: field.is_submitted && markings.iter().any(|it| it.verdict.is_ok()),
            progress: exercise.progress(field, markings),
            numbers: exercise.numbers_left(&field.text),
            tally,
            is_in_review: answer.is_in_review,
            has_earlier,
            exercise,
        }
    }
}
