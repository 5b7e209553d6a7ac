//! Every target in a range at once, as in the puzzle of four fours.

use std::{fmt, ops::RangeInclusive};

use serde::{Deserialize, Serialize};

use super::limits::MAX_TARGETS;
use super::{
    CardFault, Expr, Number, Puzzle, Rules,
    house::{FULL_BUDGET, HouseSearch},
    puzzle::check_target,
    whole::Tiles,
};
use crate::{
    search::{Status, Stepwise},
    text::{self, Fault, TextError, serde_as_text},
};

/// Numbers, a range of integer targets and rules, always within the limits. Its text is
/// `NUMBERS = LOW..HIGH [RULES]`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Targets {
    /// The puzzle of making the lowest.
    lowest: Puzzle,
    highest: i32,
}

impl Targets {
    /// The range of a text that names none.
    pub const USUAL: RangeInclusive<i32> = 1..=100;
    /// The same, in Countdown.
    pub const COUNTDOWN: RangeInclusive<i32> = 101..=999;

    /// It is refused if the range is empty or too long, or as [`Puzzle::new`] would refuse it.
    pub fn new(
        numbers: Vec<Number>,
        range: RangeInclusive<i32>,
        rules: Rules,
    ) -> Result<Self, TextError> {
        let (low, high) = (*range.start(), *range.end());
        let lowest = Puzzle::new(numbers, low.into(), rules)?;
        check_target(high.into(), rules).map_err(|fault| fault.about(high))?;
        match range.count() {
            0 => Err(CardFault::RangeBackwards.about(format!("{low}..{high}"))),
            1..=MAX_TARGETS => Ok(Targets { lowest, highest: high }),
            _ => Err(CardFault::RangeTooLong.about(format!("{low}..{high}"))),
        }
    }

    /// The numbers, in the order given.
    pub fn numbers(&self) -> &[Number] {
        self.lowest.numbers()
    }

    /// The values to make.
    pub fn range(&self) -> RangeInclusive<i32> {
        self.lowest.target().numerator() as i32..=self.highest
    }

    /// What a solution may do.
    pub fn rules(&self) -> Rules {
        self.lowest.rules()
    }

    /// The puzzle of making one of the targets.
    pub fn puzzle(&self, target: i32) -> Option<Puzzle> {
        self.range().contains(&target).then(|| self.lowest.aimed_at(target.into()))
    }
}

impl fmt::Display for Targets {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let numbers = text::spaced(self.numbers());
        write!(f, "{numbers} = {}..{}", self.lowest.target(), self.highest)?;
        self.rules().words().iter().try_for_each(|word| write!(f, " {word}"))
    }
}

serde_as_text!(Targets);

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
