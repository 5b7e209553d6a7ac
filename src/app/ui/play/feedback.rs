//! What there is to say about the hand in play: its working, its hints, or its answer.

use yew::prelude::*;

use super::board::Look;
use crate::{
    app::{
        state::{
            play::{
                Action, SolverCache,
                board::Board,
                round::{Guidance, Round, RoundAction},
            },
            work::Progress,
        },
        ui::widgets::{
            Button, CardFace, Expression, Headline, InView, Tone, Working, search_progress, signed,
        },
        words::{Language, screens as t},
    },
    cards::{Expr, Method},
    search::Status,
};

/// What is said before the first move. A beginner is shown each tap as it falls due.
pub fn opening(
    round: &Round,
    look: Look,
    prompt: Option<String>,
    is_beginner: bool,
    language: Language,
) -> Html {
    let board = &round.board;
    let numbers = board.puzzle.numbers();
    let is_guided = is_beginner && look.has_faces();
    let how = if look == Look::Tiles { t::HOW_TO_PLAY_TILES } else { t::HOW_TO_PLAY };
    let prompt = match prompt {
        _ if round.was_helped => language.say(t::ANSWER_WAS_SEEN).into(),
        Some(prompt) => prompt,
        None => language.say(if is_guided { t::USE_EVERY_CARD } else { how }).to_owned(),
    };
    let due = usize::from(board.selected.is_some()) + usize::from(board.sign.is_some());
    let card = |rank, suit| html!(<span class="card"><CardFace {rank} {suit} is_numeral={look == Look::Numerals} /></span>);
    let taps = || {
        [
            (card(1, 0), t::TAP_A_CARD),
            (html!(<span class="key" aria-hidden="true">{ "+" }</span>), t::TAP_A_SIGN),
            (card(2, 1), t::TAP_ANOTHER),
        ]
    };
    html! {
        <div class="opening">
            if is_guided {
                <ol class="first-taps">
                    for (at, (picture, words)) in taps().into_iter().enumerate() {
                        <li aria-current={(at == due).then_some("step")}>{ picture }{ language.say(words) }</li>
                    }
                </ol>
                if look != Look::Numerals {
                    <p class="note">{ language.say(t::ACE_IS_ONE) }</p>
                }
            }
            <p class="prompt">{ prompt }</p>
            <p class="keyboard-help">{ language.fill(t::BOARD_KEYS, [&numbers.len()]) }</p>
        </div>
    }
}

pub fn feedback(
    round: &Round,
    cache: &SolverCache,
    progress: Progress,
    opening: Html,
    language: Language,
) -> Html {
    let puzzle = &round.board.puzzle;
    let target = signed(puzzle.target());
    let waiting = search_progress(progress, false, language);
    let bad = |text: String| html!(<InView when={text.clone()}><Headline tone={Tone::Bad} {text} /></InView>);

    if round.is_over() {
        let ways = round.ways(cache);
        return match cache.answers(puzzle).map(|answers| answers.status) {
            _ if !ways.is_empty() => solved(round, &ways, language),
            Some(Status::Impossible) => bad(language.fill(t::CANNOT_MAKE, [&target])),
            Some(Status::Solved | Status::GaveUp) => {
                html!(<Headline tone={Tone::Calm} text={language.say(t::NO_ANSWER_FOUND)} />)
            }
            None => waiting,
        };
    }
    let is_untouched = round.board.moves().is_empty();
    let message = match (round.guidance(cache), round.board.result()) {
        (Guidance::Hints { shown, .. }, _) => html! {
            <ol class="hints">
                for hint in &shown {
                    <InView tag="li">{ language.hint(hint) }</InView>
                }
            </ol>
        },
        (_, Some(pile)) => bad(language.fill(t::MISSED_IT, [&signed(pile.value), &target])),
        (Guidance::Waiting, _) => waiting,
        (Guidance::DeadEnd, _) if is_untouched => bad(language.fill(t::CANNOT_MAKE, [&target])),
        (Guidance::DeadEnd, _) => bad(language.fill(t::DEAD_END, [&target])),
        (Guidance::Unknown, _) => {
            html!(<InView><Headline tone={Tone::Calm} text={language.say(t::NO_HINT_HERE)} /></InView>)
        }
        (Guidance::NotAsked, _) if is_untouched => opening,
        (Guidance::NotAsked, _) => Html::default(),
    };
    html!(<>{ steps_so_far(&round.board) }{ message }{ refusal(&round.board, language) }</>)
}

pub fn steps_so_far(board: &Board) -> Html {
    let steps: Vec<_> =
        board.piles().into_iter().flatten().flat_map(|pile| pile.expr.steps()).collect();
    html!(if !steps.is_empty() { <div class="so-far"><Working {steps} /></div> })
}

/// Why the board did not take the last move.
pub fn refusal(board: &Board, language: Language) -> Html {
    html! {
        if let Some(Err(refusal)) = board.last {
            <InView><Headline tone={Tone::Bad} text={language.say(refusal.reason())} /></InView>
        }
    }
}

/// The one of `ways` that is on show, with its method and its working. After the last comes the
/// first again.
fn solved(round: &Round, ways: &[Expr], language: Language) -> Html {
    let (puzzle, at) = (&round.board.puzzle, round.ways_passed as usize % ways.len());
    let solution = &ways[at];
    html! {
        <>
            <div class="result-head">
                <div class="pills">
                    if at > 0 {
                        <p class="lead">{ language.fill(t::WAY_OF, [&(at + 1), &ways.len()]) }</p>
                    } else if round.is_revealed {
                        <p class="lead">{ language.say(t::ONE_WAY) }</p>
                    } else {
                        <Headline tone={Tone::Good} text={language.fill(t::MADE_IT, [&signed(puzzle.target())])} />
                    }
                    if let Some(method) = Method::of(puzzle, solution) {
                        <span class="badge">{ language.method(method) }</span>
                    }
                </div>
                if ways.len() > 1 {
                    <Button class="link" action={Action::Round(RoundAction::AnotherWay)}>{ language.say(t::ANOTHER_WAY) }</Button>
                }
            </div>
            <div class="solution first" data-solution={solution.text()}>
                <Expression expr={solution.clone()} />
                <Working steps={solution.steps()} />
            </div>
        </>
    }
}
