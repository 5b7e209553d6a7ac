//! Every level of a game, marked as far as it is ticked, and the levels that the user entered.

use yew::prelude::*;

use super::{find::level_row, machine::level_title};
use crate::{
    app::{
        state::calculator::{Action, Chosen, LevelList, Mark, Page, PlayedLevels},
        ui::{
            hooks::use_language,
            widgets::{Button, Choice, InView, Outcome, Screen, Segments},
        },
        words::{Language, screens as t},
    },
    calculator::known::{self, LevelName},
};

pub fn grid_screen(
    list: LevelList,
    played: &PlayedLevels,
    chosen: Option<&Chosen>,
    language: Language,
) -> Html {
    let choice =
        |its, label: String| Choice::new(label, its == list, Action::Show(Page::Grid(its)));
    let mut choices = Vec::from(
        [1, 2].map(|game| choice(LevelList::Game(game), language.fill(t::GAME_NUMBER, [&game]))),
    );
    if played.own().next().is_some() {
        choices.push(choice(LevelList::Own, language.say(t::YOUR_LEVELS).into()));
    }
    let controls = html! {
        <>
            <Segments label={language.say(t::ALL_LEVELS)} {choices} />
            <div class="tools">
                <Button class="tool" action={Action::Show(Page::Find)}>{ language.say(t::FIND_LEVEL) }</Button>
                <Button class="tool" action={Action::Show(Page::Enter)}>{ language.say(t::ENTER_MY_OWN) }</Button>
            </div>
        </>
    };
    let current = chosen.and_then(|chosen| chosen.name);
    html! {
        <Screen name="levels" {controls}>
            <Outcome subject={format!("{list:?}")}>
                if let LevelList::Game(game) = list {
                    <GameGrid {game} played={played.clone()} current={current.filter(|name| name.game == game)} />
                } else {
                    <ol class="matches">
                        for play in played.own() {
                            { level_row(&Chosen { level: play.level.clone(), name: None }, language) }
                        }
                    </ol>
                }
            </Outcome>
        </Screen>
    }
}

#[derive(PartialEq, Properties)]
struct GameGridProps {
    game: u8,
    played: PlayedLevels,
    current: Option<LevelName>,
}

/// In the edition of the current level.
#[component]
fn GameGrid(GameGridProps { game, played, current }: &GameGridProps) -> Html {
    let language = use_language();
    let edition = current.and_then(|name| name.edition);
    let marked = |name| {
        let chosen = Chosen::named(name)?;
        Some((name, played.of(&chosen.level).mark(), chosen))
    };
    let levels: Vec<_> = known::names(*game, edition).filter_map(marked).collect();
    let done = levels.iter().filter(|(_, mark, _)| *mark == Mark::Done).count();
    let mut title = language.fill(t::GAME_NUMBER, [game]);
    if let Some(edition) = edition {
        title = language.fill(t::OLD_EDITION, [&title, &edition.name()]);
    }
    let tally = language.fill(t::LEVELS_TICKED, [&done, &levels.len()]);
    let cell = |(name, mark, chosen): (LevelName, Mark, Chosen)| {
        let title = level_title(Some(name), language);
        let (class, label) = match mark {
            Mark::Untouched => ("", title),
            Mark::Begun => ("begun", language.fill(t::LEVEL_BEGUN, [&title])),
            Mark::Done => ("done", language.fill(t::LEVEL_DONE, [&title])),
        };
        let key =
            html!(<Button {class} {label} action={Action::Open(chosen)}>{ name.number }</Button>);
        if Some(name) == *current {
            html!(<InView tag="li" class="current">{ key }</InView>)
        } else {
            html!(<li>{ key }</li>)
        }
    };
    html! {
        <>
            <div class="grid-head"><h2>{ title }</h2><p class="note">{ tally }</p></div>
            <ol class="level-grid">{ for levels.into_iter().map(cell) }</ol>
        </>
    }
}
