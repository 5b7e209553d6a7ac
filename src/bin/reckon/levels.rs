//! A level's answer, in both forms of output. Routes are written as they are made, so listing
//! many takes no memory.

use std::io::{self, Write};

use reckon::{
    Extent, Status, TextError,
    app::{protocol::GoalReport, words::Language::English},
    calculator::{
        self, Button, Goal, GoalResult, Level, NearMatch, Repair, Route, Search, known::LevelName,
    },
};
use serde::{Serialize, Serializer};

use crate::options::Options;

/// `--limit 0` on a level with billions of solutions must still end.
const MOST_ROUTES: usize = 100_000;

pub struct LevelAnswer {
    level: Level,
    extent: Extent,
    limit: usize,
    search: Search,
    near: Vec<NearMatch>,
    repairs: Vec<Repair>,
}

fn label(button: Button) -> String {
    button.to_string()
}

impl LevelAnswer {
    pub fn to(text: &str, options: &Options) -> Result<Self, TextError> {
        let level: Level = text.parse()?;
        let search = calculator::solve(&level, options.extent);
        if search.goals().any(|goal| goal.count().min(options.limit as u64) > MOST_ROUTES as u64)
            && options.extent == Extent::All
        {
            eprintln!("reckon: only the first {MOST_ROUTES} solutions of a goal are listed");
        }
        let needs_repair = options.extent == Extent::All && search.status() == Status::Impossible;
        Ok(LevelAnswer {
            extent: options.extent,
            limit: options.limit.min(MOST_ROUTES),
            near: calculator::near_matches(&level),
            repairs: if needs_repair { calculator::repairs(&level) } else { Vec::new() },
            search,
            level,
        })
    }

    pub fn status(&self) -> Status {
        self.search.status()
    }

    pub fn write_for_people(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "{}", self.level)?;
        for near in &self.near {
            let likeness = English.looks_like(near.name, &near.differences, &label);
            writeln!(out, "  {likeness}: {}", near.level)?;
        }
        for goal in self.search.goals() {
            self.write_goal(out, goal)?;
        }
        for repair in &self.repairs {
            if !self.near.iter().any(|near| near.level.is_same_as(&repair.level)) {
                writeln!(out, "  {}: {}", English.repair(&repair.change, &label), repair.level)?;
            }
        }
        Ok(())
    }

    fn write_goal(&self, out: &mut dyn Write, found: GoalResult) -> io::Result<()> {
        let count = English.goal_count(&GoalReport::of(found, 0..0), self.level.move_limit());
        let shortest = found.shortest().map(|moves| English.move_count(moves.into()));
        let outcome = match (shortest, self.extent) {
            (Some(moves), Extent::First) => format!("solved in {moves}"),
            (Some(moves), Extent::All) => format!("{count}, the shortest in {moves}"),
            (None, _) => count,
        };
        writeln!(out, "  goal {}: {outcome}", found.goal())?;
        for route in found.routes().take(self.limit) {
            self.write_route(out, found.goal(), &route)?;
        }
        let unlisted = found.count().saturating_sub(self.limit as u64);
        if unlisted > 0 && self.extent == Extent::All {
            writeln!(out, "  and {unlisted} more (see --limit)")?;
        }
        Ok(())
    }

    fn write_route(&self, out: &mut dyn Write, goal: &Goal, route: &Route) -> io::Result<()> {
        let presses =
            if route.steps().is_empty() { "(no presses)".into() } else { route.to_string() };
        write!(out, "    {presses:<28}  {}", self.level.start())?;
        for step in route.steps() {
            if step.after.is_spelled() {
                write!(out, " → {goal}")?;
            } else {
                write!(out, " → {}", step.after.shown())?;
            }
        }
        writeln!(out)?;
        for warning in English.warnings(&self.level, goal, route) {
            writeln!(out, "      {warning}")?;
        }
        Ok(())
    }

    pub fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
        let line = LevelLine {
            puzzle: &self.level,
            status: self.status(),
            goals: self.search.goals().map(|goal| self.goal_line(goal)).collect(),
            repairs: self.repairs.iter().map(RepairLine::of).collect(),
            near: self.near.iter().map(NearLine::of).collect(),
        };
        serde_json::to_writer(&mut *out, &line)?;
        writeln!(out)
    }

    fn goal_line<'a>(&self, found: GoalResult<'a>) -> GoalLine<'a> {
        let report = GoalReport::of(found, 0..0);
        let counts = self.extent == Extent::All;
        let warnings = |route| English.warnings(&self.level, found.goal(), route);
        GoalLine {
            goal: found.goal(),
            status: report.status,
            shortest: report.shortest,
            count: counts.then_some(report.count),
            complete: counts.then_some(report.complete),
            solutions: Listing { found, limit: self.limit },
            reason: (report.status != Status::Solved)
                .then(|| English.goal_count(&report, self.level.move_limit())),
            warnings: report.first.as_ref().map(warnings).unwrap_or_default(),
        }
    }
}

/// The fields of these lines are a promise: add to them, but change none.
#[derive(Serialize)]
struct LevelLine<'a> {
    puzzle: &'a Level,
    status: Status,
    goals: Vec<GoalLine<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    repairs: Vec<RepairLine<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    near: Vec<NearLine<'a>>,
}

#[derive(Serialize)]
struct GoalLine<'a> {
    goal: &'a Goal,
    status: Status,
    #[serde(skip_serializing_if = "Option::is_none")]
    shortest: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    count: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    complete: Option<bool>,
    solutions: Listing<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    /// About the first solution.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    warnings: Vec<String>,
}

struct Listing<'a> {
    found: GoalResult<'a>,
    limit: usize,
}

impl Serialize for Listing<'_> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq(self.found.routes().take(self.limit).map(|route| route.to_string()))
    }
}

#[derive(Serialize)]
struct RepairLine<'a> {
    change: String,
    puzzle: &'a Level,
}

impl<'a> RepairLine<'a> {
    fn of(repair: &'a Repair) -> Self {
        RepairLine { change: English.repair(&repair.change, &label), puzzle: &repair.level }
    }
}

#[derive(Serialize)]
struct NearLine<'a> {
    level: LevelName,
    differences: Vec<String>,
    puzzle: &'a Level,
}

impl<'a> NearLine<'a> {
    fn of(near: &'a NearMatch) -> Self {
        let differences = near.differences.iter().map(|it| English.difference(it, &label));
        NearLine { level: near.name, differences: differences.collect(), puzzle: &near.level }
    }
}
