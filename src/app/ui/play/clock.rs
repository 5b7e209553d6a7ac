//! Time that runs out: in digits, as a dial, and a hand's timer.

use yew::prelude::*;

use crate::app::{
    state::play::{Action, countdown::CLOCK_MS},
    ui::widgets::{Choice, Select},
    words::{Language, screens as t},
};

/// The timer for a hand, and the menu that sets it. The timer is meant for a class, so a small
/// screen shows it only while it is on.
pub fn timer(seconds: Option<u32>, left_ms: Option<u32>, language: Language) -> Html {
    let choice = |its: Option<u32>| {
        let label = its.map_or(language.say(t::TIMER_OFF).into(), minutes);
        Choice::new(label, its == seconds, Action::SetTimer(its))
    };
    let choices = [None, Some(30), Some(60), Some(120), Some(300)].map(choice).to_vec();
    html! {
        <div class={classes!("timer", seconds.is_none().then_some("off"))}>
            <Select label={language.say(t::TIMER)} {choices} />
            if let Some(left_ms) = left_ms {
                { clock(left_ms, language) }
            }
            <span class="bad" role="status">{ (left_ms == Some(0)).then(|| language.say(t::TIMER_ENDED)) }</span>
        </div>
    }
}

fn minutes(seconds: u32) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

pub fn clock(left_ms: u32, language: Language) -> Html {
    const LAST_SECONDS: u32 = 5;
    let seconds = left_ms.div_ceil(1000);
    html! {
        <span key="clock" class={classes!("clock", (seconds <= LAST_SECONDS).then_some("bad"))} role="timer" aria-label={language.say(t::TIME_LEFT)}>
            { minutes(seconds) }
        </span>
    }
}

/// Countdown's clock, to be read across a room. Its ring empties as the time goes.
pub fn dial(left_ms: u32, language: Language) -> Html {
    html! {
        <div class="dial">
            <svg viewBox="0 0 100 100" aria-hidden="true">
                <circle cx="50" cy="50" r="44" />
                <circle cx="50" cy="50" r="44" pathLength={CLOCK_MS.to_string()} stroke-dasharray={format!("{left_ms} {CLOCK_MS}")} />
            </svg>
            { clock(left_ms, language) }
        </div>
    }
}
