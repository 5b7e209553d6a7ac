//! A round of Countdown: its settings, its board and its ending.

use yew::prelude::*;

use super::{
    bar::{bar, bar_key, up_from_daily},
    board::{Cards, Look, last_row, signs},
    dailies::{after_daily, streak},
    ending::{Ending, Marks, ending_screen},
    feedback::{refusal, steps_so_far},
    goal_line::{clock, goal_line},
    tab::PlayProps,
    tile_entry::tile_entry_screen,
};
use crate::{
    app::{
        state::{
            play::{
                Action, Mode,
                countdown::{BestAnswer, CountdownRound, Settings, steps_in},
                round::RoundAction,
            },
            records::MOST_STARS,
        },
        ui::widgets::{
            Button, Choice, Expression, Figure, InView, Outcome, Screen, Segments, Working,
            search_progress,
        },
        words::{Language, screens as t},
    },
    cards::dealing::countdown::{LARGE, points},
};

/// A daily round has a `day`.
pub fn countdown_screen(props: &PlayProps, day: Option<u32>, language: Language) -> Html {
    let &PlayProps { mode, today, ref tab, .. } = props;
    let (title, up) = match day {
        Some(day) => (language.fill(t::ROUND_OF, [&language.date(day)]), up_from_daily(day, today)),
        None => (language.say(t::COUNTDOWN).into(), Mode::Menu),
    };
    let bar = |keys| bar(&title, up, keys, language);
    let new_game = || bar_key(t::NEW_GAME, Action::NewGame, language);
    let number = language.fill(t::ROUND_NUMBER, [&(tab.earlier_points.len() + 1)]);
    let number = html!(<span class="note">{ number }</span>);
    match (tab.countdown(mode), &tab.tile_entry) {
        (None, Some(entry)) => tile_entry_screen(entry, bar(new_game()), number, language),
        (None, None) => lobby(tab.countdown_settings, bar(Html::default()), language),
        (Some(round), _) if !round.is_declared => {
            in_play(round, bar(day.map_or(number, |_| Html::default())), language)
        }
        (Some(round), _) => {
            let best = BestAnswer::of(&round.board.puzzle, &props.work);
            let has_better = round.stars(best.as_ref()) < MOST_STARS;
            let key = match day {
                _ if has_better && round.hides_best() => {
                    bar_key(t::ANSWER, Action::Round(RoundAction::Reveal), language)
                }
                None => new_game(),
                Some(_) if has_better => Html::default(),
                Some(_) => bar_key(t::PLAY_AGAIN, Action::Start, language),
            };
            ending_screen(bar(key), ending(props, round, best, language), language)
        }
    }
}

fn lobby(settings: Settings, bar: Html, language: Language) -> Html {
    let choice = |label: &str, its| {
        Choice::new(label.to_owned(), its == settings, Action::SetCountdown(its))
    };
    let large =
        (0..=LARGE.len()).map(|large| choice(&large.to_string(), Settings { large, ..settings }));
    let clocks = [(t::THIRTY_SECONDS, true), (t::NO_CLOCK, false)]
        .map(|(label, has_clock)| choice(language.say(label), Settings { has_clock, ..settings }));
    let segments =
        |label, choices: Vec<Choice>| html!(<Segments label={language.say(label)} {choices} />);
    // What comes and goes is at the top, so that the keys beneath it stay where they are.
    let controls = html! {
        <>
            if !settings.is_television {
                <p class="note centred">{ language.say(t::LARGE_TILES) }</p>
                { segments(t::LARGE_TILES, large.collect()) }
            }
            { source_choice(settings, language) }
            { segments(t::CLOCK, clocks.to_vec()) }
            <Button class="tool primary right-half" action={Action::Start}>
                { language.say(if settings.is_television { t::ENTER_A_ROUND } else { t::BEGIN }) }
            </Button>
        </>
    };
    html! {
        <Screen name="lobby" scene="countdown" {bar} {controls}>
            <Outcome>
                <div class="notice-board">
                    <p class="lead">{ language.say(if settings.is_television { t::TELEVISION_IS } else { t::COUNTDOWN_RULES }) }</p>
                    <ul class="scoring">
                        for away in [0, 5, 10] {
                            <li>
                                <b>{ language.fill(t::POINTS, [&points(away)]) }</b>
                                { " " }
                                { if away == 0 { language.say(t::IF_EXACT).into() } else { language.fill(t::IF_WITHIN, [&away]) } }
                            </li>
                        }
                    </ul>
                </div>
            </Outcome>
        </Screen>
    }
}

fn source_choice(settings: Settings, language: Language) -> Html {
    let choice = |(label, is_television)| {
        let action = Action::SetCountdown(Settings { is_television, ..settings });
        Choice::new(language.say(label), is_television == settings.is_television, action)
    };
    let choices = [(t::DEALT_TILES, false), (t::TELEVISION_TILES, true)].map(choice).to_vec();
    html!(<Segments label={language.say(t::WHOSE_TILES)} {choices} />)
}

fn in_play(round: &CountdownRound, bar: Html, language: Language) -> Html {
    let board = &round.board;
    let nearest = round.nearest().value;
    let clock = match round.left_ms {
        Some(left_ms) => clock(left_ms, language),
        None if round.has_moved() => Html::default(),
        None => bar_key(t::START_CLOCK, Action::StartClock, language),
    };
    let stage = goal_line(html!(<Figure value={board.puzzle.target()} />), clock, language);
    let declare = html! {
        <Button class="tool primary" disabled={!round.has_moved()} action={Action::Stop}>
            { language.fill(t::DECLARE, [&nearest]) }
        </Button>
    };
    let controls = html! {
        <>
            <Cards board={board.clone()} look={Look::Tiles} is_live=true />
            { signs(board, true, None, None, language) }
            { last_row(board, true, declare, language) }
        </>
    };
    let aim = match round.day {
        _ if round.was_helped => t::ANSWER_WAS_SEEN,
        Some(_) => t::STAR_RULES,
        None => t::COUNTDOWN_RULES,
    };
    html! {
        <Screen name="playing" scene={board.puzzle.to_string()} {bar} {stage} {controls}>
            <Outcome>
                if !round.has_moved() {
                    <div class="opening">
                        <p class="prompt">{ language.say(t::HOW_TO_PLAY_TILES) }</p>
                        <p class="note">{ language.say(aim) }</p>
                    </div>
                } else {
                    <p class="note centred">{ language.fill(t::NEAREST_SO_FAR, [&nearest, &round.away()]) }</p>
                    { steps_so_far(board) }
                }
                { refusal(board, language) }
            </Outcome>
        </Screen>
    }
}

fn ending(
    props: &PlayProps,
    round: &CountdownRound,
    best: Option<BestAnswer>,
    language: Language,
) -> Ending {
    let (declared, stars) = (round.nearest(), round.stars(best.as_ref()));
    let points = language.fill(t::POINTS, [&round.points()]);
    let mut summary = match round.away() {
        0 => language.fill(t::DECLARED_EXACT, [&declared.value]),
        _ if !round.has_moved() && round.points() == 0 => language.say(t::NOTHING_MADE).into(),
        away => {
            language.fill(t::DECLARED_AWAY, [&declared.value, &away, &round.board.puzzle.target()])
        }
    };
    if round.was_helped {
        summary = language.fill(t::WITH_A_HINT, [&summary]);
    }
    let mut facts = Vec::new();
    let mut above_keys = Html::default();
    let (marks, next) = match round.day {
        Some(day) => {
            facts.push(points);
            facts.extend(streak(&props.records, props.today, language));
            if let Some(best) = props.records.date(day).round.filter(|best| best.stars > stars) {
                facts.push(language.fill(t::BEST_OF_DAY, [&"★".repeat(best.stars.into())]));
            }
            let again = (t::TRY_FOR_STARS, Action::Start.into());
            (
                Marks::Stars(stars),
                if stars < MOST_STARS { again } else { after_daily(&props.records, day) },
            )
        }
        None => {
            let rounds = props.tab.game_points();
            let total: usize = rounds.iter().copied().map(usize::from).sum();
            let total = language.fill(t::TOTAL_POINTS, [&total, &rounds.len()]);
            above_keys = html! {
                <>
                    <p class="lead centred">{ total }</p>
                    { source_choice(props.tab.countdown_settings, language) }
                </>
            };
            (Marks::Score(points, round.points() > 0), (t::NEXT_ROUND, Action::Start.into()))
        }
    };
    let missed = html! {
        <>
            if !declared.is_one_card() {
                <p class="own">{ language.say(t::YOUR_WAY) }<Expression expr={declared.expr} /></p>
            }
            if let Some(best) = best {
                { comparison(round, best, language) }
            } else {
                { search_progress(props.work.progress(), false, language) }
            }
        </>
    };
    Ending {
        praise: match stars {
            0 => t::GOOD_TRY,
            1 => t::CLOSE_ONE,
            MOST_STARS if !round.was_helped => t::PERFECT,
            _ => t::WELL_PLAYED,
        },
        marks,
        summary,
        spent_ms: round.spent_ms,
        facts,
        missed,
        above_keys,
        can_share: round.day.is_some(),
        next,
    }
}

/// A better answer, if there is one.
fn comparison(round: &CountdownRound, best: BestAnswer, language: Language) -> Html {
    let (target, stars) = (round.board.puzzle.target(), round.stars(Some(&best)));
    let is_shown = round.shows_best(Some(&best));
    let caption = match stars {
        MOST_STARS => language.say(t::NOTHING_BETTER).into(),
        2 => {
            language.fill(t::FEWER_STEPS, [&steps_in(&round.nearest().expr), &steps_in(&best.way)])
        }
        _ if !is_shown => language.say(t::COULD_BE_NEARER).into(),
        _ if best.value == target => language.say(t::BEST_ANSWER).into(),
        _ => language.fill(t::BEST_IS_NEAR, [&target, &best.value]),
    };
    let answer = html! {
        <div class="solution first" data-solution={best.way.text()}>
            <Expression expr={best.way.clone()} />
            <Working steps={best.way.steps()} />
        </div>
    };
    html! {
        <>
            <p class="prompt centred">{ caption }</p>
            // One that was asked for is brought into view. Otherwise the score comes first.
            if round.is_revealed && is_shown {
                <InView>{ answer }</InView>
            } else if is_shown {
                { answer }
            }
        </>
    }
}
