//! A level from start to end: a shortest route, then the count or, if it has no solution, repairs.

use super::{GoalReport, LevelReport};
use crate::{
    calculator::{Attempt, GoalResult, Level, Position, Search, repairs::RepairSearch},
    search::{Extent, Status, Stepwise},
    text,
};

enum Stage {
    /// Seeking a shortest route to show while the count, which can take seconds, goes on.
    Scouting(Search),
    Solving(Search),
    Repairing(RepairSearch),
}

pub(super) struct LevelJob {
    level: Level,
    from: Position,
    wants_repairs: bool,
    stage: Stage,
    /// From the last search that ended, unless that search is still the stage.
    settled: Option<LevelReport>,
}

/// Repairs drop the search to free its memory, so goals that it did solve keep this many routes.
const ROUTES_KEPT: usize = 1000;

impl LevelJob {
    pub fn new(level: Level, pressed: &str, extent: Extent, watched: bool) -> Self {
        let from = Attempt::replay(&level, pressed).map_or(Position::start(&level), |a| a.position);
        let stage = if watched && extent == Extent::All && level.moves.is_some() {
            Stage::Scouting(Search::start(&level, from, Extent::First))
        } else {
            Stage::Solving(Search::start(&level, from, extent))
        };
        let wants_repairs = extent == Extent::All && pressed.is_empty();
        LevelJob { level, from, wants_repairs, stage, settled: None }
    }

    pub fn has_answer(&self) -> bool {
        self.settled.is_some() || self.is_finished()
    }

    pub fn report(&self, limit: usize) -> Option<LevelReport> {
        match &self.stage {
            Stage::Scouting(search) | Stage::Solving(search) if search.is_finished() => {
                Some(describe(search, limit))
            }
            stage => self.settled.clone().map(|mut report| {
                report.goals.iter_mut().for_each(|goal| goal.solutions.truncate(limit));
                if let Stage::Repairing(search) = stage {
                    report.repairs = search.found.clone();
                }
                report
            }),
        }
    }

    fn search(&self) -> &dyn Stepwise {
        match &self.stage {
            Stage::Scouting(search) | Stage::Solving(search) => search,
            Stage::Repairing(search) => search,
        }
    }
}

impl Stepwise for LevelJob {
    fn step(&mut self) {
        match &mut self.stage {
            Stage::Scouting(search) | Stage::Solving(search) => search.step(),
            Stage::Repairing(search) => search.step(),
        }
        match &self.stage {
            Stage::Scouting(search) if search.is_finished() && has_something_to_count(search) => {
                self.settled = Some(describe(search, 1));
                self.stage = Stage::Solving(Search::start(&self.level, self.from, Extent::All));
            }
            Stage::Scouting(search) | Stage::Solving(search)
                if self.wants_repairs
                    && search.is_finished()
                    && search.status() == Status::Impossible =>
            {
                self.settled = Some(describe(search, ROUTES_KEPT));
                self.stage = Stage::Repairing(RepairSearch::start(&self.level));
            }
            _ => {}
        }
    }

    fn is_finished(&self) -> bool {
        self.search().is_finished()
    }

    fn percent(&self) -> u8 {
        self.search().percent()
    }
}

fn has_something_to_count(search: &Search) -> bool {
    search.goals().any(|goal| goal.shortest().is_some())
}

fn describe(search: &Search, limit: usize) -> LevelReport {
    let describe_goal = |goal: GoalResult| GoalReport {
        status: goal.status(),
        shortest: goal.shortest(),
        count: goal.count(),
        complete: goal.is_complete(),
        solutions: goal.solutions(limit).iter().map(text::spaced).collect(),
    };
    LevelReport {
        status: search.status(),
        goals: search.goals().map(describe_goal).collect(),
        repairs: Vec::new(),
    }
}
