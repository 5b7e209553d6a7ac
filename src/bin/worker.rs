//! The worker. `web/worker-boot.js` passes it each message from the page.

use std::cell::RefCell;

use reckon::protocol::Solver;
use wasm_bindgen::prelude::*;

thread_local! {
    static SOLVER: RefCell<Solver> = RefCell::default();
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

/// A request in JSON gets a reply in JSON, or nothing if it cannot be read.
#[wasm_bindgen]
pub fn handle(request: &str) -> Option<String> {
    let request = serde_json::from_str(request).ok()?;
    serde_json::to_string(&SOLVER.with_borrow_mut(|solver| solver.handle(request, &now))).ok()
}

fn main() {}
