//! The plain output. Its layout may change; scripts should use `--json`.

use std::io::{self, Write};

use crate::{answer::Answer, check, options::Options};

pub fn write(
    out: &mut dyn Write,
    answer: &Answer,
    options: &Options,
    line: Option<usize>,
) -> io::Result<()> {
    match answer {
        Answer::Cards(answer) => answer.write_for_people(out, options),
        Answer::Targets(answer) => answer.write_for_people(out),
        Answer::Level(answer) => answer.write_for_people(out),
        Answer::Check(verdict) => check::write_for_people(out, verdict),
        Answer::Invalid(error) => match line {
            Some(number) => writeln!(out, "invalid: line {number}: {error}"),
            None => writeln!(out, "invalid: {error}"),
        },
    }
}
