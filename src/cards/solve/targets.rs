//! Every target in a range at once.

use serde::{Deserialize, Serialize};

use super::{
    engine::{Engine, Query},
    search::solve,
};
use crate::{
    cards::{
        engines::{
            house::{FULL_BUDGET, HouseSearch},
            whole::Tiles,
        },
        model::{Expr, Number, Targets},
    },
    search::{Extent, Status, Stepwise},
};

/// What is known of one target.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reach {
    /// A simplest way to it.
    Made(Expr),
    /// A complete search found none.
    Impossible,
    /// The search has not settled it, or gave up first.
    Unknown,
}

/// What is known of each target in a range.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TargetMap {
    lowest: i32,
    reaches: Vec<Reach>,
}

impl TargetMap {
    /// Each target, from the lowest.
    pub fn iter(&self) -> impl Iterator<Item = (i32, &Reach)> {
        (self.lowest..).zip(&self.reaches)
    }

    /// `None` outside the range.
    pub fn get(&self, target: i32) -> Option<&Reach> {
        self.reaches.get(usize::try_from(target.checked_sub(self.lowest)?).ok()?)
    }

    /// How many of the targets are made.
    pub fn made(&self) -> usize {
        self.reaches.iter().filter(|reach| matches!(reach, Reach::Made(_))).count()
    }

    /// The targets with no way found. They are impossible if the map is complete.
    pub fn missing(&self) -> impl Iterator<Item = i32> {
        self.iter().filter(|(_, reach)| !matches!(reach, Reach::Made(_))).map(|(target, _)| target)
    }

    /// Whether every target is made or known to be impossible.
    pub fn is_complete(&self) -> bool {
        !self.reaches.contains(&Reach::Unknown)
    }

    /// Solved if any target is made.
    pub fn status(&self) -> Status {
        Status::of(self.made() > 0, self.is_complete())
    }
}

/// Finds a simplest way to every target that has one.
///
/// ```
/// use reckon::cards::{self, Reach};
///
/// let map = cards::targets(&"1 2 = 1..5".parse()?);
/// assert_eq!(map.missing().collect::<Vec<_>>(), [4, 5]);
/// assert!(matches!(map.get(3), Some(Reach::Made(way)) if way.to_string() == "2+1"));
/// # Ok::<(), reckon::TextError>(())
/// ```
pub fn targets(targets: &Targets) -> TargetMap {
    TargetSearch::start(targets).into_map()
}

/// The search behind [`targets`], which [`Stepwise`] drives.
pub struct TargetSearch {
    targets: Targets,
    /// `None` once it has finished.
    stage: Option<Stage>,
    /// Empty until then.
    map: TargetMap,
}

enum Stage {
    Counting,
    Whole(Box<Tiles>),
    House(Box<HouseSearch>),
}

impl TargetSearch {
    /// A search that has done nothing yet.
    pub fn start(targets: &Targets) -> Self {
        let engine = Engine::choose(Query::WayToEachTarget, targets.numbers(), targets.rules());
        TargetSearch::with(engine, targets)
    }

    fn with(engine: Engine, targets: &Targets) -> Self {
        let stage = match engine {
            Engine::Counting => Stage::Counting,
            Engine::Whole(tiles) => Stage::Whole(tiles.into()),
            Engine::House => {
                let (numbers, rules) = (targets.numbers(), targets.rules());
                let values: Vec<Number> = targets.range().map(Number::from).collect();
                Stage::House(HouseSearch::start(numbers, rules, &values, 1, FULL_BUDGET).into())
            }
        };
        let map = TargetMap { lowest: *targets.range().start(), reaches: Vec::new() };
        TargetSearch { targets: targets.clone(), stage: Some(stage), map }
    }

    fn into_map(mut self) -> TargetMap {
        self.finish();
        self.map
    }

    /// What is known so far.
    pub fn map(&self) -> TargetMap {
        let places = 0..self.targets.range().count();
        let reaches = match &self.stage {
            Some(Stage::Counting | Stage::Whole(_)) => places.map(|_| Reach::Unknown).collect(),
            Some(Stage::House(search)) => places.map(|at| house_reach(search, at)).collect(),
            None => self.map.reaches.clone(),
        };
        TargetMap { reaches, ..self.map }
    }
}

fn house_reach(search: &HouseSearch, index: usize) -> Reach {
    match search.ways(index).next() {
        Some(way) => Reach::Made(way.clone()),
        None if search.status(index) == Status::Impossible => Reach::Impossible,
        None => Reach::Unknown,
    }
}

impl Stepwise for TargetSearch {
    fn step(&mut self) {
        let settled = |way: Option<Expr>| way.map_or(Reach::Impossible, Reach::Made);
        let range = self.targets.range();
        self.map.reaches = match &mut self.stage {
            Some(Stage::Counting) => {
                let puzzles = range.filter_map(|target| self.targets.puzzle(target));
                puzzles
                    .map(|puzzle| settled(solve(&puzzle, Extent::First).solutions(1).pop()))
                    .collect()
            }
            Some(Stage::Whole(tiles)) => tiles.targets(range).into_iter().map(settled).collect(),
            Some(Stage::House(search)) if search.is_finished() => self.map().reaches,
            Some(Stage::House(search)) => return search.step(),
            None => return,
        };
        self.stage = None;
    }

    fn is_finished(&self) -> bool {
        self.stage.is_none()
    }

    fn percent(&self) -> u8 {
        match &self.stage {
            Some(Stage::Counting | Stage::Whole(_)) => 0,
            Some(Stage::House(search)) => search.percent(),
            None => 100,
        }
    }
}

/// What [`gaps`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Gaps {
    /// Solved if any target is made.
    pub status: Status,
    /// Whether every missing target is known to be impossible.
    pub complete: bool,
    /// The targets with no way found, from the lowest.
    pub missing: Vec<i32>,
}

/// What [`targets`] would leave unmade. For Countdown this takes a fraction of the time.
///
/// ```
/// let gaps = reckon::cards::gaps(&"1 2 = 1..5 whole".parse()?);
/// assert_eq!((gaps.missing, gaps.complete), (vec![4, 5], true));
/// # Ok::<(), reckon::TextError>(())
/// ```
pub fn gaps(wanted: &Targets) -> Gaps {
    match Engine::choose(Query::MissingTargets, wanted.numbers(), wanted.rules()) {
        Engine::Whole(mut tiles) => {
            let missing = tiles.missing(wanted.range());
            let any_is_made = missing.len() < wanted.range().count();
            Gaps { status: Status::of(any_is_made, true), complete: true, missing }
        }
        engine @ (Engine::Counting | Engine::House) => {
            Gaps::from(&TargetSearch::with(engine, wanted).into_map())
        }
    }
}

impl From<&TargetMap> for Gaps {
    fn from(map: &TargetMap) -> Self {
        Gaps { status: map.status(), complete: map.is_complete(), missing: map.missing().collect() }
    }
}
