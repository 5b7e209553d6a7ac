//! Up to version 3 each hand kept one answer, and the answers before it were only counted.

use std::rc::Rc;

use serde::Deserialize;

use super::hand::StoredHand;
use crate::{
    app::state::{
        cards::{
            Table,
            marking::{Question, Score, Sheet},
        },
        field::Field,
        model::Model,
    },
    cards::{Game, Puzzle},
};

#[derive(Default, Deserialize)]
pub(super) struct Tally {
    right: u32,
    marked: u32,
    #[serde(default)]
    points: u32,
    #[serde(default)]
    rounds: u32,
    /// The hands that were missed, and were not yet in Review.
    for_review: Vec<Puzzle>,
}

impl Tally {
    /// Adds the tally to the sheet, followed by the stored answer of each of `hands`. A missed hand
    /// in the tally becomes a question left blank, because its answer was not stored.
    pub fn migrate(self, hands: Vec<(&StoredHand, Game)>, model: &mut Model) {
        let Tally { right, marked, points, rounds, for_review } = self;
        let mut sheet =
            Sheet { earlier: Score { right, marked, points, rounds }, ..Sheet::default() };
        for hand in for_review {
            let Score { marked, rounds, .. } = &mut sheet.earlier;
            let count = if hand.rules().give_points() { rounds } else { marked };
            *count = count.saturating_sub(1);
            sheet.add(Question::new(Table::holding(&hand, &model.games), Field::submitted("")));
        }
        for (hand, game) in hands.into_iter().filter(|(hand, _)| !hand.answer.is_blank()) {
            let table = Table { own_game: Some(hand.table.game(&game)), ..hand.table.clone() };
            sheet.on_table = table.puzzle(&game).and_then(Result::ok);
            let in_review = sheet.on_table.clone().filter(|_| hand.is_in_review);
            sheet.add(Question { in_review, ..Question::new(table, hand.answer.clone()) });
        }
        Rc::make_mut(&mut model.cards).sheet_mut().merge(&sheet);
    }
}
