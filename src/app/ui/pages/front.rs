//! What a front page holds so that its keys work before the app has come.
//!
//! `web/early-screen.js` makes the screen for 3 8 from the template for two cards, with the first
//! slot of the template for threes and the second of the one for eights.

use yew::prelude::*;

use crate::{
    app::{
        state::{
            Action, Model, Moment,
            cards::{self, Key},
        },
        ui::{app::screen, cards::hand},
    },
    cards::deck::Hand,
    text::spaced,
};

const CARDS_IN_HAND: usize = 4;

/// The `value` attribute that tells `web/early-input.js` what a key does: the ranks that it enters,
/// or the name of the equivalent keyboard key.
pub fn value_for(action: Action) -> Option<String> {
    match action {
        Action::Cards(cards::Action::Key(Key::Rank(rank))) => Some(rank.to_string()),
        Action::Cards(cards::Action::Key(Key::Backspace)) => Some("Backspace".into()),
        Action::Cards(cards::Action::Enter(puzzle)) => {
            Some(spaced(Hand::of(puzzle.numbers())?.ranks()))
        }
        _ => None,
    }
}

pub fn templates(empty_table: &Model) -> Html {
    let holding = |rank, count| {
        let mut model = empty_table.clone();
        for _ in 0..count {
            model.apply(Key::Rank(rank).into(), Moment::default());
        }
        model
    };
    let hand_of = |model: Model| hand(&model.cards_on_show(), None, [false; 2], model.language());
    html! {
        <>
            for count in 0..=CARDS_IN_HAND {
                <template data-count={count.to_string()}>{ screen(&holding(1, count), true) }</template>
            }
            for rank in 1..=13 {
                <template data-rank={rank.to_string()}>{ hand_of(holding(rank, CARDS_IN_HAND)) }</template>
            }
        </>
    }
}
