//! The Print tab: a graded worksheet. Its link lists its hands, so that a better model of
//! difficulty never changes a sheet that was shared.

use serde::{Deserialize, Serialize};

use super::{
    Random,
    link::{Link, MAX_HANDS},
};
use crate::cards::{
    deck::{Deck, HIGHEST_RANK, Hand, Operations, Rated},
    difficulty::Grade,
};

const BANDS: usize = 3;
const OPERATIONS: [&str; 3] = ["add-subtract", "no-division", "all"];
const GRADES: [&str; 3] = ["easy", "medium", "hard"];

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    pub count: usize,
    pub highest: u8,
    pub operations: Operations,
    /// `None` for three rising bands.
    pub grade: Option<Grade>,
    /// Whether the last tenth of the sheet needs fractions.
    pub fractions: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Settings {
            count: 30,
            highest: 10,
            operations: Operations::All,
            grade: None,
            fractions: false,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Worksheet {
    pub settings: Settings,
    /// `None` until dealt.
    pub hands: Option<Vec<Hand>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Set(Settings),
    Shuffle,
}

/// Where band `band` of three lies in a list of `count`.
fn band_of(count: usize, band: usize) -> std::ops::Range<usize> {
    (count * band).div_ceil(BANDS)..(count * (band + 1)).div_ceil(BANDS)
}

/// Up to `count` hands, as evenly from each third of `pool` as it allows, easiest first.
fn spread(pool: &[&Rated], count: usize, random: &mut Random) -> Vec<Hand> {
    let (mut left, mut places) = (count.min(pool.len()), Vec::new());
    for band in 0..BANDS {
        let range = band_of(pool.len(), band);
        let share = left.div_ceil(BANDS - band).max(left.saturating_sub(pool.len() - range.end));
        let drawn = random.sample(range.collect(), share);
        left -= drawn.len();
        places.extend(drawn);
    }
    (0..pool.len()).filter(|place| places.contains(place)).map(|place| pool[place].hand).collect()
}

impl Worksheet {
    pub fn apply(&mut self, action: Action) {
        if let Action::Set(settings) = action {
            self.settings = settings;
        }
        self.hands = None;
    }

    pub(super) fn is_sound(&self) -> bool {
        self.settings.count.max(self.hands.as_ref().map_or(0, Vec::len)) <= MAX_HANDS
    }

    pub(super) fn deal(&mut self, deck: &Deck, random: &mut Random) {
        if self.hands.is_some() {
            return;
        }
        let Settings { count, highest, operations, grade, fractions } = self.settings;
        let (mut challenges, mut plain) = (Vec::new(), Vec::new());
        for rated in
            deck.by_difficulty().filter(|r| r.hand.ranks()[3] <= highest && r.allows(operations))
        {
            if rated.needs_fraction {
                challenges.push(rated);
            } else if grade.is_none_or(|grade| grade == rated.difficulty.grade()) {
                plain.push(rated);
            }
        }
        let challenges =
            spread(&challenges, if fractions { count.div_ceil(10) } else { 0 }, random);
        self.hands = Some([spread(&plain, count - challenges.len(), random), challenges].concat());
    }

    /// The hands under their headings, each band with the number of its first hand.
    pub fn bands(&self) -> Vec<(Grade, usize, &[Hand])> {
        let hands = self.hands.as_deref().unwrap_or_default();
        let rising = |grade: Grade| {
            let range = band_of(hands.len(), grade as usize);
            (grade, range.start + 1, &hands[range])
        };
        let mut bands = self
            .settings
            .grade
            .map_or(Grade::EACH.map(rising).to_vec(), |grade| vec![(grade, 1, hands)]);
        bands.retain(|(_, _, hands)| !hands.is_empty());
        bands
    }

    pub(super) fn link(&self, link: Link) -> Link {
        let Some(hands) = self.hands.as_ref().filter(|hands| !hands.is_empty()) else {
            return link;
        };
        let Settings { count, highest, operations, grade, fractions } = self.settings;
        link.with_hands(hands)
            .with("count", &count.to_string())
            .with("max", &highest.to_string())
            .with("ops", OPERATIONS[operations as usize])
            .with("level", grade.map_or("rising", |grade| GRADES[grade as usize]))
            .with("fractions", if fractions { "1" } else { "0" })
    }

    pub(super) fn open(&mut self, link: &Link, hands: Vec<Hand>) {
        let choice =
            |name, among: [&str; 3]| among.iter().position(|option| link.get(name) == Some(option));
        let number = |name| link.get(name).and_then(|text| text.parse::<u8>().ok());
        let highest_held = hands.iter().flat_map(|hand| hand.ranks()).max().unwrap_or(HIGHEST_RANK);
        self.settings = Settings {
            count: number("count").map_or(0, usize::from).clamp(hands.len(), MAX_HANDS),
            highest: number("max").unwrap_or(10).clamp(highest_held, HIGHEST_RANK),
            operations: choice("ops", OPERATIONS)
                .map_or(Operations::All, |at| Operations::EACH[at]),
            grade: choice("level", GRADES).map(|at| Grade::EACH[at]),
            fractions: link.get("fractions") == Some("1"),
        };
        self.hands = Some(hands);
    }
}
