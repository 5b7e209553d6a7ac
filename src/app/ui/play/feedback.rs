//! What there is to say about the hand in play: its working, its hints, or its answer.

use yew::prelude::*;

use super::{board::Look, saying::question};
use crate::{
    app::{
        state::{
            play::{
                Action, SolverCache,
                board::{Board, Sign},
                round::{Guidance, Round, RoundAction},
                saying::is_first_sums,
            },
            work::Progress,
        },
        ui::widgets::{
            Button, Expression, Headline, InView, Tone, Working, search_progress, signed,
        },
        words::{Language, screens as t},
    },
    cards::{Expr, Method},
    search::Status,
};

/// The prompt before the first move, and in First sums before every move. A beginner is also told
/// what to tap next, and the stylesheet highlights it on the board.
pub fn opening(
    round: &Round,
    look: Look,
    prompt: Option<String>,
    is_beginner: bool,
    language: Language,
) -> Html {
    let board = &round.board;
    let is_sums = is_first_sums(&board.puzzle);
    let (due, words) = match (board.selected, board.sign) {
        (None, _) if look == Look::Tiles => ("cards", t::TAP_A_TILE),
        (None, _) => ("cards", t::TAP_A_CARD),
        (Some(_), None) if board.puzzle.rules().signs.ops().count() == 1 && is_sums => {
            ("signs", t::TAP_PLUS)
        }
        (Some(_), None) if is_sums => ("signs", t::TAP_PLUS_OR_MINUS),
        (Some(_), None) => ("signs", t::TAP_A_SIGN),
        (Some(_), Some(_)) => ("cards", t::TAP_ANOTHER),
    };
    let aim = match prompt {
        _ if round.was_helped => language.say(t::ANSWER_WAS_SEEN).into(),
        Some(prompt) => prompt,
        None if board.puzzle.rules().subset => language.say(t::SOME_MAY_BE_LEFT).into(),
        None => language.say(t::USE_EVERY_CARD).into(),
    };
    html! {
        <div class="opening">
            <p class="prompt">{ aim }</p>
            if is_beginner || is_sums {
                <p class="due" data-due={due}>{ language.say(words) }</p>
            }
            <p class="keyboard-help">{ language.say(t::BOARD_KEYS) }</p>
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

    if let Some(saying) = &round.saying {
        return question(round, saying, language);
    }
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
        (Guidance::DeadEnd, _) => {
            html!(<div data-due="undo">{ bad(language.fill(t::DEAD_END, [&target])) }</div>)
        }
        (Guidance::Unknown, _) => {
            html!(<InView><Headline tone={Tone::Calm} text={language.say(t::NO_HINT_HERE)} /></InView>)
        }
        (Guidance::NotAsked, _) if is_untouched && round.board.typed.is_empty() => opening,
        (Guidance::NotAsked, _)
            if round.board.piles().iter().flatten().any(|pile| pile.value == puzzle.target()) =>
        {
            html!(<p class="prompt centred">{ language.fill(t::CARDS_ARE_LEFT, [&target]) }</p>)
        }
        (Guidance::NotAsked, _) if is_first_sums(puzzle) => opening,
        (Guidance::NotAsked, _) => Html::default(),
    };
    html!(<>{ steps_so_far(&round.board) }{ message }{ refusal(&round.board, language) }</>)
}

/// The steps that were made, and the one that is begun.
pub fn steps_so_far(board: &Board) -> Html {
    let steps = board.steps();
    let left = board.selected.and_then(|at| board.piles().swap_remove(at));
    let begun = match (left, board.sign) {
        (Some(left), Some(Sign::Op(op))) => {
            format!("{} {} {}…", signed(left.value), op.symbol(), board.typed)
        }
        _ if board.typed.is_empty() => String::new(),
        _ => format!("{}…", board.typed),
    };
    html! {
        if !steps.is_empty() || !board.typed.is_empty() {
            <div class="so-far"><Working {steps} /><p class="begun">{ begun }</p></div>
        }
    }
}

/// Why the board did not take the last move.
pub fn refusal(board: &Board, language: Language) -> Html {
    html! {
        if let Some(Err(refusal)) = board.last {
            <InView><Headline tone={Tone::Bad} text={language.say(refusal.reason())} /></InView>
        }
    }
}

/// Shows the current solution among `ways`, with its method and working. "Another way?" cycles
/// through them.
fn solved(round: &Round, ways: &[Expr], language: Language) -> Html {
    let (puzzle, at) = (&round.board.puzzle, round.ways_passed as usize % ways.len());
    let solution = &ways[at];
    let is_own = at == 0 && !round.is_revealed && !puzzle.rules().subset;
    let steps = if is_own { round.board.steps() } else { solution.steps() };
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
                    if let Some(method) = Method::of(puzzle, solution).filter(|_| !is_first_sums(puzzle)) {
                        <span class="badge">{ language.method(method) }</span>
                    }
                </div>
                if ways.len() > 1 {
                    <Button class="link" action={Action::Round(RoundAction::AnotherWay)}>{ language.say(t::ANOTHER_WAY) }</Button>
                }
            </div>
            <div class="solution first" data-solution={solution.text()}>
                // First sums hides the expression, which could have brackets that it has not
                // taught.
                if !is_first_sums(puzzle) {
                    <Expression expr={solution.clone()} />
                }
                <Working {steps} />
            </div>
        </>
    }
}
