//! The tab's layout: the hand, what there is to say about it, and the keys.

use std::rc::Rc;

use yew::prelude::*;

use super::{
    answer::Answer,
    check::{CheckKeys, CheckPanel},
    hand::Hand,
    pad::{Keypad, TypingHelp},
    targets::TargetsView,
};
use crate::{
    app::{
        state::{
            cards::{Action, OnShow, Panel, check::CheckOnShow},
            work::Work,
        },
        ui::{
            hooks::use_language,
            widgets::{Button, GameKey, Screen, ShareKey, TextField},
        },
        words::screens as t,
    },
    cards::Game,
};

#[derive(PartialEq, Properties)]
pub struct CardsProps {
    pub on_show: Rc<OnShow>,
    /// Present while Check is open.
    pub check: Option<Rc<CheckOnShow>>,
    pub work: Work,
    pub hides: bool,
}

#[component]
pub fn CardsView(CardsProps { on_show, check, work, hides }: &CardsProps) -> Html {
    let (language, panel) = (use_language(), on_show.panel);
    if let Some(on_show) = &on_show.targets {
        return html!(<TargetsView {on_show} work={work.clone()} {hides} />);
    }
    let has_puzzle = matches!(on_show.puzzle, Some(Ok(_)));
    let is_covered = *hides && !on_show.disclosure.is_revealed;
    let used = work.cards().filter(|_| !is_covered).and_then(|report| on_show.numbers_used(report));
    let stage = html! {
        <>
            if panel == Panel::Type {
                <TextField
                    text={on_show.field.text.clone()}
                    label={language.say(t::PUZZLE_TEXT)}
                    example="3 3 8 8 = 24"
                    takes_focus=true
                    is_selected={!on_show.has_draft}
                    on_input={|text| Action::Type(text).into()}
                    submit={Action::Submit}
                />
            }
            // Beside text that cannot be read, the last hand would pass for its reading.
            if panel != Panel::Type || has_puzzle {
                <Hand {on_show} {used} />
            }
        </>
    };
    let controls = html! {
        <>
            <Tools game={on_show.chosen} {panel} {has_puzzle} />
            if panel == Panel::Type {
                <TypingHelp />
            } else if panel == Panel::Keys {
                <Keypad pad={on_show.pad} />
            } else if let Some(check) = check {
                <CheckKeys {check} />
            }
        </>
    };
    html! {
        <Screen name="cards" scene={format!("{panel:?}")} {stage} {controls}>
            if let Some(check) = check {
                <CheckPanel {check} />
            } else {
                <Answer {on_show} work={work.clone()} {hides} />
            }
        </Screen>
    }
}

#[derive(PartialEq, Properties)]
struct ToolsProps {
    game: Game,
    panel: Panel,
    has_puzzle: bool,
}

#[component]
fn Tools(&ToolsProps { game, panel, has_puzzle }: &ToolsProps) -> Html {
    let language = use_language();
    let toggle = |its: Panel, label| {
        let action = Action::Show(if panel == its { Panel::Keys } else { its });
        html!(<Button class="tool" pressed={panel == its} {action}>{ language.say(label) }</Button>)
    };
    html! {
        <div class="tools tight">
            <GameKey {game} />
            { toggle(Panel::Check, t::CHECK) }
            { toggle(Panel::Type, t::TYPE) }
            { toggle(Panel::Targets, t::TARGETS) }
            <ShareKey disabled={!has_puzzle} />
        </div>
    }
}
