//! Finding a known level.

use yew::Html;

use super::display;
use crate::{
    app::state::calculator::{Action, Screen, editor::Key, finder::Clue},
    app::ui::{
        Message, Ui,
        legacy::{all, div, icon::Icon, list, maths::signed, paragraph, screen, span, when},
    },
    app::words::{Phrase, screens as t},
    calculator::known::Known,
};

/// A start of 0 alone matches scores of levels, which nobody would look through.
const MOST_MATCHES: usize = 12;

/// A value that the keypad fills.
pub fn field(ui: Ui, label: Phrase, value: &str, has_focus: bool, focus: Message) -> Html {
    let content = all([span("caption", ui.say(label)), " ".into(), span("value", signed(value))]);
    ui.button(if value.chars().count() > 5 { "field long" } else { "field" }, content, focus)
        .pressed(has_focus)
        .into()
}

pub fn view(ui: Ui) -> Html {
    let finder = &ui.model.calculator.finder;
    let clue = |clue: Clue, label| {
        field(
            ui,
            label,
            &finder.clues[clue as usize],
            finder.focus == clue,
            Action::FocusClue(clue).into(),
        )
    };
    let fields = div(
        "fields",
        [
            clue(Clue::Number, t::LEVEL),
            span("or", ui.say(t::OR)),
            clue(Clue::Goal, t::GOAL),
            clue(Clue::Start, t::START),
        ],
    );
    let tools = div(
        "tools",
        [
            ui.tool(t::ENTER_MY_OWN, Action::Show(Screen::Edit)).into(),
            ui.tool(t::TYPE, Action::Show(Screen::Type)).into(),
            when(ui.model.calculator.level.is_some(), || {
                ui.tool(t::BACK, Action::Show(Screen::Answer))
            }),
        ],
    );
    let result = ui.result(
        None,
        &finder.clues.join(" "),
        if finder.is_blank() { welcome(ui) } else { matches(ui) },
    );
    screen("find", all([fields, result]), all([tools, pad(ui)]))
}

fn pad(ui: Ui) -> Html {
    let by_number = ui.model.calculator.finder.focus == Clue::Number;
    let digits =
        |digits: &str| digits.chars().map(|digit| ui.key(digit, Key::Sign(digit))).collect();
    let negate = ui.button("key soft", "±", Key::Negate).titled(ui.say(t::CHANGE_SIGN));
    div(
        "pad",
        [
            digits("789"),
            negate.enabled(!by_number).into(),
            ui.backspace_key(Key::Backspace),
            digits("456"),
            ui.button("key soft small wide", ui.say(t::NEXT), Key::Next).into(),
            digits("123"),
            ui.button("key wide", "0", Key::Sign('0')).into(),
        ],
    )
}

fn welcome(ui: Ui) -> Html {
    let example = crate::calculator::known::LevelName { game: 1, number: 180, edition: None }
        .level()
        .cloned();
    let example =
        example.map(|level| ui.button("pill", ui.say(t::TRY_LEVEL), Action::Load(level)).into());
    all([
        paragraph("prompt", ui.say(t::FIND_PROMPT)),
        div("pills", [example.unwrap_or_default(), ui.hide_switch()]),
        paragraph("credit", ui.say(t::CREDIT)),
    ])
}

fn matches(ui: Ui) -> Html {
    let found = ui.model.calculator.finder.matches();
    if found.is_empty() {
        return paragraph("prompt", ui.say(t::NO_MATCH));
    }
    let card = |Known { name, level }: &Known| {
        let title = display::level_title(ui, *name);
        let edit = ui
            .button("quiet", Icon::Pencil, Action::Edit(level.clone()))
            .named(ui.fill(t::EDIT_LEVEL, [&title]));
        let content = all([span("title", title), " ".into(), display::miniature(ui, level)]);
        all([ui.button("machine", content, Action::Load(level.clone())).into(), edit.into()])
    };
    let more = || paragraph("note", ui.fill(t::MORE_MATCHES, [&(found.len() - MOST_MATCHES)]));
    all([
        list("matches", found.iter().take(MOST_MATCHES).copied().map(card)),
        when(found.len() > MOST_MATCHES, more),
    ])
}
