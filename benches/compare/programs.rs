//! Solvers that run as programs: the peers that the benchmark is pointed at, and our own binary.

use std::{fs, process::Command};

use reckon::{Extent, cards::Puzzle};

use crate::{Run, contenders::parsed, inputs::Set, run_json, timed};

fn input_file(set: Set) -> String {
    let path = format!("{}/{}.txt", env!("CARGO_TARGET_TMPDIR"), set.name());
    fs::write(&path, set.puzzles().join("\n")).unwrap();
    path
}

/// From starting the process to its last line of JSON. This also seeks the rule to relax for
/// each impossible hand, which the library's figure does not.
pub fn command_line(set: Set) -> f64 {
    let mut command = Command::new(env!("CARGO_BIN_EXE_reckon"));
    command.args([if set.is_cards() { "cards" } else { "calculator" }, "--json", "--limit"]);
    command
        .arg(if set.is_cards() { "0" } else { "1" })
        .args((set.extent() == Extent::First).then_some("--first"));
    let path = input_file(set);
    let (seconds, output) =
        timed(|| command.stdin(fs::File::open(&path).unwrap()).output().unwrap());
    assert_eq!(String::from_utf8_lossy(&output.stdout).lines().count(), set.puzzles().len());
    seconds
}

pub fn python(peer: &str, path: &str, set: Set) -> Run {
    let driver = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/python_peer.py");
    run_json(Command::new("python3").args(["-B", driver, peer, path, &input_file(set)]))
}

/// `numbers-fast` solves one game a process, so the cost of as many empty runs is taken off.
pub fn numbers(path: &str) -> Run {
    let games: Vec<Puzzle> = parsed(Set::Countdown);
    let run = |arguments: Vec<String>| Command::new(path).args(arguments).output().unwrap().stdout;
    let play = |game: &Puzzle| {
        run([game.target()].iter().chain(game.numbers()).map(ToString::to_string).collect())
    };
    let (seconds, outputs) = timed(|| games.iter().map(play).collect::<Vec<_>>());
    let (starting, ()) =
        timed(|| games.iter().for_each(|_| drop(run(vec!["1".into(), "1".into()]))));
    let miss = |(game, output): (&Puzzle, &Vec<u8>)| {
        let text = String::from_utf8_lossy(output);
        let values = text
            .lines()
            .filter_map(|line| line.rsplit_once('(')?.1.strip_suffix(')')?.parse::<i128>().ok());
        values
            .map(|value| value.abs_diff(game.target().numerator()) as u64)
            .min()
            .unwrap_or(u64::MAX)
    };
    Run {
        seconds: seconds - starting,
        peak_mb: None,
        answers: games.iter().zip(&outputs).map(miss).collect(),
    }
}
