//! The keys that write an answer, and those that follow its verdict.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    app::{
        state::cards::check::{Action, CheckOnShow, Key},
        ui::{
            hooks::use_language,
            widgets::{BackspaceKey, Button, Figure},
        },
        words::screens as t,
    },
    cards::{Left, Rules},
};

#[derive(PartialEq, Properties)]
pub struct KeysProps {
    pub check: Rc<CheckOnShow>,
}

#[component]
pub fn CheckKeys(KeysProps { check }: &KeysProps) -> Html {
    let language = use_language();
    if check.is_marked {
        return html! {
            <div key="marked" class="pad row" data-scene="marked">
                <Button class="key soft small" action={Action::Change}>{ language.say(t::CHANGE_ANSWER) }</Button>
                <Button class="key primary small" action={Action::NextHand}>{ language.say(t::CHECK_NEXT_HAND) }</Button>
            </div>
        };
    }
    let places = check.exercise.hand.as_ref().map(|hand| hand.numbers().len());
    html! {
        <div key="writing" class="check-keys" data-scene="writing">
            <Numbers numbers={check.numbers.clone()} {places} />
            <Signs rules={check.exercise.rules()} is_blank={check.text.trim().is_empty()} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct NumbersProps {
    numbers: Vec<Left>,
    /// How many cards the hand has, if there is one.
    places: Option<usize>,
}

/// The cards that are still unused, and the results made so far.
#[component]
fn Numbers(NumbersProps { numbers, places }: &NumbersProps) -> Html {
    let language = use_language();
    let key = |number: &Left| {
        let (class, name) = match number {
            Left::Card(_) => ("key of-card", t::CARD_KEY),
            Left::Result { .. } => ("key of-result", t::RESULT_KEY),
        };
        let value = number.value();
        let class = classes!(class, (value.to_string().len() > 3).then_some("small"));
        html! {
            <Button {class} label={language.fill(name, [&value])} action={Action::Key(Key::Number(*number))}>
                <span><Figure {value} /></span>
            </Button>
        }
    };
    html! {
        <div class="pad row numbers">
            { for numbers.iter().map(key) }
            if numbers.is_empty() {
                <p class="note">{ language.say(t::NO_CARD_KEYS) }</p>
            } else {
                for _ in numbers.len()..places.unwrap_or(4) {
                    <span class="spent" />
                }
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct SignsProps {
    rules: Rules,
    is_blank: bool,
}

/// Every basic sign is there whatever the rules, since a child may have written it.
#[component]
fn Signs(&SignsProps { rules, is_blank }: &SignsProps) -> Html {
    let language = use_language();
    let key = |class: &'static str, sign: char| html!(<Button {class} action={Action::Key(Key::Sign(sign))}>{ sign }</Button>);
    let extras = [(rules.powers, '^'), (rules.roots, '√'), (rules.factorial, '!')];
    let extras = extras.into_iter().filter(|(is_allowed, _)| *is_allowed);
    html! {
        <>
            <div class="pad six">
                { for "12345".chars().map(|digit| key("key", digit)) }
                <BackspaceKey action={Action::Key(Key::Backspace)} />
                { for "67890".chars().map(|digit| key("key", digit)) }
                { for ".+−×÷()".chars().map(|sign| key("key soft", sign)) }
            </div>
            <div class="ending">
                { for extras.map(|(_, sign)| key("key soft", sign)) }
                { key("key soft equals", '=') }
                <Button class="key soft small" disabled={is_blank} action={Action::Key(Key::NextStep)}>{ language.say(t::NEXT_STEP) }</Button>
                <Button class="key primary small" disabled={is_blank} action={Action::Finish}>{ language.say(t::ANSWER_FINISHED) }</Button>
            </div>
        </>
    }
}
