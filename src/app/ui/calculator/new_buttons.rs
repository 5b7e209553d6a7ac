//! Explains a level's buttons: automatically in the level that introduces a button, and otherwise
//! on request.

use yew::prelude::*;

use super::keys::chip;
use crate::{
    app::{
        protocol::{LevelId, Series},
        ui::widgets::{Button, InView, signed},
        words::{Language, screens as t, showcase},
    },
    calculator::{
        Level,
        generate::{ButtonKind, run},
    },
};

pub fn key_help(id: LevelId, level: &Level, language: Language) -> Html {
    let new = run::introduces(id.number).filter(|_| id.series == Series::Run);
    if let Some(explanation) = new.and_then(|kind| explanation(kind, level, language)) {
        return html! {
            <div class="new-button introduced">
                <h3>{ language.say(t::SOMETHING_NEW) }</h3>
                { explanation }
            </div>
        };
    }
    let kinds = ButtonKind::ALL.into_iter();
    let explanations: Vec<_> =
        kinds.filter_map(|kind| explanation(kind, level, language)).collect();
    html! {
        if !explanations.is_empty() {
            <KeyHelp {explanations} label={language.say(t::WHAT_KEYS_DO)} />
        }
    }
}

#[derive(PartialEq, Properties)]
struct KeyHelpProps {
    label: AttrValue,
    explanations: Vec<Html>,
}

#[component]
fn KeyHelp(KeyHelpProps { label, explanations }: &KeyHelpProps) -> Html {
    let is_open = use_state(|| false);
    let toggle = {
        let is_open = is_open.clone();
        Callback::from(move |()| is_open.set(!*is_open))
    };
    html! {
        <div class="key-help">
            <Button class="link" pressed={*is_open} action={toggle}>{ label }</Button>
            if *is_open {
                <InView class="options">
                    for explanation in explanations {
                        <div class="new-button">{ explanation.clone() }</div>
                    }
                </InView>
            }
        </div>
    }
}

/// The rule and an example for one kind of button. `None` for + − × ÷, and if the level has no
/// button of this kind.
fn explanation(kind: ButtonKind, level: &Level, language: Language) -> Option<Html> {
    let rule = language.kind_rule(kind)?;
    let (picture, effect) = example(kind, level, language)?;
    Some(html!(<><p class="worked">{ picture }<b>{ signed(effect) }</b></p><p>{ rule }</p></>))
}

fn example(kind: ButtonKind, level: &Level, language: Language) -> Option<(Html, String)> {
    if kind == ButtonKind::Portal {
        let portal = level.portal()?;
        let name = html!(<span class="chip stores">{ language.say(t::PORTAL) }</span>);
        return Some((name, showcase::portal_effect(portal)));
    }
    let button = level.buttons().iter().find(|button| ButtonKind::of(**button) == Some(kind))?;
    Some((chip(*button), showcase::example_of(*button)?.effect()))
}
