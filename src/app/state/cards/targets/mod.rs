//! The Targets screen: which of a range of targets some numbers can make. It has a question of
//! its own, so trying an extra here changes neither the hand nor the game.

mod on_show;
mod query;

pub use on_show::{CELLS, TargetsOnShow};
pub use query::{Example, TargetsQuery};

use super::screen::{Panel, Screen};
use crate::{
    app::{
        state::{context::Context, field::Field, games::Switch, keyboard::BACKSPACE},
        words::screens as t,
    },
    cards::{Puzzle, Targets},
};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct TargetsState {
    pub question: TargetsQuery,
    /// Whether the user typed it, so that replacing it loses something.
    pub is_typed: bool,
    /// The question of the hand that the screen was last opened from.
    pub opened_from: Option<TargetsQuery>,
    pub selected: Option<i32>,
    /// Which hundred of a long range is on show.
    pub page: usize,
    /// The puzzle whose answer was asked for, while answers are hidden.
    pub revealed: Option<Puzzle>,
    /// The last link that asked for its answers to be hidden.
    pub hidden_link: Option<Targets>,
    /// Whether the last action was a keystroke outside the fields.
    pub is_mid_word: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    TypeNumbers(String),
    TypeRange(String),
    /// Enter, in either field.
    Submit,
    /// A keystroke outside the fields. The first of a run starts the numbers afresh.
    Stroke(char),
    Paste(String),
    SetExtra(Switch, bool),
    Try(Example),
    Select(i32),
    ShowPage(usize),
    Reveal,
}

impl TargetsState {
    /// Takes up the hand on the table, unless it has done so before.
    pub(super) fn enter_from(&mut self, hand: TargetsQuery, context: &mut Context) {
        let is_new = self.opened_from.as_ref() != Some(&hand);
        if is_new && !hand.has_numbers_and_rules_of(&self.question) {
            self.replace(hand.clone(), context);
        }
        self.opened_from = Some(hand);
    }

    pub(super) fn take_typed(&mut self, question: TargetsQuery, context: &mut Context) {
        self.replace(question, context);
        self.is_typed = true;
    }

    pub(super) fn open_link(&mut self, targets: Targets, hides: bool, screen: &mut Screen) {
        let is_own = !hides && self.question.read() == Some(Ok(targets.clone()));
        if hides || self.hidden_link.as_ref() == Some(&targets) {
            self.hidden_link = hides.then(|| targets.clone());
        }
        screen.panel = Panel::Targets;
        screen.targets_visit = (!is_own).then_some(targets);
    }

    pub(super) fn cover(&mut self) {
        self.revealed = None;
        self.hidden_link = None;
    }

    pub(super) fn apply(&mut self, action: Action, screen: &mut Screen, context: &mut Context) {
        let was_mid_word = std::mem::take(&mut self.is_mid_word);
        match action {
            Action::TypeNumbers(text) => {
                self.type_in(screen, context).numbers = Field::typing(&text)
            }
            Action::TypeRange(text) => self.type_in(screen, context).range = Field::typing(&text),
            Action::Submit => self.question.submit(),
            Action::Stroke(stroke) => self.take_stroke(stroke, was_mid_word, screen, context),
            Action::Paste(text) => {
                self.make_own(screen, context);
                let numbers = Field::submitted(&text);
                self.take_typed(TargetsQuery { numbers, ..self.question.clone() }, context);
                self.question.submit();
            }
            Action::SetExtra(extra, is_on) => {
                self.make_own(screen, context);
                self.question.set_extra(extra, is_on);
            }
            Action::Try(example) => {
                screen.targets_visit = None;
                self.replace(TargetsQuery::example(example, context.now.day), context);
            }
            Action::Select(target) => self.selected = Some(target),
            Action::ShowPage(page) => self.page = page,
            Action::Reveal => self.revealed = self.on_show(screen).selected_puzzle(),
        }
    }

    fn take_stroke(
        &mut self,
        stroke: char,
        is_mid_word: bool,
        screen: &mut Screen,
        context: &mut Context,
    ) {
        self.make_own(screen, context);
        if !is_mid_word && stroke != BACKSPACE {
            self.replace(
                TargetsQuery { numbers: Field::default(), ..self.question.clone() },
                context,
            );
        }
        let numbers = &mut self.type_in(screen, context).numbers;
        *numbers = Field::typing(&numbers.text);
        if stroke == BACKSPACE {
            numbers.text.pop();
        } else {
            numbers.text.push(stroke);
        }
        self.is_mid_word = true;
    }

    fn type_in(&mut self, screen: &mut Screen, context: &mut Context) -> &mut TargetsQuery {
        self.make_own(screen, context);
        self.is_typed = true;
        &mut self.question
    }

    /// Changing a link's question makes it the user's.
    fn make_own(&mut self, screen: &mut Screen, context: &mut Context) {
        if let Some(visited) = screen.targets_visit.take() {
            self.ask(TargetsQuery::from(&visited), context);
        }
    }

    /// Starts afresh with another question.
    fn replace(&mut self, question: TargetsQuery, context: &mut Context) {
        self.ask(question, context);
        self.selected = None;
        self.page = 0;
    }

    fn ask(&mut self, question: TargetsQuery, context: &mut Context) {
        if self.is_typed && !self.question.numbers.is_blank() && question != self.question {
            context.discard(t::TARGETS_REPLACED);
        }
        self.question = question;
        self.is_typed = false;
    }
}
