//! One hand being played alone.

use yew::Html;

use super::board::{self, Input};
use crate::{
    app::state::practice::{Action, Mode, Round},
    app::ui::{
        Ui,
        legacy::{
            all, div, list, maths, paragraph,
            result::{Tone, headline},
            span, when,
        },
    },
    app::words::screens as t,
    cards::{
        deck::{Deck, Operations},
        hints::{self, Hint},
    },
    search::Status,
};

/// What to read, and what to tap.
pub fn view(ui: Ui, round: &Round, deck: &Deck) -> (Html, Html) {
    let is_sprint = ui.model.practice.mode == Mode::Sprint;
    let input = Input {
        message: &|action| Action::Board(action).into(),
        is_live: !round.is_over(),
        on_touch: false,
    };
    let ladder = hints_from_here(ui, round);
    let has_hint = round.board.result().is_none()
        && (round.hints == 0 || usize::from(round.hints) < ladder.len());
    let tools = match (round.is_over(), is_sprint) {
        (true, _) => ui.tool(t::NEXT_HAND, Action::Next).styled("primary").into(),
        (false, true) => ui.tool(t::SKIP, Action::Next).into(),
        (false, false) => all([
            ui.tool(t::HINT, Action::Hint).enabled(has_hint).into(),
            ui.tool(t::ANSWER, Action::Reveal).into(),
            ui.tool(t::SKIP, Action::Next).into(),
        ]),
    };
    let reading = all([standing(ui), ui.result(None, "round", feedback(ui, round, deck, &ladder))]);
    (
        reading,
        all([
            board::cards(ui, &round.board, &input),
            board::operators(ui, &round.board, &input),
            div("tools", [tools]),
        ]),
    )
}

/// Where the player is in the mode.
fn standing(ui: Ui) -> Html {
    let tab = &ui.model.practice;
    let figures = match (tab.mode, tab.set(), &tab.sprint) {
        (Mode::Untimed, ..) => super::grades(ui),
        (Mode::Sprint, _, Some(sprint)) => {
            let seconds = sprint.left_ms.div_ceil(1000);
            let clock = yew::html!(<span class="clock" role="timer">{ format!("{}:{:02}", seconds / 60, seconds % 60) }</span>);
            all([clock, span("lead", ui.fill(t::SOLVED_COUNT, [&sprint.score]))])
        }
        (_, Some(set), _) => {
            let text = ui.fill(t::HAND_OF, [&(set.results.len() + 1), &set.hands.len()]);
            all([
                span("lead", text),
                ui.button(
                    "pill",
                    ui.say(t::SHARE),
                    crate::app::ui::Message::OpenSheet(crate::app::state::place::Sheet::Share),
                )
                .into(),
            ])
        }
        _ => span("lead", ui.fill(t::TO_REVIEW, [&ui.model.records.review_list().len()])),
    };
    div("standing", [figures])
}

/// Up to the first step to take. After that the position, and so the ladder, changes.
fn hints_from_here(ui: Ui, round: &Round) -> Vec<Hint> {
    let solution = ui.model.work.cards().and_then(|report| report.solutions.first());
    let ladder = round
        .board
        .remaining()
        .zip(solution)
        .map_or(vec![], |(puzzle, solution)| hints::ladder(&puzzle, solution));
    ladder.into_iter().filter(|hint| !matches!(hint, Hint::Then(_))).collect()
}

fn feedback(ui: Ui, round: &Round, deck: &Deck, ladder: &[Hint]) -> Html {
    if round.is_revealed {
        return match deck.find(round.board.hand).and_then(|rated| rated.solution(Operations::All)) {
            Some(solution) => div("solution first", [maths::worked(&solution)]),
            None => headline(Tone::Bad, ui.say(t::IMPOSSIBLE_HAND)),
        };
    }
    if let Some(pile) = round.board.result() {
        let head = match round.board.is_won() {
            true => headline(Tone::Good, ui.say(t::MADE_IT)),
            false => headline(Tone::Bad, &ui.fill(t::MISSED_IT, [&maths::signed(pile.value)])),
        };
        return all([head, paragraph("expression", maths::expression(&pile.expr))]);
    }
    let is_dead_end =
        ui.model.work.cards().is_some_and(|report| report.status == Status::Impossible);
    let message = match (round.board.tried_dividing_by_zero, is_dead_end, round.hints) {
        (true, ..) => headline(Tone::Bad, ui.say(t::NO_DIVIDING_BY_ZERO)),
        (_, true, _) if round.board.merge_count() == 0 => {
            headline(Tone::Bad, ui.say(t::IMPOSSIBLE_HAND))
        }
        (_, true, _) => headline(Tone::Bad, ui.say(t::DEAD_END)),
        (.., 0) => when(round.board.merge_count() == 0, || {
            all([
                paragraph("prompt", ui.say(t::HOW_TO_PLAY)),
                paragraph("keyboard-help", ui.say(t::BOARD_KEYS)),
            ])
        }),
        (.., shown) => list(
            "hints",
            ladder.iter().take(shown.into()).map(|hint| ui.language.hint(hint).into()),
        ),
    };
    let steps: Vec<_> =
        round.board.piles().into_iter().flatten().flat_map(|pile| pile.expr.steps()).collect();
    all([ui.progress(true), message, when(!steps.is_empty(), || maths::steps(&steps))])
}
