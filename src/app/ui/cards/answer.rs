//! The answer to a card puzzle, or as much of it as was asked for. What is hidden is not drawn.

use yew::prelude::*;

use crate::{
    app::protocol::CardsReport,
    app::state::{
        self, PAGE,
        cards::{Action, Panel, Preset, Slot},
    },
    app::ui::{
        Ui,
        widgets::{all, div, list, maths, paragraph, result::headline, span, when},
    },
    app::words::screens as t,
    cards::{Expr, Puzzle, hints},
    search::Status,
};

pub fn view(ui: Ui) -> Html {
    let tab = &ui.model.cards;
    let is_typing = tab.panel == Panel::Type;
    let report = ui.model.work.cards();
    let (status, head, body) = match (&tab.refusal, tab.puzzle()) {
        (Some(error), _) => (Some("invalid"), Html::default(), ui.complaint(error, true)),
        (None, Some(Err(error))) => (
            Some("invalid"),
            Html::default(),
            ui.complaint(&error, !is_typing || tab.typed.is_mistake(&error)),
        ),
        (None, None) => {
            (None, prompt(ui), all([example(ui), paragraph("keyboard-help", ui.say(t::CARD_KEYS))]))
        }
        (None, Some(Ok(puzzle))) => {
            let body = all([
                ui.progress(report.is_some()),
                report.map(|report| findings(ui, &puzzle, report)).unwrap_or_default(),
                when(is_typing, || ui.reading(puzzle.to_string())),
            ]);
            let head = report.map(|report| verdict(ui, report)).unwrap_or_default();
            (Some(ui.search_status(report.map(|report| report.status))), head, body)
        }
    };
    let top = when(status != Some("invalid"), || div("result-head", [head, ui.hide_switch()]));
    ui.result(status, &ui.model.work.id().to_string(), all([house_rules(ui), top, body]))
}

/// A custom game's name does not say what its rules are.
fn house_rules(ui: Ui) -> Html {
    let table = ui.model.cards.table_on_show();
    let rules = [(table.rules.whole, t::WHOLE_ONLY), (table.rules.subset, t::MAY_LEAVE_OUT)];
    let badges = rules.map(|(is_on, rule)| when(is_on, || span("badge", ui.say(rule))));
    when(table.preset == Preset::Custom && table.rules != Default::default(), || {
        div("pills", badges)
    })
}

fn prompt(ui: Ui) -> Html {
    let tab = &ui.model.cards;
    let missing = tab.table.size - tab.table.cards.len();
    let text = match (tab.cursor(), &tab.entry) {
        _ if tab.panel == Panel::Type => ui.say(t::PUZZLE_TEXT).into(),
        (Some(Slot::Target), _) => ui.say(t::ENTER_TARGET).into(),
        (_, Some(_)) => ui.say(t::ENTER_NUMBER).into(),
        _ if tab.table.cards.is_empty() => ui.fill(t::TAP_NUMBERS, [&missing]),
        _ => ui.fill(t::MORE_TO_GO, [&missing]),
    };
    paragraph("prompt", text)
}

fn example(ui: Ui) -> Html {
    let tab = &ui.model.cards;
    let (label, text) = match tab.table.preset {
        Preset::TwentyFour => ("3 3 8 8", "3 3 8 8"),
        Preset::Countdown => ("25 50 75 100 3 6 → 952", "25 50 75 100 3 6 = 952 countdown"),
        Preset::Krypto => ("2 4 7 9 12 → 17", "2 4 7 9 12 = 17 krypto"),
        Preset::Custom => return Html::default(),
    };
    let key = || {
        div(
            "pills",
            [ui.button("pill", ui.fill(t::TRY_EXAMPLE, [&label]), Action::Load(text.into()))
                .into()],
        )
    };
    when(tab.table.cards.is_empty() && tab.entry.is_none() && tab.panel == Panel::Keys, key)
}

fn verdict(ui: Ui, report: &CardsReport) -> Html {
    match report.status {
        Status::Solved if !ui.model.shows_card_solutions() => {
            headline(report.status.into(), ui.say(t::CAN_BE_DONE))
        }
        status => headline(status.into(), &ui.language.card_count(report)),
    }
}

fn findings(ui: Ui, puzzle: &Puzzle, report: &CardsReport) -> Html {
    match ui.model.cards.leading(report) {
        None => ways_out(ui, puzzle, report),
        Some(first) if ui.model.shows_card_solutions() => solutions(ui, report, first),
        Some(first) => {
            let (ladder, shown) = (hints::ladder(puzzle, first), ui.model.cards.disclosure.hints);
            let next =
                (shown < ladder.len()).then(|| state::Action::Cards(Action::Hint(first.clone())));
            let rungs = ladder.iter().take(shown).map(|hint| ui.language.hint(hint).into());
            all([
                ui.hint_keys(next, state::Action::Cards(Action::Reveal)),
                when(shown > 0, || list("hints", rungs)),
            ])
        }
    }
}

fn solution(class: &'static str, expr: &Expr) -> Html {
    html!(<div {class} data-solution={expr.text()}>{ maths::worked(expr) }</div>)
}

fn solutions(ui: Ui, report: &CardsReport, first: &Expr) -> Html {
    let (pages, others) = (ui.model.cards.disclosure.pages, report.count.saturating_sub(1));
    let grade = report.difficulty.map(|difficulty| {
        let text = ui.fill(t::DIFFICULTY_IS, [&ui.language.grade(difficulty.grade())]);
        span("badge", text)
    });
    let fold = || {
        let label = if report.complete {
            ui.fill(t::OTHER_WAYS, [&others])
        } else {
            ui.say(t::OTHER_WAYS_SO_FAR).into()
        };
        ui.button("pill", label, Action::ShowPages(usize::from(pages == 0))).pressed(pages > 0)
    };
    let listed = report.solutions.iter().filter(|other| *other != first).take(PAGE * pages);
    let more = || ui.button("pill", ui.say(t::SHOW_MORE), Action::ShowPages(pages + 1));
    all([
        solution("solution first", first),
        div("pills", [when(others > 0, fold), grade.unwrap_or_default()]),
        when(pages > 0, || list("others", listed.map(|other| solution("solution", other)))),
        when(pages > 0 && others > PAGE * pages, more),
    ])
}

fn ways_out(ui: Ui, puzzle: &Puzzle, report: &CardsReport) -> Html {
    let relaxations = report.relaxed.iter().map(|looser| {
        let key = ui.button(
            "pill",
            ui.language.relaxation(puzzle.rules(), *looser),
            Action::Relax(*looser),
        );
        div("way-out", [span("", ui.language.blocking_rule(puzzle.rules(), *looser)), key.into()])
    });
    let nearest = report.nearest.as_ref().map(|(value, expr)| {
        let away = (value.numerator() - puzzle.target().numerator()).abs();
        let working = match ui.model.shows_card_solutions() {
            true => div("solution first", [maths::worked(expr)]),
            false => div("pills", [ui.button("pill", ui.say(t::ANSWER), Action::Reveal).into()]),
        };
        all([paragraph("lead", ui.fill(t::NEAREST, [value, &away])), working])
    });
    all([nearest.unwrap_or_default(), relaxations.collect()])
}
