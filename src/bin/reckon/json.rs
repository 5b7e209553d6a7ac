//! The `--json` output. Its fields are a promise: add to them, but change none.

use std::io::{self, Write};

use reckon::{
    Extent, Status,
    app::protocol::{GoalReport, LevelReport},
    app::words::Language,
    calculator::{Goal, Level, repairs::Repair},
    cards::Number,
};
use serde::Serialize;

use crate::{answer::Answer, options::Options};

#[derive(Serialize)]
struct Count {
    count: u64,
    complete: bool,
}

#[derive(Serialize)]
struct LevelLine<'a> {
    puzzle: &'a Level,
    status: Status,
    goals: Vec<GoalLine<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    repairs: Vec<RepairLine<'a>>,
}

#[derive(Serialize)]
struct GoalLine<'a> {
    goal: String,
    status: Status,
    #[serde(skip_serializing_if = "Option::is_none")]
    shortest: Option<u8>,
    #[serde(flatten)]
    count: Option<Count>,
    solutions: &'a [String],
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    /// About the first solution.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    warnings: Vec<String>,
}

#[derive(Serialize)]
struct RepairLine<'a> {
    change: String,
    puzzle: &'a Level,
}

#[derive(Serialize)]
#[serde(tag = "status", rename_all = "snake_case")]
enum VerdictLine<'a> {
    Correct {
        value: Option<Number>,
    },
    Wrong {
        #[serde(skip_serializing_if = "Option::is_none")]
        value: Option<Number>,
        reason: String,
    },
    Invalid {
        error: &'a str,
    },
}

pub fn write(out: &mut dyn Write, answer: &Answer, options: &Options) -> io::Result<()> {
    let line = match answer {
        Answer::Cards(answer) => answer.to_json(options.extent),
        Answer::Level(level, report) => {
            serde_json::to_string(&level_line(level, report, options.extent))
        }
        Answer::Check(verdict) if verdict.is_correct() => {
            serde_json::to_string(&VerdictLine::Correct { value: verdict.value })
        }
        Answer::Check(verdict) => serde_json::to_string(&VerdictLine::Wrong {
            value: verdict.value,
            reason: verdict.to_string(),
        }),
        Answer::Invalid(error) => serde_json::to_string(&VerdictLine::Invalid { error }),
    };
    writeln!(out, "{}", line?)
}

fn level_line<'a>(level: &'a Level, report: &'a LevelReport, extent: Extent) -> LevelLine<'a> {
    let goal_line = |(goal, found): (&Goal, &'a GoalReport)| GoalLine {
        goal: goal.to_string(),
        status: found.status,
        shortest: found.shortest,
        count: (extent == Extent::All)
            .then_some(Count { count: found.count, complete: found.complete }),
        solutions: &found.solutions,
        reason: (found.status != Status::Solved)
            .then(|| Language::English.goal_count(found, level.move_limit())),
        warnings: found
            .solutions
            .first()
            .map_or(vec![], |steps| Language::English.warnings(level, goal, steps)),
    };
    let repair_line = |repair: &'a Repair| RepairLine {
        change: Language::English.repair(&repair.change, &|button| button.to_string()),
        puzzle: &repair.level,
    };
    LevelLine {
        puzzle: level,
        status: report.status,
        goals: level.goals().iter().zip(&report.goals).map(goal_line).collect(),
        repairs: report.repairs.iter().map(repair_line).collect(),
    }
}
