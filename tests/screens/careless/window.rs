//! An app, and the browser's history of it.

use reckon::app::state::{
    Action,
    history::{Arrival, HistoryEntry, HistoryMove},
    link::Link,
};

use crate::{app::App, memory::Memory};

pub struct Window {
    pub app: App,
    entries: Vec<HistoryEntry>,
    at: usize,
}

impl Window {
    pub fn open(store: &Memory, seed: u64) -> Window {
        let app = App::window(store, seed);
        Window {
            entries: vec![HistoryEntry { place: app.model.places.present(), previous: None }],
            at: 0,
            app,
        }
    }

    fn push(&mut self, entry: HistoryEntry) {
        self.at += 1;
        self.entries.splice(self.at.., [entry]);
    }

    fn arrive(&mut self, arrival: Arrival) {
        self.app.arrive(arrival);
        self.entries[self.at].place = self.app.model.places.present();
    }

    pub fn tap(&mut self, action: impl Into<Action>) {
        self.app.act(action);
        match self.entries[self.at].toward(self.app.model.places.present()) {
            HistoryMove::Replace(entry) => self.entries[self.at] = entry,
            HistoryMove::Push(entry) => self.push(entry),
            HistoryMove::Back => self.at -= 1,
        }
    }

    pub fn follow(&mut self, link: &str) {
        self.push(HistoryEntry { place: self.app.model.places.present(), previous: None });
        self.arrive(Arrival::Link(Link::read(link, "")));
    }

    /// Back for −1, and Forward for 1.
    pub fn go(&mut self, by: isize) {
        self.at = self.at.saturating_add_signed(by).min(self.entries.len() - 1);
        self.arrive(Arrival::Return(self.entries[self.at].place.clone()));
    }

    pub fn reload(&mut self, store: &Memory, seed: u64) {
        let (now, link) = (self.app.now, self.app.model.link());
        self.app = App::window(store, seed);
        self.app.now = now;
        self.arrive(Arrival::Reload(self.entries[self.at].place.clone(), link));
    }
}
