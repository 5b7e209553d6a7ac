//! The stored Practice tab. Games and hands are kept as their short text.

mod board;
mod version_1;

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use self::version_1::Version1;
use super::format::{Format, Reading, Rows, json};
use crate::{
    app::state::{
        link::MAX_HANDS,
        model::Model,
        practice::{
            PracticeTab, SPRINT_MS, Set, SetName, Slot, Sprint,
            countdown::{CLOCK_MS, CountdownRound, Settings},
            round::Round,
        },
        records::Device,
    },
    cards::{
        dealing::{countdown::LARGE, game_text, hand_text, read_game, read_hand},
        difficulty::Grade,
    },
};

pub(super) const FORMAT: Format = Format { key: "reckon.practice", version: 2, write, read };

#[derive(Serialize, Deserialize)]
struct Stored {
    grade: Grade,
    rounds: Rows<(StoredSlot, Round)>,
    sets: Rows<StoredSet>,
    sprint: Option<StoredSprint>,
    large: usize,
    has_clock: bool,
    #[serde(rename = "contests")]
    countdowns: Rows<CountdownRound>,
    device: Option<Device>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StoredSlot {
    Untimed(String, Grade),
    Review(Option<String>),
}

#[derive(Serialize, Deserialize)]
struct StoredSet {
    name: SetName,
    game: String,
    hands: Vec<String>,
    results: Vec<bool>,
    round: Option<Round>,
}

#[derive(Serialize, Deserialize)]
struct StoredSprint {
    game: String,
    grade: Grade,
    left_ms: u32,
    score: u32,
    round: Option<Round>,
}

/// `None` if there is something, and it cannot be restored.
fn optional<S, T>(stored: Option<S>, restore: impl Fn(S) -> Option<T>) -> Option<Option<T>> {
    stored.map_or(Some(None), |stored| restore(stored).map(Some))
}

impl Stored {
    fn of(tab: &PracticeTab) -> Stored {
        let waiting = |(slot, round): &(Slot, Round)| {
            let slot = match slot {
                Slot::Untimed(game, grade) => StoredSlot::Untimed(game_text(game), *grade),
                Slot::Review(game) => StoredSlot::Review(game.as_ref().map(game_text)),
            };
            (slot, round.clone())
        };
        Stored {
            grade: tab.grade,
            rounds: tab.rounds.iter().map(waiting).collect(),
            sets: tab.sets.iter().map(StoredSet::of).collect(),
            sprint: tab.sprint.as_ref().map(StoredSprint::of),
            large: tab.countdown_settings.large,
            has_clock: tab.countdown_settings.has_clock,
            countdowns: tab.countdowns.iter().cloned().collect(),
            device: tab.device,
        }
    }

    fn restore(self, reading: &Reading) -> Option<PracticeTab> {
        let waiting = |(slot, round): (StoredSlot, Round)| {
            let slot = match slot {
                StoredSlot::Untimed(game, grade) => Slot::Untimed(read_game(&game)?, grade),
                StoredSlot::Review(game) => Slot::Review(optional(game.as_deref(), read_game)?),
            };
            Some((slot, round))
        };
        Some(PracticeTab {
            grade: self.grade,
            rounds: reading.rows(self.rounds, waiting),
            sets: reading.rows(self.sets, StoredSet::restore),
            sprint: optional(self.sprint, StoredSprint::restore)?,
            countdown_settings: Settings {
                large: self.large.min(LARGE.len()),
                has_clock: self.has_clock,
            },
            countdowns: reading.rows(self.countdowns, |round| Some(round).filter(is_sound)),
            device: self.device,
        })
    }
}

impl StoredSet {
    fn of(set: &Set) -> StoredSet {
        StoredSet {
            name: set.name,
            game: game_text(&set.game),
            hands: set.hands.iter().map(|hand| hand_text(hand, &set.game)).collect(),
            results: set.results.clone(),
            round: set.round.clone(),
        }
    }

    fn restore(self) -> Option<Set> {
        let game = read_game(&self.game)?;
        let hands =
            self.hands.iter().map(|hand| read_hand(hand, &game)).collect::<Option<Vec<_>>>()?;
        let is_sound = self.results.len() <= hands.len() && (1..=MAX_HANDS).contains(&hands.len());
        let round =
            self.round.filter(|round| hands.get(self.results.len()) == Some(&round.board.puzzle));
        is_sound.then_some(Set { name: self.name, game, hands, results: self.results, round })
    }
}

impl StoredSprint {
    fn of(sprint: &Sprint) -> StoredSprint {
        let &Sprint { grade, left_ms, score, .. } = sprint;
        let round = sprint.round.clone();
        StoredSprint { game: game_text(&sprint.game), grade, left_ms, score, round }
    }

    fn restore(self) -> Option<Sprint> {
        let StoredSprint { game, grade, left_ms, score, round } = self;
        let round = round.filter(|_| left_ms > 0);
        (left_ms <= SPRINT_MS).then_some(Sprint {
            game: read_game(&game)?,
            grade,
            left_ms,
            score,
            round,
        })
    }
}

fn is_sound(round: &CountdownRound) -> bool {
    round.best.puzzle == round.board.puzzle && round.left_ms <= Some(CLOCK_MS)
}

fn write(model: &Model) -> String {
    json(&Stored::of(&model.practice))
}

fn read(reading: &Reading, model: &mut Model) -> Option<()> {
    let (stored, mode) = match reading.version {
        1 => reading.parse::<Version1>()?.upgrade(),
        _ => (reading.parse()?, model.places.practice),
    };
    model.practice = Rc::new(stored.restore(reading)?);
    model.places.practice = mode;
    Some(())
}
