//! Every level of a game, marked as begun or done, and the levels that the user entered.

use std::rc::Rc;

use yew::prelude::*;

use super::{
    find::level_row,
    machine::{game_title, in_edition, marked_title},
    new_levels::{new_levels, play_key},
};
use crate::{
    app::{
        state::{
            calculator::{Action, CalculatorTab, Chosen, LevelList, Mark, Page, PlayedLevels},
            records::Records,
        },
        ui::{
            hooks::use_language,
            widgets::{Button, Choice, InView, Layout, Outcome, Screen, Segments},
        },
        words::{Language, screens as t},
    },
    calculator::known::{self, Edition, LevelName},
};

pub fn grid_screen(
    list: LevelList,
    tab: &CalculatorTab,
    records: &Rc<Records>,
    chosen: Option<&Chosen>,
    language: Language,
) -> Html {
    let played = &tab.played;
    let current = chosen.and_then(|chosen| chosen.name);
    let edition = current.and_then(|name| name.edition);
    let list =
        if list == LevelList::Edition && edition.is_none() { LevelList::Game(1) } else { list };
    let choice =
        |its, label: String| Choice::new(label, its == list, Action::Show(Page::Grid(its)));
    let mut choices = Vec::from(
        [1, 2].map(|game| choice(LevelList::Game(game), language.fill(t::GAME_NUMBER, [&game]))),
    );
    if let Some(edition) = edition {
        choices.insert(1, choice(LevelList::Edition, edition.name().into()));
    }
    choices.push(choice(LevelList::New, language.say(t::NEW_LIST).into()));
    if list == LevelList::Own || played.own().next().is_some() {
        choices.push(choice(LevelList::Own, language.say(t::YOUR_LEVELS).into()));
    }
    let controls = html! {
        <>
            <Segments label={language.say(t::ALL_LEVELS)} {choices} />
            <div class="tools">
                <Button class="tool" action={Action::Show(Page::Find)}>{ language.say(t::FIND_LEVEL) }</Button>
                <Button class="tool" action={Action::Show(Page::Enter)}>{ language.say(t::ENTER_A_LEVEL) }</Button>
            </div>
        </>
    };
    let levels = match list {
        LevelList::Game(game) => {
            html!(<GameGrid {game} played={played.clone()} {current} />)
        }
        LevelList::Edition => {
            html!(<GameGrid game=1 {edition} played={played.clone()} {current} />)
        }
        LevelList::New => new_levels(tab, records, language),
        LevelList::Own => own_levels(played, language),
    };
    let keys = html!(if list == LevelList::New {
        { play_key(tab, records, language) }
    });
    // When a level is removed, the next moves under the finger. The count is in `scene` so that a
    // double tap cannot remove that level too.
    html! {
        <Screen name="levels" layout={Layout::Whole} scene={played.own().count().to_string()} {controls}>
            <Outcome subject={format!("{list:?}")} {keys}>{ levels }</Outcome>
        </Screen>
    }
}

fn own_levels(played: &PlayedLevels, language: Language) -> Html {
    html! {
        if played.own().next().is_none() {
            <p class="prompt">{ language.say(t::NO_OWN_LEVELS) }</p>
        } else {
            <ol class="matches">
                for play in played.own() {
                    { level_row(&Chosen { level: play.level.clone(), name: None }, None, play.mark(), language) }
                }
            </ol>
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct GameGridProps {
    pub game: u8,
    pub played: PlayedLevels,
    #[prop_or_default]
    pub edition: Option<Edition>,
    /// The level to mark as current and scroll into view.
    #[prop_or_default]
    pub current: Option<LevelName>,
    /// Whether the grid is beside the finder. Tab then skips the grid's keys, since typing a
    /// level's number is quicker.
    #[prop_or_default]
    pub is_beside_finder: bool,
    /// The levels to show, if not all.
    #[prop_or_default]
    pub only: Option<Vec<LevelName>>,
}

#[component]
pub fn GameGrid(props: &GameGridProps) -> Html {
    let GameGridProps { game, edition, played, current, is_beside_finder, only } = props;
    let language = use_language();
    let marked = |name| {
        let chosen = Chosen::named(name)?;
        Some((name, played.of(&chosen.level).mark(), chosen))
    };
    let levels: Vec<_> = known::names(*game, *edition).filter_map(marked).collect();
    let done = levels.iter().filter(|(_, mark, _)| *mark == Mark::Done).count();
    let title = in_edition(game_title(*game, language).into(), *edition, language);
    let is_shown = |name: &LevelName| only.as_ref().is_none_or(|only| only.contains(name));
    let tally = language.fill(t::LEVELS_DONE, [&done, &levels.len()]);
    let cell = |(name, mark, chosen): (LevelName, Mark, Chosen)| {
        let label = marked_title(Some(name), mark, language);
        let class = match mark {
            Mark::Untouched => "",
            Mark::Begun => "begun",
            Mark::Done => "done",
        };
        let key = html!(<Button {class} {label} is_skipped_by_tab={*is_beside_finder} action={Action::Open(chosen)}>{ name.number }</Button>);
        if Some(name) == *current {
            html!(<InView tag="li" class="current">{ key }</InView>)
        } else {
            html!(<li>{ key }</li>)
        }
    };
    html! {
        <>
            <div class="grid-head"><h2>{ title }</h2><p class="note">{ tally }</p></div>
            <ol class="level-grid">{ for levels.into_iter().filter(|(name, ..)| is_shown(name)).map(cell) }</ol>
        </>
    }
}
