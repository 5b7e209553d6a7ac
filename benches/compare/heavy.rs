//! The heaviest puzzles known within the limits, each through the command line with every
//! solution written out.

use std::{
    io::{BufRead, BufReader, Write},
    process::{Command, Stdio},
    time::Instant,
};

use crate::{megabytes, peak_mb_of};

/// A subcommand, a tab and a puzzle on each line. `benches/browser.js` reads it too.
const PUZZLES: &str = include_str!("../heavy.tsv");

pub fn print() {
    println!("\n| Heavy puzzle | Time | Peak |\n|---|--:|--:|");
    for (kind, puzzle) in PUZZLES.lines().map(|line| line.split_once('\t').unwrap()) {
        let (seconds, peak, _) = run(&[kind, "--json", "--offer", "--limit", "0"], puzzle);
        println!("| `{puzzle}` | {seconds:.1} s | {} |", megabytes(peak));
    }
}

/// The seconds and the megabytes that the command line takes over one line, and its answer.
pub fn run(arguments: &[&str], line: &str) -> (f64, Option<f64>, String) {
    let start = Instant::now();
    let mut program = Command::new(env!("CARGO_BIN_EXE_reckon"))
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    // With its input still open, it lives on after its answer, so its peak can be read.
    let mut input = program.stdin.take().unwrap();
    writeln!(input, "{line}").unwrap();
    let mut answer = String::new();
    BufReader::new(program.stdout.take().unwrap()).read_line(&mut answer).unwrap();
    assert!(answer.ends_with('\n'), "{line} has no answer");
    let (seconds, peak) = (start.elapsed().as_secs_f64(), peak_mb_of(program.id()));
    drop(input);
    program.wait().unwrap();
    (seconds, peak, answer)
}
