//! The keypads for entering a hand: playing cards, Countdown's tiles, and digits.

use yew::Html;

use crate::{
    app::state::cards::{Action, Preset},
    app::ui::{
        Ui,
        widgets::{all, card, div, list, span},
    },
    app::words::screens as t,
    cards::deck::HIGHEST_RANK,
};

pub fn view(ui: Ui) -> Html {
    let tab = &ui.model.cards;
    let mut keys = match (&tab.entry, tab.table.preset) {
        (Some(_), _) => digits(ui),
        (None, Preset::Countdown) => tiles(ui),
        (None, _) => ranks(ui),
    };
    keys.push(ui.backspace_key(Action::Backspace));
    div("pad", keys)
}

fn ranks(ui: Ui) -> Vec<Html> {
    let key = |rank: u8| {
        ui.button("key playing", card::index(rank, usize::from(rank - 1)), Action::Rank(rank))
            .into()
    };
    let any = ui.button("key soft", "123", Action::StartNumber).titled(ui.say(t::ANY_NUMBER));
    (1..=HIGHEST_RANK).map(key).chain([any.into()]).collect()
}

fn tiles(ui: Ui) -> Vec<Html> {
    (1..=10)
        .chain([25, 50, 75, 100])
        .map(|number| ui.button("key tile-key", number, Action::Tile(number)).into())
        .collect()
}

fn digits(ui: Ui) -> Vec<Html> {
    let is_whole = ui.model.cards.table.rules.whole;
    let sign = |label, sign, title| {
        ui.button("key soft", label, Action::Digit(sign))
            .titled(ui.say(title))
            .enabled(!is_whole)
            .into()
    };
    let mut keys: Vec<Html> =
        "1234567890".chars().map(|digit| ui.key(digit, Action::Digit(digit))).collect();
    keys.extend([
        sign("±", '-', t::CHANGE_SIGN),
        sign("/", '/', t::FRACTION_BAR),
        sign(".", '.', t::DECIMAL_POINT),
        ui.button("key primary", ui.say(t::OK), Action::Enter).into(),
    ]);
    keys
}

pub fn typing_help(ui: Ui) -> Html {
    let examples = [
        ("A 5 5 5", t::HELP_RANKS),
        ("1/2 -3 0.5 8 = 10", t::HELP_TARGET),
        ("2 3 7 9 = 5 whole subset", t::HELP_RULES),
    ];
    let example = |(text, meaning)| all([span("code", text), span("", ui.say(meaning))]);
    div(
        "panel",
        [
            list("help", examples.map(example)),
            ui.button("key primary", ui.say(t::DONE), Action::Submit).into(),
        ],
    )
}
