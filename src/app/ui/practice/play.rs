//! The screen for a hand in play, whichever mode dealt it.

use yew::prelude::*;

use super::{
    board::{Cards, Look, signs},
    feedback::feedback,
    goal_line::goal_line,
    tab::PracticeProps,
};
use crate::{
    app::{
        state::{
            practice::{
                Action, Mode,
                round::{Guidance, Play, Round},
            },
            work::Progress,
        },
        ui::widgets::{Button, Outcome, Screen, SearchProgress},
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

/// A screen of its own, so that nothing is seen to jump when the hands arrive.
pub fn dealing_screen(bar: Html, progress: Progress) -> Html {
    html! {
        <Screen name="lobby" scene="dealing" {bar}>
            <Outcome><SearchProgress {progress} has_answer=false /></Outcome>
        </Screen>
    }
}

pub fn play_screen(
    props: &PracticeProps,
    round: &Round,
    game: &Game,
    surround: Surround,
    language: Language,
) -> Html {
    let Surround { bar, standing, number, prompt, is_last } = surround;
    let cache = &props.cache;
    let onward = if is_last { t::SEE_SCORE } else { t::NEXT_HAND };
    let board = &round.board;
    let is_live = !round.is_over();
    let has_hint = matches!(
        round.guidance(cache),
        Guidance::NotAsked | Guidance::Waiting | Guidance::Hints { has_more: true, .. }
    );
    let stage = goal_line(board.puzzle.target(), standing, language);
    let controls = html! {
        <>
            <Cards board={board.clone()} look={Look::of(&board.puzzle, game)} {is_live} />
            { signs(board, is_live, None, language) }
            <div class="tools">
                if !is_live {
                    <Button key="onward" class="tool primary" action={Action::Play(Play::Next)}>{ language.say(onward) }</Button>
                } else {
                    if props.mode != Mode::Sprint {
                        <Button class="tool" disabled={!has_hint} action={Action::Play(Play::Hint)}>{ language.say(t::HINT) }</Button>
                        <Button class="tool" action={Action::Play(Play::Reveal)}>{ language.say(t::ANSWER) }</Button>
                    }
                    <Button class="tool" action={Action::Play(Play::Next)}>{ language.say(t::SKIP) }</Button>
                }
            </div>
        </>
    };
    let prompt = prompt.as_deref().unwrap_or(language.say(t::HOW_TO_PLAY));
    let scene = AttrValue::from(format!("{number} {} {is_live}", board.puzzle));
    html! {
        <Screen name="playing" scene={&scene} {bar} {stage} {controls}>
            <Outcome subject={&scene}>
                { feedback(round, cache, props.work.progress(), prompt, language) }
            </Outcome>
        </Screen>
    }
}
