//! A stored hand.

use serde::{Deserialize, Serialize};

use crate::{
    app::state::{
        cards::{Card, Disclosure, Entry, HandEditor, Slot, Table, targets::TargetsState},
        field::Field,
        storage::{format::is_default, games},
    },
    cards::{MAX_NUMBERS, Puzzle, deck::HIGHEST_RANK},
};

/// The stored form of a hand. Every Undo step stores one, so fields with default values are left
/// out to save space.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct StoredHand {
    pub table: Table,
    #[serde(skip_serializing_if = "is_default")]
    pub focus: Option<Slot>,
    #[serde(skip_serializing_if = "is_default")]
    pub entry: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub disclosed: Option<Puzzle>,
    #[serde(skip_serializing_if = "is_default")]
    pub disclosure: StoredDisclosure,
    /// Up to version 3, the answer being marked, and whether its hand had been sent to Review.
    #[serde(skip_serializing)]
    pub answer: Field,
    #[serde(skip_serializing)]
    pub is_in_review: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub targets: TargetsState,
    /// Whether its link hides the answer.
    #[serde(skip_serializing_if = "is_default")]
    pub hides: bool,
    /// In version 2, the tables that Undo and Redo led to.
    #[serde(skip_serializing)]
    pub past: Vec<Table>,
    #[serde(skip_serializing)]
    pub future: Vec<Table>,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
pub(super) struct StoredDisclosure {
    hints: u16,
    hinted: Option<String>,
    is_revealed: bool,
    /// The open page of other solutions, counting from 1, or 0 while they are folded away.
    pages: u32,
}

impl StoredHand {
    pub fn of(hand: &HandEditor) -> StoredHand {
        let HandEditor { table, entry, disclosure, targets } = hand.clone();
        StoredHand {
            table,
            focus: entry.focus,
            entry: entry.number.map(|number| number.text),
            disclosed: disclosure.puzzle,
            disclosure: StoredDisclosure {
                hints: disclosure.hints.try_into().unwrap_or(u16::MAX),
                hinted: disclosure.hinted.map(|solution| solution.to_string()),
                is_revealed: disclosure.is_revealed,
                pages: disclosure.page.map_or(0, |page| page as u32 + 1),
            },
            targets,
            ..StoredHand::default()
        }
    }

    pub fn restore(&self) -> Option<HandEditor> {
        // Limit the page number so that the index of its first solution fits in 32 bits. No search
        // lists this many pages.
        const LAST_PAGE: u32 = 1 << 20;
        let StoredDisclosure { hints, ref hinted, is_revealed, pages } = self.disclosure;
        let hand = HandEditor {
            table: self.table.clone(),
            entry: Entry {
                focus: self.focus,
                number: self.entry.as_deref().map(Field::typing),
                ..Entry::default()
            },
            disclosure: Disclosure {
                puzzle: self.disclosed.clone(),
                hints: hints.into(),
                hinted: hinted.as_ref().and_then(|text| text.parse().ok()),
                is_revealed,
                page: pages.min(LAST_PAGE).checked_sub(1).map(|page| page as usize),
            },
            targets: self.targets.clone(),
        };
        is_sound(&self.table).then_some(hand)
    }
}

pub(in crate::app::state::storage) fn is_sound(table: &Table) -> bool {
    let is_in_the_deck = |card: &Card| match card {
        Card::Rank(rank) | Card::Red(rank) => (1..=HIGHEST_RANK).contains(rank),
        Card::Number(_) => true,
    };
    table.cards.len() <= MAX_NUMBERS
        && table.cards.iter().all(is_in_the_deck)
        && table.own_game.is_none_or(|game| games::checked(game).is_some())
}
