//! The editor's keypad, and what takes its place for the rarer buttons, letters and the portal.

use yew::Html;

use super::{display::place_name, editor::portal_example, keys};
use crate::{
    app::state::calculator::editor::{Key, Pad, Part},
    app::ui::{
        Ui,
        legacy::{all, div, paragraph, span, when},
    },
    app::words::{screens as t, showcase},
    calculator::{Button, Portal, WIDTH},
};

/// On the main pad, and so not under More.
const COMMON: [Button; 5] =
    [Button::Reverse, Button::Sum, Button::Backspace, Button::Negate, Button::Mirror];

pub fn view(ui: Ui) -> Html {
    match ui.model.calculator.editor.pad {
        Pad::Main => all([top_row(ui), main(ui)]),
        Pad::More => more(ui),
        Pad::Letters => letters(ui),
        Pad::PortalEntry => portal(ui, None),
        Pad::PortalOutlet(entry) => portal(ui, Some(entry)),
    }
}

fn top_row(ui: Ui) -> Html {
    if ui.model.calculator.editor.focus == Part::Goal {
        return div(
            "tools",
            [
                ui.tool(t::ANOTHER_GOAL, Key::AnotherGoal).into(),
                ui.tool(t::WORD_GOAL, Key::Show(Pad::Letters)).into(),
            ],
        );
    }
    let common = COMMON
        .map(|button| ui.button("tool changes", keys::label(button), Key::Button(button)).into());
    div("tools tight", common.into_iter().chain([ui.tool(t::MORE, Key::Show(Pad::More)).into()]))
}

fn main(ui: Ui) -> Html {
    let digit = |digit: char| ui.key(digit, Key::Sign(digit));
    let sign = |class, label, sign| ui.button(class, label, Key::Sign(sign)).into();
    let word = |class, label, key| ui.button(class, ui.say(label), key).into();
    div(
        "pad",
        [
            digit('7'),
            digit('8'),
            digit('9'),
            sign("key sums", "+", '+'),
            sign("key changes", "⇒", '⇒'),
            digit('4'),
            digit('5'),
            digit('6'),
            sign("key sums", "−", '-'),
            word("key soft small", t::PORTAL, Key::Show(Pad::PortalEntry)),
            digit('1'),
            digit('2'),
            digit('3'),
            sign("key sums", "×", 'x'),
            ui.backspace_key(Key::Backspace),
            ui.button("key soft", "±", Key::Negate).titled(ui.say(t::CHANGE_SIGN)).into(),
            digit('0'),
            word("key soft small", t::NEXT, Key::Next),
            sign("key sums", "÷", '/'),
            word("key primary small", t::SOLVE, Key::Solve),
        ],
    )
}

fn more(ui: Ui) -> Html {
    let key = |example: &showcase::Example| {
        let (label, (class, meaning)) = (keys::label(example.button), keys::family(example.button));
        // The number on an example is not the one that the user will give.
        let label = match example.prefix {
            Some("^") => "xⁿ",
            Some(_) => label.trim_end_matches(|sign: char| sign.is_ascii_digit()),
            None => &label,
        };
        let content = all([span("", label), span("caption", example.effect())]);
        let action = example.prefix.map_or(Key::Button(example.button), Key::Prefix);
        let title = format!("{}: {}", ui.say(meaning), example.effect());
        ui.button("key small", content, action)
            .styled(class)
            .named(label.to_owned())
            .titled(title)
            .into()
    };
    let examples = showcase::examples();
    let rare =
        examples.iter().filter(|example| example.is_named() && !COMMON.contains(&example.button));
    let back = ui.button("key soft small", ui.say(t::BACK), Key::Show(Pad::Main));
    div("pad more", rare.map(key).chain([back.into()]))
}

fn back(ui: Ui) -> Html {
    ui.tool(t::BACK, Key::Show(Pad::Main)).into()
}

fn letters(ui: Ui) -> Html {
    let keys = ('A'..='Z').map(|letter| ui.key(letter, Key::Letter(letter))).chain([
        ui.backspace_key(Key::Backspace),
        ui.button("key soft", "+", Key::AnotherGoal).titled(ui.say(t::ANOTHER_GOAL)).into(),
        ui.button("key soft small", "123", Key::Show(Pad::Main)).into(),
        ui.button("key soft small", ui.say(t::NEXT), Key::Next).into(),
    ]);
    div("pad letters", keys)
}

fn portal(ui: Ui, entry: Option<u8>) -> Html {
    let place = |place: u8| {
        let outlet = entry.and_then(|entry| Portal::new(entry, place).ok());
        let is_allowed = if entry.is_some() { outlet.is_some() } else { place > 0 };
        let digit =
            312_121 / 10u32.pow(5 - u32::from(entry.unwrap_or(5))) / 10u32.pow(place.into());
        let content = if entry.is_none() { 8.into() } else { when(digit > 0, || digit % 10) };
        ui.button(
            if entry == Some(place) { "place entry" } else { "place" },
            content,
            Key::Place(place),
        )
        .named(ui.say(place_name(place)))
        .titled(outlet.map(portal_example).unwrap_or_default())
        .enabled(is_allowed)
        .into()
    };
    let question = match entry {
        None => t::PORTAL_ENTRY,
        Some(_) => t::PORTAL_OUTLET,
    };
    let remove = ui.tool(t::NO_PORTAL, Key::NoPortal);
    all([
        div("tools", [remove.into(), back(ui)]),
        div(
            "panel four-rows",
            [
                paragraph("lead", ui.say(question)),
                div("display places", (0..WIDTH).rev().map(place)),
            ],
        ),
    ])
}
