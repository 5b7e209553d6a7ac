//! The plain output. Its layout may change; scripts should use `--json`.

use std::io::{self, Write};

use reckon::{
    Extent,
    app::protocol::LevelReport,
    app::words::Language::English,
    calculator::{Attempt, Goal, Level},
};

use crate::{answer::Answer, options::Options};

pub fn write(
    out: &mut dyn Write,
    answer: &Answer,
    options: &Options,
    line: Option<usize>,
) -> io::Result<()> {
    match answer {
        Answer::Cards(answer) => answer.write_for_people(out, options),
        Answer::Level(level, report) => write_level(out, level, report, options),
        Answer::Check(verdict) => {
            writeln!(out, "{}: {verdict}", if verdict.is_correct() { "correct" } else { "wrong" })?;
            verdict.steps.iter().try_for_each(|step| writeln!(out, "  {step}"))
        }
        Answer::Invalid(error) => match line {
            Some(number) => writeln!(out, "invalid: line {number}: {error}"),
            None => writeln!(out, "invalid: {error}"),
        },
    }
}

fn write_level(
    out: &mut dyn Write,
    level: &Level,
    report: &LevelReport,
    options: &Options,
) -> io::Result<()> {
    writeln!(out, "{level}")?;
    for (goal, found) in level.goals().iter().zip(&report.goals) {
        let count = English.goal_count(found, level.move_limit());
        match (found.shortest.map(|moves| English.move_count(moves)), options.extent) {
            (Some(moves), Extent::First) => writeln!(out, "  goal {goal}: solved in {moves}")?,
            (Some(moves), Extent::All) => {
                writeln!(out, "  goal {goal}: {count}, the shortest in {moves}")?
            }
            (None, _) => writeln!(out, "  goal {goal}: {count}")?,
        }
        for steps in &found.solutions {
            write_route(out, level, goal, steps)?;
        }
        write_unlisted(out, found.count, found.solutions.len(), options)?;
    }
    report.repairs.iter().try_for_each(|repair| {
        let change = English.repair(&repair.change, &|button| button.to_string());
        writeln!(out, "  {change}: {}", repair.level)
    })
}

fn write_route(out: &mut dyn Write, level: &Level, goal: &Goal, steps: &str) -> io::Result<()> {
    write!(
        out,
        "    {:<28}  {}",
        if steps.is_empty() { "(no presses)" } else { steps },
        level.first_state().shown
    )?;
    for row in Attempt::replay(level, steps).map_or(vec![], |attempt| attempt.rows) {
        match row.played.next {
            next if next.is_spelled() => write!(out, " → {goal}")?,
            next => write!(out, " → {}", next.shown)?,
        }
    }
    writeln!(out)?;
    English
        .warnings(level, goal, steps)
        .iter()
        .try_for_each(|warning| writeln!(out, "      {warning}"))
}

fn write_unlisted(
    out: &mut dyn Write,
    count: u64,
    listed: usize,
    options: &Options,
) -> io::Result<()> {
    match count.saturating_sub(listed as u64) {
        more @ 1.. if options.extent == Extent::All => {
            writeln!(out, "  and {more} more (see --limit)")
        }
        _ => Ok(()),
    }
}
