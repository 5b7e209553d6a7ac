//! All the solutions of one goal, a page at a time.

use yew::prelude::*;

use super::{keys::game_class, machine::level_title, recipe::Sequence};
use crate::{
    app::{
        state::{
            PAGE,
            calculator::{Action, OnShow, Page},
            work::Work,
        },
        ui::widgets::{
            Button, Headline, Layout, Outcome, Pager, Screen, Tone, search_progress, signed,
        },
        words::{Language, screens as t},
    },
    calculator::Route,
};

pub fn ways_screen(on_show: &OnShow, work: &Work, language: Language) -> Html {
    let level = on_show.level();
    let page = on_show.play.open().page;
    let found = work.level().and_then(|report| report.goals.get(on_show.play.goal));
    let count = found.map_or(0, |found| found.count);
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
        <Screen name="ways" layout={Layout::Whole} {controls}>
            <Outcome standing={work.standing(found.map(|found| found.status))} subject={page.to_string()}>
                <div class="grid-head"><h2>{ level_title(on_show.name, language) }</h2><p class="note">{ goal }</p></div>
                { search_progress(work.progress(), found.is_some(), language) }
                if let Some(found) = found {
                    <Headline tone={Tone::from(found.status)} text={language.goal_count(found, level.move_limit())} />
                    { way_list(on_show, found.page.iter().filter(|(way, _)| way / PAGE == page), language) }
                }
            </Outcome>
        </Screen>
    }
}

/// Ways to the open goal, each with its number. Tapping one makes it the recipe.
pub fn way_list<'a>(
    on_show: &OnShow,
    ways: impl Iterator<Item = &'a (usize, Route)>,
    language: Language,
) -> Html {
    html! {
        <ol class={classes!("way-list", game_class(on_show.name))}>
            for (way, route) in ways {
                <li>
                    <Button class="sequence" pressed={*way == on_show.play.open().way} action={Action::ChooseWay(*way)}>
                        <span class="caption">{ way + 1 }</span>{ " " }
                        <Sequence route={route.clone()} />
                        if !language.warnings(on_show.level(), on_show.goal(), route).is_empty() {
                            <span class="warning">{ language.say(t::UNCERTAIN) }</span>
                        }
                    </Button>
                </li>
            }
        </ol>
    }
}
