//! The stored Play tab. Games and hands are kept as their short text.

mod board;
mod version_1;
mod version_3;

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use self::version_1::Version1;
use super::format::{Format, Reading, Rows, json};
use crate::{
    app::state::{
        link::MAX_HANDS,
        model::Model,
        play::{
            PlayTab, SPRINT_MS, Set, SetName, Slot, Sprint, StartingPoint,
            countdown::{CLOCK_MS, CountdownRound, Settings},
            round::Round,
            tile_entry::TileEntry,
        },
        records::PlayResult,
    },
    cards::{
        Game, Puzzle,
        dealing::{countdown::LARGE, game_text, hand_text, read_game, read_hand},
        difficulty::Grade,
    },
};

pub(super) const FORMAT: Format = Format { key: "reckon.practice", version: 4, write, read };

/// The stored tab. Fields added after version 2 are optional or have a default, so older data still
/// parses.
#[derive(Default, Serialize, Deserialize)]
struct Stored {
    grade: Grade,
    rounds: Rows<(StoredSlot, Round)>,
    sets: Rows<StoredSet>,
    sprint: Option<StoredSprint>,
    large: usize,
    has_clock: bool,
    #[serde(rename = "contests")]
    countdowns: Rows<CountdownRound>,
    start: Option<StartingPoint>,
    #[serde(default)]
    is_television: bool,
    #[serde(default)]
    earlier_points: Vec<u8>,
    #[serde(default)]
    show_at_ms: u64,
    tile_entry: Option<Vec<u8>>,
    timer: Option<u32>,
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
    /// Whether each hand was solved unaided.
    results: Vec<bool>,
    /// Whether each hand was solved with a hint.
    #[serde(default)]
    hinted: Vec<bool>,
    #[serde(default)]
    spent_ms: u32,
    round: Option<Round>,
}

#[derive(Serialize, Deserialize)]
struct StoredSprint {
    game: String,
    grade: Grade,
    left_ms: u32,
    score: u32,
    /// The best score when the sprint began. Earlier versions did not store it, so their sprints
    /// never claim a new record.
    score_to_beat: Option<u32>,
    #[serde(default)]
    skipped: Vec<String>,
    round: Option<Round>,
}

/// Restores an optional value. The outer `None` means that a value was stored but is invalid.
fn optional<S, T>(stored: Option<S>, restore: impl Fn(S) -> Option<T>) -> Option<Option<T>> {
    stored.map_or(Some(None), |stored| restore(stored).map(Some))
}

fn texts_of(hands: &[Puzzle], game: &Game) -> Vec<String> {
    hands.iter().map(|hand| hand_text(hand, game)).collect()
}

fn hands_in(texts: &[String], game: &Game) -> Option<Vec<Puzzle>> {
    texts.iter().map(|hand| read_hand(hand, game)).collect()
}

impl Stored {
    fn of(tab: &PlayTab) -> Stored {
        let waiting = |(slot, round): &(Slot, Round)| {
            let slot = match slot {
                Slot::Untimed(game, grade) => StoredSlot::Untimed(game_text(game), *grade),
                Slot::Review(game) => StoredSlot::Review(game.as_ref().map(game_text)),
            };
            (slot, round.clone())
        };
        Stored {
            grade: tab.grade,
            timer: tab.timer,
            rounds: tab.rounds.iter().map(waiting).collect(),
            sets: tab.sets.iter().map(StoredSet::of).collect(),
            sprint: tab.sprint.as_ref().map(StoredSprint::of),
            large: tab.countdown_settings.large,
            has_clock: tab.countdown_settings.has_clock,
            countdowns: tab.countdowns.iter().cloned().collect(),
            start: tab.start,
            is_television: tab.countdown_settings.is_television,
            earlier_points: tab.earlier_points.clone(),
            show_at_ms: tab.show_at_ms,
            tile_entry: tab.tile_entry.as_ref().map(|entry| entry.keys().to_vec()),
        }
    }

    fn restore(self, reading: &Reading) -> Option<PlayTab> {
        let waiting = |(slot, round): (StoredSlot, Round)| {
            let slot = match slot {
                StoredSlot::Untimed(game, grade) => Slot::Untimed(read_game(&game)?, grade),
                StoredSlot::Review(game) => Slot::Review(optional(game.as_deref(), read_game)?),
            };
            Some((slot, round))
        };
        Some(PlayTab {
            grade: self.grade,
            timer: self.timer,
            rounds: reading.rows(self.rounds, waiting),
            sets: reading.rows(self.sets, StoredSet::restore),
            sprint: reading.rows(self.sprint.into_iter().collect(), StoredSprint::restore).pop(),
            countdown_settings: Settings {
                large: self.large.min(LARGE.len()),
                has_clock: self.has_clock,
                is_television: self.is_television,
            },
            countdowns: reading.rows(self.countdowns, |round| Some(round).filter(is_sound)),
            start: self.start,
            earlier_points: self.earlier_points,
            show_at_ms: self.show_at_ms,
            tile_entry: self.tile_entry.map(TileEntry::after),
        })
    }
}

impl StoredSet {
    fn of(set: &Set) -> StoredSet {
        let those = |result| set.results.iter().map(|its| *its == result).collect();
        StoredSet {
            name: set.name,
            game: game_text(&set.game),
            hands: texts_of(&set.hands, &set.game),
            results: those(PlayResult::Solved),
            hinted: those(PlayResult::Hinted),
            spent_ms: set.spent_ms,
            round: set.round.clone(),
        }
    }

    fn restore(self) -> Option<Set> {
        let game = read_game(&self.game)?;
        let hands = hands_in(&self.hands, &game)?;
        let is_sound = self.results.len() <= hands.len() && (1..=MAX_HANDS).contains(&hands.len());
        let round =
            self.round.filter(|round| hands.get(self.results.len()) == Some(&round.board.puzzle));
        let result = |(at, is_unaided): (usize, &bool)| {
            PlayResult::of(*is_unaided || self.hinted.get(at) == Some(&true), *is_unaided)
        };
        let results = self.results.iter().enumerate().map(result).collect();
        let StoredSet { name, spent_ms, .. } = self;
        is_sound.then_some(Set { name, game, hands, results, spent_ms, round })
    }
}

impl StoredSprint {
    fn of(sprint: &Sprint) -> StoredSprint {
        let &Sprint { grade, left_ms, score, .. } = sprint;
        let (round, score_to_beat) = (sprint.round.clone(), Some(sprint.score_to_beat));
        let skipped = texts_of(&sprint.skipped, &sprint.game);
        StoredSprint {
            game: game_text(&sprint.game),
            grade,
            left_ms,
            score,
            score_to_beat,
            skipped,
            round,
        }
    }

    fn restore(self) -> Option<Sprint> {
        let StoredSprint { game, grade, left_ms, score, score_to_beat, skipped, round } = self;
        let score_to_beat = score_to_beat.unwrap_or(u32::MAX);
        let game = read_game(&game)?;
        let skipped = hands_in(&skipped, &game)?;
        let round = round.filter(|_| left_ms > 0);
        (left_ms <= SPRINT_MS).then_some(Sprint {
            game,
            skipped,
            grade,
            left_ms,
            score,
            score_to_beat,
            round,
        })
    }
}

fn is_sound(round: &CountdownRound) -> bool {
    round.best.puzzle == round.board.puzzle && round.left_ms <= Some(CLOCK_MS)
}

fn write(model: &Model) -> String {
    json(&Stored::of(&model.play))
}

fn read(reading: &Reading, model: &mut Model) -> Option<()> {
    let (stored, mode) = match reading.version {
        1 => reading.parse::<Version1>()?.upgrade(),
        2 | 3 => (version_3::parse(reading)?, model.places.play),
        _ => (reading.parse()?, model.places.play),
    };
    model.play = Rc::new(stored.restore(reading)?);
    model.places.play = mode;
    if reading.version < FORMAT.version {
        version_3::take_device_and_sightings(reading, model);
    }
    Some(())
}
