//! What the page asks of the worker, and what comes back. The command line uses the same tasks and
//! reports.
//!
//! The page drives a search: for each request the worker does one slice of work and sends one
//! reply. So an edit or Stop takes effect at the end of a slice, with no shared memory.

mod answers_job;
mod at_once;
mod card_job;
mod job;
mod level_job;
pub mod marking;
mod new_level_job;

use std::{ops::Range, rc::Rc};

pub use answers_job::Answers;
pub use at_once::reply_at_once;
pub use card_job::{CardJob, CardsReport};
pub use job::{Job, Solver};
pub use level_job::{GoalReport, LevelReport};
pub use new_level_job::{LevelId, Series};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use self::marking::{Attempt, Exercise, Finding, News, RightWay};
use crate::{
    calculator::{Level, Position},
    cards::{Game, Puzzle, TargetMap, Targets, dealing::Pool},
    search::Extent,
};

/// The most solutions listed for one hand, in an answer key or in Play. No hand of four cards has
/// this many ways to make 24.
pub const MOST_WAYS: usize = 24;
/// The last day of the year 9999, counted from 1 January 1970. It is also the highest level number
/// that a link may name.
pub const LAST_DAY: u32 = 2_932_896;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Task {
    Cards(Puzzle, Extent),
    Targets(Targets),
    /// `from` is where the presses already made have led.
    Level {
        level: Level,
        from: Position,
        extent: Extent,
    },
    /// Deals solvable hands: every hand of a small game, or `wanted` hands of a larger one.
    Deal {
        game: Game,
        seed: u64,
        wanted: usize,
        /// After this many milliseconds of work, the job ends with what it has found.
        most_ms: Option<u32>,
    },
    /// Up to `each` solutions of every puzzle.
    Answers {
        puzzles: Vec<Puzzle>,
        each: usize,
        /// After this many milliseconds of work, the job ends with what it has found.
        most_ms: Option<u32>,
    },
    NewLevel(LevelId),
    Mark(Vec<Exercise>),
    RightWays(Vec<Attempt>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request {
    /// Names the job. A new id ends the job before it.
    pub id: u32,
    /// The task that starts a new job, or `None` to continue the current job.
    pub task: Option<Task>,
    /// False to report without searching further.
    pub search: bool,
    /// Which solutions to list, counting from 0.
    pub page: Range<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reply {
    /// Whether the job has ended. This field comes first so that `benches/browser.js` can read it
    /// as the first byte.
    pub finished: bool,
    pub id: u32,
    pub percent: u8,
    /// Whether the worker may have taken enough memory to be worth replacing. WebAssembly never
    /// gives memory back.
    pub is_heavy: bool,
    /// `None` until the job has something to report.
    pub report: Option<Report>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Report {
    Cards(CardsReport),
    Targets(Rc<TargetMap>),
    Level(LevelReport),
    Pool(Rc<Pool>),
    /// The answers, in the order of the task's puzzles.
    Answers(Vec<Answers>),
    NewLevel(Level),
    Findings(News<Finding>),
    RightWays(News<RightWay>),
}

/// Encodes a message as bytes. The page and the worker always come from the same build, so the
/// format is free to change.
pub fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(message).unwrap_or_default()
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::from_bytes(bytes).ok()
}
