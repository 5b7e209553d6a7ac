//! Version 1 knew only the 24 game. It kept one hand for each mode, and the mode on show.

use serde::Deserialize;

use super::{Stored, StoredSet, StoredSlot, StoredSprint};
use crate::{
    app::state::play::{Mode, Reviewed, SetName, countdown::Settings, round::Round},
    cards::{Game, dealing::game_text, difficulty::Grade},
};

#[derive(Deserialize)]
pub struct Version1 {
    mode: OldMode,
    grade: Grade,
    rounds: Vec<(OldMode, Round)>,
    sprint: Option<OldSprint>,
    daily: Option<OldSet>,
    shared: Option<OldSet>,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum OldMode {
    Untimed,
    Sprint,
    Daily,
    Review,
    Duel,
    Shared,
    Records,
}

#[derive(Deserialize)]
struct OldSprint {
    left_ms: u32,
    score: u32,
    grade: Grade,
}

#[derive(Deserialize)]
struct OldSet {
    hands: Vec<String>,
    results: Vec<bool>,
    day: Option<u32>,
}

impl OldSet {
    fn name(&self) -> SetName {
        self.day.map_or(SetName::Shared(0), SetName::Daily)
    }
}

impl Version1 {
    pub(super) fn upgrade(self) -> (Stored, Mode) {
        let Version1 { mode, grade, mut rounds, sprint, daily, shared } = self;
        let place_of =
            |set: &Option<OldSet>| set.as_ref().map_or(Mode::Menu, |set| Mode::Set(set.name()));
        let mode = match mode {
            OldMode::Untimed => Mode::Untimed,
            OldMode::Sprint => Mode::Sprint,
            OldMode::Daily => place_of(&daily),
            OldMode::Review => Mode::Review(Reviewed::ChosenGame),
            OldMode::Duel => Mode::Duel,
            OldMode::Shared => place_of(&shared),
            OldMode::Records => Mode::Progress,
        };
        let mut round_of = |mode| {
            let at = rounds.iter().position(|(its, _)| *its == mode)?;
            Some(rounds.remove(at).1)
        };
        let game = || game_text(&Game::default());
        let slots = [
            (OldMode::Untimed, StoredSlot::Untimed(game(), grade)),
            (OldMode::Review, StoredSlot::Review(Some(game()))),
        ];
        let waiting =
            slots.into_iter().filter_map(|(mode, slot)| Some((slot, round_of(mode)?))).collect();
        let sets = [(OldMode::Daily, daily), (OldMode::Shared, shared)].into_iter().filter_map(
            |(mode, set)| {
                let name = set.as_ref()?.name();
                let OldSet { hands, results, .. } = set?;
                let (hinted, round) = (Vec::new(), round_of(mode));
                Some(StoredSet { name, game: game(), hands, results, hinted, spent_ms: 0, round })
            },
        );
        let sets = sets.collect();
        let sprint = sprint.map(|OldSprint { left_ms, score, grade }| StoredSprint {
            game: game(),
            grade,
            left_ms,
            score,
            score_to_beat: None,
            skipped: Vec::new(),
            round: round_of(OldMode::Sprint),
        });
        let Settings { large, has_clock, .. } = Settings::default();
        let rest = Stored::default();
        (Stored { grade, rounds: waiting, sets, sprint, large, has_clock, ..rest }, mode)
    }
}
