//! What the tab says before there is a puzzle, and about a hand that is not of the chosen game.

use yew::prelude::*;

use crate::{
    app::{
        state::cards::{Action, Departure, Prompt},
        ui::{
            hooks::use_language,
            widgets::{Button, Glyph, HideSwitch, Icon, signed},
        },
        words::screens as t,
    },
    cards::{Game, Puzzle},
    text::spaced,
};

#[derive(PartialEq, Properties)]
pub struct InvitationProps {
    pub prompt: Prompt,
    pub game: Game,
    pub example: Option<Puzzle>,
    pub hides: bool,
}

#[component]
pub fn Invitation(InvitationProps { prompt, game, example, hides }: &InvitationProps) -> Html {
    let language = use_language();
    let request = match *prompt {
        Prompt::Welcome => language.say(t::TAP_YOUR_CARDS).into(),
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
                if let (Prompt::Welcome, Some(example)) = (prompt, example) {
                    <Button class="pill" action={Action::Try(example.clone())}>{ label(example) }</Button>
                }
                <HideSwitch {hides} />
            </div>
            <p class="keyboard-help">{ language.say(t::CARD_KEYS) }</p>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct DepartureProps {
    pub departure: Departure,
}

#[component]
pub fn DepartureNote(DepartureProps { departure }: &DepartureProps) -> Html {
    let language = use_language();
    let source = language.say(if departure.is_visit { t::FROM_A_LINK } else { t::THIS_HAND_ONLY });
    html! {
        <div class="departure">
            if departure.is_visit {
                <Icon glyph={Glyph::Link} />
            }
            <p><b>{ source }</b></p>
            if departure.has_other_rules {
                <Button class="link" action={Action::KeepRules}>{ language.say(t::KEEP_RULES) }</Button>
            }
            if departure.has_own_hand {
                <Button class="link" action={Action::LeaveVisit}>{ language.say(t::MY_HAND) }</Button>
            }
        </div>
    }
}
