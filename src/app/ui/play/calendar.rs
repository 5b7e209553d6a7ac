//! A month, which leads to any date's puzzles.

use yew::prelude::*;

use super::{
    bar::bar,
    dailies::daily_tiles,
    marks::{class_of, pips},
    props::PlayProps,
};
use crate::app::{
    state::play::{Action, Daily, Mode},
    ui::widgets::{Button, Glyph, Icon, Outcome, Screen},
    words::{Language, civil_date, screens as t},
};

pub fn calendar_screen(props: &PlayProps, chosen: u32, language: Language) -> Html {
    /// 1 January 1970 was a Thursday, and a week begins on Monday.
    const FIRST_WEEKDAY: u32 = 3;
    let today = props.today;
    let chosen = chosen.min(today);
    let first = chosen + 1 - civil_date(chosen).2;
    let next_month = first + 32 - civil_date(first + 31).2;
    let cell = |day: u32| {
        let results = Daily::EACH.map(|daily| {
            let begun = props.tab.has_begun(daily, day).then_some("begun");
            daily.result(&props.records, day).map(class_of).or(begun)
        });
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
                { pips(results.into_iter().filter(|_| played > 0)) }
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
            { daily_tiles(props, chosen, None, language) }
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
