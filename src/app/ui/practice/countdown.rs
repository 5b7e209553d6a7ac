//! A round of Countdown: choosing the tiles, the thirty seconds, the score and the best answer.

use yew::prelude::*;

use super::{
    bar::{Bar, Clock, Goal},
    board::{Cards, Look, Signs},
    feedback::{refusal, steps_so_far},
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
        ui::{
            hooks::use_language,
            widgets::{
                Button, Choice, Expression, Outcome, Screen, SearchProgress, Segments, ShareKey,
                Working,
            },
        },
        words::screens as t,
    },
    cards::{Expr, dealing::countdown::LARGE},
    text::spaced,
};

#[derive(PartialEq, Properties)]
pub struct CountdownProps {
    /// The day whose round it is, for a daily one.
    pub day: Option<u32>,
    pub today: u32,
    pub countdown: Option<CountdownRound>,
    pub settings: Settings,
    pub work: Work,
}

#[component]
pub fn CountdownScreen(
    &CountdownProps { day, today, ref countdown, settings, ref work }: &CountdownProps,
) -> Html {
    let language = use_language();
    let title = match day {
        Some(day) => language.fill(t::ROUND_OF, [&language.date(day)]),
        None => language.say(t::COUNTDOWN).into(),
    };
    let bar = html!(<Bar {title} />);
    if let Some(countdown) = countdown.clone().filter(|countdown| !countdown.is_declared) {
        return html!(<InPlay {countdown} {bar} />);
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
            <Choices {settings} is_daily={day.is_some()} is_first={countdown.is_none()} />
            <Button class="key primary small" action={Action::Start}>
                { language.say(if countdown.is_some() { t::NEXT_ROUND } else { t::BEGIN }) }
            </Button>
        }
    };
    html! {
        <Screen name="lobby" scene={format!("countdown {day:?}")} stage={bar} {controls}>
            <Outcome>
                if let Some(countdown) = countdown.clone() {
                    <Scored {countdown} work={work.clone()} />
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

#[derive(PartialEq, Properties)]
struct ChoicesProps {
    settings: Settings,
    /// A daily round's tiles are chosen for everyone.
    is_daily: bool,
    /// After a round, its answer needs the room that the caption took.
    is_first: bool,
}

#[component]
fn Choices(&ChoicesProps { settings, is_daily, is_first }: &ChoicesProps) -> Html {
    let language = use_language();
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

#[derive(PartialEq, Properties)]
struct InPlayProps {
    countdown: CountdownRound,
    bar: Html,
}

#[component]
fn InPlay(InPlayProps { countdown, bar }: &InPlayProps) -> Html {
    let language = use_language();
    let board = &countdown.board;
    let nearest = countdown.nearest().value;
    let stage = html! {
        <>
            { bar.clone() }
            <Goal target={board.puzzle.target()}>
                if let Some(left_ms) = countdown.left_ms {
                    <Clock {left_ms} />
                }
            </Goal>
        </>
    };
    let controls = html! {
        <>
            <Cards board={board.clone()} look={Look::Tiles} is_live=true />
            <Signs rules={board.puzzle.rules()} chosen={board.sign} is_live=true />
            <div class="tools">
                <Button class="tool primary" action={Action::Stop}>{ language.fill(t::DECLARE, [&nearest]) }</Button>
            </div>
        </>
    };
    html! {
        <Screen name="playing" scene={board.puzzle.to_string()} {stage} {controls}>
            <Outcome>
                if countdown.best.moves().is_empty() && board.moves().is_empty() {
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

#[derive(PartialEq, Properties)]
struct ScoredProps {
    countdown: CountdownRound,
    work: Work,
}

#[component]
fn Scored(ScoredProps { countdown, work }: &ScoredProps) -> Html {
    let language = use_language();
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
