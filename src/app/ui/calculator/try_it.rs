//! Try it: the level's buttons work, and the solver follows along.

use yew::prelude::*;

use super::{display, keys, recipe};
use crate::{
    app::state::calculator::{Action, Screen},
    app::ui::{
        Ui,
        legacy::{
            all,
            controls::choice,
            div, list,
            maths::signed,
            paragraph,
            result::{Tone, headline},
            screen, span, when,
        },
    },
    app::words::screens as t,
    calculator::{Attempt, Button, Gesture, Goal, Level, Move},
    search::Status,
};

pub fn view(ui: Ui, level: &Level, attempt: &Attempt) -> Html {
    let tab = &ui.model.calculator;
    let (goal, state) = (&level.goals()[tab.goal], attempt.state());
    let lcd = span(
        "display large",
        all([
            display::figure(ui.say(t::GOAL), signed(goal)),
            attempt
                .moves_left()
                .map(|moves| display::figure(ui.say(t::MOVES), moves))
                .unwrap_or_default(),
            display::cells(
                ui,
                &display::reading(state, level, goal),
                level.portal,
                state.lock().map(|lock| lock.place),
            ),
        ]),
    );
    let goals = level.goals().iter().enumerate().map(|(at, goal)| {
        choice(ui.fill(t::GOAL_IS, [&signed(goal)]), at == tab.goal, Action::ChooseGoal(at))
    });
    let found = ui.model.work.level().and_then(|report| report.goals.get(tab.goal));
    let history =
        attempt.route().steps().iter().map(|row| div("step", [recipe::line(ui, level, goal, row)]));
    let content = all([
        ui.progress(found.is_some()),
        outlook(ui, level, goal, attempt),
        when(!attempt.route().steps().is_empty(), || list("recipe", history)),
        when(level.goals().len() > 1, || ui.segments(ui.say(t::GOAL), goals.collect())),
    ]);
    let result =
        ui.result(Some(ui.search_status(found.map(|found| found.status))), &tab.pressed, content);
    let has_played = !attempt.route().steps().is_empty();
    let tools = div(
        "tools",
        [
            ui.tool(t::BACK, Action::Show(Screen::Answer)).into(),
            ui.tool(t::RESTART, Action::Restart).enabled(has_played).into(),
            ui.tool(t::UNDO, Action::Undo).enabled(has_played).into(),
        ],
    );
    let options = if state.wins(goal) { Vec::new() } else { attempt.options() };
    let pad = match tab.aiming {
        Some(button) => places(ui, attempt, button, &options),
        None => {
            level.buttons_at(state).map(|button| live_key(ui, attempt, button, &options)).collect()
        }
    };
    screen("try", all([lcd, result]), all([tools, div("pad live", [pad])]))
}

fn outlook(ui: Ui, level: &Level, goal: &Goal, attempt: &Attempt) -> Html {
    let tab = &ui.model.calculator;
    if attempt.state().wins(goal) {
        return headline(Tone::Good, ui.say(t::GOAL_REACHED));
    }
    let Some(found) = ui.model.work.level().and_then(|report| report.goals.get(tab.goal)) else {
        return Html::default();
    };
    let Some(steps) = &found.first else {
        return match found.status {
            Status::Impossible if !attempt.route().steps().is_empty() => {
                headline(Tone::Bad, ui.say(t::OUT_OF_REACH))
            }
            status => headline(status.into(), &ui.language.goal_count(found, level.move_limit())),
        };
    };
    let rest = steps.steps();
    let shown = if ui.model.hides_answers() { usize::from(tab.is_hinted) } else { rest.len() };
    let chips = rest.iter().take(shown).flat_map(|row| [recipe::chip(ui, row), " ".into()]);
    let risks = rest.iter().take(shown).flat_map(|row| ui.language.risks(level, goal, row));
    all([
        headline(Tone::Good, ui.say(t::IN_REACH)),
        html!(<p class="chips" data-solution={(!ui.model.hides_answers()).then(|| steps.to_string())}>{ for chips }</p>),
        risks.map(|risk| paragraph("warning", risk)).collect(),
        when(shown == 0, || ui.button("pill primary", ui.say(t::HINT), Action::Hint)),
    ])
}

fn live_key(ui: Ui, attempt: &Attempt, button: Button, options: &[Move]) -> Html {
    let key = |content: Html, name: String, wanted: fn(Gesture) -> bool| {
        let option = options
            .iter()
            .find(|option| option.press.button == button && wanted(option.press.gesture));
        let action = match option {
            Some(option) if !matches!(option.press.gesture, Gesture::At(_)) => {
                Action::Press(option.press)
            }
            _ => Action::Aim(Some(button)),
        };
        let title = ui.say(keys::family(button).1);
        ui.button("key small", content, action)
            .styled(keys::family(button).0)
            .named(name)
            .titled(title)
            .enabled(option.is_some())
            .into()
    };
    let held = attempt.state().memory().filter(|_| button == Button::Store);
    let content = held.map_or_else(
        || ui.captioned(button),
        |held| all([span("", "Store"), span("caption", held)]),
    );
    let hold = || {
        key(ui.say(t::HOLD_STORE).into(), ui.say(t::HOLD_STORE).into(), |gesture| {
            gesture == Gesture::Hold
        })
    };
    all([
        key(content, keys::label(button), |gesture| gesture != Gesture::Hold),
        when(button == Button::Store, hold),
    ])
}

/// A key for each place that the cursor could go, showing what it would make.
fn places(ui: Ui, attempt: &Attempt, button: Button, options: &[Move]) -> Html {
    let key = |option: &Move| {
        let marked = display::with_cursor(attempt.state().shown(), option.press);
        let result = signed(option.next.shown());
        let name = match option.press.gesture {
            Gesture::At(place) if !matches!(button, Button::Shift | Button::Insert(_)) => {
                format!("{} → {result}", ui.say(display::place_name(place)))
            }
            _ => format!("→ {result}"),
        };
        let content = all([span("", marked), span("caption", format!("→ {result}"))]);
        ui.button("key small", content, Action::Press(option.press)).named(name)
    };
    let cancel = ui.button("key soft small", ui.say(t::CANCEL), Action::Aim(None));
    options
        .iter()
        .filter(|option| option.press.button == button)
        .map(key)
        .chain([cancel])
        .map(Html::from)
        .collect()
}
