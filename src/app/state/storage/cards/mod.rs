//! The stored Cards tab. Of its changes only the tables are kept, so that Undo still leads back
//! through earlier hands after a reload.

mod hand;
mod version_1;

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use self::{hand::StoredHand, version_1::Version1};
use super::format::{Format, Reading, Rows, json};
use crate::{
    app::state::{
        cards::{CardsTab, Screen, Table, check::Tally, targets::TargetsState},
        field::Field,
        model::Model,
        tab::Tab,
        visits::{Visit, Visits},
    },
    cards::GameKind,
};

pub(super) const FORMAT: Format = Format { key: "reckon.cards", version: 3, write, read };

#[derive(Serialize, Deserialize)]
struct Stored {
    #[serde(rename = "seats")]
    hands: Rows<(GameKind, StoredHand)>,
    visits: Rows<(String, StoredHand)>,
    draft: Option<Field>,
    #[serde(default)]
    tally: Tally,
    #[serde(default)]
    awaits_hand: bool,
    /// Version 2 had one Targets screen for all the hands.
    #[serde(skip_serializing)]
    targets: Option<TargetsState>,
}

fn write(model: &Model) -> String {
    let CardsTab { hands, visits, draft, tally, awaits_hand } = &*model.cards;
    let history = model.undo_history_of(Tab::Cards);
    let own = GameKind::EACH.into_iter().map(|kind| {
        let hand = &hands[kind as usize];
        let (past, future) = (tables_in(&history.past, kind), tables_in(&history.future, kind));
        (kind, StoredHand { past, future, ..StoredHand::of(hand) })
    });
    let visited = visits.0.iter().map(|Visit { link, hides, content }| {
        (link.clone(), StoredHand { hides: *hides, ..StoredHand::of(content) })
    });
    json(&Stored {
        hands: own.collect(),
        visits: visited.collect(),
        draft: draft.clone(),
        tally: tally.clone(),
        awaits_hand: *awaits_hand,
        targets: None,
    })
}

fn tables_in(snapshots: &[Rc<Model>], kind: GameKind) -> Vec<Table> {
    let in_game = snapshots.iter().filter(|snapshot| snapshot.games.chosen == kind);
    let mut tables: Vec<_> =
        in_game.map(|it| it.cards.hands[kind as usize].table.clone()).collect();
    tables.dedup();
    tables
}

fn read(reading: &Reading, model: &mut Model) -> Option<()> {
    if reading.version == 1 {
        return reading.parse::<Version1>()?.migrate(model);
    }
    let Stored { hands, visits, draft, tally, awaits_hand, targets } = reading.parse()?;
    let visit = |(link, hand): (String, StoredHand)| {
        Some(Visit { link, hides: hand.hides, content: hand.restore()? })
    };
    let visits = Visits(reading.rows(visits, visit));
    let mut tab = CardsTab { visits, draft, tally, awaits_hand, ..CardsTab::default() };
    let hands = reading.rows(hands, |(kind, hand)| Some((kind, hand.restore()?, hand)));
    for (kind, hand, _) in &hands {
        tab.hands[*kind as usize] = hand.clone();
    }
    if let Some(targets) = targets {
        tab.hands[model.games.chosen as usize].targets = targets;
    }
    if reading.version == 2 {
        take_flags_of_version_2(reading, &mut tab, model);
    }
    model.cards = Rc::new(tab);
    // The chosen game's come last, where Undo and Redo meet them first.
    let (chosen, others): (Vec<_>, Vec<_>) =
        hands.iter().partition(|it| it.0 == model.games.chosen);
    for (kind, _, stored) in others.into_iter().chain(chosen) {
        remember(*kind, &stored.past, &stored.future, model);
    }
    Some(())
}

/// It kept them in the tally, in each link's table and in the Targets screen.
fn take_flags_of_version_2(reading: &Reading, tab: &mut CardsTab, model: &Model) {
    let data = &reading.data;
    tab.awaits_hand = data["tally"]["awaits_hand"] == true;
    for (at, visit) in tab.visits.0.iter_mut().enumerate() {
        visit.hides = data["visits"][at][1]["table"]["link_hides"] == true;
    }
    if let Some(link) = data["targets"]["hidden_link"].as_str() {
        tab.visit(link, true, &mut Screen::default(), &model.games);
    }
}

/// Gives Undo and Redo these tables of one game.
fn remember(kind: GameKind, past: &[Table], future: &[Table], model: &mut Model) {
    let with_table = |table: &Table| {
        let mut snapshot = model.snapshot();
        let Model { games, cards, .. } = Rc::make_mut(&mut snapshot);
        Rc::make_mut(games).chosen = kind;
        let cards = Rc::make_mut(cards);
        cards.draft = None;
        cards.hands[kind as usize].table = table.clone();
        cards.hands[kind as usize].entry = Default::default();
        cards.hands[kind as usize].answer = Default::default();
        snapshot
    };
    let present = &model.cards.hands[kind as usize].table;
    let [past, future] = [past, future].map(|tables| {
        let end = tables.iter().rposition(|table| table != present).map_or(0, |last| last + 1);
        tables[..end].iter().map(with_table).collect::<Vec<_>>()
    });
    let history = model.undo_history_mut(Tab::Cards);
    history.past.extend(past);
    history.future.extend(future);
}
