//! The duel: a half of the screen for each player, the far one turned round.

use yew::prelude::*;

use super::board::{self, Input};
use crate::{
    app::state::practice::{
        board::Board,
        duel::{ANSWER_MS, Action, Duel, Outcome, Phase, Side},
    },
    app::ui::{
        Ui,
        legacy::{all, div, maths, paragraph, span, when},
    },
    app::words::{Phrase, screens as t},
    cards::deck::{Deck, Operations},
};

pub fn view(ui: Ui, game: &Duel, deck: &Deck) -> Html {
    let (label, action) =
        if game.is_over() { (t::LEAVE, Action::Leave) } else { (t::PAUSE, Action::Pause(true)) };
    let middle = ui.button("pill", ui.say(label), action).into();
    let far = if game.app.is_some() { app_half(ui, game) } else { half(ui, game, deck, Side::Far) };
    div("duel", [far, div("middle", [middle]), half(ui, game, deck, Side::Near)])
}

fn pile(ui: Ui, game: &Duel, side: Side) -> Html {
    span("pile", ui.fill(t::CARDS_LEFT, [&game.cards_of(side).len()]))
}

fn app_half(ui: Ui, game: &Duel) -> Html {
    let doing = match game.phase {
        Phase::Looking { passed: Some(Side::Far), .. } => t::APP_PASSES,
        Phase::Looking { .. } => t::APP_THINKS,
        _ => t::THE_APP,
    };
    div("half app", [div("status", [paragraph("lead", ui.say(doing)), pile(ui, game, Side::Far)])])
}

fn half(ui: Ui, game: &Duel, deck: &Deck, side: Side) -> Html {
    let is_answering = game.answering() == Some(side);
    let input = Input {
        message: &|action| Action::Board(side, action).into(),
        is_live: is_answering,
        on_touch: true,
    };
    let on_table = Board::new(game.table);
    let board = if let Phase::Answering { board, .. } = &game.phase { board } else { &on_table };
    let key = |class, label: Phrase, action| ui.button(class, ui.say(label), action).on_touch(true);
    let keys = match &game.phase {
        _ if game.is_over() => div(
            "pad row",
            [ui.button("key primary small", ui.say(t::PLAY_AGAIN), Action::Start(game.app)).into()],
        ),
        Phase::Answering { .. } => board::operators(ui, board, &input),
        phase => {
            let has_passed =
                matches!(phase, Phase::Looking { passed, .. } if *passed == Some(side));
            let keys = [
                key("key soft small", t::PASS, Action::Pass(side)).pressed(has_passed),
                key("key primary slap", t::SLAP, Action::Slap(side)),
            ];
            div(
                "pad row",
                keys.map(|key| key.enabled(matches!(phase, Phase::Looking { .. })).into()),
            )
        }
    };
    let clock = match game.phase {
        Phase::Answering { left_ms, .. } => html! {
            <progress max={ANSWER_MS.to_string()} value={left_ms.to_string()} aria-label={ui.say(t::TIME_LEFT)} />
        },
        _ => Html::default(),
    };
    // Next hand keeps away from Slap, or a late second tap would slap at cards not yet seen.
    let aside = match game.phase {
        Phase::Settled(_) if !game.is_over() => {
            key("pill primary", t::NEXT_HAND, Action::Deal).into()
        }
        _ => when(is_answering, || key("pill", t::GIVE_UP, Action::GiveUp(side))),
    };
    let (class, name) =
        if side == Side::Far { ("half far", t::FAR_PLAYER) } else { ("half", t::NEAR_PLAYER) };
    let news = html!(<div class="news" aria-live={(side == Side::Near).then_some("polite")}>{ news(ui, game, deck, side) }</div>);
    html! {
        <section {class} aria-label={ui.say(name)}>
            { div("status", [news, div("aside", [pile(ui, game, side), aside])]) }
            { clock }
            { board::cards(ui, board, &input) }
            { keys }
        </section>
    }
}

/// What has just happened, as told to `side`.
fn news(ui: Ui, game: &Duel, deck: &Deck, side: Side) -> Html {
    let missed = || deck.find(game.table).and_then(|rated| rated.solution(Operations::All));
    let (text, solution) = match &game.phase {
        Phase::Looking { passed: None, .. } => (t::SLAP_PROMPT, None),
        Phase::Looking { passed, .. } if *passed == Some(side) => (t::YOU_PASSED, None),
        Phase::Looking { .. } => (t::THEY_PASSED, None),
        Phase::Answering { board, .. } if board.tried_dividing_by_zero => {
            (t::NO_DIVIDING_BY_ZERO, None)
        }
        Phase::Answering { side: who, .. } if *who == side => (t::YOUR_TURN, None),
        Phase::Answering { .. } => (t::THEIR_TURN, None),
        Phase::Settled(Outcome::Solved(who, expr)) if *who == side => {
            (t::YOU_SOLVED, Some(expr.clone()))
        }
        Phase::Settled(Outcome::Solved(_, expr)) => (t::THEY_SOLVED, Some(expr.clone())),
        Phase::Settled(Outcome::Failed(who)) if *who == side => (t::YOU_FAILED, missed()),
        Phase::Settled(Outcome::Failed(_)) => (t::THEY_FAILED, missed()),
        Phase::Settled(Outcome::Passed) if missed().is_some() => (t::BOTH_MISSED, missed()),
        Phase::Settled(Outcome::Passed) => (t::IMPOSSIBLE_HAND, None),
        Phase::Called => (t::GAME_CALLED, None),
    };
    let verdict = match game.leader() {
        Some(winner) if winner == side => t::YOU_WIN,
        Some(_) => t::YOU_LOSE,
        None => t::DRAW,
    };
    all([
        when(game.is_over(), || paragraph("score", ui.say(verdict))),
        paragraph("lead", ui.say(text)),
        solution
            .map(|expr| paragraph("expression long", maths::expression(&expr)))
            .unwrap_or_default(),
    ])
}
