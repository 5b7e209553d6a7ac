//! A round of Countdown: choosing the tiles, the thirty seconds, the score and the best answer.

use yew::prelude::*;

use super::{
    bar::bar,
    board::{Cards, Look, signs, timed_keys},
    feedback::{refusal, steps_so_far},
    goal_line::{clock, goal_line},
    tab::PracticeProps,
};
use crate::{
    app::{
        state::{
            practice::{
                Action, Mode,
                countdown::{CountdownRound, Settings},
            },
            work::Work,
        },
        ui::widgets::{
            Button, Choice, Expression, Outcome, Screen, SearchProgress, Segments, ShareKey,
            Working,
        },
        words::{Language, screens as t},
    },
    cards::{Expr, dealing::countdown::LARGE},
    text::spaced,
};

/// A daily round has a `day`.
pub fn countdown_screen(props: &PracticeProps, day: Option<u32>, language: Language) -> Html {
    let &PracticeProps { mode, today, ref tab, .. } = props;
    let countdown = tab.countdown(mode);
    let title = match day {
        Some(day) => language.fill(t::ROUND_OF, [&language.date(day)]),
        None => language.say(t::COUNTDOWN).into(),
    };
    let bar = bar(&title, Mode::Menu, Html::default(), language);
    if let Some(countdown) = countdown.filter(|countdown| !countdown.is_declared) {
        return in_play(countdown, bar, language);
    }
    let todays = html! {
        if day.is_some_and(|day| day != today) {
            <Button class="tool" action={Action::Go(Mode::DailyRound(today))}>{ language.say(t::TODAYS_ROUND) }</Button>
        }
    };
    let controls = html! {
        if day.is_some() && countdown.is_some() {
            <div class="tools">{ todays }<ShareKey class="tool primary" /></div>
        } else {
            { choices(tab.countdown_settings, day.is_some(), countdown.is_none(), language) }
            <Button class="key primary small right-half" action={Action::Start}>
                { language.say(if countdown.is_some() { t::NEXT_ROUND } else { t::BEGIN }) }
            </Button>
        }
    };
    html! {
        <Screen name="lobby" scene={format!("countdown {day:?}")} {bar} {controls}>
            <Outcome>
                if let Some(countdown) = countdown {
                    { scored(countdown, &props.work, language) }
                } else {
                    <div class="notice-board">
                        <p class="lead">{ language.say(t::COUNTDOWN_RULES) }</p>
                        <p class="prompt">{ language.say(t::COUNTDOWN_SCORING) }</p>
                    </div>
                }
            </Outcome>
        </Screen>
    }
}

/// A daily round's tiles are chosen for everyone. After a round, its answer needs the caption's room.
fn choices(settings: Settings, is_daily: bool, is_first: bool, language: Language) -> Html {
    let choice = |label: String, its: Settings| {
        Choice::new(label, its == settings, Action::SetCountdown(its))
    };
    let large =
        (0..=LARGE.len()).map(|large| choice(large.to_string(), Settings { large, ..settings }));
    let clocks = [(t::THIRTY_SECONDS, true), (t::NO_CLOCK, false)].map(|(label, has_clock)| {
        choice(language.say(label).into(), Settings { has_clock, ..settings })
    });
    html! {
        <>
            if !is_daily {
                <p class={classes!("note", "centred", (!is_first).then_some("if-room"))}>{ language.say(t::LARGE_TILES) }</p>
                <Segments label={language.say(t::LARGE_TILES)} choices={large.collect::<Vec<_>>()} />
            }
            <Segments label={language.say(t::CLOCK)} choices={clocks.to_vec()} />
        </>
    }
}

fn in_play(countdown: &CountdownRound, bar: Html, language: Language) -> Html {
    let board = &countdown.board;
    let nearest = countdown.nearest().value;
    let clock = countdown.left_ms.map(|left_ms| clock(left_ms, language));
    let stage = goal_line(board.puzzle.target(), clock.unwrap_or_default(), language);
    let declare = html! {
        <Button class="tool primary" disabled={!countdown.has_moved()} action={Action::Stop}>
            { language.fill(t::DECLARE, [&nearest]) }
        </Button>
    };
    let controls = html! {
        <>
            <Cards board={board.clone()} look={Look::Tiles} is_live=true />
            { signs(board, true, None, None, language) }
            { timed_keys(board, declare, language) }
        </>
    };
    html! {
        <Screen name="playing" scene={board.puzzle.to_string()} {bar} {stage} {controls}>
            <Outcome>
                if !countdown.has_moved() {
                    <div class="opening"><p class="prompt">{ language.say(t::HOW_TO_PLAY) }</p></div>
                } else {
                    <p class="note centred">{ language.fill(t::NEAREST_SO_FAR, [&nearest, &countdown.away()]) }</p>
                    { steps_so_far(board) }
                }
                { refusal(board, language) }
            </Outcome>
        </Screen>
    }
}

fn scored(countdown: &CountdownRound, work: &Work, language: Language) -> Html {
    let puzzle = &countdown.board.puzzle;
    let declared = countdown.nearest();
    let verdict = match countdown.away() {
        0 => language.fill(t::DECLARED_EXACT, [&declared.value]),
        away => language.fill(t::DECLARED_AWAY, [&declared.value, &away, &puzzle.target()]),
    };
    let best: Option<(String, &Expr)> =
        work.cards().and_then(|report| match (&report.first, &report.nearest) {
            (Some(solution), _) => Some((language.say(t::BEST_ANSWER).into(), solution)),
            (None, Some((value, way))) => {
                Some((language.fill(t::BEST_IS_NEAR, [&puzzle.target(), value]), way))
            }
            (None, None) => None,
        });
    html! {
        <>
            <div class="notice-board compact">
                <p class="score">{ language.fill(t::POINTS, [&countdown.points()]) }</p>
                <p class="lead">{ verdict }</p>
                if !declared.is_one_card() {
                    <p class="own"><Expression expr={declared.expr} /></p>
                }
            </div>
            if let Some((caption, way)) = best {
                <div class="result-head">
                    <p class="lead">{ caption }</p>
                    <span class="badge">{ spaced(puzzle.numbers()) }</span>
                </div>
                <div class="solution first" data-solution={way.text()}>
                    <Expression expr={way.clone()} />
                    <Working steps={way.steps()} />
                </div>
            } else {
                <SearchProgress progress={work.progress()} has_answer=false />
            }
        </>
    }
}
