//! What Check does beyond one answer: going on to the next hand, and the tally of them all.

use std::rc::Rc;

use super::{
    check::{self, Answer, CheckOnShow, Tally},
    hand_editor::HandEditor,
    screen::{Panel, Screen},
    tab::CardsTab,
};
use crate::{
    app::{
        state::{context::Context, games::Games},
        words::screens as t,
    },
    cards::GameKind,
};

impl CardsTab {
    /// Takes the answer from the hand on show, and counts it if it was finished.
    pub(super) fn close_answer(&mut self, screen: &Screen, context: &mut Context) {
        let hand = self.hand_mut(screen, context.games);
        let (exercise, answer) =
            (hand.exercise(&context.games.game()), std::mem::take(&mut hand.answer));
        if !answer.field.is_blank() {
            context.discard(if answer.field.is_submitted {
                t::ANSWER_COUNTED
            } else {
                t::ANSWER_CLEARED
            });
        }
        self.tally.add(&answer, &exercise);
    }

    /// With every finished answer that is still beside its hand, but for that of `apart`.
    fn whole_tally(&self, games: &Games, apart: Option<&HandEditor>) -> Tally {
        let chosen = GameKind::EACH.map(|kind| games.of(kind)).into_iter();
        let mut tally = self.tally.clone();
        for (hand, chosen) in self.every_hand().zip(chosen.chain(std::iter::repeat(games.game()))) {
            if !apart.is_some_and(|apart| std::ptr::eq(apart, hand)) {
                tally.add(&hand.answer, &hand.exercise(&chosen));
            }
        }
        tally
    }

    pub fn check_on_show(&self, screen: &Screen, games: &Games) -> CheckOnShow {
        let hand = self.hand(screen, games);
        let others = self.whole_tally(games, Some(hand));
        CheckOnShow::of(&hand.answer, hand.exercise(&games.game()), others)
    }

    pub(super) fn check(
        &mut self,
        action: check::Action,
        screen: &mut Screen,
        context: &mut Context,
    ) {
        if matches!(action, check::Action::Paste(_)) {
            screen.show(Panel::Check);
        }
        let hand = self.hand_mut(screen, context.games);
        let exercise = hand.exercise(&context.games.game());
        match hand.answer.meaning_of(action, &exercise) {
            check::Action::NextHand if !hand.answer.field.is_submitted => {}
            check::Action::NextHand if hand.answer.is_to(&exercise) => {
                self.update(HandEditor::default(), true, screen, context);
                self.awaits_hand = true;
                screen.show(Panel::Keys);
            }
            check::Action::NextHand => self.close_answer(screen, context),
            check::Action::SendToReview => {
                for puzzle in self.whole_tally(context.games, None).for_review {
                    Rc::make_mut(context.records).note_missed(&puzzle, context.now);
                }
                self.tally.for_review.clear();
                self.hands_mut()
                    .for_each(|hand| hand.answer.is_in_review = hand.answer.field.is_submitted);
            }
            check::Action::ResetTally => {
                let on_show = hand.answer.clone();
                for hand in self.hands_mut().filter(|hand| hand.answer.field.is_submitted) {
                    hand.answer = Answer::default();
                }
                self.hand_mut(screen, context.games).answer = on_show;
                self.tally = Tally::default();
                context.discard(t::TALLY_RESET);
            }
            edit => hand.answer.apply(edit, &exercise, context),
        }
    }
}
