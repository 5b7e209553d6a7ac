//! The stored duel.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{
    format::{Format, json, parse},
    practice::StoredBoard,
};
use crate::{
    app::state::{
        model::Model,
        practice::duel::{Duel, Outcome, Phase, Side, Speed},
    },
    cards::deck::Hand,
};

pub(super) const FORMAT: Format = Format { key: "reckon.duel", version: 1, write, read };

#[derive(Serialize, Deserialize)]
struct Stored {
    app: Option<Speed>,
    piles: [Vec<u8>; 2],
    table: Hand,
    phase: StoredPhase,
    is_paused: bool,
    dry_spell: u8,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StoredPhase {
    Looking { passed: Option<Side>, waited_ms: u32 },
    Answering { side: Side, left_ms: u32, board: StoredBoard },
    Settled(Outcome),
    Called,
}

impl Stored {
    fn of(duel: &Duel) -> Stored {
        let Duel { app, near, far, table, phase, is_paused, dry_spell } = duel.clone();
        let phase = match phase {
            Phase::Looking { passed, waited_ms } => StoredPhase::Looking { passed, waited_ms },
            Phase::Answering { side, left_ms, board } => {
                StoredPhase::Answering { side, left_ms, board: StoredBoard::of(&board) }
            }
            Phase::Settled(outcome) => StoredPhase::Settled(outcome),
            Phase::Called => StoredPhase::Called,
        };
        Stored { app, piles: [near, far], table, phase, is_paused, dry_spell }
    }

    fn restore(self) -> Option<Duel> {
        let Stored { app, piles: [near, far], table, phase, is_paused, dry_spell } = self;
        let phase = match phase {
            StoredPhase::Looking { passed, waited_ms } => Phase::Looking { passed, waited_ms },
            StoredPhase::Answering { side, left_ms, board } => {
                Phase::Answering { side, left_ms, board: board.restore()? }
            }
            StoredPhase::Settled(outcome) => Phase::Settled(outcome),
            StoredPhase::Called => Phase::Called,
        };
        Some(Duel { app, near, far, table, phase, is_paused, dry_spell }).filter(Duel::is_sound)
    }
}

fn write(model: &Model) -> String {
    json(&model.duel.as_ref().as_ref().map(Stored::of))
}

fn read(_version: u64, data: &Value, model: &mut Model) -> Option<()> {
    model.duel = Rc::new(match parse::<Option<Stored>>(data)? {
        Some(stored) => Some(stored.restore()?),
        None => None,
    });
    Some(())
}
