//! Countdown: which of its screens is on show, and a show's settings.

use yew::prelude::*;

use super::{
    bar::{bar, bar_key, up_from_daily},
    countdown_ending::round_ending,
    ending::ending_screen,
    props::PlayProps,
    round_screen::round_screen,
    tile_entry::tile_entry_screen,
};
use crate::{
    app::{
        state::{
            play::{
                Action, Mode,
                countdown::{BestAnswer, Settings},
                round::RoundAction,
            },
            records::MOST_STARS,
        },
        ui::widgets::{Button, Choice, Outcome, Screen, Segments, Switch},
        words::{Language, screens as t},
    },
    cards::dealing::countdown::{LARGE, points},
};

pub fn countdown_screen(props: &PlayProps, language: Language) -> Html {
    let &PlayProps { mode, today, ref tab, .. } = props;
    let settings = tab.countdown_settings;
    let (title, up) = match mode {
        Mode::DailyRound(day) => {
            (language.fill(t::ROUND_OF, [&language.date(day)]), up_from_daily(day, today))
        }
        Mode::Countdown if tab.countdown(mode).is_some() || tab.tile_entry.is_some() => {
            (language.fill(t::ROUND_NUMBER, [&(tab.earlier_points.len() + 1)]), Mode::Menu)
        }
        _ => (language.say(t::COUNTDOWN).into(), Mode::Menu),
    };
    let bar = |keys| bar(&title, up, keys, language);
    match (tab.countdown(mode), &tab.tile_entry) {
        (None, Some(entry)) => tile_entry_screen(
            entry,
            bar(Html::default()),
            clock_switch(settings, language),
            language,
        ),
        (None, None) => lobby(settings, bar(Html::default()), language),
        (Some(round), _) if !round.is_over => {
            let correct = html!(if round.is_entered {
                { bar_key(t::CORRECT_ROUND, Action::CorrectRound, language) }
            });
            round_screen(round, bar(correct), language)
        }
        (Some(round), _) => {
            let best = BestAnswer::of(&round.board.puzzle, &props.work);
            let has_better = round.stars(best.as_ref()) < MOST_STARS;
            let key = match mode {
                _ if has_better && round.hides_best() => {
                    bar_key(t::ANSWER, Action::Round(RoundAction::Reveal), language)
                }
                Mode::Countdown => bar_key(t::NEW_GAME, Action::NewGame, language),
                Mode::DailyRound(_) if !has_better => {
                    bar_key(t::PLAY_AGAIN, Action::Start, language)
                }
                _ => Html::default(),
            };
            let settings = html!(<div class="show-settings">{ source_choice(settings, language) }{ clock_switch(settings, language) }</div>);
            ending_screen(bar(key), round_ending(props, round, best, settings, language), language)
        }
    }
}

fn clock_switch(settings: Settings, language: Language) -> Html {
    let action = Action::SetCountdown(Settings { has_clock: !settings.has_clock, ..settings });
    html!(<Switch is_on={settings.has_clock} {action}>{ language.say(t::CLOCK) }</Switch>)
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
    // The choice of large tiles is not always shown. It goes at the top so that the keys beneath it
    // do not move.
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
