//! Answers the lines of standard input in order. Small hands that have already arrived are solved
//! on every core. A larger hand or a long list is solved alone and written as it is made, so that
//! the limit on memory holds.

use std::{
    io::{self, Write},
    time::{Duration, Instant},
};

use rayon::prelude::*;

use crate::{
    answer::Answer,
    input::{Line, Lines},
    options::Options,
};

/// Quick answers are written in batches, and one that took this long is written at once.
const LONGEST_UNFLUSHED: Duration = Duration::from_millis(50);
/// The most lines that are solved before any of them is written.
const MOST_TOGETHER: usize = 1024;
/// Fewer lines than this are not worth starting threads for.
const FEWEST_TOGETHER: usize = 16;

/// Gives the worst exit status among the answers.
pub fn answer_lines(mut lines: Lines, options: &Options, out: &mut dyn Write) -> io::Result<u8> {
    let (mut worst, mut flushed) = (0, Instant::now());
    // A program that sends one line and waits must get its answer before we wait too.
    while let Some(first) = lines.next_puzzle(&mut || out.flush())? {
        let mut group = vec![first];
        while group.len() < MOST_TOGETHER
            && let Some(next) = lines.arrived_puzzle()?
        {
            group.push(next);
        }
        let mut answered = Vec::new();
        if group.len() >= FEWEST_TOGETHER {
            group.par_iter().map(|it| answer_if_small(it, options)).collect_into_vec(&mut answered);
        }
        for (at, (number, line)) in group.into_iter().enumerate() {
            if let Some(Some((status, text))) = answered.get(at) {
                worst = worst.max(*status);
                out.write_all(text)?;
                continue;
            }
            let answer = line.map_or_else(Answer::Invalid, |text| Answer::to(&text, options));
            worst = worst.max(answer.exit_status());
            answer.write(out, options, Some(number))?;
            if flushed.elapsed() >= LONGEST_UNFLUSHED {
                out.flush()?;
                flushed = Instant::now();
            }
        }
    }
    Ok(worst)
}

/// The exit status and the text to write.
fn answer_if_small((number, line): &(usize, Line), options: &Options) -> Option<(u8, Vec<u8>)> {
    let answer = Answer::to_small_hand(line.as_ref().ok()?, options)?;
    let mut text = Vec::with_capacity(256);
    answer.write(&mut text, options, Some(*number)).ok()?;
    Some((answer.exit_status(), text))
}
