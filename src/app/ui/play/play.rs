//! The screen for a hand in play, whichever mode dealt it.

use yew::prelude::*;

use super::{
    board::{Cards, Look, last_row, signs},
    feedback::{feedback, opening},
    goal_line::{goal_line, timer},
    tab::PlayProps,
};
use crate::{
    app::{
        state::{
            play::{
                Action, Mode,
                round::{Guidance, Round, RoundAction},
            },
            work::Progress,
        },
        ui::widgets::{Button, Figure, Outcome, Screen, search_progress},
        words::{Language, screens as t},
    },
    cards::Game,
};

/// What a mode puts around its hand.
#[derive(Default)]
pub struct Surround {
    pub bar: Html,
    /// How the mode stands, beside the target.
    pub standing: Html,
    /// Which hand this is, where the same cards could come twice running.
    pub number: usize,
    /// In place of the words on how to play.
    pub prompt: Option<String>,
    /// Whether the score follows this hand.
    pub is_last: bool,
}

/// Laid out as the hand will be, so that the bar stays where it is when the hands arrive.
pub fn dealing_screen(bar: Html, progress: Progress, language: Language) -> Html {
    html! {
        <Screen name="playing" scene="dealing" {bar}>
            <Outcome>{ search_progress(progress, false, language) }</Outcome>
        </Screen>
    }
}

pub fn play_screen(
    props: &PlayProps,
    round: &Round,
    game: &Game,
    surround: Surround,
    language: Language,
) -> Html {
    let Surround { bar, standing, number, prompt, is_last } = surround;
    let cache = &props.cache;
    let board = &round.board;
    let is_live = !round.is_over();
    let has_hint = matches!(
        round.guidance(cache),
        Guidance::NotAsked | Guidance::Waiting | Guidance::Hints { has_more: true, .. }
    );
    let beside = html! {
        <>
            if props.mode != Mode::Sprint {
                { timer(props.tab.timer, props.tab.timer_ms(props.mode, props.game), language) }
            }
            { standing }
        </>
    };
    let stage = goal_line(html!(<Figure value={board.puzzle.target()} />), beside, language);
    let key = |class, label, play, is_enabled: bool| html!(<Button {class} disabled={!is_enabled} action={Action::Round(play)}>{ language.say(label) }</Button>);
    let onward = if is_last { t::SEE_SCORE } else { t::NEXT_HAND };
    let onward = round.is_over().then(|| key("key primary small", onward, RoundAction::Next, true));
    // They stay when the hand is over, so that no other key is tapped in their place.
    let helps = html! {
        if props.mode == Mode::Sprint {
            { key("tool", t::SKIP, RoundAction::Next, true) }
        } else {
            { key("tool", t::HINT, RoundAction::Hint, is_live && has_hint) }
            { key("tool", t::ANSWER, RoundAction::Reveal, is_live) }
        }
    };
    let look = Look::of(&board.puzzle, game);
    let controls = html! {
        <>
            <Cards board={board.clone()} {look} {is_live} />
            { signs(board, is_live, None, onward, language) }
            { last_row(board, is_live, helps, language) }
        </>
    };
    let opening = opening(round, look, prompt, props.records.is_beginner(), language);
    let scene = AttrValue::from(format!("{number} {} {is_live}", board.puzzle));
    html! {
        <Screen name="playing" scene={&scene} {bar} {stage} {controls}>
            <Outcome subject={&scene}>
                { feedback(round, cache, props.work.progress(), opening, language) }
            </Outcome>
        </Screen>
    }
}
