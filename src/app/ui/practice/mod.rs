//! The Practice tab.

mod board;
mod duel;
mod lobby;
mod records;
mod round;

use yew::Html;

use super::{
    Ui,
    legacy::{all, controls::choice, div, screen},
};
use crate::{
    app::state::practice::{Action, Mode},
    app::words::screens as t,
    cards::difficulty::Grade,
};

pub fn view(ui: Ui) -> Html {
    let tab = &ui.model.practice;
    let Some(deck) = &ui.model.deck else {
        // A screen of its own, so that nothing is seen to jump when the hands arrive.
        return screen(
            "dealing",
            all([modes(ui), ui.result(None, "", ui.progress(false))]),
            Html::default(),
        );
    };
    let (reading, controls) = match (tab.mode, tab.round(), &*ui.model.duel) {
        (Mode::Duel, _, Some(game)) if !game.is_paused => return duel::view(ui, game, deck),
        (Mode::Records, ..) => records::view(ui),
        (_, Some(round), _) => round::view(ui, round, deck),
        (_, None, _) => lobby::view(ui),
    };
    screen("practice", all([modes(ui), reading]), controls)
}

fn modes(ui: Ui) -> Html {
    let chosen = ui.model.practice.mode;
    let modes = [
        (Mode::Untimed, t::UNTIMED),
        (Mode::Sprint, t::SPRINT),
        (Mode::Daily, t::DAILY),
        (Mode::Review, t::REVIEW),
        (Mode::Duel, t::DUEL),
    ];
    let modes =
        modes.map(|(mode, name)| choice(ui.say(name), mode == chosen, Action::Choose(mode)));
    let records =
        ui.button("quiet", super::legacy::icon::Icon::Chart, Action::Choose(Mode::Records));
    div(
        "modes",
        [
            ui.segments(ui.say(t::MODE), modes.into()),
            records.named(ui.say(t::RECORDS)).pressed(chosen == Mode::Records).into(),
        ],
    )
}

fn grades(ui: Ui) -> Html {
    let option = |grade| {
        choice(ui.language.grade(grade), grade == ui.model.practice.grade, Action::SetGrade(grade))
    };
    ui.segments(ui.say(t::DIFFICULTY), Grade::EACH.map(option).into())
}
