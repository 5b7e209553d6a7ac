//! A level's answer: each goal's sequence at the top, then the recipe for one of them.

use yew::prelude::*;

use super::{display, keys, recipe};
use crate::{
    app::protocol::LevelReport,
    app::state::{
        self, PAGE,
        calculator::{Action, Screen, route::Route},
    },
    app::ui::{
        Ui,
        legacy::{
            all, div, heading, list, maths::signed, paragraph, result::headline, screen, span, when,
        },
    },
    app::words::screens as t,
    calculator::{
        self, Change, Level,
        known::{self, LevelName},
    },
    search::Status,
};

pub fn view(ui: Ui, level: &Level) -> Html {
    let (tab, name) = (&ui.model.calculator, known::identify(level).map(|known| known.name));
    let routes = Route::all(ui.model);
    let open = routes.get(tab.goal).filter(|route| route.is_uncovered);
    let ways = open.map_or(0, |route| route.found.page.len());
    let next_way = Action::ChooseWay((tab.progress[tab.goal].way + 1) % ways.max(1));
    let next = name.and_then(LevelName::next).and_then(LevelName::level).cloned();
    let key = |label, action| ui.button("key small", ui.say(label), action);
    let next = next.map_or_else(
        || key(t::NEW_LEVEL, Action::Show(Screen::Edit)),
        |level| key(t::NEXT_LEVEL, Action::Load(level)),
    );
    let controls = all([
        div(
            "tools",
            [
                ui.tool(t::FIND, Action::Show(Screen::Find)).into(),
                ui.tool(t::EDIT, Action::Edit(level.clone())).into(),
                ui.tool(t::TYPE, Action::Show(Screen::Type)).into(),
                ui.share_tool(true),
            ],
        ),
        div(
            "pad row",
            [
                key(t::OTHER_WAY, next_way).enabled(ways > 1).into(),
                key(t::TRY_IT, Action::Show(Screen::Try)).into(),
                next.styled("primary").into(),
            ],
        ),
    ]);
    screen("answer", result(ui, level, &routes, Html::default()), controls)
}

pub fn typing(ui: Ui) -> Html {
    let tab = &ui.model.calculator;
    let wording = (ui.say(t::LEVEL_TEXT), "start 0 goal 8 buttons +2 +3");
    let field = ui.text_field(
        &tab.typed.text,
        wording,
        true,
        |text| Action::Type(text).into(),
        Action::Submit.into(),
    );
    let outcome = match tab.puzzle() {
        None => ui.result(None, "", paragraph("prompt", ui.say(t::LEVEL_TEXT))),
        Some(Err(error)) => {
            ui.result(Some("invalid"), "", ui.complaint(&error, tab.typed.is_mistake(&error)))
        }
        Some(Ok(level)) => result(ui, &level, &Route::all(ui.model), ui.reading(level.to_string())),
    };
    let examples = [
        ("start 0 goal 93 moves 4 buttons +6 x7 6=>9", t::HELP_LEVEL),
        ("level 2-184", t::HELP_KNOWN),
        ("0 5 93 +6 *7 >6=9 e", t::HELP_CLASSIC),
    ];
    let example = |(text, meaning)| all([span("code", text), span("", ui.say(meaning))]);
    let tools = div(
        "tools",
        [
            ui.tool(t::FIND_LEVEL, Action::Show(Screen::Find)).into(),
            ui.tool(t::DONE, Action::Submit).styled("primary").into(),
        ],
    );
    screen(
        "typing",
        all([field, outcome]),
        all([div("panel short", [list("help", examples.map(example))]), tools]),
    )
}

fn result(ui: Ui, level: &Level, routes: &[Route], reading: Html) -> Html {
    let report = ui.model.work.level();
    let title = known::identify(level)
        .map(|known| known.name)
        .map_or(ui.say(t::YOUR_LEVEL).into(), |name| display::level_title(ui, name));
    let open = routes.get(ui.model.calculator.goal);
    let shows_sequences =
        routes.iter().any(|route| route.is_uncovered && route.steps.is_some()) || routes.len() > 1;
    let machine = match shows_sequences {
        true => all([
            display::opening(ui, level),
            routes.iter().map(|route| sequence(ui, level, route)).collect(),
        ]),
        false => display::miniature(ui, level),
    };
    let content = all([
        reading,
        div("result-head", [heading(title), ui.hide_switch()]),
        div("machine", [machine]),
        ui.progress(report.is_some()),
        open.map(|route| details(ui, level, route)).unwrap_or_default(),
        report.map(|report| repairs(ui, report)).unwrap_or_default(),
    ]);
    ui.result(
        Some(ui.search_status(report.map(|report| report.status))),
        &level.to_string(),
        content,
    )
}

fn presses(ui: Ui, steps: &calculator::Route) -> Html {
    let rows = steps.steps();
    let chips = rows.iter().flat_map(|row| [recipe::chip(ui, row), " ".into()]);
    let none = || span("note", ui.say(t::NO_PRESSES));
    html!(<span class="chips" data-solution={steps.to_string()}>{ for chips }{ when(rows.is_empty(), none) }</span>)
}

fn sequence(ui: Ui, level: &Level, route: &Route) -> Html {
    let content = match route.steps {
        Some(steps) if route.is_uncovered => presses(ui, steps),
        Some(_) => span("note", ui.say(t::CAN_BE_DONE)),
        None => span("note", ui.language.goal_count(route.found, level.move_limit())),
    };
    if level.goals().len() == 1 {
        return div("sequence", [span("caption", ui.say(t::PRESS)), content]);
    }
    let content = all([display::figure(ui.say(t::GOAL), signed(route.goal)), content]);
    ui.button("sequence", content, Action::ChooseGoal(route.index))
        .pressed(route.index == ui.model.calculator.goal)
        .into()
}

fn details(ui: Ui, level: &Level, route: &Route) -> Html {
    let count = ui.language.goal_count(route.found, level.move_limit());
    let Some(attempt) = route.steps else {
        return headline(route.found.status.into(), &count);
    };
    let progress = ui.model.calculator.progress[route.index];
    if !route.is_uncovered {
        let [hint, reveal] = [Action::Hint, Action::Reveal].map(state::Action::Calculator);
        return all([
            headline(Status::Solved.into(), ui.say(t::CAN_BE_DONE)),
            ui.hint_keys(Some(hint), reveal),
            recipe::view(
                ui,
                level,
                route.goal,
                &attempt.steps()[..progress.hints.min(attempt.steps().len())],
                progress.ticked,
            ),
        ]);
    }
    let moves = ui.language.move_count(attempt.moves());
    let way = match progress.way {
        0 => ui.fill(t::SHORTEST_WAY, [&moves]),
        way => ui.fill(t::NUMBERED_WAY, [&(way + 1), &moves]),
    };
    all([
        div("result-head", [headline(Status::Solved.into(), &count), span("badge", way)]),
        recipe::view(ui, level, route.goal, attempt.steps(), progress.ticked),
        when(route.found.count > 1, || every_way(ui, level, route)),
    ])
}

fn every_way(ui: Ui, level: &Level, route: &Route) -> Html {
    let tab = &ui.model.calculator;
    let fold =
        ui.button("pill", ui.say(t::ALL_SOLUTIONS), Action::ShowPages(usize::from(tab.pages == 0)));
    let way = |(way, steps): (usize, &calculator::Route)| {
        let is_risky = !ui.language.warnings(level, route.goal, steps).is_empty();
        let risk = when(is_risky, || span("warning", ui.say(t::UNCERTAIN)));
        let content = all([span("caption", way + 1), " ".into(), presses(ui, steps), risk]);
        ui.button("sequence", content, Action::ChooseWay(way))
            .pressed(way == tab.progress[route.index].way)
            .into()
    };
    let listed =
        route.found.page.iter().map(|(_, route)| route).take(PAGE * tab.pages).enumerate().map(way);
    let more = || ui.button("pill", ui.say(t::SHOW_MORE), Action::ShowPages(tab.pages + 1));
    let has_more =
        route.found.count > (PAGE * tab.pages) as u64 && route.found.page.len() >= PAGE * tab.pages;
    all([
        div("pills", [fold.pressed(tab.pages > 0).into()]),
        when(tab.pages > 0, || list("ways", listed)),
        when(tab.pages > 0 && has_more, more),
    ])
}

fn repairs(ui: Ui, report: &LevelReport) -> Html {
    if report.status != Status::Impossible
        || (report.repairs.is_empty() && !ui.model.work.is_finished())
    {
        return Html::default();
    }
    if report.repairs.is_empty() {
        return paragraph("prompt", ui.say(t::NO_REPAIR));
    }
    let describe = |button| {
        ui.fill(t::BUTTON_MEANING, [&keys::label(button), &ui.say(keys::family(button).1)])
    };
    let options = report.repairs.iter().map(|repair| {
        let is_another_level = matches!(repair.change, Change::Known(..));
        let content = all([
            span("title", ui.language.repair(&repair.change, &describe)),
            when(is_another_level, || display::miniature(ui, &repair.level)),
        ]);
        ui.button("option", content, Action::Load(repair.level.clone())).into()
    });
    all([paragraph("lead", ui.say(t::REPAIRS)), div("options", options)])
}
