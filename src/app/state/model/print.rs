//! What the Print tab needs of the worker.

use std::rc::Rc;

use super::{Effect, Model, context};
use crate::app::{
    protocol::{Report, Task},
    state::{
        link::MAX_HANDS,
        place::Dialog,
        play::SetName,
        print::{Preview, Version},
        tab::Tab,
    },
};

impl Model {
    /// The worksheet on show, as it will be printed.
    pub fn print_preview(&self) -> Preview {
        let (worksheet, game) = self.print.on_show(&self.places.print, &self.games);
        match self.work.report() {
            Some(Report::Answers(answers)) => worksheet.preview(&game, Some(answers)),
            _ => worksheet.preview(&game, None),
        }
    }

    pub(super) fn show_on_screen(&mut self, version: usize) -> Effect {
        let Preview { game, versions, .. } = self.print_preview();
        let items = versions.iter().flat_map(|all| all.get(version)).flat_map(Version::items);
        let hands: Vec<_> = items.map(|item| item.puzzle.clone()).take(MAX_HANDS).collect();
        if hands.is_empty() {
            return Effect::Change;
        }
        let (tab, context) = (Rc::make_mut(&mut self.play), &mut context!(self));
        self.places.play = tab.bring_set(SetName::Worksheet, hands, game, context);
        (self.places.tab, self.places.is_projecting) = (Tab::Play, true);
        context.effect
    }

    /// The worker's task for the worksheet. There is none while the game picker is open, because
    /// deals for games tried there would push out the user's stored deals.
    pub(super) fn print_task(&self) -> Option<Task> {
        let is_settled = self.tab() == Tab::Print && self.places.dialog != Some(Dialog::Games);
        let (worksheet, game) = self.print.on_show(&self.places.print, &self.games);
        worksheet.task(&game, self.sheet_seed).filter(|_| is_settled)
    }

    pub(super) fn deal_worksheet(&mut self) {
        // Use the pool only if it was requested for the worksheet's current settings.
        if let Some(Report::Pool(pool)) = self.work.report()
            && self.print_task().as_ref() == self.work.task()
        {
            let print = Rc::make_mut(&mut self.print);
            print.deal(pool, &self.places.print, &self.games, &mut self.random);
            self.sheet_seed = self.sheet_seed.wrapping_add(1);
        }
    }
}
