//! The Targets screen: which of a range of targets some numbers can make. It opens on the
//! table's cards, with a query of its own, so trying an extra here changes neither the hand nor the game.

mod on_show;
mod query;

pub use on_show::{CELLS, TargetsOnShow};
pub use query::{Example, TargetsQuery};

use serde::{Deserialize, Serialize};

use crate::{
    app::{
        state::{
            context::{Context, Effect},
            field::Field,
            keyboard::BACKSPACE,
        },
        words::screens as t,
    },
    cards::{Puzzle, Rule},
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TargetsState {
    #[serde(rename = "question")]
    pub query: TargetsQuery,
    /// Whether the user typed it, so that replacing it loses something.
    pub is_typed: bool,
    pub selected: Option<i32>,
    /// Which hundred of a long range is on show.
    pub page: usize,
    /// The puzzle whose answer was asked for, while answers are hidden.
    #[serde(skip)]
    pub revealed: Option<Puzzle>,
    /// Whether the last action was a keystroke outside the fields.
    #[serde(skip)]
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
    SetExtra(Rule, bool),
    Try(Example),
    Select(i32),
    ShowPage(usize),
    Reveal,
}

impl TargetsState {
    pub(super) fn of(query: TargetsQuery) -> Self {
        TargetsState { query, ..TargetsState::default() }
    }

    /// The query, if it is the user's own work.
    pub(super) fn typed(&self) -> Option<&TargetsQuery> {
        Some(&self.query).filter(|query| self.is_typed && !query.numbers.is_blank())
    }

    /// Starts afresh with another query.
    pub(super) fn replace(&mut self, query: TargetsQuery, context: &mut Context) {
        if query != self.query {
            if self.typed().is_some() {
                context.discard(t::TARGETS_REPLACED);
            }
            *self = TargetsState::of(query);
        }
    }

    pub(super) fn take_typed(&mut self, query: TargetsQuery, context: &mut Context) {
        self.replace(query, context);
        self.is_typed = true;
    }

    pub(super) fn apply(&mut self, action: Action, context: &mut Context) {
        let was_mid_word = std::mem::take(&mut self.is_mid_word);
        match action {
            Action::TypeNumbers(text) => self.type_in(context).numbers = Field::typing(&text),
            Action::TypeRange(text) => self.type_in(context).range = Field::typing(&text),
            Action::Submit => self.type_in(context).submit(),
            Action::Stroke(stroke) if was_mid_word || stroke == BACKSPACE => {
                let mut text = self.query.numbers.text.clone();
                if stroke == BACKSPACE {
                    text.pop();
                } else {
                    text.push(stroke);
                }
                self.type_in(context).numbers = Field::typing(&text);
                self.is_mid_word = true;
            }
            Action::Stroke(first) => {
                let numbers = Field::typing(&first.to_string());
                context.effect = Effect::Typing;
                self.take_typed(TargetsQuery { numbers, ..self.query.clone() }, context);
                self.is_mid_word = true;
            }
            Action::Paste(text) => {
                let numbers = Field::submitted(&text);
                self.take_typed(TargetsQuery { numbers, ..self.query.clone() }, context);
                self.query.submit();
            }
            Action::SetExtra(extra, is_on) => self.query.set_extra(extra, is_on),
            Action::Try(example) => {
                self.replace(TargetsQuery::example(example, context.now.day), context)
            }
            Action::Select(target) => self.selected = Some(target),
            Action::ShowPage(page) => self.page = page,
            Action::Reveal => self.revealed = self.on_show().selected_puzzle(),
        }
    }

    fn type_in(&mut self, context: &mut Context) -> &mut TargetsQuery {
        context.effect = Effect::Typing;
        self.is_typed = true;
        &mut self.query
    }
}
