//! Solvers that run as programs: the peers that the benchmark is pointed at, and our own binary.

use std::{env, fs, path::PathBuf, process::Command};

use reckon::Extent;

use crate::{Run, TURNS, inputs::Workload, milliseconds, timed};

const OURS: &str = env!("CARGO_BIN_EXE_reckon");

fn scratch_file(name: &str, lines: &[String]) -> PathBuf {
    let path = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::write(&path, lines.join("\n")).unwrap();
    path
}

/// Runs `PEER IN OUT`, whose files `docs/speed.md` describes. The peer times itself.
pub fn peer(path: &str, workload: Workload) -> Run {
    let rounds = workload.rounds().into_iter();
    let lines = match workload {
        Workload::Game1 => workload.puzzles(),
        Workload::Targets => rounds.map(|round| round.tiles).collect(),
        _ => rounds.map(|round| format!("{} {}", round.target, round.tiles)).collect(),
    };
    let (input, output) = (scratch_file("peer-in", &lines), scratch_file("peer-out", &[]));
    let ended = Command::new(path).args([&input, &output]).output().expect("the peer starts");
    let report = String::from_utf8_lossy(&ended.stderr);
    assert!(ended.status.success(), "{path}: {report}");
    let first_word = |line: &str| line.split_whitespace().next().unwrap_or_default().to_owned();
    let each_ms: f64 = first_word(&report).parse().expect("the peer reports its time");
    let output = fs::read_to_string(output).unwrap();
    let mut answers: Vec<u64> = output.lines().map(|it| first_word(it).parse().unwrap()).collect();
    if matches!(workload, Workload::Countdown | Workload::FewLarge) {
        for (value, round) in answers.iter_mut().zip(workload.rounds()) {
            *value = value.abs_diff(round.target.into());
        }
    }
    Run { seconds: each_ms * lines.len() as f64 / 1000.0, peak_mb: None, answers }
}

/// From starting the process to its last line of JSON.
fn time_program(program: &str, arguments: &[&str], lines: &[String]) -> f64 {
    let input = scratch_file("puzzles", lines);
    let mut command = Command::new(program);
    command.args(arguments).arg("--json");
    let (seconds, output) =
        timed(|| command.stdin(fs::File::open(&input).unwrap()).output().unwrap());
    assert_eq!(String::from_utf8_lossy(&output.stdout).lines().count(), lines.len());
    seconds
}

fn arguments(workload: Workload) -> &'static [&'static str] {
    match (workload, workload.extent()) {
        (Workload::Targets, _) => &["targets"],
        (Workload::Game1, _) => &["calculator", "--first"],
        (Workload::AllGoals, _) => &["calculator", "--limit", "1"],
        (_, Extent::First) => &["cards", "--first"],
        (_, Extent::All) => &["cards", "--limit", "0"],
    }
}

/// This also reads each puzzle and seeks the rule to relax for an impossible one, which the
/// library's figure does not.
pub fn command_line(workload: Workload) -> f64 {
    time_program(OURS, arguments(workload), &workload.puzzles())
}

/// Prints a row for our command line and another program, which take turns.
fn print_beside(program: &str, arguments: &[&str], workload: Workload) {
    let (mut ours, mut theirs) = (f64::MAX, f64::MAX);
    for _ in 0..TURNS {
        ours = ours.min(command_line(workload));
        theirs = theirs.min(time_program(program, arguments, &workload.puzzles()));
    }
    let (what, ratio) = (workload.description(), theirs / ours);
    println!("| {what} | {} | {} | {ratio:.1}x |", milliseconds(ours), milliseconds(theirs));
}

/// Our command line beside a program that reads the same lines and prints inrust's solutions.
pub fn compare_with_inrust() {
    println!("| Whole programs | Reckon | inrust | Ratio |\n|---|--:|--:|--:|");
    let this_benchmark = env::current_exe().unwrap();
    for workload in [Workload::Deck, Workload::Five, Workload::Six, Workload::Seven] {
        print_beside(this_benchmark.to_str().unwrap(), &["--be-inrust"], workload);
    }
    println!();
}

/// Our command line beside that of an earlier build.
pub fn compare_with_earlier(earlier: &str) {
    println!("\n| Through the command line | Now | Earlier | Ratio |\n|---|--:|--:|--:|");
    for workload in [Workload::Countdown, Workload::FewLarge, Workload::Targets] {
        print_beside(earlier, arguments(workload), workload);
    }
}
