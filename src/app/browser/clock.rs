//! The browser's clocks, and random seeds.

use std::{cell::Cell, rc::Rc};

use gloo::{
    events::EventListener,
    timers::callback::Interval,
    utils::{document, window},
};
use js_sys::{Date, Math};
use yew::Callback;

use crate::app::state::Moment;

const TICK_MS: u32 = 250;

pub fn now() -> Moment {
    const DAY_MS: f64 = 86_400_000.0;
    let date = Date::new_0();
    let local = date.get_time() - date.get_timezone_offset() * 60_000.0;
    let minutes_left = ((DAY_MS - local.rem_euclid(DAY_MS)) / 60_000.0).ceil() as u16;
    Moment { milliseconds: date.get_time() as u64, day: (local / DAY_MS) as u32, minutes_left }
}

/// Milliseconds since the page opened. Unlike the date, this clock cannot be set back.
pub fn elapsed_ms() -> f64 {
    window().performance().map_or_else(Date::now, |performance| performance.now())
}

pub fn seed() -> u64 {
    (Math::random() * (1u64 << 53) as f64) as u64
}

/// Reports time passing only while the page is in view, so that a timed game does not run out
/// during a phone call.
pub struct Ticker {
    _interval: Interval,
    _visibility: EventListener,
}

impl Ticker {
    pub fn start(on_tick: Callback<u32>) -> Self {
        let last = Rc::new(Cell::new(elapsed_ms() as u64));
        let lap = move || (elapsed_ms() as u64).saturating_sub(last.replace(elapsed_ms() as u64));
        let discard = lap.clone();
        Ticker {
            _visibility: EventListener::new(&document(), "visibilitychange", move |_| {
                _ = discard()
            }),
            _interval: Interval::new(TICK_MS, move || {
                let passed = lap();
                if !document().hidden() {
                    on_tick.emit(passed.try_into().unwrap_or(u32::MAX));
                }
            }),
        }
    }
}
