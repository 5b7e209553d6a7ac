//! One hand's place at the table: its cards, what Undo and Redo lead to, and how much of its
//! answer is on show. Each game has a seat, and so does each link being visited.

use super::{
    check::Answer,
    table::{Slot, Table},
};
use crate::{
    cards::{Expr, Game, Puzzle},
    text::TextError,
};

/// A dozen hands of four cards.
const MOST_STEPS: usize = 50;

/// How much of an answer the user has asked for.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Disclosure {
    /// The puzzle that the rest is about. Any other starts again from nothing.
    pub puzzle: Option<Puzzle>,
    pub hints: usize,
    /// Pinned by the first hint, since a long search may yet find an easier one.
    pub hinted: Option<Expr>,
    pub is_revealed: bool,
    /// The page of other solutions that is unfolded.
    pub page: Option<usize>,
}

/// What a keyboard has typed of the present hand, since `1 1` is two aces and `11 ` a jack.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Typing {
    /// The digits since the last space.
    pub(super) word: String,
    /// Where they have put cards.
    pub(super) places: Vec<usize>,
    pub(super) is_spaced: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct HandEditor {
    pub table: Table,
    /// Each table before a change, the latest last.
    pub past: Vec<Table>,
    /// What Undo has taken back.
    pub future: Vec<Table>,
    /// A slot chosen to be replaced.
    pub focus: Option<Slot>,
    /// A number being entered digit by digit.
    pub entry: Option<String>,
    /// Why that number was refused.
    pub refusal: Option<TextError>,
    /// Whether the next card is a red one.
    pub is_red: bool,
    pub typing: Typing,
    pub disclosure: Disclosure,
    pub answer: Answer,
}

impl HandEditor {
    /// The slot that the next key fills. `None` when it would start a new hand.
    pub fn cursor(&self, chosen: &Game) -> Option<Slot> {
        let table = &self.table;
        let is_there =
            |slot: &Slot| !matches!(slot, Slot::Card(at) if *at >= table.game(chosen).size);
        let next_card = (!table.is_full(chosen)).then_some(Slot::Card(table.cards.len()));
        let target = table.target(chosen).is_none().then_some(Slot::Target);
        self.focus.filter(is_there).or(next_card).or(target)
    }

    /// The number being entered, once it has a digit.
    pub fn pending(&self) -> Option<&str> {
        self.entry.as_deref().filter(|entry| !entry.is_empty())
    }

    /// Every change to the table goes through here, so Undo can take any of them back.
    pub(super) fn lay(&mut self, table: Table) {
        // Rules that were for one hand go with its last card.
        let table = if table.cards.is_empty() && !self.table.cards.is_empty() {
            Table::default()
        } else {
            table
        };
        if table != self.table {
            self.past.push(std::mem::replace(&mut self.table, table));
            self.past.drain(..self.past.len().saturating_sub(MOST_STEPS));
            self.future.clear();
        }
        self.end_entry();
    }

    pub(super) fn undo(&mut self) {
        if self.pending().is_none()
            && let Some(table) = self.past.pop()
        {
            self.future.push(std::mem::replace(&mut self.table, table));
        }
        self.end_entry();
    }

    pub(super) fn redo(&mut self) {
        if let Some(table) = self.future.pop() {
            self.past.push(std::mem::replace(&mut self.table, table));
        }
        self.end_entry();
    }

    fn end_entry(&mut self) {
        self.focus = None;
        self.entry = None;
        self.is_red = false;
        self.typing = Typing::default();
    }

    pub(super) fn disclose(&mut self, puzzle: Option<Puzzle>) -> &mut Disclosure {
        if self.disclosure.puzzle != puzzle {
            self.disclosure = Disclosure { puzzle, ..Disclosure::default() };
        }
        &mut self.disclosure
    }
}
