//! Keeps the screen on while nobody touches it, during a timed game or while projecting to a class.

use std::{cell::RefCell, rc::Rc};

use gloo::{events::EventListener, utils::document};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

// web-sys has these only behind a flag for unstable interfaces.
#[wasm_bindgen]
extern "C" {
    type Sentinel;

    #[wasm_bindgen(catch, js_namespace = ["navigator", "wakeLock"])]
    async fn request(kind: &str) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method)]
    fn release(this: &Sentinel);
}

struct Granted(Sentinel);

impl Drop for Granted {
    fn drop(&mut self) {
        self.0.release();
    }
}

/// Keeps the screen on until this value is dropped. If the browser lacks or refuses wake locks, the
/// screen dims as usual.
pub struct WakeLock {
    _asks_again: EventListener,
}

impl WakeLock {
    pub fn take() -> WakeLock {
        let held = Rc::new(RefCell::new(None));
        let ask = move || {
            let held = held.clone();
            spawn_local(async move {
                if let Ok(sentinel) = request("screen").await {
                    held.replace(Some(Granted(sentinel.unchecked_into())));
                }
            });
        };
        ask();
        // The browser ends the lock whenever the page is hidden.
        WakeLock {
            _asks_again: EventListener::new(&document(), "visibilitychange", move |_| ask()),
        }
    }
}
