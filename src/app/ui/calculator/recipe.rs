//! Draws a route, either as one press a line with what the game should then show, or all on one
//! line.

use yew::prelude::*;

use super::{
    keys::{self, chip},
    machine::reading,
};
use crate::{
    app::{
        state::calculator::{OnShow, Recipe},
        ui::{
            hooks::{use_language, use_send},
            widgets::{InView, signed, use_static_page},
        },
        words::{Language, screens as t},
    },
    calculator::{Button, Gesture, Goal, Level, Press, Route, Step, Turn, safe_turn},
};

/// The arrow presses of a free shift.
pub fn turn(number: i32, press: Press) -> Option<Turn> {
    match (press.button, press.gesture) {
        (Button::Shift, Gesture::At(steps)) => safe_turn(number.unsigned_abs(), steps),
        _ => None,
    }
}

pub fn turn_in_words(turn: Turn, language: Language) -> String {
    match turn {
        Turn::Left(times) => language.fill(t::SHIFT_LEFT, [&times]),
        Turn::Right(times) => language.fill(t::SHIFT_RIGHT, [&times]),
    }
}

/// `number` with the cursor of `press` drawn on it: on a digit, or for Insert between two.
fn marked(number: i32, press: Press) -> Html {
    let text = signed(number);
    let place = match press.gesture {
        Gesture::At(place) if press.button != Button::Shift => usize::from(place),
        _ => return text.into(),
    };
    let (left, right) = text.split_at(text.len() - place);
    if matches!(press.button, Button::Insert(_)) {
        return html!(<>{ left }<span class="caret" />{ right }</>);
    }
    let (left, digit) = left.split_at(left.len() - 1);
    html!(<>{ left }<span class="marked">{ digit }</span>{ right }</>)
}

/// Where the cursor goes or, for a free shift, which arrow to press and how often.
pub fn cursor(number: i32, press: Press) -> Html {
    match turn(number, press) {
        Some(Turn::Left(times)) => format!("◂{times}").into(),
        Some(Turn::Right(times)) => format!("{times}▸").into(),
        None => marked(number, press),
    }
}

#[derive(PartialEq, Properties)]
pub struct SequenceProps {
    pub route: Route,
}

/// A route on one line, with a chip for each press.
#[component]
pub fn Sequence(SequenceProps { route }: &SequenceProps) -> Html {
    let language = use_language();
    // On a written page only a goal's recipe carries `data-solution`, so that each goal has exactly
    // one.
    chips(route, use_static_page().is_none().then(|| route.to_string()), language)
}

fn chips(route: &Route, solution: Option<String>, language: Language) -> Html {
    html! {
        <span class="chips" data-solution={solution}>
            for Step { press, before, .. } in route.steps() {
                <span class={classes!("chip", keys::family(press.button))}>
                    { keys::press_label(*press, language) }
                    if matches!(press.gesture, Gesture::At(_)) {
                        { " " }<span class="cursor">{ cursor(before.shown(), *press) }</span>
                    }
                </span>
                { " " }
            }
            if route.steps().is_empty() {
                <span class="note">{ language.say(t::NO_PRESSES) }</span>
            }
        </span>
    }
}

/// The open goal's recipe, with a box to tick on each row. It `is_hinted` if its rows come one hint
/// at a time.
pub fn checklist(on_show: &OnShow, recipe: Recipe, is_hinted: bool, language: Language) -> Html {
    html! {
        if recipe.route.steps().is_empty() {
            { chips(&recipe.route, Some(recipe.route.to_string()), language) }
        } else if recipe.shown > 0 {
            <Checklist on_show={on_show.clone()} {recipe} {is_hinted} />
        }
    }
}

#[derive(PartialEq, Properties)]
struct ChecklistProps {
    on_show: OnShow,
    recipe: Recipe,
    is_hinted: bool,
}

#[component]
fn Checklist(ChecklistProps { on_show, recipe, is_hinted }: &ChecklistProps) -> Html {
    let language = use_language();
    let send = use_send();
    let row = |(at, step): (usize, &Step)| {
        let toggle = recipe.toggle(at);
        let onclick = send.reform(move |_| toggle.clone().into());
        let row = html! {
            <label class="step">
                <input type="checkbox" checked={at < recipe.ticked} {onclick} />
                { step_line(on_show.level(), on_show.goal(), step, language) }
            </label>
        };
        if *is_hinted && at + 1 == recipe.shown {
            html!(<InView key={at} tag="li" when={at.to_string()}>{ row }</InView>)
        } else {
            html!(<li key={at}>{ row }</li>)
        }
    };
    let steps = &recipe.route.steps()[..recipe.shown];
    let text = (!recipe.is_covered()).then(|| recipe.route.to_string());
    html! {
        <ol class="recipe" aria-label={language.say(t::PRESS)} data-solution={text}>{ for steps.iter().enumerate().map(row) }</ol>
    }
}

/// A route with nothing to tick. `class` is its [colours](keys::game_class).
pub fn steps_made(
    level: &Level,
    goal: &Goal,
    route: &Route,
    class: Option<&'static str>,
    language: Language,
) -> Html {
    let steps = route.steps();
    html! {
        if !steps.is_empty() {
            <ol class={classes!("recipe", class)}>
                for step in steps {
                    <li><div class="step">{ step_line(level, goal, step, language) }</div></li>
                }
            </ol>
        }
    }
}

/// One step of a route: the key to press, the display before and after, and any notes or warnings.
pub fn step_line(level: &Level, goal: &Goal, step: &Step, language: Language) -> Html {
    let &Step { press, before, after, .. } = step;
    html! {
        <>
            <span class={classes!("chip", keys::family(press.button))}>{ keys::press_label(press, language) }</span>
            { " " }
            <span class="effect">
                <span class="change">
                    { marked(before.shown(), press) }{ " → " }
                    <span class="made">{ reading(after, level, goal) }</span>
                    if after.wins(goal) {
                        <span class="won">{ " ✓" }</span>
                    }
                </span>
                if let Some(gesture) = gesture(step, language) {
                    { " " }<span class="note">{ gesture }</span>
                }
                for sentence in language.lock_and_portal(level, step) {
                    { " " }<span class="note">{ signed(sentence) }</span>
                }
                if after.growth() != before.growth() {
                    { " " }
                    <span class="note">
                        { language.say(t::KEYS_NOW) }
                        for button in level.buttons_at(after).filter(|button| button.grown(1) != *button) {
                            { chip(button) }
                        }
                    </span>
                }
                for risk in language.risks(level, goal, step) {
                    { " " }<span class="warning">{ risk }</span>
                }
            </span>
        </>
    }
}

/// Instructions for a press that takes more than a plain tap, such as holding or placing a cursor.
fn gesture(&Step { press, before, .. }: &Step, language: Language) -> Option<String> {
    let at = |phrase, place| language.fill(phrase, [&language.place(place)]);
    Some(match (press.button, press.gesture) {
        (Button::Shift, _) => turn_in_words(turn(before.shown(), press)?, language),
        (Button::Insert(_), Gesture::At(0)) => language.say(t::AT_THE_END).into(),
        (Button::Insert(_), Gesture::At(place)) => at(t::LEFT_OF, place - 1),
        (Button::Round, Gesture::At(place)) => at(t::ROUND_TO, place),
        (_, Gesture::At(place)) => at(t::AT_PLACE, place),
        (_, Gesture::Hold) => language.fill(t::STORE_HOLDS, [&before.shown()]),
        (Button::Store, Gesture::Tap) => language.fill(t::STORE_PASTES, [&before.memory()?]),
        (_, Gesture::Tap) => return None,
    })
}
