//! The duel: a half of the screen for each player, the far one turned round. Its keys act as the
//! finger lands, so that both halves work at once.

use yew::prelude::*;

use super::{
    bar::full_screen_key,
    board::{Cards, signs},
};
use crate::{
    app::{
        state::play::{
            board::Board,
            duel::{ANSWER_MS, Action, Duel, Outcome, Phase, Side},
        },
        ui::widgets::{Button, Expression},
        words::{Language, Phrase, screens as t},
    },
    cards::Expr,
};

/// `solution` is a way to make 24 from the cards on the table, if there is one.
pub fn duel_table(duel: &Duel, solution: Option<&Expr>, language: Language) -> Html {
    let half = |side| half(duel, solution, side, language);
    let scene = format!("duel {} {:?}", duel.table, std::mem::discriminant(&duel.phase));
    html! {
        <div class="duel" data-scene={scene}>
            if duel.app.is_some() {
                { app_half(duel, language) }
            } else {
                { half(Side::Far) }
            }
            // These keep away from the players' keys, where a finger may still be down.
            <div class="middle">
                if duel.is_over() {
                    <Button class="pill" action={Action::Leave}>{ language.say(t::LEAVE) }</Button>
                    <Button class="pill primary" action={Action::Start(duel.app)}>{ language.say(t::PLAY_AGAIN) }</Button>
                } else {
                    <Button class="quiet" action={Action::Pause(true)}>{ language.say(t::PAUSE) }</Button>
                }
                { full_screen_key(language) }
            </div>
            { half(Side::Near) }
        </div>
    }
}

fn app_half(duel: &Duel, language: Language) -> Html {
    let doing = match duel.phase {
        Phase::Looking { passed: Some(Side::Far), .. } => t::APP_PASSES,
        Phase::Looking { .. } => t::APP_THINKS,
        Phase::Answering { .. } | Phase::Settled(_) | Phase::Called => t::THE_APP,
    };
    html! {
        <div class="half app">
            <div class="status">
                <p class="lead">{ language.say(doing) }</p>
                <span class="pile">{ language.fill(t::CARDS_LEFT, [&duel.cards_of(Side::Far).len()]) }</span>
            </div>
        </div>
    }
}

fn half(duel: &Duel, solution: Option<&Expr>, side: Side, language: Language) -> Html {
    let is_answering = duel.answering() == Some(side);
    let board = match &duel.phase {
        Phase::Answering { board, .. } => board.clone(),
        Phase::Looking { .. } | Phase::Settled(_) | Phase::Called => {
            Board::new(duel.table.puzzle())
        }
    };
    let is_looking = matches!(duel.phase, Phase::Looking { .. });
    let has_passed = matches!(duel.phase, Phase::Looking { passed, .. } if passed == Some(side));
    let cap =
        |key: char| html!(<kbd aria-hidden="true">{ key.to_ascii_uppercase().to_string() }</kbd>);
    let [pass_key, slap_key] = side.keys();
    let (class, name) = match side {
        Side::Near => ("half", t::NEAR_PLAYER),
        Side::Far => ("half far", t::FAR_PLAYER),
    };
    html! {
        <section {class} aria-label={language.say(name)}>
            <div class="status">
                // Give up is far from Next hand, or a late second tap would dismiss the answer.
                if is_answering {
                    <Button class="pill" on_touch=true action={Action::GiveUp(side)}>{ language.say(t::GIVE_UP) }</Button>
                }
                <div class="news" aria-live={(side == Side::Near).then_some("polite")}>
                    { news(duel, solution, side, language) }
                </div>
                <div class="aside">
                    <span class="pile">{ language.fill(t::CARDS_LEFT, [&duel.cards_of(side).len()]) }</span>
                    // Next hand is far from Slap, or a late second tap would slap at cards not yet
                    // seen.
                    if matches!(duel.phase, Phase::Settled(_)) && !duel.is_over() {
                        <Button class="pill primary" on_touch=true action={Action::Deal}>{ language.say(t::NEXT_HAND) }{ cap('n') }</Button>
                    }
                </div>
            </div>
            if let Phase::Answering { left_ms, .. } = duel.phase {
                <progress max={ANSWER_MS.to_string()} value={left_ms.to_string()} aria-label={language.say(t::TIME_LEFT)} />
            }
            <div class="own-board"><Cards board={board.clone()} is_live={is_answering} {side} /></div>
            if duel.answering().is_some() {
                { signs(&board, is_answering, Some(side), None, language) }
            } else {
                <div class="pad row calls">
                    <Button class="key soft small" pressed={has_passed} disabled={!is_looking} on_touch=true action={Action::Pass(side)}>
                        { language.say(t::PASS) }{ cap(pass_key) }
                    </Button>
                    <Button class="key primary" disabled={!is_looking} on_touch=true action={Action::Slap(side)}>
                        { language.say(t::SLAP) }{ cap(slap_key) }
                    </Button>
                </div>
            }
        </section>
    }
}

/// What has just happened, as told to `side`.
fn news(duel: &Duel, solution: Option<&Expr>, side: Side, language: Language) -> Html {
    let by = |who: &Side, own: Phrase, other: Phrase| {
        language.say(if *who == side { own } else { other }).to_owned()
    };
    let text = match &duel.phase {
        Phase::Looking { passed: None, .. } => language.say(t::SLAP_PROMPT).into(),
        Phase::Looking { passed: Some(who), .. } => by(who, t::YOU_PASSED, t::THEY_PASSED),
        Phase::Answering { side: who, board, .. } => match board.last {
            Some(Err(refusal)) => language.say(refusal.reason()).into(),
            _ => by(who, t::YOUR_TURN, t::THEIR_TURN),
        },
        Phase::Settled(Outcome::Solved(who, _)) => by(who, t::YOU_SOLVED, t::THEY_SOLVED),
        Phase::Settled(Outcome::Failed(who)) => by(who, t::YOU_FAILED, t::THEY_FAILED),
        Phase::Settled(Outcome::Passed) => language.say(t::BOTH_PASSED).into(),
        Phase::Called => language.say(t::GAME_CALLED).into(),
    };
    let verdict =
        duel.leader().map_or(language.say(t::DRAW).into(), |who| by(&who, t::YOU_WIN, t::YOU_LOSE));
    html! {
        <>
            if duel.is_over() {
                <p class={classes!("score", (duel.leader() == Some(side)).then_some("good"))}>{ verdict }</p>
            }
            <p class="lead">{ text }</p>
            { match (&duel.phase, solution) {
                (Phase::Settled(Outcome::Solved(_, expr)), _) => html!(<Expression expr={expr.clone()} />),
                (Phase::Settled(_), Some(expr)) => html! {
                    <p><span class="note">{ language.say(t::THERE_WAS_A_WAY) }{ " " }</span><Expression expr={expr.clone()} /></p>
                },
                (Phase::Settled(_), None) => html!(<p class="note">{ language.say(t::IMPOSSIBLE_HAND) }</p>),
                _ if duel.answering() == Some(side) => html!(<p class="keyboard-help">{ language.say(t::DUEL_BOARD_KEYS) }</p>),
                (Phase::Looking { .. } | Phase::Answering { .. } | Phase::Called, _) => Html::default(),
            } }
        </>
    }
}
