//! What the tab says before there is a puzzle, and about a hand that is not of the chosen game.

use yew::prelude::*;

use crate::{
    app::{
        state::cards::{Action, OnShow, Prompt},
        ui::widgets::{Button, HideSwitch, leave_visit_key, signed, visit_note},
        words::{Language, screens as t},
    },
    cards::Puzzle,
    text::spaced,
};

pub fn invitation(on_show: &OnShow, hides: bool, language: Language) -> Html {
    let (prompt, game) = (on_show.prompt(), &on_show.game);
    let request = match prompt {
        Prompt::Welcome => language.request_for_hand(game),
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

/// States the rules of a hand that is not of the chosen game, and leads back from a link's hand.
pub fn origin_note(on_show: &OnShow, language: Language) -> Html {
    let back = (on_show.is_visit && on_show.has_own_hand).then_some(t::MY_HAND);
    if on_show.game == on_show.chosen {
        return html!(if let Some(back) = back {
            { leave_visit_key(back, language) }
        });
    }
    let rules = html! {
        <>
            <Button class="link" action={Action::KeepRules}>{ language.say(t::KEEP_RULES) }</Button>
            <p class="rules">{ language.statement(&on_show.game) }</p>
        </>
    };
    html! {
        if on_show.is_visit {
            { visit_note(back, rules, language) }
        } else {
            <div class="origin"><p><b>{ language.say(t::THIS_HAND_ONLY) }</b></p>{ rules }</div>
        }
    }
}
