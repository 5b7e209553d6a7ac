//! The plain output. Its layout may change; scripts should use `--json`.

use std::io::{self, Write};

use reckon::{
    Extent, Status,
    app::protocol::{CardsReport, LevelReport},
    app::words::Language::English,
    calculator::{Attempt, Goal, Level},
    cards::{Expr, Puzzle},
};

use crate::{answer::Answer, options::Options};

pub fn write(
    out: &mut dyn Write,
    answer: &Answer,
    options: &Options,
    line: Option<usize>,
) -> io::Result<()> {
    match answer {
        Answer::Cards { puzzle, report, hints } => {
            write_cards(out, puzzle, report, options)?;
            hints.iter().try_for_each(|hint| writeln!(out, "  {hint}"))
        }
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

fn working(solution: &Expr) -> String {
    let steps: Vec<_> = solution.steps().iter().map(ToString::to_string).collect();
    format!("{:<24}  {}", solution.text(), steps.join(",  ")).trim_end().to_owned()
}

fn write_cards(
    out: &mut dyn Write,
    puzzle: &Puzzle,
    report: &CardsReport,
    options: &Options,
) -> io::Result<()> {
    match (report.status, options.extent) {
        (Status::Solved, Extent::First) => writeln!(out, "{puzzle}: solved")?,
        _ => writeln!(out, "{puzzle}: {}", English.card_count(report))?,
    }
    if let Some(difficulty) = report.difficulty {
        writeln!(
            out,
            "  {}: difficulty {:.2}",
            English.grade(difficulty.grade()),
            difficulty.share()
        )?;
    }
    for solution in &report.solutions {
        writeln!(out, "  {}", working(solution))?;
    }
    if !options.hints {
        write_unlisted(out, report.count as u64, report.solutions.len(), options)?;
    }
    if let Some((value, solution)) = &report.nearest {
        writeln!(out, "  The nearest is {value}: {}", working(solution))?;
    }
    report.relaxed.iter().try_for_each(|looser| {
        let rules = puzzle.rules();
        writeln!(
            out,
            "  {} {}",
            English.blocking_rule(rules, *looser),
            English.relaxation(rules, *looser)
        )
    })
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
