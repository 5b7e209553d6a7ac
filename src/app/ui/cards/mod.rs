//! The Cards tab.

mod answer;
mod check;
mod hand;
mod pad;
mod rules;

use yew::Html;

use super::{
    Ui,
    widgets::{all, div, icon::Icon, screen, span, when},
};
use crate::{
    app::state::cards::{Action, Panel},
    app::words::screens as t,
};

pub fn view(ui: Ui) -> Html {
    let tab = &ui.model.cards;
    let (field, result) = match tab.panel {
        Panel::Check => (check::field(ui), check::verdict(ui)),
        Panel::Type => (typing_field(ui), answer::view(ui)),
        Panel::Keys | Panel::Rules => (Html::default(), answer::view(ui)),
    };
    // Beside text that cannot be read, the last hand would pass for its reading.
    let shows_hand = tab.panel != Panel::Type || matches!(tab.puzzle(), Some(Ok(_)));
    let pad = match tab.panel {
        Panel::Keys => pad::view(ui),
        Panel::Rules => rules::view(ui),
        Panel::Type => pad::typing_help(ui),
        Panel::Check => check::pad(ui),
    };
    let hand = when(shows_hand, || hand::view(ui));
    let top = if tab.panel == Panel::Type { [field, hand] } else { [hand, field] };
    screen("cards", all([all(top), result]), all([tools(ui), pad]))
}

fn typing_field(ui: Ui) -> Html {
    let wording = (ui.say(t::PUZZLE_TEXT), "3 3 8 8 = 24");
    ui.text_field(
        &ui.model.cards.typed.text,
        wording,
        true,
        |text| Action::Type(text).into(),
        Action::Submit.into(),
    )
}

fn tools(ui: Ui) -> Html {
    let tab = &ui.model.cards;
    let toggle = |content: Html, panel| {
        let is_open = tab.panel == panel;
        ui.button("tool", content, Action::ShowPanel(if is_open { Panel::Keys } else { panel }))
            .pressed(is_open)
    };
    let preset = ui.say(rules::name(tab.table_on_show().preset));
    div(
        "tools",
        [
            toggle(all([span("", preset), Icon::Down.into()]), Panel::Rules)
                .named(ui.fill(t::GAME_IS, [&preset]))
                .into(),
            toggle(ui.say(t::CHECK).into(), Panel::Check).into(),
            toggle(ui.say(t::TYPE).into(), Panel::Type).into(),
            ui.share_tool(matches!(tab.puzzle(), Some(Ok(_)))),
        ],
    )
}
