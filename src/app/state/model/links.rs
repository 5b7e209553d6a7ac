//! The link to what is on screen, and opening one.

use std::rc::Rc;

use super::{Model, context};
use crate::app::state::{context::Effect, field::Field, link::Link, notice::Notice, tab::Tab};

impl Model {
    /// The link to what is on screen.
    pub fn link(&self) -> Link {
        let link = Link::to(self.tab());
        let game = self.places.calculator.playing().filter(|_| self.tab() == Tab::Calculator);
        let link = game.into_iter().fold(link, |link, id| link.with("play", &id.to_string()));
        let text = match self.tab() {
            // The sheet's link is kept out of the URL, or reloading an old window would replace a
            // newer sheet.
            Tab::Cards if self.is_marking() => None,
            Tab::Cards => self.cards_on_show().text(),
            Tab::Calculator => self.calculator.text(&self.places.calculator),
            Tab::Play => return self.play.link(self.places.play, link),
            Tab::Print => return self.print.link(&self.places.print, &self.games),
        };
        text.into_iter().fold(link, |link, text| link.with("q", &text)).hiding(self.hides_answers())
    }

    /// Whether answers are hidden, either by the user's setting or by the link that brought this
    /// puzzle.
    pub fn hides_answers(&self) -> bool {
        self.preferences.hide_answers
            || match self.tab() {
                Tab::Cards => self.cards.is_hidden_by_link(&self.cards_on_show().numbers()),
                Tab::Calculator => self.calculator.is_hidden_by_link(&self.places.calculator),
                Tab::Play | Tab::Print => false,
            }
    }

    /// Opens a link. A link to what the tab already holds keeps its ticks and hints.
    pub(super) fn open(&mut self, link: &Link) -> Effect {
        let Some(tab) = link.tab else { return Effect::Change };
        self.places.tab = tab;
        self.places.dialog = None;
        let hides = link.hides() && !self.preferences.hide_answers;
        let (context, places) = (&mut context!(self), &mut self.places);
        let text = link.get("q").unwrap_or_default();
        let marks = link.get("mark").is_some_and(|hands| !hands.is_empty());
        let is_read = match tab {
            Tab::Cards if marks => {
                Rc::make_mut(&mut self.cards).mark_hands(link, &mut places.cards, context)
            }
            Tab::Cards if text.is_empty() => Some(()),
            Tab::Cards => {
                Rc::make_mut(&mut self.cards).visit(text, hides, &mut places.cards, context.games)
            }
            Tab::Calculator => Rc::make_mut(&mut self.calculator).follow(
                text,
                link.get("play"),
                hides,
                &mut places.calculator,
            ),
            Tab::Play => Rc::make_mut(&mut self.play).visit(link, &mut places.play),
            Tab::Print => Rc::make_mut(&mut self.print).visit(link, &mut places.print, context),
        };
        let effect = context.effect;
        match (is_read, tab) {
            (Some(()), Tab::Cards) if link.get("ways") == Some("1") && !marks => {
                Rc::make_mut(&mut self.cards).list_other_ways(&self.places.cards, &self.games);
            }
            (Some(()), _) => {}
            (None, Tab::Cards) if marks => self.notice = Some(Notice::BadHands),
            // Unreadable text opens on the Type screen, where the user can correct it.
            (None, Tab::Cards | Tab::Calculator) => {
                self.show_text(Field { is_from_link: true, ..Field::submitted(text) })
            }
            (None, Tab::Play | Tab::Print) => self.notice = Some(Notice::BadHands),
        }
        effect
    }
}
