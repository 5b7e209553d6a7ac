//! Solves a list of puzzles, for an answer key or for hands that came in a link.

use serde::{Deserialize, Serialize};

use crate::{
    cards::{Expr, Puzzle, Search, hints},
    search::{Extent, Status, Stepwise},
};

/// What was found for one puzzle of the list.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Answers {
    pub status: Status,
    /// How many were found, which may be more than are listed.
    pub count: usize,
    pub complete: bool,
    /// Easiest first.
    pub solutions: Vec<Expr>,
}

pub(super) struct AnswersJob {
    puzzles: Vec<Puzzle>,
    each: usize,
    search: Option<Search>,
    answers: Vec<Answers>,
}

impl AnswersJob {
    /// Lists up to `each` solutions for each puzzle.
    pub fn new(puzzles: Vec<Puzzle>, each: usize) -> Self {
        AnswersJob { puzzles, each, search: None, answers: Vec::new() }
    }

    /// In the order of the puzzles, once all are settled.
    pub fn report(&self) -> Option<Vec<Answers>> {
        self.is_finished().then(|| self.answers.clone())
    }
}

impl Stepwise for AnswersJob {
    fn step(&mut self) {
        let Some(puzzle) = self.puzzles.get(self.answers.len()) else { return };
        self.search.get_or_insert_with(|| Search::start(puzzle, Extent::All)).step();
        let Some(mut search) = self.search.take_if(|search| search.is_finished()) else { return };
        let mut solutions = search.solutions(self.each);
        // A lone answer is the one that a dealer or a hint would give.
        if let ([only], 1) = (&mut solutions[..], self.each)
            && let Some(plainer) = hints::without_needless_fraction(puzzle, only)
        {
            *only = plainer;
        }
        self.answers.push(Answers {
            status: search.status(),
            count: search.count(),
            complete: search.is_complete(),
            solutions,
        });
    }

    fn is_finished(&self) -> bool {
        self.answers.len() == self.puzzles.len()
    }

    fn percent(&self) -> u8 {
        (100 * self.answers.len()).checked_div(self.puzzles.len()).unwrap_or(100) as u8
    }
}
