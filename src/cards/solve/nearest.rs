//! The nearest that a `whole` puzzle's numbers come to its target.

use super::{
    engine::{Engine, Query},
    search::Search,
};
use crate::{
    cards::{
        engines::{
            house::{HouseSearch, TRIAL_BUDGET},
            whole::{Ranges, Tiles},
        },
        model::{Expr, Number, Puzzle},
    },
    search::{Extent, Status, Stepwise},
    sort::sort_by_rank,
};

/// Under house rules, the values this far from the target are tried, the closer ones first.
const REACHES: [i64; 3] = [2, 20, 500];

/// For a `whole` puzzle, the value nearest its target that can be made, the lower on a tie, and
/// a way to make it. Under house rules it is only sought within 500 of the target, and with a
/// small budget.
pub fn nearest(puzzle: &Puzzle) -> Option<(Number, Expr)> {
    let mut search = NearestSearch::start(puzzle);
    search.finish();
    search.found
}

/// The search behind [`nearest`].
pub(crate) struct NearestSearch {
    puzzle: Puzzle,
    stage: Stage,
    pub found: Option<(Number, Expr)>,
}

enum Stage {
    Tiles(Tiles),
    Widening(Ranges),
    Making(Number, Search),
    /// `values` are those within `REACHES[reach]`, nearest first.
    House {
        reach: usize,
        values: Vec<Number>,
        search: Box<HouseSearch>,
    },
    Done,
}

impl NearestSearch {
    fn start(puzzle: &Puzzle) -> Self {
        let stage = match Engine::choose(Query::NearestValue, puzzle.numbers(), puzzle.rules()) {
            _ if !puzzle.rules().whole => Stage::Done,
            // It only takes an exact target, so `Ranges` first finds which that is.
            Engine::Counting => Stage::Widening(Ranges::new(puzzle)),
            Engine::Whole(tiles) => Stage::Tiles(tiles),
            Engine::House => house_stage(puzzle, 0),
        };
        NearestSearch { puzzle: puzzle.clone(), stage, found: None }
    }

    /// Goes on from the search that proved `puzzle` impossible, keeping what it can of its work.
    pub fn after(search: Search, puzzle: &Puzzle) -> Self {
        match search.into_tiles() {
            Some(tiles) => {
                NearestSearch { puzzle: puzzle.clone(), stage: Stage::Tiles(tiles), found: None }
            }
            None => NearestSearch::start(puzzle),
        }
    }
}

fn house_stage(puzzle: &Puzzle, reach: usize) -> Stage {
    let Some(&radius) = REACHES.get(reach) else { return Stage::Done };
    let target = puzzle.target().numerator() as i64;
    let mut values: Vec<i64> = ((target - radius).max(0)..=target + radius).collect();
    sort_by_rank(&mut values, |value| value.abs_diff(target));
    let values: Vec<Number> = values.into_iter().map(Number::integer).collect();
    let search = HouseSearch::start(puzzle.numbers(), puzzle.rules(), &values, 1, TRIAL_BUDGET);
    Stage::House { reach, values, search: search.into() }
}

impl Stepwise for NearestSearch {
    fn step(&mut self) {
        match &mut self.stage {
            Stage::Tiles(tiles) => {
                self.found = tiles.nearest(self.puzzle.target());
                self.stage = Stage::Done;
            }
            Stage::Widening(search) => {
                if let Some(value) = search.step() {
                    let making = Search::start(&self.puzzle.aimed_at(value), Extent::First);
                    self.stage = Stage::Making(value, making);
                }
            }
            Stage::Making(value, search) if search.is_finished() => {
                self.found = search.solutions(1).pop().map(|solution| (*value, solution));
                self.stage = Stage::Done;
            }
            Stage::Making(_, search) => search.step(),
            Stage::House { reach, values, search } if search.is_finished() => {
                // Past a value that the search gave up on, no other is known to be the nearest.
                match (0..values.len()).find(|at| search.status(*at) != Status::Impossible) {
                    Some(at) => {
                        self.found = search.ways(at).next().map(|way| (values[at], way.clone()));
                        self.stage = Stage::Done;
                    }
                    None => self.stage = house_stage(&self.puzzle, *reach + 1),
                }
            }
            Stage::House { search, .. } => search.step(),
            Stage::Done => {}
        }
    }

    fn is_finished(&self) -> bool {
        matches!(self.stage, Stage::Done)
    }

    fn percent(&self) -> u8 {
        if self.is_finished() { 100 } else { 0 }
    }
}
