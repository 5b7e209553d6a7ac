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
    is_run: bool,
    grade: Option<Grade>,
    seed: Option<u64>,
    count: usize,
}

impl NewLevels {
    /// Reads the arguments after the command. `None` if they ask for help.
    pub fn read(parser: &mut lexopt::Parser) -> Result<Option<Self>, lexopt::Error> {
        let mut wanted = NewLevels { is_run: false, grade: None, seed: None, count: 10 };
        while let Some(argument) = parser.next()? {
            match argument {
                Long("run") => wanted.is_run = true,
                Long("grade") => wanted.grade = Some(read_grade(parser.value()?)?),
                Long("seed") => wanted.seed = Some(read_seed(parser.value()?)?),
                Long("count") => wanted.count = read_count(parser.value()?)?,
                Long("help") | Short('h') => return Ok(None),
                other => return Err(other.unexpected()),
            }
        }
        if wanted.is_run && (wanted.grade.is_some() || wanted.seed.is_some()) {
            return Err("--run is the same for everyone, so it takes no --grade or --seed".into());
        }
        Ok(Some(wanted))
    }

    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let write = |level| writeln!(out, "{level}");
        if self.is_run {
            return (1..).map(generate::run::level).take(self.count).try_for_each(write);
        }
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        let seed = self.seed.unwrap_or(now.as_nanos() as u64);
        let grade = self.grade.unwrap_or(Grade::Medium);
        generate::levels(grade, seed).take(self.count).try_for_each(write)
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
