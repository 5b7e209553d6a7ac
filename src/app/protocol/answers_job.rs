//! Solves a list of puzzles, for an answer key or for hands in play.

use serde::{Deserialize, Serialize};

use crate::{
    cards::{Expr, Puzzle, Search, hints},
    search::{Extent, Status, Stepwise},
};

/// What was found for one puzzle of the list.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Answers {
    pub status: Status,
    /// How many solutions were found, which may be more than are listed.
    pub count: usize,
    /// Whether the job's time ran out before this puzzle's last search ended.
    pub is_cut_short: bool,
    /// The solutions, easiest first.
    pub solutions: Vec<Expr>,
}

impl Answers {
    /// Up to `each` solutions, or `None` unless the puzzle is small enough for the page to solve
    /// without the worker.
    pub fn at_once(puzzle: &Puzzle, each: usize) -> Option<Answers> {
        Some(Answers::of(puzzle, &mut Search::at_once(puzzle, Extent::All)?, each))
    }

    pub(super) fn of(puzzle: &Puzzle, search: &mut Search, each: usize) -> Answers {
        let mut solutions = search.solutions(each);
        // The first answer is the one that a dealer or a hint would give.
        if let Some(plainer) =
            solutions.first().and_then(|first| hints::without_needless_fraction(puzzle, first))
        {
            solutions.retain(|solution| !hints::is_same_way(solution, &plainer));
            solutions.insert(0, plainer);
            solutions.truncate(each);
        }
        Answers { status: search.status(), count: search.count(), is_cut_short: false, solutions }
    }
}

pub(super) struct AnswersJob {
    puzzles: Vec<Puzzle>,
    each: usize,
    /// A stack of the searches still to run. Each has a puzzle's index and how many solutions to
    /// look for.
    waiting: Vec<(usize, Extent)>,
    planned: usize,
    search: Option<Search>,
    answers: Vec<Answers>,
}

impl AnswersJob {
    /// Lists up to `each` solutions for each puzzle. A job that `may_be_cut_short` finds one
    /// solution of every puzzle before it looks for the rest of any.
    pub fn new(puzzles: Vec<Puzzle>, each: usize, may_be_cut_short: bool) -> Self {
        let pass = |extent| (0..puzzles.len()).rev().map(move |at| (at, extent));
        let first_pass = pass(Extent::First).filter(|_| may_be_cut_short);
        let waiting: Vec<_> = pass(Extent::All).chain(first_pass).collect();
        let unknown =
            Answers { status: Status::GaveUp, count: 0, is_cut_short: true, solutions: Vec::new() };
        let answers = vec![unknown; puzzles.len()];
        AnswersJob { puzzles, each, planned: waiting.len(), waiting, search: None, answers }
    }

    /// What has been found so far, in the order of the puzzles.
    pub fn answers(&self) -> Vec<Answers> {
        self.answers.clone()
    }
}

impl Stepwise for AnswersJob {
    fn step(&mut self) {
        let Some(&(at, extent)) = self.waiting.last() else { return };
        let puzzle = &self.puzzles[at];
        self.search.get_or_insert_with(|| Search::start(puzzle, extent)).step();
        let Some(mut search) = self.search.take_if(|search| search.is_finished()) else { return };
        self.waiting.pop();
        let answers = Answers::of(puzzle, &mut search, self.each);
        // Skip the full search if no solution was found, or if one is wanted under house rules.
        // There the first solution is already a simplest one, and searching is slow.
        let is_enough = answers.solutions.is_empty() || (self.each == 1 && !search.is_counted());
        if is_enough {
            self.waiting.retain(|(its, _)| *its != at);
        }
        let is_cut_short = extent == Extent::First && !is_enough;
        self.answers[at] = Answers { is_cut_short, ..answers };
    }

    fn is_finished(&self) -> bool {
        self.waiting.is_empty()
    }

    fn percent(&self) -> u8 {
        (100 - (100 * self.waiting.len()).div_ceil(self.planned.max(1))) as u8
    }
}
