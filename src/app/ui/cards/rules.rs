//! Choosing a game, or house rules.

use yew::Html;

use crate::{
    app::state::cards::{Action, Faces, Panel, Preset, Slot},
    app::ui::{
        Ui,
        widgets::{all, controls::choice, div, maths, span, when},
    },
    app::words::{Phrase, screens as t},
    cards::{MAX_NUMBERS, MIN_NUMBERS, Rules},
};

pub fn name(preset: Preset) -> Phrase {
    match preset {
        Preset::TwentyFour => t::TWENTY_FOUR,
        Preset::Countdown => t::COUNTDOWN,
        Preset::Krypto => t::KRYPTO,
        Preset::Custom => t::CUSTOM,
    }
}

fn summary(preset: Preset) -> Phrase {
    match preset {
        Preset::TwentyFour => t::TWENTY_FOUR_RULES,
        Preset::Countdown => t::COUNTDOWN_RULES,
        Preset::Krypto => t::KRYPTO_RULES,
        Preset::Custom => t::CUSTOM_RULES,
    }
}

pub fn view(ui: Ui) -> Html {
    let chosen = ui.model.cards.table.preset;
    let option = |preset| {
        let content = all([
            span("title", ui.say(name(preset))),
            " ".into(),
            span("note", ui.say(summary(preset))),
        ]);
        ui.button("option", content, Action::Choose(preset)).pressed(preset == chosen).into()
    };
    let presets = div(
        if chosen == Preset::Custom { "options brief" } else { "options" },
        Preset::EACH.map(option),
    );
    div("panel tall", [presets, when(chosen == Preset::Custom, || custom(ui))])
}

fn custom(ui: Ui) -> Html {
    let table = &ui.model.cards.table;
    let Rules { whole, subset, .. } = table.rules;
    let setting = |label, control| div("setting", [span("", ui.say(label)), control]);
    let resize = |sign, name, size| {
        let is_allowed = (MIN_NUMBERS..=MAX_NUMBERS).contains(&size);
        ui.button("pill", sign, Action::SetSize(size))
            .named(ui.say(name))
            .enabled(is_allowed)
            .into()
    };
    let size = [
        resize("−", t::FEWER_NUMBERS, table.size - 1),
        span("count", table.size),
        resize("+", t::MORE_NUMBERS, table.size + 1),
    ];
    let target = ui.button(
        "pill",
        table.target.map_or("?".into(), maths::number),
        Action::Focus(Slot::Target),
    );
    let faces = [(Faces::Ranked, "11–13"), (Faces::Ten, "10"), (Faces::One, "1")];
    let faces =
        faces.map(|(faces, label)| choice(label, table.faces == faces, Action::SetFaces(faces)));
    all([
        div(
            "settings",
            [
                setting(t::NUMBERS, div("stepper", size)),
                setting(t::TARGET, target.named(ui.say(t::CHANGE_TARGET)).into()),
            ],
        ),
        setting(t::FACES, ui.segments(ui.say(t::FACES), faces.into())),
        ui.switch(
            ui.say(t::WHOLE_ONLY),
            whole,
            Action::SetRules(Rules { whole: !whole, ..table.rules }).into(),
        ),
        ui.switch(
            ui.say(t::MAY_LEAVE_OUT),
            subset,
            Action::SetRules(Rules { subset: !subset, ..table.rules }).into(),
        ),
        ui.button("key primary", ui.say(t::DONE), Action::ShowPanel(Panel::Keys)).into(),
    ])
}
