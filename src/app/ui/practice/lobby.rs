//! A mode with no hand in play: before it starts, or after it ends.

use yew::Html;

use crate::{
    app::state::practice::{
        Action, Mode, Set,
        duel::{self, Speed},
    },
    app::ui::{
        Ui,
        legacy::{all, div, heading, list, paragraph, span, when},
    },
    app::words::screens as t,
};

/// What to read, and what to tap.
pub fn view(ui: Ui) -> (Html, Html) {
    let (text, controls) = match (ui.model.practice.mode, ui.model.practice.set()) {
        (Mode::Sprint, _) => sprint(ui),
        (Mode::Duel, _) => {
            ui.model.duel.as_ref().as_ref().map_or_else(|| duel(ui), |game| paused(ui, game))
        }
        (_, Some(set)) => finished_set(ui, set),
        _ => {
            let text = paragraph("prompt", ui.say(t::REVIEW_EMPTY));
            (all([heading(ui.say(t::NOTHING_TO_REVIEW)), text]), Html::default())
        }
    };
    (ui.result(None, "lobby", div("lobby", [text])), controls)
}

fn sprint(ui: Ui) -> (Html, Html) {
    let tab = &ui.model.practice;
    let best = ui.model.records.best_sprint(tab.grade);
    let text = match &tab.sprint {
        Some(sprint) => all([
            heading(ui.say(t::TIME_IS_UP)),
            paragraph("score", ui.fill(t::SOLVED_COUNT, [&sprint.score])),
        ]),
        None => {
            all([heading(ui.say(t::TWO_MINUTES)), paragraph("prompt", ui.say(t::SPRINT_RULES))])
        }
    };
    let best = when(best > 0, || paragraph("note", ui.fill(t::BEST_SPRINT, [&best])));
    let start = ui.button("key primary small", ui.say(t::BEGIN), Action::Start);
    (all([text, best]), all([super::grades(ui), div("pad row", [start.into()])]))
}

fn finished_set(ui: Ui, set: &Set) -> (Html, Html) {
    let title = if set.day.is_some() { t::DAILY_DONE } else { t::SET_DONE };
    let mark = |solved: &bool| if *solved { span("good", "✓") } else { span("bad", "✕") };
    let text = all([
        heading(ui.say(title)),
        paragraph("score", format!("{} / {}", set.score(), set.hands.len())),
        paragraph("note", ui.say(t::SCORE_MEANS)),
        list("marks", set.results.iter().map(mark)),
    ]);
    (text, div("tools", [ui.tool(t::PLAY_AGAIN, Action::Start).into(), ui.share_tool(true)]))
}

fn paused(ui: Ui, game: &duel::Duel) -> (Html, Html) {
    let [near, far] = [duel::Side::Near, duel::Side::Far].map(|side| game.cards_of(side).len());
    let text = all([
        heading(ui.say(t::PAUSED)),
        paragraph("prompt", ui.fill(t::DUEL_STANDING, [&near, &far])),
    ]);
    let end = ui.button("key small", ui.say(t::END_GAME), duel::Action::Call);
    let resume = ui.button("key primary small", ui.say(t::RESUME), duel::Action::Pause(false));
    (text, div("pad row", [end.into(), resume.into()]))
}

fn duel(ui: Ui) -> (Html, Html) {
    let rules = [t::DUEL_RULE_DEAL, t::DUEL_RULE_SLAP, t::DUEL_RULE_TAKE, t::DUEL_RULE_WIN];
    let speeds = [(Speed::Gentle, t::GENTLE), (Speed::Steady, t::STEADY), (Speed::Quick, t::QUICK)];
    let against_app = speeds.map(|(speed, name)| {
        ui.button("key small", ui.say(name), duel::Action::Start(Some(speed))).into()
    });
    let two_players =
        ui.button("key primary small", ui.say(t::TWO_PLAYERS), duel::Action::Start(None));
    let controls = all([
        div("pad row", [two_players.into()]),
        paragraph("note centred", ui.say(t::AGAINST_APP)),
        div("pad row", against_app),
    ]);
    (
        all([heading(ui.say(t::TABLE_GAME)), list("hints", rules.map(|rule| ui.say(rule).into()))]),
        controls,
    )
}
