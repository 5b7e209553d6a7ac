//! The stored choice of game, and how any part stores a game.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::format::{Format, json, parse};
use crate::{
    app::state::{games::Games, model::Model},
    cards::{Faces, Game, GameKind, MAX_NUMBERS, MIN_NUMBERS, Number, Rules},
};

pub(super) const FORMAT: Format = Format { key: "reckon.games", version: 1, write, read };

#[derive(Serialize, Deserialize)]
struct Stored {
    chosen: GameKind,
    adjusted: Vec<StoredGame>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredGame {
    kind: GameKind,
    size: usize,
    highest: u8,
    faces: Faces,
    red_is_negative: bool,
    target: Option<Number>,
    rules: Rules,
}

impl From<Game> for StoredGame {
    fn from(game: Game) -> Self {
        let Game { kind, size, highest, faces, red_is_negative, target, rules } = game;
        StoredGame { kind, size, highest, faces, red_is_negative, target, rules }
    }
}

impl StoredGame {
    pub fn restore(self) -> Option<Game> {
        let StoredGame { kind, size, highest, faces, red_is_negative, target, rules } = self;
        let is_sound = (MIN_NUMBERS..=MAX_NUMBERS).contains(&size) && (1..=13).contains(&highest);
        is_sound.then_some(Game { kind, size, highest, faces, red_is_negative, target, rules })
    }
}

fn write(model: &Model) -> String {
    let adjusted = GameKind::EACH.iter().filter_map(|kind| model.games.adjusted.get(kind));
    let adjusted = adjusted.copied().map(StoredGame::from).collect();
    json(&Stored { chosen: model.games.chosen, adjusted })
}

fn read(_version: u64, data: &Value, model: &mut Model) -> Option<()> {
    let Stored { chosen, adjusted } = parse(data)?;
    let mut games = Games::default();
    for game in adjusted {
        games.play(game.restore()?);
    }
    games.chosen = chosen;
    model.games = Rc::new(games);
    Some(())
}
