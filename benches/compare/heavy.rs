//! The heaviest puzzles known within the limits, each through the command line with every
//! solution written out.

use std::{
    io::{BufReader, Read, Write},
    process::{Command, Stdio},
    time::Instant,
};

use crate::{megabytes, peak_mb_of};

const PUZZLES: [&str; 7] = [
    "0 101 103 107 109 113 127 131 = 0 whole subset",
    "0 2 3 5 7 11 13 = 0",
    "0 9999/9998 -9997/9996 9995/9994 9993/9992 9991/9990 9989/9988 = 0 subset",
    "-1 2 -3 4 5 6 7 8 = -1",
    "1/2 1/3 2/3 3/4 -1/6 2 3 6 = 1",
    "9999 9998 9997 9996 9995 9994 9993 9992 = 55555 whole",
    "9999/9998 9997/9996 9995/9994 9993/9992 9991/9990 9989/9988 9987/9986 9985/9984 = 99991/99989",
];

pub fn print() {
    println!("\n| Heavy puzzle | Time | Peak |\n|---|--:|--:|");
    for puzzle in PUZZLES {
        let start = Instant::now();
        let mut program = Command::new(env!("CARGO_BIN_EXE_reckon"))
            .args(["cards", "--json", "--limit", "0"])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        // With its input still open, it lives on after its answer, so its peak can be read.
        let mut input = program.stdin.take().unwrap();
        writeln!(input, "{puzzle}").unwrap();
        let output = BufReader::new(program.stdout.take().unwrap());
        assert!(output.bytes().any(|byte| byte.unwrap() == b'\n'), "{puzzle} has no answer");
        let (seconds, peak) = (start.elapsed().as_secs_f64(), peak_mb_of(program.id()));
        drop(input);
        program.wait().unwrap();
        println!("| `{puzzle}` | {seconds:.1} s | {} |", megabytes(peak));
    }
}
