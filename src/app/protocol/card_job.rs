//! A card puzzle from start to end: its solutions or, if it has none, what to try instead.

use super::CardsReport;
use crate::{
    cards::{Expr, NearestSearch, Number, Puzzle, Rules, Search, difficulty::Difficulty},
    search::{Extent, Status, Stepwise},
};

enum Stage {
    Solving(Search),
    SeekingNearest(NearestSearch),
    MakingNearest(Number, Search),
    Relaxing(Rules, Search),
    Done,
}

pub(super) struct CardJob {
    puzzle: Puzzle,
    rate: bool,
    stage: Stage,
    nearest: Option<(Number, Expr)>,
    /// Last first.
    untried: Vec<Rules>,
    relaxed: Vec<Rules>,
}

impl CardJob {
    pub fn new(puzzle: Puzzle, extent: Extent, rate: bool) -> Self {
        let stage = Stage::Solving(Search::start(&puzzle, extent));
        CardJob { puzzle, rate, stage, nearest: None, untried: Vec::new(), relaxed: Vec::new() }
    }

    pub fn has_answer(&self) -> bool {
        !matches!(&self.stage, Stage::Solving(search) if search.count() == 0 && !search.is_finished())
    }

    pub fn report(&mut self, limit: usize) -> Option<CardsReport> {
        if !self.has_answer() {
            return None;
        }
        let mut report = CardsReport {
            status: Status::Impossible,
            count: 0,
            complete: true,
            solutions: Vec::new(),
            nearest: self.nearest.clone(),
            relaxed: self.relaxed.clone(),
            difficulty: None,
        };
        if let Stage::Solving(search) = &mut self.stage {
            (report.status, report.count) = (search.status(), search.count());
            (report.complete, report.solutions) = (search.is_complete(), search.solutions(limit));
            report.difficulty =
                (self.rate && report.count > 0).then(|| Difficulty::of(&self.puzzle)).flatten();
        }
        Some(report)
    }

    fn look_for_a_way_out(&mut self) -> Stage {
        let rules = self.puzzle.rules();
        let both = Rules { whole: false, subset: true, ..rules };
        for looser in [both, Rules { subset: true, ..rules }, Rules { whole: false, ..rules }] {
            if looser != rules && !self.untried.contains(&looser) {
                self.untried.push(looser);
            }
        }
        match rules.whole {
            true => Stage::SeekingNearest(NearestSearch::start(&self.puzzle)),
            false => self.next_relaxation(),
        }
    }

    fn next_relaxation(&mut self) -> Stage {
        let rules = self.puzzle.rules();
        let changes_both =
            |looser: &Rules| looser.whole != rules.whole && looser.subset != rules.subset;
        match self.untried.pop().filter(|looser| self.relaxed.is_empty() || !changes_both(looser)) {
            Some(looser) => {
                Stage::Relaxing(looser, Search::start(&self.puzzle.relaxed(looser), Extent::First))
            }
            None => Stage::Done,
        }
    }
}

impl Stepwise for CardJob {
    fn step(&mut self) {
        // Taken out, so that one stage's memory is free before the next stage starts.
        self.stage = match std::mem::replace(&mut self.stage, Stage::Done) {
            Stage::Solving(mut search) => {
                search.step();
                match search.status() {
                    Status::Impossible => self.look_for_a_way_out(),
                    _ => Stage::Solving(search),
                }
            }
            Stage::SeekingNearest(mut search) => match search.step() {
                Some(nearest) => {
                    Stage::MakingNearest(nearest.target(), Search::start(&nearest, Extent::First))
                }
                None => Stage::SeekingNearest(search),
            },
            Stage::MakingNearest(value, mut search) if search.is_finished() => {
                self.nearest = search.solutions(1).pop().map(|solution| (value, solution));
                self.next_relaxation()
            }
            Stage::Relaxing(rules, search) if search.is_finished() => {
                self.relaxed.extend((search.status() == Status::Solved).then_some(rules));
                self.next_relaxation()
            }
            mut stage => {
                if let Stage::MakingNearest(_, search) | Stage::Relaxing(_, search) = &mut stage {
                    search.step();
                }
                stage
            }
        };
    }

    fn is_finished(&self) -> bool {
        match &self.stage {
            Stage::Solving(search) => search.is_finished(),
            stage => matches!(stage, Stage::Done),
        }
    }

    fn percent(&self) -> u8 {
        match &self.stage {
            Stage::Solving(search) | Stage::Relaxing(_, search) => search.percent(),
            Stage::SeekingNearest(_) | Stage::MakingNearest(..) => 0,
            Stage::Done => 100,
        }
    }
}
