//! Runs Reckon beside its peers on the same inputs. `scripts/bench` is the way in, and
//! `docs/speed.md` tells the method.

mod contenders;
mod growth;
mod house_rules;
mod inputs;
mod programs;
mod worker_tasks;

use std::{
    env,
    process::Command,
    time::{Duration, Instant},
};

use inputs::Set;
use serde::{Deserialize, Serialize};

const TURNS: usize = 3;

/// One solver's run over one set of inputs.
#[derive(Serialize, Deserialize)]
pub struct Run {
    pub seconds: f64,
    pub peak_mb: Option<f64>,
    /// For each input, a figure that every right solver must agree on.
    pub answers: Vec<u64>,
}

/// The quickest of up to 30 runs in about two seconds, with the last run's result.
pub fn timed<T>(mut work: impl FnMut() -> T) -> (f64, T) {
    let (began, mut best) = (Instant::now(), Duration::MAX);
    for round in 1.. {
        let start = Instant::now();
        let result = std::hint::black_box(work());
        best = best.min(start.elapsed());
        if round >= 30 || (round >= 2 && began.elapsed() > Duration::from_secs(2)) {
            return (best.as_secs_f64(), result);
        }
    }
    unreachable!()
}

/// The most memory that this process has held, where Linux tells it.
pub fn peak_mb() -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(line.trim().trim_end_matches(" kB").parse::<f64>().ok()? / 1024.0)
}

pub fn option(name: &str) -> Option<String> {
    env::args().skip_while(|argument| argument != name).nth(1)
}

pub fn milliseconds(seconds: f64) -> String {
    format!(
        "{:.*} ms",
        [0.0001, 0.01, 0.1].iter().filter(|below| seconds < **below).count(),
        1000.0 * seconds
    )
}

pub fn run_json(command: &mut Command) -> Run {
    let output = command.output().expect("the program starts");
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).expect("the program reports its run")
}

/// In a process of its own, so that its peak memory is its own.
fn run_apart(solver: &str, set: Set) -> Run {
    run_json(Command::new(env::current_exe().unwrap()).args(["--run", solver, "--set", set.name()]))
}

fn compare(set: Set) {
    let peer = || match set {
        Set::Countdown => {
            ("rvedotrc/numbers", option("--numbers").map(|path| programs::numbers(&path)))
        }
        Set::Game1 => {
            ("calfzhou", option("--calfzhou").map(|path| programs::python("calfzhou", &path, set)))
        }
        Set::AllGoals => (
            "reference",
            option("--reference").map(|path| programs::python("reference", &path, set)),
        ),
        _ => ("inrust", Some(run_apart("inrust", set))),
    };
    // In turns, so that a slow spell of the machine does not fall on one side alone.
    let (mut ours, (name, mut theirs)) = (run_apart("reckon", set), peer());
    let quicker = |a: Run, b: Run| if a.seconds <= b.seconds { a } else { b };
    for _ in 1..TURNS {
        ours = quicker(ours, run_apart("reckon", set));
        theirs = theirs.zip(peer().1).map(|(a, b)| quicker(a, b));
    }
    let cost = |run: &Run| {
        format!(
            "{} | {}",
            milliseconds(run.seconds),
            run.peak_mb.map_or("–".into(), |mb| format!("{mb:.0} MB"))
        )
    };
    let against = theirs.map_or("not given | | | |".into(), |theirs| {
        let same = ours.answers.iter().zip(&theirs.answers).filter(|(a, b)| a == b).count();
        format!(
            "{} | {:.1}x | {same} of {}",
            cost(&theirs),
            theirs.seconds / ours.seconds,
            ours.answers.len()
        )
    });
    let end_to_end = milliseconds(programs::command_line(set));
    println!("| {} | {} | {end_to_end} | {name} | {against} |", set.description(), cost(&ours));
}

fn main() {
    let only = option("--set");
    let mut sets =
        Set::EACH.into_iter().filter(|set| only.as_ref().is_none_or(|name| name == set.name()));
    if let Some(solver) = option("--run") {
        let set = sets.next().expect("a known set");
        let run = match &*solver {
            "inrust" => contenders::inrust(set),
            "worker" => return println!("{}", worker_tasks::seconds(set)),
            _ => contenders::reckon(set),
        };
        return println!("{}", serde_json::to_string(&run).unwrap());
    }
    println!(
        "| Work | Reckon | Peak | Command line | Peer | Its time | Its peak | Ratio | Agree |"
    );
    println!("|---|--:|--:|--:|---|--:|--:|--:|--:|");
    sets.for_each(compare);
    if only.is_none() {
        growth::print();
    }
    if only.is_none_or(|name| name == "house") {
        house_rules::print();
    }
    if let Some(path) = option("--worker-tasks") {
        worker_tasks::write(&path);
    }
}
