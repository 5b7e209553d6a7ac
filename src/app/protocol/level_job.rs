//! A level from start to end: a shortest route, then the count or, if it has no solution, repairs.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::{
    calculator::{GoalResult, Level, Position, Repair, RepairSearch, Route, Search},
    search::{Extent, Status, Stepwise},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LevelReport {
    pub status: Status,
    pub goals: Vec<GoalReport>,
    pub repairs: Vec<Repair>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GoalReport {
    pub status: Status,
    pub shortest: Option<u8>,
    pub count: u64,
    pub complete: bool,
    /// The best route, whichever page is listed.
    pub first: Option<Route>,
    /// The routes that were asked for, each with its number, counting from 0.
    pub page: Vec<(usize, Route)>,
    /// Once presses have left a goal out of reach, whether it ever was in reach.
    pub from_start: Option<Status>,
}

impl GoalReport {
    pub fn of(goal: GoalResult, page: Range<usize>) -> Self {
        GoalReport {
            status: goal.status(),
            shortest: goal.shortest(),
            count: goal.count(),
            complete: goal.is_complete(),
            first: goal.routes().next(),
            page: page.clone().zip(goal.routes_from(page.start)).collect(),
            from_start: None,
        }
    }

    /// The route with this number, if it is in the report.
    pub fn route(&self, way: usize) -> Option<&Route> {
        match way {
            0 => self.first.as_ref(),
            _ => self.page.iter().find(|(number, _)| *number == way).map(|(_, route)| route),
        }
    }
}

enum Stage {
    /// Seeking a shortest route to show while the count, which can take seconds, goes on.
    SeekingShortest,
    Solving {
        shortest: Option<LevelReport>,
    },
    Repairing(Box<RepairSearch>),
    /// Searching from the level's start, after presses from which a goal cannot be reached.
    Retracing(Box<Search>),
}

pub(super) struct LevelJob {
    level: Level,
    from: Position,
    extent: Extent,
    search: Search,
    stage: Stage,
}

impl LevelJob {
    pub fn new(level: Level, from: Position, extent: Extent, watched: bool) -> Self {
        let shortest_first = watched && extent == Extent::All && level.move_limit().is_some();
        LevelJob {
            search: Search::start(
                &level,
                from,
                if shortest_first { Extent::First } else { extent },
            ),
            stage: if shortest_first {
                Stage::SeekingShortest
            } else {
                Stage::Solving { shortest: None }
            },
            extent,
            level,
            from,
        }
    }

    pub fn has_answer(&self) -> bool {
        self.search.is_finished() || matches!(self.stage, Stage::Solving { shortest: Some(_) })
    }

    pub fn report(&self, page: Range<usize>) -> Option<LevelReport> {
        match &self.stage {
            Stage::Repairing(repairs) => {
                Some(LevelReport { repairs: repairs.found.clone(), ..self.describe(page) })
            }
            Stage::Retracing(from_start) => from_start.is_finished().then(|| {
                let mut report = self.describe(page);
                for (goal, retraced) in report.goals.iter_mut().zip(from_start.goals()) {
                    goal.from_start = Some(retraced.status());
                }
                report
            }),
            _ if self.search.is_finished() => Some(self.describe(page)),
            Stage::Solving { shortest } => shortest.clone(),
            Stage::SeekingShortest => None,
        }
    }

    fn describe(&self, page: Range<usize>) -> LevelReport {
        LevelReport {
            status: self.search.status(),
            goals: self.search.goals().map(|goal| GoalReport::of(goal, page.clone())).collect(),
            repairs: Vec::new(),
        }
    }

    fn under_way(&self) -> &dyn Stepwise {
        match &self.stage {
            Stage::SeekingShortest | Stage::Solving { .. } => &self.search,
            Stage::Repairing(repairs) => &**repairs,
            Stage::Retracing(search) => &**search,
        }
    }
}

impl Stepwise for LevelJob {
    fn step(&mut self) {
        match &mut self.stage {
            Stage::Repairing(repairs) => return repairs.step(),
            Stage::Retracing(search) => return search.step(),
            Stage::SeekingShortest | Stage::Solving { .. } => self.search.step(),
        }
        if !self.search.is_finished() {
            return;
        }
        let has_something_to_count = self.search.goals().any(|goal| goal.shortest().is_some());
        if matches!(self.stage, Stage::SeekingShortest) && has_something_to_count {
            self.stage = Stage::Solving { shortest: Some(self.describe(0..1)) };
            self.search.count_all();
        } else if self.search.status() == Status::Impossible {
            if self.from != Position::start(&self.level) {
                self.stage = Stage::Retracing(Search::start_trial(&self.level).into());
            } else if self.extent == Extent::All {
                self.stage = Stage::Repairing(RepairSearch::start(&self.level).into());
            }
        }
    }

    fn is_finished(&self) -> bool {
        self.under_way().is_finished()
    }

    fn percent(&self) -> u8 {
        self.under_way().percent()
    }
}
