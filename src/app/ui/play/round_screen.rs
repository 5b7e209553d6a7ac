//! A round of Countdown under way: the clock, the declaration and the working.

use yew::prelude::*;

use super::{
    bar::bar_key,
    board::{Cards, Look, last_row, signs, still_cards},
    clock::dial,
    digit_pad::digit_pad,
    feedback::{refusal, steps_so_far},
    goal_line::goal_line,
};
use crate::app::{
    state::play::{
        Action,
        countdown::{CountdownRound, Declaration},
    },
    ui::widgets::{Button, Figure, Outcome, Screen},
    words::{Language, screens as t},
};

pub fn round_screen(round: &CountdownRound, bar: Html, language: Language) -> Html {
    match &round.declaration {
        None => searching(round, bar, language),
        Some(Declaration::Entering(digits)) => declaring(round, digits, bar, language),
        Some(Declaration::Made(value)) => showing(round, *value, bar, language),
    }
}

/// The tiles and their controls. `key` is the key that ends this part of the round.
fn board_with(round: &CountdownRound, key: Html, language: Language) -> Html {
    html! {
        <>
            <Cards board={round.board.clone()} look={Look::Tiles} is_live=true />
            { signs(&round.board, true, None, None, language) }
            { last_row(&round.board, true, key, language) }
        </>
    }
}

fn searching(round: &CountdownRound, bar: Html, language: Language) -> Html {
    let (board, nearest) = (&round.board, round.nearest().value);
    let clock = match round.left_ms {
        Some(left_ms) => dial(left_ms, language),
        None if round.has_moved() => Html::default(),
        None => bar_key(t::START_CLOCK, Action::StartClock, language),
    };
    let stage =
        goal_line(t::MAKE, html!(<Figure value={board.puzzle.target()} />), clock, language);
    let name = if round.left_ms.is_none() && round.has_moved() {
        language.fill(t::DECLARE, [&nearest])
    } else {
        language.say(t::READY_TO_DECLARE).into()
    };
    let declare = html!(<Button class={classes!("tool", round.can_stop().then_some("primary"))} disabled={!round.can_stop()} action={Action::Stop}>{ name }</Button>);
    let how = if round.left_ms.is_some() { t::WORK_IT_OUT } else { t::HOW_TO_PLAY_TILES };
    let aim = match round.day {
        _ if round.was_helped => t::ANSWER_WAS_SEEN,
        Some(_) => t::STAR_RULES,
        None => t::SOME_MAY_BE_LEFT,
    };
    html! {
        <Screen name="playing" scene={board.puzzle.to_string()} {bar} {stage} controls={board_with(round, declare, language)}>
            <Outcome>
                if round.has_moved() {
                    <p class="note centred">{ language.fill(t::NEAREST_SO_FAR, [&nearest, &round.away()]) }</p>
                } else if board.typed.is_empty() {
                    <div class="opening">
                        <p class="prompt">{ language.say(how) }</p>
                        <p class="note">{ language.say(aim) }</p>
                    </div>
                }
                { steps_so_far(board) }
                { refusal(board, language) }
            </Outcome>
        </Screen>
    }
}

/// The screen for declaring a value. Its Declare key is kept out of the last row, so that a double
/// tap cannot hit Restart or Next round.
fn declaring(round: &CountdownRound, digits: &str, bar: Html, language: Language) -> Html {
    let puzzle = &round.board.puzzle;
    let on_board = round.has_moved().then(|| round.nearest().value.to_string());
    let value = Some(digits.to_owned()).filter(|digits| !digits.is_empty()).or(on_board);
    let stage =
        goal_line(t::TARGET, html!(<Figure value={puzzle.target()} />), Html::default(), language);
    let question =
        if round.left_ms == Some(0) { t::TIME_IS_UP_DECLARE } else { t::WHAT_DID_YOU_MAKE };
    let controls = html!(<>{ still_cards(puzzle, Look::Tiles) }{ digit_pad() }</>);
    html! {
        <Screen name="playing" scene="declaring" {bar} {stage} {controls}>
            <Outcome>
                <div class="declaration">
                    <p class="lead">{ language.say(question) }</p>
                    <b class={digits.is_empty().then_some("offered")}>{ value.as_deref().unwrap_or("?") }</b>
                    <Button class={classes!("pill", value.is_some().then_some("primary"))} action={Action::Stop}>
                        { value.as_ref().map_or(language.say(t::NO_DECLARATION).into(), |value| language.fill(t::DECLARE, [value])) }
                    </Button>
                </div>
            </Outcome>
        </Screen>
    }
}

fn showing(round: &CountdownRound, value: u16, bar: Html, language: Language) -> Html {
    let stage = goal_line(t::SHOW_HOW_TO_MAKE, value.into(), Html::default(), language);
    let give_up =
        html!(<Button class="tool" action={Action::Stop}>{ language.say(t::GIVE_UP) }</Button>);
    html! {
        <Screen name="playing" scene="working" {bar} {stage} controls={board_with(round, give_up, language)}>
            <Outcome>
                if round.board.moves().is_empty() && round.board.typed.is_empty() {
                    <div class="opening">
                        <p class="prompt">{ language.say(t::HOW_TO_PLAY_TILES) }</p>
                        <p class="note">{ language.say(t::CLOCK_HAS_STOPPED) }</p>
                    </div>
                }
                { steps_so_far(&round.board) }
                { refusal(&round.board, language) }
            </Outcome>
        </Screen>
    }
}
