//! The three grades that both puzzles use. Each has its own measure.

use serde::{Deserialize, Serialize};

/// How hard a hand or a level is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Grade {
    /// In the 24 game, cards to 10 with a factor pair in sight.
    #[default]
    Easy,
    /// Neither easy nor hard.
    Medium,
    /// In the 24 game, the quarter of the hands that people are slowest to solve.
    Hard,
}

impl Grade {
    /// From easy to hard.
    pub const EACH: [Grade; 3] = [Grade::Easy, Grade::Medium, Grade::Hard];
}
