//! The one record of the puzzles whose answer, or a hint at it, has been on screen. It decides
//! whether a solve was unaided, and what Review holds back.

use std::collections::{BTreeMap, BTreeSet};

use crate::{app::protocol::LevelId, cards::Puzzle, sort::sort_few, text::spaced};

/// How long a player is taken to remember an answer.
const REMEMBERED_MS: u64 = 3_600_000;
/// An answer that stays on screen is noted again only this often, since each note is stored.
const RENEWED_MS: u64 = 60_000;

/// Identifies a puzzle for remembering its answer. Card order and rules are ignored.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PuzzleName(pub(super) String);

impl From<&Puzzle> for PuzzleName {
    fn from(puzzle: &Puzzle) -> PuzzleName {
        let mut numbers = puzzle.numbers().to_vec();
        sort_few(&mut numbers);
        PuzzleName(format!("{} = {}", spaced(&numbers), puzzle.target()))
    }
}

impl From<LevelId> for PuzzleName {
    fn from(id: LevelId) -> PuzzleName {
        PuzzleName(id.to_string())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Seen {
    /// When each answer was last on screen, in milliseconds since 1970.
    pub(super) recent: BTreeMap<PuzzleName, u64>,
    /// Answers seen in a daily puzzle or a generated level. They are never forgotten, so that a
    /// later try cannot improve the best result by copying.
    pub(super) lasting: BTreeSet<PuzzleName>,
}

/// An answer or a hint on screen.
pub struct Sighting {
    pub puzzle: PuzzleName,
    pub is_lasting: bool,
}

impl Sighting {
    pub fn of(puzzle: impl Into<PuzzleName>, is_lasting: bool) -> Sighting {
        Sighting { puzzle: puzzle.into(), is_lasting }
    }
}

impl Seen {
    pub fn is_recent(&self, puzzle: impl Into<PuzzleName>, now_ms: u64) -> bool {
        self.is_within(&puzzle.into(), REMEMBERED_MS, now_ms)
    }

    pub fn is_lasting(&self, puzzle: impl Into<PuzzleName>) -> bool {
        self.lasting.contains(&puzzle.into())
    }

    /// Whether the puzzle was seen within `span_ms` before or after now, since the clock may have
    /// been set back.
    fn is_within(&self, puzzle: &PuzzleName, span_ms: u64, now_ms: u64) -> bool {
        self.recent.get(puzzle).is_some_and(|at| at.abs_diff(now_ms) < span_ms)
    }

    pub(super) fn is_news(&self, sighting: &Sighting, now_ms: u64) -> bool {
        !self.is_within(&sighting.puzzle, RENEWED_MS, now_ms)
            || (sighting.is_lasting && !self.lasting.contains(&sighting.puzzle))
    }

    pub(super) fn note(&mut self, Sighting { puzzle, is_lasting }: Sighting, now_ms: u64) {
        if is_lasting {
            self.lasting.insert(puzzle.clone());
        }
        self.recent.retain(|_, at| at.saturating_add(REMEMBERED_MS) > now_ms);
        self.recent.insert(puzzle, now_ms);
    }

    pub fn merge(&mut self, other: &Seen) {
        self.lasting.extend(other.lasting.iter().cloned());
        for (puzzle, at) in &other.recent {
            let ours = self.recent.entry(puzzle.clone()).or_default();
            *ours = (*ours).max(*at);
        }
    }
}
