//! Entering a level by hand: what has been entered so far.

use yew::Html;

use super::{display, editor_pad, find::field, keys};
use crate::{
    app::state::calculator::{
        Action, Screen,
        editor::{Editor, Key, Pad, Part},
    },
    app::ui::{
        Ui,
        legacy::{all, div, maths::signed, paragraph, screen, span, when},
    },
    app::words::screens as t,
    calculator::{Button, Portal},
};

pub fn view(ui: Ui) -> Html {
    let editor = &ui.model.calculator.editor;
    let part = |part, label, value: &str| {
        field(ui, label, value, editor.focus == part, Key::Focus(part).into())
    };
    let goals = editor
        .earlier_goals
        .iter()
        .chain([&editor.goal])
        .map(String::as_str)
        .collect::<Vec<_>>()
        .join(", ");
    let fields = div(
        "fields",
        [
            part(Part::Goal, t::GOAL, &goals),
            part(Part::Moves, t::MOVES, &editor.moves),
            part(Part::Start, t::START, &editor.start),
        ],
    );
    let message = match &editor.refusal {
        Some(error) => ui.complaint(error, true),
        None => paragraph("note", ui.say(advice(editor))),
    };
    let free_hold = || {
        ui.switch(ui.say(t::FREE_HOLD), editor.free_hold, Key::FreeHold(!editor.free_hold).into())
    };
    let clear = match ui.model.calculator.cleared {
        None => ui.button("pill", ui.say(t::CLEAR), Action::ClearEditor),
        Some(_) => ui.button("pill", ui.say(t::UNDO), Action::UndoClear),
    };
    let content = all([
        buttons(ui, editor),
        message,
        editor.portal.map(|it| portal(ui, it, &editor.start)).unwrap_or_default(),
        when(editor.buttons.contains(&Button::Store), free_hold),
        div(
            "pills",
            [
                ui.button("pill", ui.say(t::FIND_LEVEL), Action::Show(Screen::Find)).into(),
                ui.button("pill", ui.say(t::TYPE), Action::Show(Screen::Type)).into(),
                clear.into(),
            ],
        ),
    ]);
    let status = editor.refusal.as_ref().map(|_| "invalid");
    screen("edit", all([fields, ui.result(status, "edit", content)]), editor_pad::view(ui))
}

fn advice(editor: &Editor) -> crate::app::words::Phrase {
    match editor.focus {
        Part::Goal => t::ADVICE_GOAL,
        Part::Moves => t::ADVICE_MOVES,
        Part::Start => t::ADVICE_START,
        Part::Buttons => t::ADVICE_BUTTONS,
    }
}

fn buttons(ui: Ui, editor: &Editor) -> Html {
    let entered = |button: &Button| {
        let name = ui.fill(
            t::CHANGE_BUTTON,
            [&format!("{} {}", keys::label(*button), ui.say(keys::family(*button).1))],
        );
        ui.button("chip large", ui.captioned(*button), Key::Reopen(*button))
            .styled(keys::family(*button).0)
            .named(name)
            .into()
    };
    let (class, content) = match editor.draft.parse::<Button>() {
        Ok(button) => (keys::family(button).0, ui.captioned(button)),
        Err(_) if editor.draft.is_empty() => ("vacant", span("caption", ui.say(t::NEW_BUTTON))),
        Err(_) => ("vacant", signed(&editor.draft).replace('x', "×").replace('/', "÷").into()),
    };
    let draft = ui
        .button("chip large", content, Key::Focus(Part::Buttons))
        .styled(class)
        .pressed(editor.focus == Part::Buttons);
    div("chips", editor.buttons.iter().map(entered).chain([draft.into()]))
}

fn portal(ui: Ui, portal: Portal, start: &str) -> Html {
    let content = all([
        span("display", display::cells(ui, &signed(start), Some(portal), None)),
        span(
            "note",
            all([display::portal_name(ui, portal).into(), span("example", portal_example(portal))]),
        ),
    ]);
    ui.button("portal", content, Key::Show(Pad::PortalEntry)).into()
}

/// Such as `312 → 15`: a 3 falls in, and is added at the outlet.
pub fn portal_example(portal: Portal) -> String {
    let number = 312_121 / 10u32.pow(5 - u32::from(portal.entry()));
    format!("{number} → {}", portal.stages(number).last().unwrap_or(number))
}
