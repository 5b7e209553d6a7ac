//! The target, and what stands beside it: the grades or the clock.

use yew::prelude::*;

use crate::{
    app::{
        state::play::Action,
        ui::widgets::{Choice, Segments, Select},
        words::{Language, screens as t},
    },
    cards::difficulty::Grade,
};

pub fn goal_line(target: Html, beside: Html, language: Language) -> Html {
    html! {
        <div class="goal-line">
            <p class="to-make">{ language.say(t::MAKE) }{ " " }<b>{ target }</b></p>
            { beside }
        </div>
    }
}

pub fn grades(grade: Grade, language: Language) -> Html {
    let choice = |its| Choice::new(language.grade(its), its == grade, Action::SetGrade(its));
    html!(<Segments label={language.say(t::DIFFICULTY)} choices={Grade::EACH.map(choice).to_vec()} />)
}

/// The timer for a hand, and its setting. That is for a class, so a small screen shows it only
/// while it is on.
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
