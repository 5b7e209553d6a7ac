//! A date's puzzles, each with its mark, and the calendar that leads to any date.

use yew::prelude::*;

use super::{
    bar::bar,
    ending::{self, stars},
    menu::tile,
    set::pips,
    tab::PlayProps,
};
use crate::app::{
    state::{
        self,
        play::{Action, Daily, Mode, SetName},
        records::Records,
    },
    ui::widgets::{Button, Glyph, Icon, Outcome, Screen},
    words::{Language, Phrase, civil_date, screens as t},
};

fn look_of(daily: Daily) -> (Glyph, Phrase) {
    match daily {
        Daily::Ten => (Glyph::Calendar, t::DAILY_TEN),
        Daily::Round => (Glyph::Tiles, t::DAILY_ROUND),
        Daily::Level => (Glyph::Calculator, t::DAILY_LEVEL),
    }
}

/// How far it has got, its best result, or else what it is.
fn standing(props: &PlayProps, daily: Daily, day: u32, language: Language) -> Html {
    let date = props.records.date(day);
    match daily {
        Daily::Ten => {
            let set = props.tab.set(SetName::Daily(day)).filter(|set| set.is_under_way());
            let text = match (set, date.ten) {
                (Some(set), _) => {
                    language.fill(t::HAND_OF, [&(set.results.len() + 1), &set.hands.len()])
                }
                (None, Some(best)) => {
                    language.fill(t::MADE_OF, [&(best.solved + best.hinted), &10])
                }
                (None, None) => language.say(t::DAILY_TEN_IS).into(),
            };
            text.into()
        }
        Daily::Round => match date.round {
            Some(best) => stars(best.stars, language),
            None => language.say(t::DAILY_ROUND_IS).into(),
        },
        Daily::Level => {
            let best = daily.result(&props.records, day);
            language.say(best.map_or(t::CALCULATOR_GAME, |best| ending::look_of(best).1)).into()
        }
    }
}

pub fn daily_tiles(props: &PlayProps, day: u32, language: Language) -> Html {
    let one = |daily: Daily| {
        let (glyph, title) = look_of(daily);
        let class = if daily.result(&props.records, day).is_some() { "done" } else { "" };
        tile(
            class,
            daily.open(day),
            glyph,
            language.say(title),
            standing(props, daily, day, language),
        )
    };
    html!(<div class="modes row">{ for Daily::EACH.map(one) }</div>)
}

/// The key that follows a daily: another of its date's, or else the calendar.
pub fn after_daily(records: &Records, day: u32) -> (Phrase, state::Action) {
    match Daily::EACH.into_iter().find(|daily| daily.result(records, day).is_none()) {
        Some(daily) => (look_of(daily).1, daily.open(day)),
        None => (t::EARLIER_DAYS, Action::Go(Mode::Calendar(day)).into()),
    }
}

/// One day is not yet a streak.
pub fn streak(records: &Records, today: u32, language: Language) -> Option<String> {
    let days = records.streak(today);
    (days > 1).then(|| language.fill(t::DAY_STREAK, [&days]))
}

pub fn calendar_screen(props: &PlayProps, chosen: u32, language: Language) -> Html {
    /// 1 January 1970 was a Thursday, and a week begins on Monday.
    const FIRST_WEEKDAY: u32 = 3;
    let today = props.today;
    let chosen = chosen.min(today);
    let first = chosen + 1 - civil_date(chosen).2;
    let next_month = first + 32 - civil_date(first + 31).2;
    let cell = |day: u32| {
        let results = Daily::EACH.map(|daily| daily.result(&props.records, day));
        let played = results.iter().flatten().count();
        html! {
            <Button
                class={classes!("quiet", (day == today).then_some("today"))}
                label={language.fill(t::PLAYED_ON_DAY, [&language.date(day), &played, &results.len()])}
                pressed={day == chosen}
                disabled={day > today}
                action={Action::Go(Mode::Calendar(day))}
            >
                { day + 1 - first }
                { pips(results.into_iter().filter(|_| played > 0).collect()) }
            </Button>
        }
    };
    let turn = |glyph, label, day: Option<u32>| {
        let action = Action::Go(Mode::Calendar(day.unwrap_or(chosen)));
        html!(<Button class="quiet" label={language.say(label)} disabled={day.is_none()} {action}><Icon {glyph} /></Button>)
    };
    let months = html! {
        <div class="months">
            { turn(Glyph::Left, t::MONTH_BEFORE, first.checked_sub(1)) }
            <b>{ language.month(chosen) }</b>
            { turn(Glyph::Right, t::MONTH_AFTER, Some(next_month).filter(|day| *day <= today)) }
        </div>
    };
    let controls = html! {
        <>
            <h3 class="centred">{ language.date(chosen) }</h3>
            { daily_tiles(props, chosen, language) }
        </>
    };
    let bar = bar(language.say(t::EARLIER_DAYS), Mode::Menu, Html::default(), language);
    html! {
        <Screen name="lobby" scene="calendar" {bar} {controls}>
            { months }
            <Outcome>
                <div class="calendar">
                    for initial in language.say(t::WEEKDAYS).chars() {
                        <span class="note" aria-hidden="true">{ initial }</span>
                    }
                    for _ in 0..(first + FIRST_WEEKDAY) % 7 { <span /> }
                    { for (first..next_month).map(cell) }
                </div>
            </Outcome>
        </Screen>
    }
}
