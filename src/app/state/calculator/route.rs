//! Which solution of each goal is chosen, and whether it may be shown.

use crate::{
    app::protocol::GoalReport,
    app::state::Model,
    calculator::{self, Goal},
};

pub struct Route<'a> {
    pub index: usize,
    pub goal: &'a Goal,
    pub found: &'a GoalReport,
    pub steps: Option<&'a calculator::Route>,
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
            let steps = found.route(progress.way).or(found.route(0));
            let is_all_hinted = steps.is_some_and(|steps| progress.hints >= steps.steps().len());
            let is_uncovered = !model.hides_answers() || progress.is_revealed || is_all_hinted;
            Route { index, goal, found, steps, is_uncovered }
        };
        level.goals().iter().zip(&report.goals).enumerate().map(route).collect()
    }
}
