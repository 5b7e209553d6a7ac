//! The command line: a thin front end over the same jobs that the page's worker runs.

mod answer;
mod batch;
mod cards;
mod check;
mod for_people;
mod input;
mod json;
mod levels;
mod new_levels;
mod options;
mod page;
mod targets;

use std::{
    io::{self, BufWriter, Write},
    process::ExitCode,
};

use answer::Answer;
use options::{Invocation, Options};

const INVALID: u8 = 2;
/// As much as a pipe holds. Each smaller write would wake its reader.
const BATCH_BYTES: usize = 1 << 16;

fn main() -> ExitCode {
    let outcome = match Invocation::from_env() {
        Ok(Invocation::Run(options)) if options.page => page::run(&options),
        Ok(Invocation::Run(options)) => run(&options),
        Ok(Invocation::Levels(wanted)) => wanted.write(&mut io::stdout().lock()).map(|()| 0),
        Ok(Invocation::Print(text)) => writeln!(io::stdout(), "{text}").map(|()| 0),
        Err(error) => {
            eprintln!("reckon: {error}\n{}", options::USAGE);
            Ok(INVALID)
        }
    };
    ExitCode::from(outcome.unwrap_or_else(|error| match error.kind() {
        // The reader has all it wanted, as with `| head`.
        io::ErrorKind::BrokenPipe => 0,
        _ => {
            eprintln!("reckon: {error}");
            INVALID
        }
    }))
}

/// Answers every puzzle, and gives the worst exit status among them.
fn run(options: &Options) -> io::Result<u8> {
    let mut out = BufWriter::with_capacity(BATCH_BYTES, io::stdout().lock());
    let worst = match &options.text {
        Some(text) => {
            let answer = Answer::to(text, options);
            answer.write(&mut out, options, None)?;
            answer.exit_status()
        }
        None => batch::answer_lines(input::Lines::new(io::stdin().lock())?, options, &mut out)?,
    };
    out.flush().map(|()| worst)
}
