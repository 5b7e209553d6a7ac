//! The grey-green display, and numbers with a digit marked.

use yew::prelude::*;

use super::keys;
use crate::{
    app::ui::{
        Ui,
        legacy::{all, maths::signed, span, when},
    },
    app::words::{Phrase, screens as t},
    calculator::{Button, Gesture, Goal, Level, Portal, Press, State, WIDTH, known::LevelName},
    text::spaced,
};

pub fn place_name(place: u8) -> Phrase {
    match place {
        0 => t::UNITS,
        1 => t::TENS,
        2 => t::HUNDREDS,
        3 => t::THOUSANDS,
        4 => t::TEN_THOUSANDS,
        _ => t::HUNDRED_THOUSANDS,
    }
}

pub fn portal_name(ui: Ui, portal: Portal) -> String {
    let (entry, outlet) = (ui.say(place_name(portal.entry())), ui.say(place_name(portal.outlet())));
    ui.fill(t::PORTAL_IS, [&entry, &outlet])
}

/// What the display reads in `state`.
pub fn reading(state: State, level: &Level, aim: &Goal) -> String {
    let spelled =
        [aim].into_iter().chain(level.goals()).find(|goal| goal.is_word() && state.wins(goal));
    spelled.map_or_else(|| signed(state.shown()), Goal::to_string)
}

/// Six cells, with the portal's entry below one and its outlet above another.
pub fn cells(ui: Ui, text: &str, portal: Option<Portal>, locked: Option<u8>) -> Html {
    let cell = |place: u8| {
        let at = |its: Option<u8>, class| (its == Some(place)).then_some(class);
        let class = classes!(
            at(portal.map(Portal::entry), "entry"),
            at(portal.map(Portal::outlet), "outlet"),
            at(locked, "marked")
        );
        html!(<span {class}>{ text.chars().rev().nth(place.into()).map(String::from).unwrap_or_default() }</span>)
    };
    let name = portal.map_or(text.into(), |portal| format!("{text}. {}", portal_name(ui, portal)));
    html!(<span class="cells" role="img" aria-label={name}>{ for (0..WIDTH).rev().map(cell) }</span>)
}

pub fn figure(label: &'static str, value: impl Into<Html>) -> Html {
    span("figure", all([span("caption", label), " ".into(), span("value", value), " ".into()]))
}

/// The display as a level opens: its goals and moves beside its start.
pub fn opening(ui: Ui, level: &Level) -> Html {
    span(
        "display",
        all([
            figure(ui.say(t::GOAL), signed(spaced(level.goals())).replace(' ', ", ")),
            level.move_limit().map(|moves| figure(ui.say(t::MOVES), moves)).unwrap_or_default(),
            cells(ui, &signed(level.start), level.portal, None),
        ]),
    )
}

pub fn level_title(ui: Ui, name: LevelName) -> String {
    let title = ui.fill(t::LEVEL_TITLE, [&name.game, &name.number]);
    name.edition.map_or(title.clone(), |edition| ui.fill(t::OLD_EDITION, [&title, &edition.name()]))
}

/// A level as a small calculator, to be known by sight.
pub fn miniature(ui: Ui, level: &Level) -> Html {
    let free_hold = || span("note", ui.say(t::HOLD_IS_FREE));
    all([
        opening(ui, level),
        keys::chips(level.buttons.iter().copied()),
        when(level.free_hold, free_hold),
    ])
}

/// `number` with the cursor of `press` drawn on it: on a digit, or for Insert between two.
pub fn with_cursor(number: i32, press: Press) -> Html {
    let text = signed(number);
    let Gesture::At(place) = press.gesture else { return text.into() };
    let signs: Vec<char> = text.chars().collect();
    let right = signs.len().saturating_sub(place.into());
    let piece = |signs: &[char]| signs.iter().collect::<String>();
    let (left, mark) = match press.button {
        Button::Shift => return text.into(),
        Button::Insert(_) => (right, span("caret", "")),
        _ => {
            (right.saturating_sub(1), span("marked", piece(&signs[right.saturating_sub(1)..right])))
        }
    };
    all([piece(&signs[..left]).into(), mark, piece(&signs[right..]).into()])
}
