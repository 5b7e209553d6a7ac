//! The stored Cards tab.

mod hand;
mod tally;
mod undo;
mod version_1;

use std::rc::Rc;

use serde::{Deserialize, Serialize};

pub(super) use self::hand::is_sound;
use self::{hand::StoredHand, tally::Tally, undo::StoredChange, version_1::Version1};
use super::format::{Format, Reading, Rows, json};
use crate::{
    app::state::{
        cards::{CardsTab, Screen, targets::TargetsState},
        field::Field,
        model::Model,
        tab::Tab,
        visits::{Visit, Visits},
    },
    cards::GameKind,
};

pub(super) const FORMAT: Format = Format { key: "reckon.cards", version: 4, write, read };

#[derive(Serialize, Deserialize)]
struct Stored {
    #[serde(rename = "seats")]
    hands: Rows<(GameKind, StoredHand)>,
    visits: Rows<(String, StoredHand)>,
    draft: Option<Field>,
    #[serde(default, skip_serializing)]
    tally: Tally,
    /// The Undo and Redo steps, each list with the next step last.
    #[serde(default)]
    past: Rows<StoredChange>,
    #[serde(default)]
    future: Rows<StoredChange>,
    /// Version 2 had one Targets screen for all the hands.
    #[serde(skip_serializing)]
    targets: Option<TargetsState>,
}

fn write(model: &Model) -> String {
    let CardsTab { hands, visits, draft, sheet: _ } = &*model.cards;
    let history = model.undo_history_of(Tab::Cards);
    let own = GameKind::EACH.into_iter().zip(hands.iter().map(StoredHand::of));
    let visited = visits.0.iter().map(|Visit { link, hides, content }| {
        (link.clone(), StoredHand { hides: *hides, ..StoredHand::of(content) })
    });
    json(&Stored {
        hands: own.collect(),
        visits: visited.collect(),
        draft: draft.clone(),
        tally: Tally::default(),
        past: StoredChange::list(&history.past, model),
        future: StoredChange::list(&history.future, model),
        targets: None,
    })
}

fn read(reading: &Reading, model: &mut Model) -> Option<()> {
    if reading.version == 1 {
        return reading.parse::<Version1>()?.migrate(model);
    }
    let Stored { hands, visits, draft, tally, past, future, targets } = reading.parse()?;
    let visit = |(link, hand): (String, StoredHand)| {
        Some((Visit { link, hides: hand.hides, content: hand.restore()? }, hand))
    };
    let (visits, visited): (Vec<_>, Vec<_>) = reading.rows(visits, visit).into_iter().unzip();
    let sheet = model.cards.sheet.clone();
    let mut tab = CardsTab { visits: Visits(visits), draft, sheet, ..CardsTab::default() };
    let hands = reading.rows(hands, |(kind, hand)| Some((kind, hand.restore()?, hand)));
    for (kind, hand, _) in &hands {
        tab.hands[*kind as usize] = hand.clone();
    }
    if let Some(targets) = targets {
        tab.hands[model.games.chosen as usize].targets = targets;
    }
    if reading.version == 2 {
        take_hiding_of_version_2(reading, &mut tab, model);
    }
    model.cards = Rc::new(tab);
    let (mut past, mut future) = (reading.rows(past, Some), reading.rows(future, Some));
    // Version 2 kept an undo history for each game. The chosen game's goes last, so that Undo
    // reaches it first.
    let (chosen, others): (Vec<_>, Vec<_>) =
        hands.iter().partition(|it| it.0 == model.games.chosen);
    let hands: Vec<_> = others.into_iter().chain(chosen).collect();
    if reading.version < FORMAT.version {
        let visited = visited.iter().map(|hand| (hand, model.games.game()));
        let own = hands.iter().map(|(kind, _, hand)| (hand, model.games.of(*kind)));
        tally.migrate(visited.chain(own).collect(), model);
    }
    for (kind, _, stored) in hands {
        past.extend(stored.past.iter().map(|table| StoredChange::to_table(table, *kind, model)));
        future
            .extend(stored.future.iter().map(|table| StoredChange::to_table(table, *kind, model)));
    }
    undo::restore(&past, &future, model);
    Some(())
}

/// Reads which links hide their answers from version 2, which stored that in each link's table and
/// in the Targets screen.
fn take_hiding_of_version_2(reading: &Reading, tab: &mut CardsTab, model: &Model) {
    let data = &reading.data;
    for (at, visit) in tab.visits.0.iter_mut().enumerate() {
        visit.hides = data["visits"][at][1]["table"]["link_hides"] == true;
    }
    if let Some(link) = data["targets"]["hidden_link"].as_str() {
        tab.visit(link, true, &mut Screen::default(), &model.games);
    }
}
