//! Keeps Review in step with the marks. A miss goes there by itself, and comes out again if the
//! answer is corrected.

use std::rc::Rc;

use super::{Mark, Question, SheetOnShow};
use crate::{
    app::state::{cards::CardsTab, context::Context},
    cards::Puzzle,
};

impl Question {
    pub(super) fn put_in_review(&mut self, hand: Option<Puzzle>, context: &mut Context) {
        if let Some(earlier) = self.in_review.take() {
            Rc::make_mut(context.records).take_out_of_review(&earlier, context.now);
        }
        if let Some(hand) = &hand {
            Rc::make_mut(context.records).note_missed(hand, context.now);
        }
        self.in_review = hand;
    }
}

impl SheetOnShow {
    /// Adds missed hands to Review and removes corrected ones. `tab` is modified only if Review
    /// needs changing.
    pub fn update_review(&self, tab: &mut Rc<CardsTab>, context: &mut Context) {
        for (at, marked) in self.questions.iter().enumerate() {
            let is_settled = marked.mark != Mark::Open && !marked.is_pending();
            let hand = marked.missed_hand();
            // Undo can restore a question whose hand has since been removed from Review.
            let is_there = hand.is_none_or(|hand| context.records.is_missed_or_solved(hand));
            if is_settled && (hand != marked.question.in_review.as_ref() || !is_there) {
                let question = Rc::make_mut(&mut Rc::make_mut(tab).sheet_mut().questions[at]);
                question.put_in_review(hand.cloned(), context);
            }
        }
    }
}
