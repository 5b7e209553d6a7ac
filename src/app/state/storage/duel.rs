//! The stored duel.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::format::{Format, Reading, json};
use crate::{
    app::state::{
        model::Model,
        play::duel::{Duel, Phase, Speed},
    },
    cards::deck::Hand,
};

pub(super) const FORMAT: Format = Format { key: "reckon.duel", version: 1, write, read };

#[derive(Serialize, Deserialize)]
struct Stored {
    app: Option<Speed>,
    piles: [Vec<u8>; 2],
    table: Hand,
    phase: Phase,
    is_paused: bool,
    dry_spell: u8,
}

impl Stored {
    fn of(duel: &Duel) -> Stored {
        let Duel { app, near, far, table, phase, is_paused, dry_spell } = duel.clone();
        Stored { app, piles: [near, far], table, phase, is_paused, dry_spell }
    }

    fn restore(self) -> Option<Duel> {
        let Stored { app, piles: [near, far], table, phase, is_paused, dry_spell } = self;
        Some(Duel { app, near, far, table, phase, is_paused, dry_spell }).filter(Duel::is_sound)
    }
}

fn write(model: &Model) -> String {
    json(&model.duel.as_ref().as_ref().map(Stored::of))
}

fn read(reading: &Reading, model: &mut Model) -> Option<()> {
    model.duel = Rc::new(match reading.parse::<Option<Stored>>()? {
        Some(stored) => Some(stored.restore()?),
        None => None,
    });
    Some(())
}
