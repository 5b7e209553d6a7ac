//! Which solution of each goal is chosen, and whether it may be shown.

use crate::{app::protocol::GoalReport, app::state::Model, calculator::Goal};

pub struct Route<'a> {
    pub index: usize,
    pub goal: &'a Goal,
    pub found: &'a GoalReport,
    pub steps: Option<&'a str>,
    pub is_uncovered: bool,
}

impl<'a> Route<'a> {
    /// One for each goal of the level on screen, once the solver has reported.
    pub fn all(model: &'a Model) -> Vec<Route<'a>> {
        let Some((level, report)) = model.calculator.level.as_ref().zip(model.work.level()) else {
            return Vec::new();
        };
        let route = |(index, (goal, found)): (usize, (&'a Goal, &'a GoalReport))| {
            let progress = model.calculator.progress[index];
            let steps =
                found.solutions.get(progress.way).or(found.solutions.first()).map(String::as_str);
            let is_all_hinted =
                steps.is_some_and(|steps| progress.hints >= steps.split_whitespace().count());
            let is_uncovered = !model.hides_answers() || progress.is_revealed || is_all_hinted;
            Route { index, goal, found, steps, is_uncovered }
        };
        level.goals().iter().zip(&report.goals).enumerate().map(route).collect()
    }
}
