//! The target, and what stands beside it: the grades or the clock.

use yew::prelude::*;

use crate::{
    app::{
        state::play::Action,
        ui::widgets::{Choice, Segments},
        words::{Language, Phrase, screens as t},
    },
    cards::difficulty::Grade,
};

pub fn goal_line(lead: Phrase, target: Html, beside: Html, language: Language) -> Html {
    html! {
        <div class="goal-line">
            <p class="to-make">{ language.say(lead) }{ " " }<b>{ target }</b></p>
            <div class="beside">{ beside }</div>
        </div>
    }
}

pub fn grades(grade: Grade, language: Language) -> Html {
    let choice = |its| Choice::new(language.grade(its), its == grade, Action::SetGrade(its));
    html!(<Segments label={language.say(t::DIFFICULTY)} choices={Grade::EACH.map(choice).to_vec()} />)
}
