//! Runs Reckon beside the fastest known peer for each job, on the same inputs. `scripts/bench` is
//! the way in, and `docs/speed.md` tells the method.

mod answers;
mod contenders;
mod growth;
mod heavy;
mod house_rules;
mod inputs;
mod new_levels;
mod programs;
mod worker_tasks;

use std::{
    env,
    process::{self, Command},
    time::{Duration, Instant},
};

use inputs::Workload;
use serde::{Deserialize, Serialize};

const TURNS: usize = 9;

/// One solver's run over one workload.
#[derive(Serialize, Deserialize)]
pub struct Run {
    pub seconds: f64,
    pub peak_mb: Option<f64>,
    /// For each input, a figure that every right solver must agree on.
    pub answers: Vec<u64>,
}

/// The quickest of up to 30 runs in about half a second, with the last run's result.
pub fn timed<T>(mut work: impl FnMut() -> T) -> (f64, T) {
    let (began, mut best, mut runs) = (Instant::now(), Duration::MAX, 0);
    loop {
        let start = Instant::now();
        let result = std::hint::black_box(work());
        best = best.min(start.elapsed());
        runs += 1;
        if runs == 30 || began.elapsed() > Duration::from_millis(500) {
            return (best.as_secs_f64(), result);
        }
    }
}

/// The most memory that this process has held, where Linux tells it.
pub fn peak_mb() -> Option<f64> {
    peak_mb_of(process::id())
}

pub fn peak_mb_of(process: u32) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(line.trim().trim_end_matches(" kB").parse::<f64>().ok()? / 1024.0)
}

fn option(name: &str) -> Option<String> {
    env::args().skip_while(|argument| argument != name).nth(1)
}

pub fn milliseconds(seconds: f64) -> String {
    let decimals = [0.0001, 0.01, 0.1].iter().filter(|below| seconds < **below).count();
    format!("{:.decimals$} ms", 1000.0 * seconds)
}

pub fn megabytes(peak_mb: Option<f64>) -> String {
    peak_mb.map_or("–".into(), |mb| format!("{mb:.0} MB"))
}

/// In a process of its own, so that its peak memory is its own.
fn run_apart(solver: &str, workload: Workload) -> Run {
    let mut command = Command::new(env::current_exe().unwrap());
    let output = command.args(["--run", solver, "--only", workload.name()]).output().unwrap();
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).expect("the program reports its run")
}

/// The peer's name, and its run if it was given.
fn run_peer(workload: Workload) -> (&'static str, Option<Run>) {
    let program = |name, flag| (name, option(flag).map(|path| programs::peer(&path, workload)));
    match workload {
        Workload::Deck
        | Workload::Five
        | Workload::Six
        | Workload::Seven
        | Workload::EightFirst => ("inrust", Some(run_apart("inrust", workload))),
        Workload::Countdown | Workload::FewLarge => program("ZippyManaic", "--zippymanaic"),
        Workload::CountdownAll => program("panzi", "--panzi"),
        Workload::Targets => program("randomdude999", "--randomdude"),
        Workload::Game1 => program("calculato_rs", "--calculato"),
        Workload::AllGoals => ("none known", None),
    }
}

fn compare(workload: Workload) {
    // In turns, so that a slow spell of the machine does not fall on one side alone.
    let mut ours = run_apart("reckon", workload);
    let (name, mut theirs) = run_peer(workload);
    let quicker = |a: Run, b: Run| if a.seconds <= b.seconds { a } else { b };
    for _ in 1..TURNS {
        ours = quicker(ours, run_apart("reckon", workload));
        theirs = theirs.zip(run_peer(workload).1).map(|(a, b)| quicker(a, b));
    }
    let cost = |run: &Run| format!("{} | {}", milliseconds(run.seconds), megabytes(run.peak_mb));
    let against = theirs.map_or("– | – | – | –".into(), |theirs| {
        let same = ours.answers.iter().zip(&theirs.answers).filter(|(a, b)| a == b).count();
        let ratio = theirs.seconds / ours.seconds;
        format!("{} | {ratio:.1}x | {same} of {}", cost(&theirs), ours.answers.len())
    });
    let (what, end_to_end) = (workload.description(), programs::command_line(workload));
    println!("| {what} | {} | {} | {name} | {against} |", cost(&ours), milliseconds(end_to_end));
}

fn main() {
    if env::args().any(|argument| argument == "--be-inrust") {
        return contenders::inrust_as_program();
    }
    let only = option("--only");
    let is_wanted = |name: &str| only.as_ref().is_none_or(|only| only == name);
    let mut workloads = Workload::EACH.into_iter().filter(|workload| is_wanted(workload.name()));
    if let Some(solver) = option("--run") {
        let workload = workloads.next().expect("a known workload");
        let run = match &*solver {
            "inrust" => contenders::inrust(workload),
            "worker" => return println!("{}", worker_tasks::seconds(workload)),
            _ => contenders::reckon(workload),
        };
        return println!("{}", serde_json::to_string(&run).unwrap());
    }
    if is_wanted("programs") {
        programs::compare_with_inrust();
    }
    println!(
        "| Work | Reckon | Peak | Command line | Peer | Its time | Its peak | Ratio | Agree |"
    );
    println!("|---|--:|--:|--:|---|--:|--:|--:|--:|");
    workloads.for_each(compare);
    if let Some(earlier) = option("--earlier").filter(|_| is_wanted("earlier")) {
        programs::compare_with_earlier(&earlier);
    }
    let tables: [(&str, fn()); 5] = [
        ("growth", growth::print),
        ("house", house_rules::print),
        ("levels", new_levels::print),
        ("heavy", heavy::print),
        ("answers", answers::print),
    ];
    for (_, print) in tables.into_iter().filter(|(name, _)| is_wanted(name)) {
        print();
    }
    if let Some(path) = option("--worker-tasks") {
        worker_tasks::write(&path);
    }
}
