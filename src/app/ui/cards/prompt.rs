//! What the tab says before there is a puzzle, and about a hand that is not of the chosen game.

use yew::prelude::*;

use crate::{
    app::{
        state::cards::{Action, OnShow, Prompt},
        ui::widgets::{Button, HideSwitch, signed, visit_note},
        words::{Language, Phrase, screens as t},
    },
    cards::{Pieces, Puzzle},
    text::spaced,
};

pub fn invitation(on_show: &OnShow, hides: bool, language: Language) -> Html {
    let (prompt, game) = (on_show.prompt(), &on_show.game);
    let request = match prompt {
        Prompt::Welcome => language.say(welcome(game.pieces())).into(),
        Prompt::More(missing) => language.fill(t::MORE_TO_GO, [&missing]),
        Prompt::Number => language.say(t::ENTER_NUMBER).into(),
        Prompt::Target => language.say(t::ENTER_TARGET).into(),
        Prompt::Text => language.say(t::PUZZLE_TEXT).into(),
    };
    let label = |example: &Puzzle| {
        let target = game.target.map_or(format!(" → {}", example.target()), |_| String::new());
        language.fill(t::TRY_EXAMPLE, [&(signed(spaced(example.numbers())) + &target)])
    };
    html! {
        <div class="invitation">
            <h2 class="statement">{ language.statement(game) }</h2>
            <p class="prompt">{ request }</p>
            <div class="pills">
                if let Some(example) = on_show.example().filter(|_| prompt == Prompt::Welcome) {
                    <Button class="pill" action={Action::Enter(example.clone())}>{ label(&example) }</Button>
                }
                <HideSwitch {hides} />
            </div>
            <p class="keyboard-help">{ language.say(t::CARD_KEYS) }</p>
        </div>
    }
}

fn welcome(pieces: Pieces) -> Phrase {
    match pieces {
        Pieces::Cards | Pieces::NumberCards => t::TAP_YOUR_CARDS,
        Pieces::Tiles => t::TAP_YOUR_TILES,
        Pieces::Digits => t::TAP_YOUR_DIGITS,
    }
}

/// Says that the hand is a link's, or has rules of its own, and states them.
pub fn origin_note(on_show: &OnShow, language: Language) -> Html {
    let has_other_rules = on_show.game != on_show.chosen;
    let rules = html! {
        if has_other_rules {
            <Button class="link" action={Action::KeepRules}>{ language.say(t::KEEP_RULES) }</Button>
            <p class="rules">{ language.statement(&on_show.game) }</p>
        }
    };
    html! {
        if on_show.is_visit {
            { visit_note(on_show.has_own_hand.then_some(t::MY_HAND), rules, language) }
        } else if has_other_rules {
            <div class="origin"><p><b>{ language.say(t::THIS_HAND_ONLY) }</b></p>{ rules }</div>
        }
    }
}
