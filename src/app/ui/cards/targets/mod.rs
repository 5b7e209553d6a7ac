//! The Targets screen: the question, a grid of its targets, and the way to the one that is tapped.

mod chosen;
mod controls;
mod grid;

use std::rc::Rc;

use yew::prelude::*;

use self::{
    chosen::ChosenTarget,
    controls::{Extras, Fields, OtherRules, PageKeys, Tools},
    grid::Grid,
};
use crate::{
    app::{
        state::{
            cards::{
                self,
                targets::{Action, Example, TargetsOnShow},
            },
            work::{ResultStatus, Work},
        },
        ui::{
            hooks::use_language,
            widgets::{
                Button, Complaint, Headline, HideSwitch, Outcome, Screen, SearchProgress, Tone,
            },
        },
        words::screens as t,
    },
    cards::{Game, Reach, Targets},
};

#[derive(PartialEq, Properties)]
pub struct TargetsProps {
    pub on_show: Rc<TargetsOnShow>,
    pub work: Work,
    pub hides: bool,
}

#[component]
pub fn TargetsView(TargetsProps { on_show, work, hides }: &TargetsProps) -> Html {
    let reach = work.targets().zip(on_show.selected).and_then(|(map, target)| map.get(target));
    let stage = html!(<Fields question={on_show.question.clone()} />);
    let controls = html! {
        <>
            if on_show.readable().is_some() {
                <ChosenTarget
                    target={on_show.selected}
                    reach={reach.cloned().unwrap_or(Reach::Unknown)}
                    is_covered={*hides && !on_show.is_revealed}
                />
            }
            <Extras rules={on_show.rules()} />
            <Tools can_share={on_show.readable().is_some()} />
        </>
    };
    html! {
        <Screen name="targets" {stage} {controls}>
            <Findings {on_show} work={work.clone()} {hides} />
        </Screen>
    }
}

#[component]
fn Findings(TargetsProps { on_show, work, hides }: &TargetsProps) -> Html {
    let language = use_language();
    if let Some(Err(error)) = &on_show.targets {
        return html! {
            <Outcome standing={ResultStatus::Invalid}>
                <Complaint error={error.clone()} is_mistake={on_show.question.numbers.is_mistake(error)} />
            </Outcome>
        };
    }
    let Some(cells) = on_show.cells() else { return html!(<Outcome><Invitation /></Outcome>) };
    let map = work.targets().cloned();
    let (tone, text) = match &map {
        Some(map) if map.is_complete() => (map.status().into(), language.targets_made(map)),
        Some(map) if !work.is_searching() => (Tone::Calm, language.targets_made(map)),
        _ => (Tone::Calm, language.say(t::TARGETS_SEARCHING).into()),
    };
    let keys = html! {
        if on_show.page_count() > 1 {
            <PageKeys page={on_show.page} count={on_show.page_count()} cells={cells.clone()} />
        }
    };
    html! {
        <Outcome standing={work.standing(map.as_ref().map(|map| map.status()))} {keys}>
            <div class="result-head">
                <Headline {tone} {text} />
                <HideSwitch {hides} />
            </div>
            <OtherRules rules={on_show.rules()} is_visit={on_show.is_visit} />
            <SearchProgress progress={work.progress()} has_answer={map.is_some()} />
            <Grid {cells} {map} selected={on_show.selected} />
        </Outcome>
    }
}

#[component]
fn Invitation() -> Html {
    let language = use_language();
    html! {
        <div class="invitation">
            <h2 class="statement">{ language.say(t::TARGETS_STATEMENT) }</h2>
            <p class="prompt">{ language.say(t::TARGETS_PROMPT) }</p>
            <Button class="pill primary" action={Action::Try(Example::FourFours)}>
                { language.fill(t::TRY_EXAMPLE, [&"4 4 4 4"]) }
            </Button>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct TypedRangeProps {
    pub text: AttrValue,
    pub game: Game,
}

/// What the tab's own field says of text with a range in it.
#[component]
pub fn TypedRange(TypedRangeProps { text, game }: &TypedRangeProps) -> Html {
    let language = use_language();
    match Targets::read_in(text, game) {
        Ok(_) => html! {
            <Outcome>
                <Button class="pill primary" action={cards::Action::Submit}>{ language.say(t::SHOW_EVERY_TARGET) }</Button>
            </Outcome>
        },
        Err(error) => {
            html!(<Outcome standing={ResultStatus::Invalid}><Complaint {error} /></Outcome>)
        }
    }
}
