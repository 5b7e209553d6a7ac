//! A route one press at a time, with what the game should show after each.

use yew::prelude::*;

use super::{display, keys};
use crate::{
    app::state::calculator::Action,
    app::ui::{
        Ui,
        legacy::{all, list, maths::signed, span, when},
    },
    app::words::screens as t,
    calculator::{Button, Gesture, Goal, Level, Step, Turn, safe_turn},
};

/// A press as a key, with its cursor, so that a sequence can be followed at a glance.
pub fn chip(ui: Ui, row: &Step) -> Html {
    let press = row.press;
    let detail = match (press.gesture, turn(row)) {
        (_, Some(Turn::Left(times))) => span("cursor", format!("◂{times}")),
        (_, Some(Turn::Right(times))) => span("cursor", format!("{times}▸")),
        (Gesture::At(_), None) => span("cursor", display::with_cursor(row.before.shown(), press)),
        _ => Html::default(),
    };
    keys::chip(press.button, all([ui.press_label(press).into(), " ".into(), detail]))
}

fn turn(row: &Step) -> Option<Turn> {
    match (row.press.button, row.press.gesture) {
        (Button::Shift, Gesture::At(steps)) => safe_turn(row.before.shown().unsigned_abs(), steps),
        _ => None,
    }
}

pub fn view(ui: Ui, level: &Level, goal: &Goal, rows: &[Step], ticked: usize) -> Html {
    let step = |(at, row): (usize, &Step)| {
        let onchange =
            ui.send.reform(move |_| Action::TickRows(if at < ticked { at } else { at + 1 }).into());
        html!(<label class="step"><input type="checkbox" checked={at < ticked} {onchange} />{ line(ui, level, goal, row) }</label>)
    };
    when(!rows.is_empty(), || list("recipe", rows.iter().enumerate().map(step)))
}

/// The key, the display before and after, and anything that needs saying.
pub fn line(ui: Ui, level: &Level, goal: &Goal, row: &Step) -> Html {
    let (press, next) = (row.press, row.after);
    let change = all([
        display::with_cursor(row.before.shown(), press),
        " → ".into(),
        span("made", display::reading(next, level, goal)),
        when(next.wins(goal), || span("won", " ✓")),
    ]);
    let notes = notes(ui, level, row).into_iter().map(|note| span("note", note));
    let risks = ui.language.risks(level, goal, row).into_iter().map(|risk| span("warning", risk));
    all([
        keys::chip(press.button, ui.press_label(press)),
        " ".into(),
        span(
            "effect",
            all([
                span("change", change),
                notes.chain(risks).flat_map(|note| [" ".into(), note]).collect(),
            ]),
        ),
    ])
}

fn notes(ui: Ui, level: &Level, row: &Step) -> Vec<Html> {
    let press = row.press;
    let gesture = match (press.button, press.gesture, turn(row)) {
        (_, _, Some(Turn::Left(times))) => Some(ui.fill(t::SHIFT_LEFT, [&times])),
        (_, _, Some(Turn::Right(times))) => Some(ui.fill(t::SHIFT_RIGHT, [&times])),
        (Button::Insert(_), Gesture::At(0), _) => Some(ui.say(t::AT_THE_END).into()),
        (Button::Insert(_), Gesture::At(place), _) => {
            Some(ui.fill(t::LEFT_OF, [&ui.say(display::place_name(place - 1))]))
        }
        (Button::Round, Gesture::At(place), _) => {
            Some(ui.fill(t::ROUND_TO, [&ui.say(display::place_name(place))]))
        }
        (_, Gesture::At(place), _) => {
            Some(ui.fill(t::AT_PLACE, [&ui.say(display::place_name(place))]))
        }
        (_, Gesture::Hold, _) => Some(ui.fill(t::STORE_HOLDS, [&row.before.shown()])),
        (Button::Store, ..) => {
            row.before.memory().map(|memory| ui.fill(t::STORE_PASTES, [&memory]))
        }
        _ => None,
    };
    let mut notes: Vec<Html> = gesture.into_iter().map(Html::from).collect();
    notes.extend(stages(ui, level, row));

    if row.after.growth() != row.before.growth() {
        let changed = level.buttons_at(row.after).filter(|button| button.grown(1) != *button);
        notes.push(all([ui.say(t::KEYS_NOW).into(), keys::chips(changed)]));
    }
    notes
}

/// What a lock and a portal do to the number made. A line breaks only between two stages.
fn stages(ui: Ui, level: &Level, row: &Step) -> Option<Html> {
    let locked = row.after_lock().map(|number| ui.fill(t::AFTER_LOCK, [&number]));
    let portals =
        row.portal_stages(level).into_iter().map(|number| ui.fill(t::AFTER_PORTAL, [&number]));
    let mut stages: Vec<String> =
        [signed(row.made)].into_iter().chain(locked).chain(portals).collect();
    let last = stages.pop().filter(|_| !stages.is_empty())?;
    let earlier = stages.into_iter().map(|stage| stage + ui.say(t::COMMA));
    Some(earlier.chain([last]).map(|stage| span("stage", stage)).collect())
}
