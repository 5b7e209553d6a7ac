//! The keys that write an answer, and those that follow its verdict.

use yew::prelude::*;

use crate::{
    app::{
        state::cards::check::{Action, CheckOnShow, Key},
        ui::widgets::{BackspaceKey, Button, Figure},
        words::{Language, screens as t},
    },
    cards::{Left, Pieces, Rule, hints::Extra},
};

pub fn check_keys(check: &CheckOnShow, language: Language) -> Html {
    if check.is_marked {
        return html! {
            <div key="marked" class="pad row" data-scene="marked">
                <Button class="key soft small" action={Action::Change}>{ language.say(t::CHANGE_ANSWER) }</Button>
                <Button class="key primary small" action={Action::NextHand}>{ language.say(t::CHECK_NEXT_HAND) }</Button>
                // It keeps its place, so that a second tap on it cannot clear the verdict.
                <Button class="key soft small" disabled=true action={Action::Finish}>{ language.say(t::ANSWER_FINISHED) }</Button>
            </div>
        };
    }
    let places = check.exercise.hand.as_ref().map(|hand| hand.numbers().len());
    html! {
        <div key="writing" class="check-keys" data-scene="writing">
            { number_keys(&check.numbers, places, check.exercise.game.pieces(), language) }
            { sign_keys(check, language) }
        </div>
    }
}

/// The cards that are still unused, and the results made so far, in as many places as the hand has.
fn number_keys(
    numbers: &[Left],
    places: Option<usize>,
    pieces: Pieces,
    language: Language,
) -> Html {
    let key = |number: &Left| {
        let (class, name) = match number {
            Left::Card(_) if pieces == Pieces::Tiles => ("key of-card", t::TILE_KEY),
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
            for _ in numbers.len()..places.unwrap_or(4) {
                <span class="spent" />
            }
        </div>
    }
}

/// Every basic sign is there whatever the rules, since a child may have written it.
fn sign_keys(check: &CheckOnShow, language: Language) -> Html {
    let (rules, is_blank) = (check.exercise.rules(), check.text.trim().is_empty());
    let no_solution = language.say(t::SAY_NO_SOLUTION);
    let key = |class: &'static str, sign: char| html!(<Button {class} action={Action::Key(Key::Sign(sign))}>{ sign }</Button>);
    let sign_for = |extra| match extra {
        Extra::Power => Some('^'),
        Extra::Root => Some('√'),
        Extra::Factorial => Some('!'),
        // The digits and the point write these.
        Extra::Join | Extra::Point => None,
    };
    let allowed = Rule::ALL.into_iter().filter(|rule| rules.has(*rule));
    let extras = allowed.filter_map(Rule::extra).filter_map(sign_for);
    html! {
        <>
            <div class="pad six">
                { for "12345".chars().map(|digit| key("key", digit)) }
                <BackspaceKey action={Action::Key(Key::Backspace)} />
                { for "67890".chars().map(|digit| key("key", digit)) }
                { for ".+−×÷()".chars().map(|sign| key("key soft", sign)) }
            </div>
            <div class="last-keys">
                { for extras.map(|sign| key("key soft", sign)) }
                { key("key soft equals", '=') }
                <Button class="key soft small" disabled={is_blank} action={Action::Key(Key::NextStep)}>{ language.say(t::NEXT_STEP) }</Button>
                // It is a whole answer, so it stands where the verdict's keys leave a safe place.
                if is_blank && check.exercise.hand.is_some() {
                    <Button class="key soft small" action={Action::Paste(no_solution.into())}>{ no_solution }</Button>
                } else {
                    <Button class="key primary small" disabled={is_blank} action={Action::Finish}>{ language.say(t::ANSWER_FINISHED) }</Button>
                }
            </div>
        </>
    }
}
