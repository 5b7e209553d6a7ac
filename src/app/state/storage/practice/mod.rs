//! The stored Practice tab. Games and hands are kept as their short text.

mod round;
mod version_1;

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use serde_json::Value;

pub(super) use self::round::StoredBoard;
use self::{round::StoredRound, version_1::Version1};
use super::format::{Format, json, parse};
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
    rounds: Vec<(StoredSlot, StoredRound)>,
    sets: Vec<StoredSet>,
    sprint: Option<StoredSprint>,
    large: usize,
    has_clock: bool,
    #[serde(rename = "contests")]
    countdowns: Vec<StoredCountdownRound>,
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
    round: Option<StoredRound>,
}

#[derive(Serialize, Deserialize)]
struct StoredSprint {
    game: String,
    grade: Grade,
    left_ms: u32,
    score: u32,
    round: Option<StoredRound>,
}

#[derive(Serialize, Deserialize)]
struct StoredCountdownRound {
    day: Option<u32>,
    is_on_time: bool,
    board: StoredBoard,
    best: StoredBoard,
    left_ms: Option<u32>,
    is_declared: bool,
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
            (slot, StoredRound::of(round))
        };
        Stored {
            grade: tab.grade,
            rounds: tab.rounds.iter().map(waiting).collect(),
            sets: tab.sets.iter().map(StoredSet::of).collect(),
            sprint: tab.sprint.as_ref().map(StoredSprint::of),
            large: tab.countdown_settings.large,
            has_clock: tab.countdown_settings.has_clock,
            countdowns: tab.countdowns.iter().map(StoredCountdownRound::of).collect(),
            device: tab.device,
        }
    }

    fn restore(self) -> Option<PracticeTab> {
        let waiting = |(slot, round): (StoredSlot, StoredRound)| {
            let slot = match slot {
                StoredSlot::Untimed(game, grade) => Slot::Untimed(read_game(&game)?, grade),
                StoredSlot::Review(game) => Slot::Review(optional(game.as_deref(), read_game)?),
            };
            Some((slot, round.restore()?))
        };
        Some(PracticeTab {
            grade: self.grade,
            rounds: self.rounds.into_iter().map(waiting).collect::<Option<_>>()?,
            sets: self.sets.into_iter().map(StoredSet::restore).collect::<Option<_>>()?,
            sprint: optional(self.sprint, StoredSprint::restore)?,
            countdown_settings: Settings {
                large: self.large.min(LARGE.len()),
                has_clock: self.has_clock,
            },
            countdowns: self
                .countdowns
                .into_iter()
                .map(StoredCountdownRound::restore)
                .collect::<Option<_>>()?,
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
            round: set.round.as_ref().map(StoredRound::of),
        }
    }

    fn restore(self) -> Option<Set> {
        let game = read_game(&self.game)?;
        let hands =
            self.hands.iter().map(|hand| read_hand(hand, &game)).collect::<Option<Vec<_>>>()?;
        let is_sound = self.results.len() <= hands.len() && (1..=MAX_HANDS).contains(&hands.len());
        let round = optional(self.round, StoredRound::restore)?;
        let round =
            round.filter(|round| hands.get(self.results.len()) == Some(&round.board.puzzle));
        is_sound.then_some(Set { name: self.name, game, hands, results: self.results, round })
    }
}

impl StoredSprint {
    fn of(sprint: &Sprint) -> StoredSprint {
        let &Sprint { grade, left_ms, score, .. } = sprint;
        let round = sprint.round.as_ref().map(StoredRound::of);
        StoredSprint { game: game_text(&sprint.game), grade, left_ms, score, round }
    }

    fn restore(self) -> Option<Sprint> {
        let StoredSprint { game, grade, left_ms, score, round } = self;
        let round = optional(round, StoredRound::restore)?.filter(|_| left_ms > 0);
        (left_ms <= SPRINT_MS).then_some(Sprint {
            game: read_game(&game)?,
            grade,
            left_ms,
            score,
            round,
        })
    }
}

impl StoredCountdownRound {
    fn of(countdown: &CountdownRound) -> StoredCountdownRound {
        let &CountdownRound { day, is_on_time, left_ms, is_declared, .. } = countdown;
        let board = StoredBoard::of(&countdown.board);
        let best = StoredBoard::of(&countdown.best);
        StoredCountdownRound { day, is_on_time, board, best, left_ms, is_declared }
    }

    fn restore(self) -> Option<CountdownRound> {
        let StoredCountdownRound { day, is_on_time, board, best, left_ms, is_declared } = self;
        let board = board.restore()?;
        let best = best.restore().filter(|best| best.puzzle == board.puzzle)?;
        (left_ms <= Some(CLOCK_MS)).then_some(CountdownRound {
            day,
            is_on_time,
            board,
            best,
            left_ms,
            is_declared,
        })
    }
}

fn write(model: &Model) -> String {
    json(&Stored::of(&model.practice))
}

fn read(version: u64, data: &Value, model: &mut Model) -> Option<()> {
    let (stored, mode) = match version {
        1 => parse::<Version1>(data)?.upgrade(),
        _ => (parse(data)?, model.places.practice),
    };
    model.practice = Rc::new(stored.restore()?);
    model.places.practice = mode;
    Some(())
}
