//! The browser's history and address bar. Each entry remembers its place, and the address is
//! always a link to what is on screen.

use gloo::{timers::callback::Timeout, utils::window};
use wasm_bindgen::JsValue;

use super::{
    address::{self, href},
    clock, page,
};
use crate::app::state::{
    history::{Arrival, HistoryEntry, HistoryMove},
    link::Link,
    place::Place,
};

/// Safari refuses more than 100 history changes in 30 seconds, and Chrome drops some. So the app
/// allows itself a burst of this many changes, and regains them at a rate that both accept.
const BURST: f64 = 30.0;
const REFILL_MS: f64 = 450.0;
/// This much of the allowance is reserved for new history entries, so that Back skips no place.
const KEPT_FOR_PLACES: f64 = 10.0;
/// How long to wait for the browser to go Back. It fails silently if it has dropped the previous
/// entry.
const BACK_PATIENCE_MS: f64 = 1000.0;

fn state() -> Option<String> {
    window().history().and_then(|history| history.state()).ok()?.as_string()
}

#[derive(Default)]
pub struct History {
    /// The address and state that this code last read or wrote. If the browser's differ, the user
    /// has navigated.
    known: Option<(String, Option<String>)>,
    entry: Option<HistoryEntry>,
    /// When the app asked the browser to go Back. `None` once the browser has done so.
    asked_back_at: Option<f64>,
    /// When the allowance of history changes will be full again.
    full_at: f64,
    postponed: Option<Timeout>,
}

impl History {
    /// Where the user has navigated since the last call. The address changes before any event
    /// reports it, so call this before every [`Self::show`], which would overwrite the address.
    pub fn take_arrival(&mut self) -> Option<Arrival> {
        let present = (href(), state());
        let is_loading = match self.known.replace(present.clone()) {
            Some(known) if known == present => return None,
            known => known.is_none(),
        };
        self.entry = present.1.and_then(|state| HistoryEntry::read(&state));
        let was_asked = self.asked_back_at.take().is_some();
        let link = address::link();
        match self.entry.as_ref().map(|entry| entry.place.clone()) {
            None => Some(Arrival::Link(link)),
            Some(_) if was_asked => None,
            Some(place) if is_loading => Some(Arrival::Reload(place, link)),
            Some(place) => Some(Arrival::Return(place)),
        }
    }

    /// Records that the current history entry stands for `place`, where an arrival has led.
    pub fn settle_at(&mut self, place: Place) {
        let previous = self.entry.take().and_then(|entry| entry.previous);
        self.entry = Some(HistoryEntry { place, previous });
    }

    /// Updates the history and the address bar to show `place`. If the change has to wait,
    /// `try_again` is called later.
    pub fn show(&mut self, place: Place, link: &Link, try_again: impl FnOnce() + 'static) {
        let (Some(entry), Ok(history)) = (&mut self.entry, window().history()) else { return };
        let now = clock::elapsed_ms();
        if let Some(asked_at) = self.asked_back_at {
            let wait = asked_at + BACK_PATIENCE_MS - now;
            if wait > 0.0 {
                self.postponed = Some(Timeout::new(wait as u32 + 1, try_again));
                return;
            }
            // The browser did not go Back, so the current entry now stands for the previous place.
            self.asked_back_at = None;
            entry.place = entry.previous.take().unwrap_or_else(|| place.clone());
        }
        let (entry, is_new_place) = match entry.toward(place) {
            HistoryMove::Replace(entry) => (entry, false),
            HistoryMove::Push(entry) => (entry, true),
            HistoryMove::Back => {
                _ = history.back();
                self.asked_back_at = Some(now);
                self.postponed = Some(Timeout::new(BACK_PATIENCE_MS as u32 + 1, try_again));
                return;
            }
        };
        // A page keeps its own address for as long as it is what the app shows.
        let stays = !is_new_place && address::is_page_of(link);
        let address = if stays { href() } else { address::to_show(link) };
        let text = serde_json::to_string(&entry).ok();
        if self.known == Some((address.clone(), text.clone())) {
            self.entry = Some(entry);
            return;
        }
        let kept = if is_new_place { 0.0 } else { KEPT_FOR_PLACES };
        let wait = self.full_at - now - (BURST - kept) * REFILL_MS;
        if wait > 0.0 {
            self.postponed = Some(Timeout::new(wait as u32 + 1, try_again));
            return;
        }
        self.full_at = self.full_at.max(now) + REFILL_MS;
        if !stays {
            page::drop_canonical_link();
        }
        let text = JsValue::from(text);
        _ = if is_new_place {
            history.push_state_with_url(&text, "", Some(&address))
        } else {
            history.replace_state_with_url(&text, "", Some(&address))
        };
        self.entry = Some(entry);
        self.known = Some((href(), state()));
    }
}
