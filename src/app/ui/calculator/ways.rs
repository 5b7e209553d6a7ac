//! All the solutions of one goal, a page at a time.

use yew::prelude::*;

use super::{keys::game_class, machine::level_title, recipe::sequence};
use crate::{
    app::{
        state::{
            PAGE,
            calculator::{Action, OnShow, Page},
            work::Work,
        },
        ui::widgets::{Button, Headline, Outcome, Pager, Screen, Tone, search_progress, signed},
        words::{Language, screens as t},
    },
    calculator::Route,
};

pub fn ways_screen(on_show: &OnShow, work: &Work, language: Language) -> Html {
    let level = on_show.level();
    let progress = on_show.play.open();
    let page = progress.page;
    let found = work.level().and_then(|report| report.goals.get(on_show.play.goal));
    let count = found.map_or(0, |found| found.count);
    let row = |(way, route): &(usize, Route)| {
        html! {
            <li>
                <Button class="sequence" pressed={*way == progress.way} action={Action::ChooseWay(*way)}>
                    <span class="caption">{ way + 1 }</span>{ " " }
                    { sequence(route, language) }
                    if !language.warnings(level, on_show.goal(), route).is_empty() {
                        <span class="warning">{ language.say(t::UNCERTAIN) }</span>
                    }
                </Button>
            </li>
        }
    };
    let controls = html! {
        <div class="tools">
            <Button class="tool" action={Action::Show(Page::Answer)}>{ language.say(t::BACK) }</Button>
            if count > PAGE as u64 || page > 0 {
                <Pager {page} {count} previous={Action::TurnTo(page.saturating_sub(1))} next={Action::TurnTo(page + 1)} />
            }
        </div>
    };
    let goal = language.fill(t::GOAL_IS, [&signed(on_show.goal())]);
    html! {
        <Screen name="ways" {controls}>
            <Outcome standing={work.standing(found.map(|found| found.status))} subject={page.to_string()}>
                <div class="grid-head"><h2>{ level_title(on_show.name, language) }</h2><p class="note">{ goal }</p></div>
                { search_progress(work.progress(), found.is_some(), language) }
                if let Some(found) = found {
                    <Headline tone={Tone::from(found.status)} text={language.goal_count(found, level.move_limit())} />
                    <ol class={classes!("way-list", game_class(on_show.name))}>
                        { for found.page.iter().filter(|(way, _)| way / PAGE == page).map(row) }
                    </ol>
                }
            </Outcome>
        </Screen>
    }
}
