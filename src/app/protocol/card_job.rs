//! A card puzzle from start to end: its solutions or, if it has none, what to try instead.

use std::{mem, ops::Range};

use serde::{Deserialize, Serialize};

use crate::{
    cards::{
        Expr, Game, GameKind, NearestSearch, Number, Puzzle, Relaxing, Rules, Search,
        difficulty::Difficulty, hints,
    },
    search::{Extent, Status, Stepwise},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CardsReport {
    pub status: Status,
    /// False under house rules, where `count` is only how many ways are listed.
    pub counted: bool,
    pub count: usize,
    pub complete: bool,
    /// The leading solution, whichever page was asked for.
    pub first: Option<Expr>,
    /// The one that hints should lead to, if the first goes through a fraction needlessly.
    pub hinted: Option<Expr>,
    /// The page that was asked for.
    pub solutions: Vec<Expr>,
    pub nearest: Option<(Number, Expr)>,
    /// The smallest changes of rule that give a solution, as the rules would then be. Those to
    /// `whole` and `subset` come first, and then at most one to the house rules.
    pub relaxed: Vec<Rules>,
    pub difficulty: Option<Difficulty>,
}

impl CardsReport {
    /// Whether a complete search has shown that every solution goes through a fraction.
    pub fn needs_fraction(&self, puzzle: &Puzzle) -> bool {
        let has_fraction = self.first.as_ref().is_some_and(hints::has_fraction);
        has_fraction && self.hinted.is_none() && hints::can_rule_out_integers(puzzle)
    }
}

/// An impossible puzzle goes through these in turn, so its verdict waits for none of the rest.
enum Stage {
    Solving(Search),
    SeekingNearest(NearestSearch),
    Relaxing(Relaxing),
    TryingHouseRules(Relaxing),
    Done,
}

pub struct CardJob {
    puzzle: Puzzle,
    rates: bool,
    tries_house_rules: bool,
    stage: Stage,
    nearest: Option<(Number, Expr)>,
    relaxed: Vec<Rules>,
}

impl CardJob {
    /// A job `for_the_page` also rates its hand, and tries house rules on an impossible one.
    /// Countdown has none to offer: its answer to such a round is the nearest value.
    pub fn new(puzzle: Puzzle, extent: Extent, for_the_page: bool) -> Self {
        CardJob::around(Search::start(&puzzle, extent), puzzle, for_the_page)
    }

    /// The page's job as far as its verdict, if that takes no time.
    pub(super) fn at_once(puzzle: &Puzzle) -> Option<Self> {
        Some(CardJob::around(Search::at_once(puzzle, Extent::All)?, puzzle.clone(), true))
    }

    fn around(search: Search, puzzle: Puzzle, for_the_page: bool) -> Self {
        let is_countdown = puzzle.rules() == Game::standard(GameKind::Countdown).rules;
        CardJob {
            stage: Stage::Solving(search),
            puzzle,
            rates: for_the_page,
            tries_house_rules: for_the_page && !is_countdown,
            nearest: None,
            relaxed: Vec::new(),
        }
    }

    pub fn trying_house_rules(self, tries_house_rules: bool) -> Self {
        CardJob { tries_house_rules, ..self }
    }

    pub fn has_answer(&self) -> bool {
        match &self.stage {
            Stage::Solving(search) => search.count() > 0 || search.is_finished(),
            Stage::SeekingNearest(_)
            | Stage::Relaxing(_)
            | Stage::TryingHouseRules(_)
            | Stage::Done => true,
        }
    }

    pub fn report(&mut self, page: Range<usize>) -> Option<CardsReport> {
        if !self.has_answer() {
            return None;
        }
        let mut report = CardsReport {
            status: Status::Impossible,
            counted: !self.puzzle.rules().has_house_rules(),
            count: 0,
            complete: true,
            first: None,
            hinted: None,
            solutions: Vec::new(),
            nearest: self.nearest.clone(),
            relaxed: self.relaxed.clone(),
            difficulty: None,
        };
        if let Stage::Solving(search) = &mut self.stage {
            report.status = search.status();
            report.count = search.count();
            report.complete = search.is_complete();
            report.solutions = search.solutions_in(page.clone());
            report.first = if page.contains(&0) {
                report.solutions.first().cloned()
            } else {
                search.solutions(1).pop()
            };
            if self.rates && report.status == Status::Solved {
                report.difficulty = Difficulty::of(&self.puzzle);
                let first = report.first.as_ref();
                report.hinted =
                    first.and_then(|its| hints::without_needless_fraction(&self.puzzle, its));
            }
        }
        Some(report)
    }
}

impl Stepwise for CardJob {
    fn step(&mut self) {
        match &mut self.stage {
            Stage::Solving(search) => {
                search.step();
                if search.status() == Status::Impossible
                    && let Stage::Solving(search) = mem::replace(&mut self.stage, Stage::Done)
                {
                    self.stage = Stage::SeekingNearest(NearestSearch::after(search, &self.puzzle));
                }
            }
            Stage::SeekingNearest(search) if search.is_finished() => {
                self.nearest = search.found.take();
                self.stage = Stage::Relaxing(Relaxing::of_whole_and_subset(&self.puzzle));
            }
            Stage::Relaxing(search) if search.is_finished() => {
                self.relaxed.extend(search.all());
                self.stage = if self.tries_house_rules {
                    Stage::TryingHouseRules(Relaxing::of_house_rules(&self.puzzle))
                } else {
                    Stage::Done
                };
            }
            Stage::TryingHouseRules(search) if search.is_finished() => {
                self.relaxed.extend(search.simplest());
                self.stage = Stage::Done;
            }
            Stage::SeekingNearest(search) => search.step(),
            Stage::Relaxing(search) | Stage::TryingHouseRules(search) => search.step(),
            Stage::Done => {}
        }
    }

    fn is_finished(&self) -> bool {
        match &self.stage {
            Stage::Solving(search) => search.is_finished(),
            stage => matches!(stage, Stage::Done),
        }
    }

    fn percent(&self) -> u8 {
        match &self.stage {
            Stage::Solving(search) => search.percent(),
            Stage::SeekingNearest(search) => search.percent(),
            Stage::Relaxing(search) | Stage::TryingHouseRules(search) => search.percent(),
            Stage::Done => 100,
        }
    }
}
