//! The command line: a thin front end over the same jobs that the page's worker runs.

mod answer;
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
    time::{Duration, Instant},
};

use answer::Answer;
use options::{Invocation, Options};

const INVALID: u8 = 2;
/// Quick answers are written in batches, and one that took this long is written at once.
const LONGEST_UNFLUSHED: Duration = Duration::from_millis(50);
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
    let mut worst = 0;
    let mut report = |answer: Answer, line: Option<usize>, out: &mut dyn Write| {
        worst = answer.exit_status().max(worst);
        if options.json {
            json::write(out, &answer, options)
        } else {
            for_people::write(out, &answer, options, line)
        }
    };
    if let Some(text) = &options.text {
        report(Answer::to(text, options), None, &mut out)?;
    } else {
        let mut lines = input::Lines::new(io::stdin().lock())?;
        let mut flushed = Instant::now();
        // A program that sends one line and waits must get its answer before we wait too.
        while let Some((number, line)) = lines.next_puzzle(&mut || out.flush())? {
            let answer = line.map_or_else(Answer::Invalid, |text| Answer::to(&text, options));
            report(answer, Some(number), &mut out)?;
            if flushed.elapsed() >= LONGEST_UNFLUSHED {
                out.flush()?;
                flushed = Instant::now();
            }
        }
    }
    out.flush().map(|()| worst)
}
