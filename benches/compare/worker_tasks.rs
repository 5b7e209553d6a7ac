//! Times the worker's own entry point natively, and leaves the same requests for
//! `benches/browser.js` to time in wasm.

use std::time::Instant;

use reckon::{
    Extent,
    app::protocol::{Request, Solver, Task, decode, encode},
};
use serde_json::json;

use crate::{inputs::Set, timed};

fn requests(set: Set) -> Vec<Vec<u8>> {
    let task = |text: &String| match set.is_cards() {
        true => Task::Cards(text.parse().unwrap(), Extent::All),
        false => Task::Level {
            level: text.parse().unwrap(),
            from: reckon::calculator::Position::start(&text.parse().unwrap()),
            extent: Extent::All,
        },
    };
    let request = |text| Request { id: 1, task: Some(task(text)), search: true, limit: 21 };
    set.puzzles().iter().map(|text| encode(&request(text))).collect()
}

fn go_on() -> Vec<u8> {
    encode(&Request { id: 1, task: None, search: true, limit: 21 })
}

pub fn seconds(set: Set) -> f64 {
    let (requests, go_on) = (requests(set), go_on());
    let (mut solver, began) = (Solver::default(), Instant::now());
    let mut is_finished_by = |request: &[u8]| {
        let reply =
            solver.handle(decode(request).unwrap(), &|| began.elapsed().as_secs_f64() * 1000.0);
        encode(&reply)[0] == 1
    };
    let serve_all = || {
        for request in &requests {
            let mut next = request;
            while !is_finished_by(next) {
                next = &go_on;
            }
        }
    };
    timed(serve_all).0
}

pub fn write(path: &str) {
    let sets = [Set::Deck, Set::Six, Set::Seven, Set::Countdown, Set::AllGoals].map(
        |set| json!({ "name": set.name(), "requests": requests(set), "puzzles": set.puzzles() }),
    );
    let native = std::env::current_exe().unwrap();
    std::fs::write(path, json!({ "native": native, "goOn": go_on(), "sets": sets }).to_string())
        .unwrap();
}
