//! What the user can do to the sheet.

use std::rc::Rc;

use super::{Findings, Key, MarkedQuestion, Question, Sheet, pasted::bare_hand, writing};
use crate::{
    app::{
        protocol::marking::SoFar,
        state::{
            cards::{self, CardsTab, HandEditor, Panel, Screen},
            context::{Context, Effect},
            field::Field,
            keyboard::{BACKSPACE, ENTER},
        },
        words::screens as t,
    },
    cards::Game,
};

/// The most bytes that one keystroke, or one word from an input method, should add. A longer
/// addition may be a paste.
const LONGEST_KEYSTROKE: usize = 16;

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Key(Key),
    Type(String),
    /// Pasted text is a finished answer, or a page of them.
    Paste(String),
    /// A keyboard's Enter: the next step, Finished or Next, whichever is due.
    Enter,
    /// Submits the answer. An empty answer counts as left blank.
    Finish,
    /// Reopens a submitted answer for editing.
    Change,
    Clear,
    /// Goes on to the answer without the cards.
    SkipCards,
    Next,
    Open(usize),
    AddQuestion,
    Remove,
    /// Clears the answers but keeps the hands, to mark another pupil's copy of the worksheet.
    ClearAnswers,
    NewSheet,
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

impl CardsTab {
    pub fn sheet_mut(&mut self) -> &mut Sheet {
        Rc::make_mut(&mut self.sheet)
    }

    pub fn mark(
        &mut self,
        action: Action,
        screen: &mut Screen,
        findings: &Findings,
        context: &mut Context,
    ) {
        let sheet = self.sheet_mut();
        if matches!(action, Action::Paste(_)) && screen.panel != Panel::Question {
            sheet.move_on();
            sheet.add(Question::default());
        }
        screen.show(sheet.apply(action, findings, context));
    }
}

impl Sheet {
    /// Applies `action`, and returns the panel to show next.
    fn apply(&mut self, action: Action, findings: &Findings, context: &mut Context) -> Panel {
        let chosen = context.games.game();
        let answer = self.question().answer.clone();
        match action {
            Action::Key(Key::Sign(sign))
                if answer.is_blank() && self.question().hand.goes_on_with(sign, context.now) =>
            {
                let digit = cards::Key::CardDigit(sign as u8 - b'0');
                let now = context.now;
                self.edit_hand(context, |hand, chosen| hand.press(digit, chosen, now));
            }
            // Before the answer is begun, Backspace removes the last card.
            Action::Key(Key::Backspace) if !self.question().is_answering && self.link.is_none() => {
                let now = context.now;
                self.edit_hand(context, |hand, chosen| {
                    hand.press(cards::Key::Backspace, chosen, now)
                });
            }
            Action::Key(key) => {
                let marked =
                    MarkedQuestion::of(&self.questions[self.in_hand], true, findings, &chosen);
                let text =
                    writing::press(key, &answer.text, &marked.numbers, marked.exercise.game.rules);
                self.write(Field::typing(&text), &chosen);
                context.effect = Effect::Typing;
            }
            // Some on-screen keyboards deliver a paste as typed text.
            Action::Type(text)
                if text.len() > answer.text.len() + LONGEST_KEYSTROKE
                    && self.take_page(&text, &chosen) =>
            {
                return Panel::Sheet;
            }
            Action::Type(text) => {
                self.write(Field::typing(&text), &chosen);
                context.effect = Effect::Typing;
            }
            Action::Paste(text) => return self.paste(&text, context),
            Action::Enter => return self.enter(findings, context),
            Action::Finish if !answer.is_cut() && self.take_page(&answer.text, &chosen) => {
                return Panel::Sheet;
            }
            Action::Finish if self.question().is_empty() => {}
            Action::Finish => self.finish(&chosen),
            Action::Change => self.question_mut().answer.is_submitted = false,
            Action::Clear => {
                context.discard(t::ANSWER_CLEARED);
                self.question_mut().answer = Field::default();
            }
            Action::SkipCards => self.write(answer, &chosen),
            Action::Next => return self.next(),
            Action::Open(at) if at == self.in_hand => {}
            Action::Open(at) => {
                self.move_on();
                self.go_to(at);
            }
            Action::AddQuestion if self.room() == 0 => return Panel::Sheet,
            Action::AddQuestion => {
                self.move_on();
                self.add(Question::default());
            }
            Action::Remove => {
                context.discard(t::QUESTION_REMOVED);
                self.question_mut().put_in_review(None, context);
                self.remove_question();
                return if self.is_empty() { Panel::Question } else { Panel::Sheet };
            }
            Action::ClearAnswers => {
                context.discard(t::ANSWERS_CLEARED);
                for question in &mut self.questions {
                    *question = Question::new(question.hand.table.clone(), Field::default()).into();
                }
                self.headings.clear();
                self.go_to(0);
            }
            Action::NewSheet => {
                context.discard(t::SHEET_CLEARED);
                *self = Sheet { on_table: self.on_table.take(), ..Sheet::default() };
            }
        }
        Panel::Question
    }

    /// Changes the cards or the target of the question in hand. Its answer is then marked again.
    pub(in crate::app::state::cards) fn edit_hand(
        &mut self,
        context: &mut Context,
        edit: impl FnOnce(&mut HandEditor, &mut Game) -> Effect,
    ) {
        let (mut chosen, question) = (context.games.game(), self.question_mut());
        let game = question.hand.table.own_game.filter(|_| !question.answer.is_blank());
        context.effect = edit(&mut question.hand, &mut chosen);
        question.is_answering =
            !question.answer.is_blank() && question.hand.cursor(&chosen).is_none();
        let table = &mut question.hand.table;
        table.own_game = table.own_game.or(game).or(table.puzzle(&chosen).map(|_| chosen));
        question.answer.is_submitted &= !question.is_empty();
        if chosen != context.games.game() {
            Rc::make_mut(context.games).play(chosen);
        }
    }

    fn write(&mut self, answer: Field, chosen: &Game) {
        self.has_early_enter = false;
        let question = self.question_mut();
        if !answer.is_blank() {
            question.hand.table.own_game.get_or_insert(*chosen);
        }
        question.hand.entry = Default::default();
        (question.answer, question.is_answering) = (answer, true);
    }

    fn finish(&mut self, chosen: &Game) {
        self.write(Field::submitted(self.question().answer.text.trim_end()), chosen);
    }

    fn paste(&mut self, text: &str, context: &mut Context) -> Panel {
        let (chosen, question) = (context.games.game(), self.question());
        if let Some(hand) = bare_hand(text, &chosen).filter(|_| question.is_empty()) {
            *self.question_mut() = Question::about(&hand, &chosen, Field::default());
        } else if self.take_page(text, &chosen) {
            return Panel::Sheet;
        } else if !text.trim().is_empty() {
            if !text.contains(self.question().answer.text.trim()) {
                context.discard(t::ANSWER_REPLACED);
            }
            self.write(Field::submitted(text.trim_end()), &chosen);
        }
        Panel::Question
    }

    fn enter(&mut self, findings: &Findings, context: &mut Context) -> Panel {
        let chosen = context.games.game();
        let marked = MarkedQuestion::of(&self.questions[self.in_hand], true, findings, &chosen);
        let is_complete = self.is_complete(findings, &chosen);
        let action = if marked.is_marked() {
            Action::Next
        } else if is_complete == Some(true) || marked.exercise.text.ends_with('\n') {
            Action::Finish
        } else {
            Action::Key(Key::NextStep)
        };
        let panel = self.apply(action, findings, context);
        let answer = &self.question().answer;
        self.has_early_enter = is_complete.is_none() && !answer.is_submitted && !answer.is_blank();
        panel
    }

    /// Whether the current answer is complete. `None` until the worker has replied.
    fn is_complete(&self, findings: &Findings, chosen: &Game) -> Option<bool> {
        Some(findings.of(&self.question().exercise(chosen))?.so_far == SoFar::Complete)
    }

    /// Enter starts a new line if the worker has not yet replied. If the reply says that the answer
    /// was complete, this submits it, so fast typing has the same result as slow typing.
    pub fn settle_early_enter(tab: &mut Rc<CardsTab>, findings: &Findings, chosen: &Game) {
        if tab.sheet.has_early_enter && tab.sheet.is_complete(findings, chosen) == Some(true) {
            Rc::make_mut(tab).sheet_mut().finish(chosen);
        }
    }

    /// Submits whatever has been written for the current question, because the user is leaving it.
    pub(in crate::app::state::cards) fn move_on(&mut self) {
        let question = self.question_mut();
        question.answer.is_submitted |= !question.answer.is_blank();
        question.hand.entry = Default::default();
    }

    fn next(&mut self) -> Panel {
        self.move_on();
        match self.next_open() {
            _ if self.grows() => self.add(Question::default()),
            Some(at) => self.go_to(at),
            None => return Panel::Sheet,
        }
        Panel::Question
    }
}
