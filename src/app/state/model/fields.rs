//! Text fields for a puzzle, a level, a number or a target. Unsubmitted text is a draft, and a
//! draft is always on screen. Leaving the field submits a readable draft, and otherwise keeps the
//! old value and tells the user.

use std::rc::Rc;

use super::{Action, Model};
use crate::{
    app::{
        state::{cards::Panel, context::Effect, field::Field, place::Dialog, tab::Tab},
        words::{Phrase, screens as t},
    },
    text::TextError,
};

#[derive(Clone, Copy)]
enum FieldKind {
    /// The Type screen of the Cards tab.
    Puzzle,
    /// A card or a target, entered digit by digit.
    Number,
    /// The Type screen of the Calculator tab.
    Level,
    /// The target field in the game picker.
    Target,
}

impl Model {
    fn field_on_show(&self) -> Option<FieldKind> {
        match (self.places.dialog, self.tab()) {
            (Some(dialog), _) => (dialog == Dialog::Games).then_some(FieldKind::Target),
            (None, Tab::Cards) if self.places.cards.panel == Panel::Type => Some(FieldKind::Puzzle),
            (None, Tab::Cards) => Some(FieldKind::Number),
            (None, Tab::Calculator) => self.places.calculator.is_typing.then_some(FieldKind::Level),
            (None, Tab::Play | Tab::Print) => None,
        }
    }

    pub fn draft(&self) -> Option<&Field> {
        match self.field_on_show()? {
            FieldKind::Puzzle => self.cards.draft.as_ref(),
            FieldKind::Number => {
                self.cards.hand(&self.places.cards, &self.games).entry.number.as_ref()
            }
            FieldKind::Level => self.calculator.draft.as_ref(),
            FieldKind::Target => self.games.draft.as_ref(),
        }
    }

    pub(super) fn set_draft(&mut self, text: Field) {
        let draft = match self.field_on_show() {
            Some(FieldKind::Puzzle) => &mut Rc::make_mut(&mut self.cards).draft,
            Some(FieldKind::Number) => {
                let cards = Rc::make_mut(&mut self.cards);
                &mut cards.hand_mut(&self.places.cards, &self.games).entry.number
            }
            Some(FieldKind::Level) => &mut Rc::make_mut(&mut self.calculator).draft,
            Some(FieldKind::Target) => &mut Rc::make_mut(&mut self.games).draft,
            None => return,
        };
        *draft = Some(text);
    }

    /// The action that submitting the draft would perform. `None` if there is no draft to read.
    fn read_draft(&self) -> Option<Result<Action, TextError>> {
        Some(match self.field_on_show()? {
            FieldKind::Puzzle | FieldKind::Number => {
                self.cards.read_draft(&self.places.cards, &self.games)?.map(Action::from)
            }
            FieldKind::Level => self.calculator.read_draft()?.map(Action::from),
            FieldKind::Target => self.games.read_draft()?.map(Action::from),
        })
    }

    /// Drops the draft, and closes the Type screen or the digit pad.
    pub(super) fn close_field(&mut self) {
        match self.field_on_show() {
            Some(FieldKind::Puzzle) => {
                Rc::make_mut(&mut self.cards).draft = None;
                self.places.cards.panel = Panel::Keys;
            }
            Some(FieldKind::Number) => {
                let cards = Rc::make_mut(&mut self.cards);
                cards.hand_mut(&self.places.cards, &self.games).entry = Default::default();
            }
            Some(FieldKind::Level) => {
                Rc::make_mut(&mut self.calculator).draft = None;
                self.places.calculator.is_typing = false;
            }
            Some(FieldKind::Target) => Rc::make_mut(&mut self.games).draft = None,
            None => {}
        }
    }

    /// Closes the field, submitting its draft if that is readable. Returns whether the user's text
    /// had to be discarded.
    pub(super) fn leave_field(&mut self) -> bool {
        match self.read_draft() {
            Some(Ok(action)) => {
                self.close_field();
                self.change(|model| model.reduce(action));
            }
            Some(Err(_)) if self.draft().is_some_and(|draft| draft.is_from_link) => {
                self.close_field()
            }
            Some(Err(_)) => {
                self.change(|model| model.drop_draft(t::TEXT_NOT_TAKEN));
                return true;
            }
            None if self.draft().is_some() => self.close_field(),
            None => {}
        }
        false
    }

    pub(super) fn submit(&mut self) {
        match (self.read_draft(), self.draft()) {
            (Some(Err(_)), Some(draft)) => {
                return self.submit_unreadable(Field::submitted(&draft.text));
            }
            (Some(_), _) => _ = self.leave_field(),
            (None, _) => self.close_field(),
        }
        self.places.dialog = None;
    }

    /// Handles text that the field cannot read. Some keyboards deliver a paste as typing, so the
    /// text may be a link or a page of answers.
    fn submit_unreadable(&mut self, draft: Field) {
        let elsewhere = self.action_elsewhere(&draft.text).filter(|_| self.places.dialog.is_none());
        let Some(action) = elsewhere else { return self.set_draft(draft) };
        self.close_field();
        self.change(|model| model.reduce(action));
    }

    pub(super) fn drop_draft(&mut self, message: Phrase) -> Effect {
        let had_text = self.read_draft().is_some();
        self.close_field();
        if had_text { Effect::Discard(message) } else { Effect::Change }
    }

    /// Opens Type with text that was pasted, or that a link holds.
    pub(super) fn show_text(&mut self, text: Field) {
        match self.tab() {
            Tab::Cards => self.places.cards.panel = Panel::Type,
            Tab::Calculator => self.places.calculator.is_typing = true,
            Tab::Play | Tab::Print => return,
        }
        self.set_draft(text);
    }

    /// Opens the field of a draft that storage or Undo has brought back.
    pub(in crate::app::state) fn bring_drafts_into_view(&mut self) {
        if self.cards.draft.is_some() {
            self.places.cards.panel = Panel::Type;
        }
        self.places.calculator.is_typing |= self.calculator.draft.is_some();
        if self.games.draft.is_some() {
            self.places.dialog = Some(Dialog::Games);
        }
    }
}
