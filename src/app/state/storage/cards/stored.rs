//! Today's stored form of the Cards tab.

use serde::{Deserialize, Serialize};

use super::tally::StoredTally;
use super::targets::StoredTargets;
use crate::{
    app::state::{
        cards::{
            Card, CardsTab, Disclosure, HandEditor, Origin, Slot, Table, Visit, check::Answer,
        },
        field::Field,
        storage::games::StoredGame,
    },
    cards::{GameKind, MAX_NUMBERS, Number, Puzzle},
};

#[derive(Serialize, Deserialize)]
pub(super) struct Stored {
    seats: Vec<(GameKind, StoredHand)>,
    visits: Vec<(String, StoredHand)>,
    draft: Option<Field>,
    #[serde(default)]
    tally: StoredTally,
    #[serde(default)]
    targets: Option<StoredTargets>,
}

#[derive(Serialize, Deserialize)]
struct StoredHand {
    table: StoredTable,
    past: Vec<StoredTable>,
    future: Vec<StoredTable>,
    focus: Option<StoredSlot>,
    entry: Option<String>,
    disclosed: Option<Puzzle>,
    disclosure: StoredDisclosure,
    answer: Field,
    is_in_review: bool,
}

#[derive(Serialize, Deserialize)]
struct StoredTable {
    cards: Vec<StoredCard>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    dealt_target: Option<Number>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    own_game: Option<StoredGame>,
    /// Present for a link's hand: whether the link hides its answer.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    link_hides: Option<bool>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum StoredCard {
    Rank(u8),
    Red(u8),
    Number(Number),
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum StoredSlot {
    Card(usize),
    Target,
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredDisclosure {
    hints: u16,
    hinted: Option<String>,
    is_revealed: bool,
    /// Counting from 1, and 0 while the other solutions are folded away.
    pages: u32,
}

impl From<&CardsTab> for Stored {
    fn from(tab: &CardsTab) -> Self {
        Stored {
            seats: GameKind::EACH
                .into_iter()
                .filter_map(|kind| Some((kind, tab.seats.get(&kind)?.into())))
                .collect(),
            visits: tab.visits.iter().map(|it| (it.text.clone(), (&it.seat).into())).collect(),
            draft: tab.draft.clone(),
            tally: (&tab.check).into(),
            targets: Some((&tab.targets).into()),
        }
    }
}

impl Stored {
    pub fn restore(self) -> Option<CardsTab> {
        let check = self.tally.restore()?;
        let targets = self.targets.map(StoredTargets::restore).unwrap_or_default();
        let mut tab = CardsTab { draft: self.draft, check, targets, ..CardsTab::default() };
        for (kind, seat) in self.seats {
            tab.seats.insert(kind, seat.restore()?);
        }
        for (text, seat) in self.visits {
            tab.visits.push(Visit { text, seat: seat.restore()? });
        }
        Some(tab)
    }
}

impl From<&HandEditor> for StoredHand {
    fn from(seat: &HandEditor) -> Self {
        let Disclosure { puzzle, hints, hinted, is_revealed, page } = seat.disclosure.clone();
        StoredHand {
            table: (&seat.table).into(),
            past: seat.past.iter().map(StoredTable::from).collect(),
            future: seat.future.iter().map(StoredTable::from).collect(),
            focus: seat.focus.map(|slot| match slot {
                Slot::Card(at) => StoredSlot::Card(at),
                Slot::Target => StoredSlot::Target,
            }),
            entry: seat.entry.clone(),
            answer: seat.answer.field.clone(),
            is_in_review: seat.answer.is_in_review,
            disclosed: puzzle,
            disclosure: StoredDisclosure {
                hints: hints.try_into().unwrap_or(u16::MAX),
                hinted: hinted.map(|solution| solution.to_string()),
                is_revealed,
                pages: page.map_or(0, |page| page as u32 + 1),
            },
        }
    }
}

impl StoredHand {
    fn restore(self) -> Option<HandEditor> {
        let tables = |stored: Vec<StoredTable>| -> Option<Vec<Table>> {
            stored.into_iter().map(StoredTable::restore).collect()
        };
        let table = self.table.restore()?;
        Some(HandEditor {
            focus: self.focus.and_then(|slot| slot.restore(&table)),
            table,
            past: tables(self.past)?,
            future: tables(self.future)?,
            entry: self.entry,
            answer: Answer { field: self.answer, is_in_review: self.is_in_review },
            disclosure: self.disclosure.restore(self.disclosed),
            ..HandEditor::default()
        })
    }
}

impl From<&Table> for StoredTable {
    fn from(table: &Table) -> Self {
        let card = |card: &Card| match *card {
            Card::Rank(rank) => StoredCard::Rank(rank),
            Card::Red(rank) => StoredCard::Red(rank),
            Card::Number(number) => StoredCard::Number(number),
        };
        StoredTable {
            cards: table.cards.iter().map(card).collect(),
            dealt_target: table.dealt_target,
            own_game: table.own_game.map(StoredGame::from),
            link_hides: match table.origin {
                Origin::User => None,
                Origin::Link { hides } => Some(hides),
            },
        }
    }
}

impl StoredTable {
    fn restore(self) -> Option<Table> {
        Some(Table {
            cards: restore_cards(&self.cards)?,
            dealt_target: self.dealt_target,
            own_game: match self.own_game {
                Some(game) => Some(game.restore()?),
                None => None,
            },
            origin: self.link_hides.map_or(Origin::User, |hides| Origin::Link { hides }),
        })
    }
}

pub(super) fn restore_cards(cards: &[StoredCard]) -> Option<Vec<Card>> {
    let card = |card: &StoredCard| match *card {
        StoredCard::Rank(rank @ 1..=13) => Some(Card::Rank(rank)),
        StoredCard::Red(rank @ 1..=13) => Some(Card::Red(rank)),
        StoredCard::Number(number) => Some(Card::Number(number)),
        StoredCard::Rank(_) | StoredCard::Red(_) => None,
    };
    cards.iter().map(card).collect::<Option<_>>().filter(|_| cards.len() <= MAX_NUMBERS)
}

impl StoredSlot {
    pub fn restore(self, table: &Table) -> Option<Slot> {
        match self {
            StoredSlot::Card(at) => (at < table.cards.len()).then_some(Slot::Card(at)),
            StoredSlot::Target => Some(Slot::Target),
        }
    }
}

impl StoredDisclosure {
    pub fn restore(self, puzzle: Option<Puzzle>) -> Disclosure {
        // No search lists more, and the first place on this page must fit in 32 bits.
        const LAST_PAGE: u32 = 1 << 20;
        Disclosure {
            puzzle,
            hints: self.hints.into(),
            hinted: self.hinted.and_then(|text| text.parse().ok()),
            is_revealed: self.is_revealed,
            page: self.pages.min(LAST_PAGE).checked_sub(1).map(|page| page as usize),
        }
    }
}
