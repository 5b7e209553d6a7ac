//! A stored hand.

use serde::{Deserialize, Serialize};

use crate::{
    app::state::{
        cards::{
            Card, Disclosure, Entry, HandEditor, Slot, Table, check::Answer, targets::TargetsState,
        },
        field::Field,
        storage::games,
    },
    cards::{MAX_NUMBERS, Puzzle, deck::HIGHEST_RANK},
};

#[derive(Serialize, Deserialize)]
pub(super) struct StoredHand {
    pub table: Table,
    /// The tables that Undo and Redo lead to, the nearest last.
    pub past: Vec<Table>,
    pub future: Vec<Table>,
    pub focus: Option<Slot>,
    pub entry: Option<String>,
    pub disclosed: Option<Puzzle>,
    pub disclosure: StoredDisclosure,
    pub answer: Field,
    pub is_in_review: bool,
    #[serde(default)]
    pub targets: TargetsState,
    /// Whether its link hides the answer.
    #[serde(default)]
    pub hides: bool,
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredDisclosure {
    hints: u16,
    hinted: Option<String>,
    is_revealed: bool,
    /// Counting from 1, and 0 while the other solutions are folded away.
    pages: u32,
}

impl StoredHand {
    pub fn of(hand: &HandEditor) -> StoredHand {
        let HandEditor { table, entry, disclosure, answer, targets, settled: _ } = hand.clone();
        StoredHand {
            table,
            past: Vec::new(),
            future: Vec::new(),
            focus: entry.focus,
            entry: entry.number.map(|number| number.text),
            disclosed: disclosure.puzzle,
            disclosure: StoredDisclosure {
                hints: disclosure.hints.try_into().unwrap_or(u16::MAX),
                hinted: disclosure.hinted.map(|solution| solution.to_string()),
                is_revealed: disclosure.is_revealed,
                pages: disclosure.page.map_or(0, |page| page as u32 + 1),
            },
            answer: answer.field,
            is_in_review: answer.is_in_review,
            targets,
            hides: false,
        }
    }

    pub fn restore(&self) -> Option<HandEditor> {
        // No search lists more, and the first place on this page must fit in 32 bits.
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
            answer: Answer { field: self.answer.clone(), is_in_review: self.is_in_review },
            targets: self.targets.clone(),
            settled: None,
        };
        self.past.iter().chain(&self.future).chain([&self.table]).all(is_sound).then_some(hand)
    }
}

fn is_sound(table: &Table) -> bool {
    let is_in_the_deck = |card: &Card| match card {
        Card::Rank(rank) | Card::Red(rank) => (1..=HIGHEST_RANK).contains(rank),
        Card::Number(_) => true,
    };
    table.cards.len() <= MAX_NUMBERS
        && table.cards.iter().all(is_in_the_deck)
        && table.own_game.is_none_or(|game| games::checked(game).is_some())
}
