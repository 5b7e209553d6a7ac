//! Times the worker's own entry point natively, and leaves the same requests for
//! `benches/browser.js` to time in wasm.

use std::time::Instant;

use reckon::{
    Extent,
    app::protocol::{Request, Solver, Task, decode, encode},
};
use serde_json::json;

use crate::{inputs::Workload, timed};

fn requests(workload: Workload) -> Vec<Vec<u8>> {
    let task = |text: &String| {
        if workload.is_cards() {
            Task::Cards(text.parse().unwrap(), Extent::All)
        } else {
            Task::Level {
                level: text.parse().unwrap(),
                from: reckon::calculator::Position::start(&text.parse().unwrap()),
                extent: Extent::All,
            }
        }
    };
    let request = |text| Request { id: 1, task: Some(task(text)), search: true, page: 0..20 };
    workload.puzzles().iter().map(|text| encode(&request(text))).collect()
}

fn go_on() -> Vec<u8> {
    encode(&Request { id: 1, task: None, search: true, page: 0..20 })
}

pub fn seconds(workload: Workload) -> f64 {
    let (requests, go_on) = (requests(workload), go_on());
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
    let workloads = [Workload::Deck, Workload::Six, Workload::Seven, Workload::CountdownAll, Workload::AllGoals].map(
        |workload| json!({ "name": workload.name(), "requests": requests(workload), "puzzles": workload.puzzles() }),
    );
    let native = std::env::current_exe().unwrap();
    std::fs::write(
        path,
        json!({ "native": native, "goOn": go_on(), "sets": workloads }).to_string(),
    )
    .unwrap();
}
