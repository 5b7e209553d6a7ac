//! Every target in a range at once.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::{
    cards::{
        engines::{
            house::{FULL_BUDGET, HouseSearch},
            whole::Tiles,
        },
        model::{Expr, Number, Targets},
    },
    search::{Status, Stepwise},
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
    let mut search = TargetSearch::start(targets);
    search.finish();
    search.into_map()
}

/// The search behind [`targets`], which [`Stepwise`] drives.
pub struct TargetSearch {
    range: RangeInclusive<i32>,
    engine: Engine,
}

enum Engine {
    /// It does all its work in one step.
    Whole(Box<Tiles>),
    House(Box<HouseSearch>),
    Done(Vec<Reach>),
}

impl TargetSearch {
    /// A search that has done nothing yet.
    pub fn start(targets: &Targets) -> Self {
        let (numbers, rules) = (targets.numbers(), targets.rules());
        let engine = match Tiles::of(numbers, rules) {
            Some(tiles) => Engine::Whole(tiles.into()),
            None => {
                let values: Vec<Number> = targets.range().map(Number::from).collect();
                Engine::House(HouseSearch::start(numbers, rules, &values, 1, FULL_BUDGET).into())
            }
        };
        TargetSearch { range: targets.range(), engine }
    }

    /// What is known so far.
    pub fn map(&self) -> TargetMap {
        let places = 0..self.range.clone().count();
        let reaches = match &self.engine {
            Engine::Whole(_) => places.map(|_| Reach::Unknown).collect(),
            Engine::House(search) => places.map(|at| house_reach(search, at)).collect(),
            Engine::Done(reaches) => reaches.clone(),
        };
        TargetMap { lowest: *self.range.start(), reaches }
    }

    fn into_map(self) -> TargetMap {
        match self.engine {
            Engine::Done(reaches) => TargetMap { lowest: *self.range.start(), reaches },
            _ => self.map(),
        }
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
        match &mut self.engine {
            Engine::Whole(tiles) => {
                let ways = tiles.targets(self.range.clone()).into_iter();
                let reaches = ways.map(|way| way.map_or(Reach::Impossible, Reach::Made));
                self.engine = Engine::Done(reaches.collect());
            }
            Engine::House(search) if search.is_finished() => {
                self.engine = Engine::Done(self.map().reaches);
            }
            Engine::House(search) => search.step(),
            Engine::Done(_) => {}
        }
    }

    fn is_finished(&self) -> bool {
        matches!(self.engine, Engine::Done(_))
    }

    fn percent(&self) -> u8 {
        match &self.engine {
            Engine::Whole(_) => 0,
            Engine::House(search) => search.percent(),
            Engine::Done(_) => 100,
        }
    }
}
