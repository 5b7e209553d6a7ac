//! The worker. `web/worker-boot.js` passes it each message from the page.

use std::cell::RefCell;

use reckon::app::protocol::{Solver, decode, encode};
use wasm_bindgen::prelude::*;

thread_local! {
    static SOLVER: RefCell<Solver> = RefCell::default();
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

/// Gives nothing for a request that cannot be read.
#[wasm_bindgen]
pub fn handle(request: &[u8]) -> Option<Vec<u8>> {
    let request = decode(request)?;
    Some(encode(&SOLVER.with_borrow_mut(|solver| solver.handle(request, &now))))
}

fn main() {}
