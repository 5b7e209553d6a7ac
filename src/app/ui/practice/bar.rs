//! The line at the top of every mode, and the small things that modes share.

use yew::prelude::*;

use crate::{
    app::{
        browser::page,
        state::practice::{Action, Mode},
        ui::{
            hooks::use_language,
            widgets::{Button, Choice, Figure, Glyph, Icon, Segments},
        },
        words::screens as t,
    },
    cards::{Number, difficulty::Grade},
};

#[derive(PartialEq, Properties)]
pub struct BarProps {
    pub title: AttrValue,
    /// Where the arrow leads.
    #[prop_or_default]
    pub up: Mode,
    /// Keys at the far end.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Bar(BarProps { title, up, children }: &BarProps) -> Html {
    let language = use_language();
    let up_label = language.say(if *up == Mode::Learn { t::LEARN } else { t::ALL_MODES });
    html! {
        <div class="mode-bar">
            <Button class="quiet" label={up_label} title={up_label} action={Action::Go(*up)}>
                <Icon glyph={Glyph::Left} />
            </Button>
            <h2>{ title }</h2>
            { children.clone() }
            <FullScreenKey />
        </div>
    }
}

/// For a classroom's projector. The stylesheet shows it only on a large screen.
#[component]
pub fn FullScreenKey() -> Html {
    let label = use_language().say(t::FULL_SCREEN);
    html! {
        <Button class="quiet full-screen" {label} title={label} action={Callback::from(|()| page::toggle_full_screen())}>
            <Icon glyph={Glyph::Expand} />
        </Button>
    }
}

#[derive(PartialEq, Properties)]
pub struct GoalProps {
    pub target: Number,
    /// How the mode stands, beside the target.
    pub children: Html,
}

#[component]
pub fn Goal(GoalProps { target, children }: &GoalProps) -> Html {
    let language = use_language();
    html! {
        <div class="goal-line">
            <p class="to-make">{ language.say(t::MAKE) }{ " " }<b><Figure value={*target} /></b></p>
            { children.clone() }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct GradesProps {
    pub grade: Grade,
}

#[component]
pub fn Grades(&GradesProps { grade }: &GradesProps) -> Html {
    let language = use_language();
    let choice = |its| Choice::new(language.grade(its), its == grade, Action::SetGrade(its));
    html!(<Segments label={language.say(t::DIFFICULTY)} choices={Grade::EACH.map(choice).to_vec()} />)
}

#[derive(PartialEq, Properties)]
pub struct ClockProps {
    pub left_ms: u32,
}

#[component]
pub fn Clock(&ClockProps { left_ms }: &ClockProps) -> Html {
    const LAST_SECONDS: u32 = 5;
    let language = use_language();
    let seconds = left_ms.div_ceil(1000);
    html! {
        <span class={classes!("clock", (seconds <= LAST_SECONDS).then_some("bad"))} role="timer" aria-label={language.say(t::TIME_LEFT)}>
            { format!("{}:{:02}", seconds / 60, seconds % 60) }
        </span>
    }
}
