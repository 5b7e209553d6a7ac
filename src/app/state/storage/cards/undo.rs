//! The stored history of the Cards tab, so that Undo outlasts a reload.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::hand::StoredHand;
use crate::{
    app::state::{
        cards::{HandEditor, Screen, Table},
        model::Model,
        storage::format::Rows,
        tab::Tab,
    },
    cards::{
        GameKind,
        dealing::{game_text, read_game},
    },
};

/// One stored Undo step. It holds only the screen, the chosen game and that game's hand.
#[derive(Serialize, Deserialize)]
pub(super) struct StoredChange {
    screen: Screen,
    game: String,
    hand: StoredHand,
}

impl StoredChange {
    /// The changes that lead from `present` to each of `snapshots`, the nearest last. Those to the
    /// marked sheet are left out, since another window may change it while this one is closed.
    pub fn list(snapshots: &[Rc<Model>], present: &Model) -> Rows<StoredChange> {
        let nearer = snapshots.iter().skip(1).map(Rc::as_ref).chain([present]);
        let pairs = snapshots.iter().zip(nearer);
        let kept = pairs.filter(|(it, nearer)| it.cards.sheet.has_same_work(&nearer.cards.sheet));
        kept.map(|(snapshot, _)| StoredChange::of(snapshot)).collect()
    }

    fn of(snapshot: &Model) -> StoredChange {
        StoredChange {
            screen: snapshot.places.cards.clone(),
            game: game_text(&snapshot.games.game()),
            hand: StoredHand::of(snapshot.cards.hand(&Screen::default(), &snapshot.games)),
        }
    }

    /// An Undo step from versions 1 and 2, which stored only the table.
    pub fn to_table(table: &Table, kind: GameKind, model: &Model) -> StoredChange {
        StoredChange {
            screen: Screen::default(),
            game: game_text(&model.games.of(kind)),
            hand: StoredHand::of(&HandEditor { table: table.clone(), ..HandEditor::default() }),
        }
    }

    /// Rebuilds this step's snapshot. Whatever is not stored is copied from `nearer`, the snapshot
    /// one step closer to the present.
    fn restore(&self, nearer: &Model) -> Option<Rc<Model>> {
        let (game, mut snapshot) = (read_game(&self.game)?, nearer.clone());
        snapshot.places.cards = self.screen.clone();
        Rc::make_mut(&mut snapshot.games).play(game);
        let cards = Rc::make_mut(&mut snapshot.cards);
        cards.hands[game.kind as usize] = self.hand.restore()?;
        cards.draft = None;
        Some(Rc::new(snapshot))
    }
}

pub(super) fn restore(past: &[StoredChange], future: &[StoredChange], model: &mut Model) {
    let [past, future] = [past, future].map(|changes| {
        let present = model.snapshot();
        let mut snapshots: Vec<Rc<Model>> = Vec::new();
        for change in changes.iter().rev() {
            snapshots.extend(change.restore(snapshots.last().unwrap_or(&present)));
        }
        snapshots.into_iter().rev().collect()
    });
    let history = model.undo_history_mut(Tab::Cards);
    (history.past, history.future) = (past, future);
}
