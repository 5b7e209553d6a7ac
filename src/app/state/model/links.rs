//! The link to what is on screen, and opening one.

use std::rc::Rc;

use super::Model;
use crate::app::{
    state::{link::Link, tab::Tab},
    words::{Phrase, screens as t},
};

impl Model {
    /// The link to what is on screen.
    pub fn link(&self) -> Link {
        let link = Link::to(self.tab());
        let text = match self.tab() {
            Tab::Cards => self.cards_on_show().text(),
            Tab::Calculator => self.calculator.text(&self.places.calculator),
            Tab::Practice => return self.practice.link(self.places.practice, link),
            Tab::Print => return self.print.link(self.places.print, &self.games),
        };
        text.into_iter().fold(link, |link, text| link.with("q", &text)).hiding(self.hides_answers())
    }

    /// A link to what a tab already holds changes nothing, so it keeps its ticks and hints.
    /// Gives what it has discarded, if anything.
    pub(super) fn open(&mut self, link: &Link) -> Option<Phrase> {
        let tab = link.tab?;
        let (draft, visit) = (self.cards.draft.clone(), self.print.visit.clone());
        self.places.tab = tab;
        self.places.dialog = None;
        let given = |name| link.get(name).filter(|value| !value.is_empty());
        match tab {
            Tab::Cards => {
                if let Some(text) = given("q") {
                    let hides = link.hides() && !self.preferences.hide_answers;
                    let screen = &mut self.places.cards;
                    Rc::make_mut(&mut self.cards).open(text, hides, screen, &self.games);
                }
            }
            Tab::Calculator => {
                if let Some(text) = given("q") {
                    let hides = link.hides() && !self.preferences.hide_answers;
                    let screen = &mut self.places.calculator;
                    Rc::make_mut(&mut self.calculator).visit(text, hides, screen);
                }
            }
            Tab::Practice => self.open_practice(link),
            Tab::Print => {
                let worksheet = Rc::make_mut(&mut self.print);
                let opened = worksheet.open(link, &mut self.places.print, &self.games);
                self.notice = opened.err().or(self.notice);
            }
        }
        if draft.is_some_and(|draft| draft.is_replaced_in(self.cards.draft.as_ref())) {
            return Some(t::TEXT_DISCARDED);
        }
        let had_edits = visit.as_ref().is_some_and(|visit| visit.is_edited);
        (had_edits && visit != self.print.visit).then_some(t::VISITED_SHEET_REPLACED)
    }
}
