//! The address bar, which always holds a link to what is on screen.

use gloo::{timers::callback::Timeout, utils::window};
use wasm_bindgen::JsValue;

use super::clock;
use crate::app::state::link::Link;

/// Safari refuses more than 100 changes in 30 seconds, and Chrome drops some. So there is an
/// allowance for a burst, which refills at a rate that both accept.
const BURST: f64 = 30.0;
const REFILL_MS: f64 = 450.0;

fn href() -> String {
    window().location().href().unwrap_or_default()
}

/// Without the query, which has been read and would otherwise bring its puzzle back.
pub fn absolute(link: &Link) -> String {
    format!("{}{link}", href().split(['?', '#']).next().unwrap_or_default())
}

#[derive(Default)]
pub struct AddressBar {
    /// The address as last read or written here. Any other is the user's doing.
    known: String,
    /// When the allowance will be full again.
    full_at: f64,
    postponed: Option<Timeout>,
    keeps_current: bool,
}

impl AddressBar {
    /// The link that the user has gone to since the last look. The address changes some time
    /// before `hashchange` says so, so ask before every [`Self::show`], which would overwrite it.
    pub fn take_visit(&mut self) -> Option<Link> {
        let before = std::mem::replace(&mut self.known, href());
        let location = window().location();
        (before != self.known).then(|| {
            Link::read(&location.hash().unwrap_or_default(), &location.search().unwrap_or_default())
        })
    }

    /// Makes the next address a new entry, so that Back returns to this one.
    pub fn keep_for_back(&mut self) {
        self.keeps_current = true;
    }

    /// `try_again` is called if the change has to wait.
    pub fn show(&mut self, link: &Link, try_again: impl FnOnce() + 'static) {
        let (address, now) = (absolute(link), clock::elapsed_ms());
        if self.known == address {
            return;
        }
        let wait = self.full_at - now - BURST * REFILL_MS;
        if wait > 0.0 {
            self.postponed = Some(Timeout::new(wait as u32 + 1, try_again));
        } else if let Ok(history) = window().history() {
            self.full_at = self.full_at.max(now) + REFILL_MS;
            _ = match std::mem::take(&mut self.keeps_current) {
                true => history.push_state_with_url(&JsValue::NULL, "", Some(&address)),
                false => history.replace_state_with_url(&JsValue::NULL, "", Some(&address)),
            };
            self.known = href();
        }
    }
}
