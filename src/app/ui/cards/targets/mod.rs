//! The Targets screen: the query, a grid of its targets, and the way to the one that is tapped.

mod chosen;
mod controls;
mod grid;

use yew::prelude::*;

use self::{
    chosen::chosen_target,
    controls::{extras, fields, other_rules, page_keys, tools},
    grid::Grid,
};
use crate::{
    app::{
        state::{
            cards::targets::{Action, Example, TargetsOnShow},
            work::{ResultStatus, Work},
        },
        ui::widgets::{
            Button, Complaint, Headline, HideSwitch, Outcome, Screen, Tone, search_progress,
        },
        words::{Language, screens as t},
    },
    cards::Reach,
};

pub fn targets_screen(
    on_show: &TargetsOnShow,
    work: &Work,
    hides: bool,
    language: Language,
) -> Html {
    let reach = work.targets().zip(on_show.selected).and_then(|(map, target)| map.get(target));
    let is_covered = hides && !on_show.is_revealed;
    let controls = html! {
        <>
            if on_show.readable().is_some() {
                { chosen_target(on_show.selected, reach.unwrap_or(&Reach::Unknown), is_covered, language) }
            }
            { extras(on_show.rules(), language) }
            { tools(on_show.readable().is_some(), language) }
        </>
    };
    html! {
        <Screen name="targets" stage={fields(&on_show.query, language)} {controls}>
            { findings(on_show, work, hides, language) }
        </Screen>
    }
}

fn findings(on_show: &TargetsOnShow, work: &Work, hides: bool, language: Language) -> Html {
    if let Some(Err(error)) = &on_show.targets {
        return html! {
            <Outcome standing={ResultStatus::Invalid}>
                <Complaint error={error.clone()} is_mistake={on_show.query.numbers.is_mistake(error)} />
            </Outcome>
        };
    }
    let Some(cells) = on_show.cells() else {
        return html!(<Outcome>{ invitation(language) }</Outcome>);
    };
    let map = work.targets().cloned();
    let (tone, text) = match &map {
        Some(map) if map.is_complete() => (map.status().into(), language.targets_made(map)),
        Some(map) if !work.is_searching() => (Tone::Calm, language.targets_made(map)),
        _ => (Tone::Calm, language.say(t::TARGETS_SEARCHING).into()),
    };
    let keys = html! {
        if on_show.page_count() > 1 {
            { page_keys(on_show.page, on_show.page_count(), &cells, language) }
        }
    };
    html! {
        <Outcome standing={work.standing(map.as_ref().map(|map| map.status()))} {keys}>
            <div class="result-head">
                <Headline {tone} {text} />
                <HideSwitch {hides} />
            </div>
            { other_rules(on_show.rules(), language) }
            { search_progress(work.progress(), map.is_some(), language) }
            <Grid {cells} {map} selected={on_show.selected} />
        </Outcome>
    }
}

fn invitation(language: Language) -> Html {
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
