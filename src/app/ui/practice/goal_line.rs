//! The target, and what stands beside it: the grades or the clock.

use yew::prelude::*;

use crate::{
    app::{
        state::practice::Action,
        ui::widgets::{Choice, Segments},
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

pub fn clock(left_ms: u32, language: Language) -> Html {
    const LAST_SECONDS: u32 = 5;
    let seconds = left_ms.div_ceil(1000);
    html! {
        <span key="clock" class={classes!("clock", (seconds <= LAST_SECONDS).then_some("bad"))} role="timer" aria-label={language.say(t::TIME_LEFT)}>
            { format!("{}:{:02}", seconds / 60, seconds % 60) }
        </span>
    }
}
