//! The screen for a hand in play, whichever mode dealt it.

use std::rc::Rc;

use yew::prelude::*;

use super::{
    bar::Goal,
    board::{Cards, Look, Signs},
    feedback::Feedback,
};
use crate::{
    app::{
        state::{
            practice::{
                Action, SolverCache,
                round::{Guidance, Play, Round},
            },
            work::Progress,
        },
        ui::{
            hooks::use_language,
            widgets::{Button, Outcome, Screen},
        },
        words::{Phrase, screens as t},
    },
    cards::Game,
};

#[derive(PartialEq, Properties)]
pub struct PlayProps {
    pub round: Round,
    pub game: Game,
    pub cache: Rc<SolverCache>,
    pub progress: Progress,
    pub bar: Html,
    /// Which hand this is, where the same cards could come twice running.
    #[prop_or_default]
    pub number: usize,
    /// In place of the words on how to play.
    #[prop_or_default]
    pub prompt: Option<AttrValue>,
    #[prop_or(true)]
    pub has_help: bool,
    #[prop_or(t::NEXT_HAND)]
    pub onward: Phrase,
    /// How the mode stands, beside the target.
    pub children: Html,
}

#[component]
pub fn PlayScreen(props: &PlayProps) -> Html {
    let PlayProps { round, game, cache, progress, bar, number, prompt, has_help, onward, children } =
        props;
    let language = use_language();
    let board = &round.board;
    let is_live = !round.is_over();
    let has_hint = matches!(
        round.guidance(cache),
        Guidance::NotAsked | Guidance::Waiting | Guidance::Hints { has_more: true, .. }
    );
    let stage =
        html!(<>{ bar.clone() }<Goal target={board.puzzle.target()}>{ children.clone() }</Goal></>);
    let controls = html! {
        <>
            <Cards board={board.clone()} look={Look::of(&board.puzzle, game)} {is_live} />
            <Signs rules={board.puzzle.rules()} chosen={board.sign} {is_live} />
            <div class="tools">
                if !is_live {
                    <Button key="onward" class="tool primary" action={Action::Play(Play::Next)}>{ language.say(*onward) }</Button>
                } else {
                    if *has_help {
                        <Button class="tool" disabled={!has_hint} action={Action::Play(Play::Hint)}>{ language.say(t::HINT) }</Button>
                        <Button class="tool" action={Action::Play(Play::Reveal)}>{ language.say(t::ANSWER) }</Button>
                    }
                    <Button class="tool" action={Action::Play(Play::Next)}>{ language.say(t::SKIP) }</Button>
                }
            </div>
        </>
    };
    let prompt = prompt.clone().unwrap_or(language.say(t::HOW_TO_PLAY).into());
    let scene = AttrValue::from(format!("{number} {} {is_live}", board.puzzle));
    html! {
        <Screen name="playing" scene={&scene} {stage} {controls}>
            <Outcome subject={&scene}>
                <Feedback round={round.clone()} {cache} progress={*progress} {prompt} />
            </Outcome>
        </Screen>
    }
}
