//! Routes calculator levels to the right tab. Daily levels are shown in Play and others in
//! Calculator, but the Calculator tab's state holds the presses for both.

use std::rc::Rc;

use super::{Effect, Model, context};
use crate::app::{
    protocol::Series,
    state::{
        calculator::{self, CalculatorTab, Page, Screen},
        play::Mode,
        tab::Tab,
    },
};

impl Model {
    /// The calculator's screen, if one is on show.
    pub fn level_screen(&self) -> Option<Screen> {
        match (self.tab(), self.places.play) {
            (Tab::Calculator, _) => Some(self.places.calculator.clone()),
            (Tab::Play, Mode::DailyLevel(day)) => {
                Some(Screen { page: Page::Play(Series::Daily.level(day)), ..Screen::default() })
            }
            (Tab::Cards | Tab::Play | Tab::Print, _) => None,
        }
    }

    pub(super) fn reduce_calculator(&mut self, action: calculator::Action) -> Effect {
        // Keys that open generated levels appear on both tabs, so switch to the tab that shows this
        // level.
        match action {
            calculator::Action::Play(id) if id.series == Series::Daily => {
                (self.places.tab, self.places.play) = (Tab::Play, Mode::DailyLevel(id.number));
            }
            calculator::Action::Play(_) | calculator::Action::CarryOn(_) => {
                self.places.tab = Tab::Calculator
            }
            _ => {}
        }
        let mut in_play = self.level_screen().filter(|_| self.tab() == Tab::Play);
        let (screen, context) =
            (in_play.as_mut().unwrap_or(&mut self.places.calculator), &mut context!(self));
        Rc::make_mut(&mut self.calculator).apply(action, screen, context);
        context.effect
    }

    pub(super) fn settle_level(&mut self) {
        CalculatorTab::keep_new_level(&mut self.calculator, &self.work);
        if self.tab() == Tab::Calculator {
            let (tab, screen) = (&mut self.calculator, &mut self.places.calculator);
            self.notice =
                CalculatorTab::judge_linked_level(tab, screen, &self.work).or(self.notice);
        }
    }
}
