//! What both solvers share: how much to look for, how a search ends, and working in steps.

use serde::{Deserialize, Serialize};

/// How a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    /// At least one solution was found.
    Solved,
    /// A complete search found none.
    Impossible,
    /// The search met its memory or work budget with nothing found. This proves nothing.
    GaveUp,
}

impl Status {
    pub(crate) fn of(found: bool, complete: bool) -> Status {
        match (found, complete) {
            (true, _) => Status::Solved,
            (false, true) => Status::Impossible,
            (false, false) => Status::GaveUp,
        }
    }
}

/// How much to look for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Extent {
    /// Stop at one solution: for the calculator, a shortest one.
    First,
    /// Find and count every solution.
    All,
}

/// A search that works a few milliseconds at a time, so that it can be watched and stopped.
pub trait Stepwise {
    /// Does a little more. Does nothing once finished.
    fn step(&mut self);

    /// Whether there is nothing left to do.
    fn is_finished(&self) -> bool;

    /// A rough share of the work done, from 0 to 100.
    fn percent(&self) -> u8;

    /// Does all the rest.
    fn finish(&mut self) {
        while !self.is_finished() {
            self.step();
        }
    }
}
