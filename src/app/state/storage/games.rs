//! The stored choice of game, and each game's settings.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::format::{Format, Reading, Rows, json};
use crate::{
    app::state::{games::Games, model::Model},
    cards::{Game, GameKind, MAX_NUMBERS, MIN_NUMBERS, deck::HIGHEST_RANK},
};

pub(super) const FORMAT: Format = Format { key: "reckon.games", version: 1, write, read };

#[derive(Serialize, Deserialize)]
struct Stored {
    chosen: GameKind,
    adjusted: Rows<Game>,
}

/// A game from any part of storage, if it can be played.
pub(super) fn checked(game: Game) -> Option<Game> {
    let has_a_size = (MIN_NUMBERS..=MAX_NUMBERS).contains(&game.size);
    (has_a_size && (1..=HIGHEST_RANK).contains(&game.highest)).then_some(game)
}

fn write(model: &Model) -> String {
    let adjusted = GameKind::EACH.iter().filter_map(|kind| model.games.adjusted.get(kind));
    json(&Stored { chosen: model.games.chosen, adjusted: adjusted.copied().collect() })
}

fn read(reading: &Reading, model: &mut Model) -> Option<()> {
    let Stored { chosen, adjusted } = reading.parse()?;
    let adjusted = reading.rows(adjusted, checked).into_iter().map(|game| (game.kind, game));
    model.games = Rc::new(Games { chosen, adjusted: adjusted.collect(), draft: None });
    Some(())
}
