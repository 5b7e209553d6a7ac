//! The stored Cards tab.

mod hand;
mod undo;
mod version_1;

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use self::{hand::StoredHand, undo::StoredChange, version_1::Version1};
use super::format::{Format, Reading, Rows, json};
use crate::{
    app::state::{
        cards::{CardsTab, Screen, check::Tally, targets::TargetsState},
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
    /// What Undo and Redo lead to, the nearest last.
    #[serde(default)]
    past: Rows<StoredChange>,
    #[serde(default)]
    future: Rows<StoredChange>,
    /// Version 2 had one Targets screen for all the hands.
    #[serde(skip_serializing)]
    targets: Option<TargetsState>,
}

fn write(model: &Model) -> String {
    let CardsTab { hands, visits, draft, tally, awaits_hand } = &*model.cards;
    let history = model.undo_history_of(Tab::Cards);
    let own = GameKind::EACH.into_iter().zip(hands.iter().map(StoredHand::of));
    let visited = visits.0.iter().map(|Visit { link, hides, content }| {
        (link.clone(), StoredHand { hides: *hides, ..StoredHand::of(content) })
    });
    json(&Stored {
        hands: own.collect(),
        visits: visited.collect(),
        draft: draft.clone(),
        tally: tally.clone(),
        awaits_hand: *awaits_hand,
        past: history.past.iter().map(|it| StoredChange::of(it)).collect(),
        future: history.future.iter().map(|it| StoredChange::of(it)).collect(),
        targets: None,
    })
}

fn read(reading: &Reading, model: &mut Model) -> Option<()> {
    if reading.version == 1 {
        return reading.parse::<Version1>()?.migrate(model);
    }
    let Stored { hands, visits, draft, tally, awaits_hand, past, future, targets } =
        reading.parse()?;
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
    let (mut past, mut future) = (reading.rows(past, Some), reading.rows(future, Some));
    // Version 2 kept earlier tables with each game. The chosen one's are the nearest.
    let (chosen, others): (Vec<_>, Vec<_>) =
        hands.iter().partition(|it| it.0 == model.games.chosen);
    for (kind, _, stored) in others.into_iter().chain(chosen) {
        past.extend(stored.past.iter().map(|table| StoredChange::to_table(table, *kind, model)));
        future
            .extend(stored.future.iter().map(|table| StoredChange::to_table(table, *kind, model)));
    }
    undo::restore(&past, &future, model);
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
