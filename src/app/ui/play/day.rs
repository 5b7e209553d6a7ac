//! How a day went: its three results, the streak, when the next are due, and one text to share.

use yew::prelude::*;

use super::{
    bar::{bar, up_from_daily},
    dailies::daily_tiles,
    props::PlayProps,
};
use crate::app::{
    state::{
        play::{Action, Daily, Mode, streak},
        records::PlayResult,
    },
    ui::widgets::{Button, Layout, Outcome, Screen, ShareKey},
    words::{Language, screens as t},
};

pub fn day_screen(props: &PlayProps, day: u32, language: Language) -> Html {
    let &PlayProps { today, ref records, .. } = props;
    let results = Daily::EACH.map(|daily| daily.result(records, day));
    let (next, played) = (Daily::next(records, day), results.iter().flatten().count());
    let heading = match next {
        Some(_) => t::THREE_PUZZLES,
        None if results == [Some(PlayResult::Solved); 3] => t::PERFECT_DAY,
        None => t::ALL_THREE_PLAYED,
    };
    let (label, onward) = if day == today {
        (t::UNTIMED, Mode::Untimed)
    } else {
        (t::EARLIER_DAYS, Mode::Calendar(day))
    };
    // Share is on the right, where the key that led here was, because a double tap on Share does no
    // harm.
    let controls = html! {
        if played > 0 {
            <div class="tools halves">
                <Button class="tool" action={Action::Go(onward)}>{ language.say(label) }</Button>
                <ShareKey class={classes!("tool", next.is_none().then_some("primary"))} />
            </div>
        }
    };
    let bar = bar(&language.date(day), up_from_daily(day, today), Html::default(), language);
    html! {
        <Screen name="listing" scene="day" layout={Layout::Whole} {bar} {controls}>
            <Outcome>
                <div class="day-summary">
                    <h3>{ language.say(heading) }</h3>
                    <p class="badges">
                        if let Some(streak) = streak(records, today, language) {
                            <span class="badge">{ streak }</span>
                        }
                        if day == today {
                            <span class="badge">{ next_in(props, language) }</span>
                        }
                    </p>
                    { daily_tiles(props, day, next, language) }
                </div>
            </Outcome>
        </Screen>
    }
}

pub fn next_in(props: &PlayProps, language: Language) -> String {
    language.fill(t::NEW_PUZZLES_IN, [&language.hours_and_minutes(props.minutes_left)])
}
