//! `reckon levels`, which reads no puzzle and so has options of its own.

use std::{
    ffi::OsString,
    io::{self, Write},
    time::{SystemTime, UNIX_EPOCH},
};

use lexopt::prelude::*;
use reckon::{Grade, calculator::generate};

const MOST_LEVELS: usize = 10_000;

pub struct NewLevels {
    grade: Grade,
    seed: u64,
    count: usize,
}

impl NewLevels {
    /// Reads the arguments after the command. `None` if they ask for help.
    pub fn read(parser: &mut lexopt::Parser) -> Result<Option<Self>, lexopt::Error> {
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        let mut wanted = NewLevels { grade: Grade::Medium, seed: now.as_nanos() as u64, count: 10 };
        while let Some(argument) = parser.next()? {
            match argument {
                Long("grade") => wanted.grade = read_grade(parser.value()?)?,
                Long("seed") => wanted.seed = read_seed(parser.value()?)?,
                Long("count") => wanted.count = read_count(parser.value()?)?,
                Long("help") | Short('h') => return Ok(None),
                other => return Err(other.unexpected()),
            }
        }
        Ok(Some(wanted))
    }

    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let mut levels = generate::levels(self.grade, self.seed).take(self.count);
        levels.try_for_each(|level| writeln!(out, "{level}"))
    }
}

fn read_grade(value: OsString) -> Result<Grade, lexopt::Error> {
    match value.to_string_lossy().to_lowercase().as_str() {
        "easy" => Ok(Grade::Easy),
        "medium" => Ok(Grade::Medium),
        "hard" => Ok(Grade::Hard),
        _ => Err(format!("--grade takes easy, medium or hard, not {value:?}").into()),
    }
}

fn read_seed(value: OsString) -> Result<u64, lexopt::Error> {
    let refusal = |_| format!("--seed takes a whole number from 0 to {}, not {value:?}", u64::MAX);
    Ok(value.parse().map_err(refusal)?)
}

fn read_count(value: OsString) -> Result<usize, lexopt::Error> {
    match value.parse() {
        Ok(count @ 1..=MOST_LEVELS) => Ok(count),
        _ => {
            Err(format!("--count takes a whole number from 1 to {MOST_LEVELS}, not {value:?}")
                .into())
        }
    }
}
