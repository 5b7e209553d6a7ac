//! Every level of a game, marked as far as it is ticked, and the levels that the user entered.

use yew::prelude::*;

use super::{find::Match, machine::level_title};
use crate::{
    app::{
        state::calculator::{Action, Book, Chosen, Mark, Page, Shelf},
        ui::{
            hooks::use_language,
            widgets::{Button, Choice, InView, Outcome, Screen, Segments},
        },
        words::screens as t,
    },
    calculator::known::{self, LevelName},
};

#[derive(PartialEq, Properties)]
pub struct GridProps {
    pub shelf: Shelf,
    pub book: Book,
    pub chosen: Option<Chosen>,
}

#[component]
pub fn GridScreen(GridProps { shelf, book, chosen }: &GridProps) -> Html {
    let language = use_language();
    let choice =
        |its, label: String| Choice::new(label, its == *shelf, Action::Show(Page::Grid(its)));
    let mut choices = Vec::from(
        [1, 2].map(|game| choice(Shelf::Game(game), language.fill(t::GAME_NUMBER, [&game]))),
    );
    if book.own().next().is_some() {
        choices.push(choice(Shelf::Own, language.say(t::YOUR_LEVELS).into()));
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
    let current = chosen.as_ref().and_then(|chosen| chosen.name);
    html! {
        <Screen name="levels" {controls}>
            <Outcome subject={format!("{shelf:?}")}>
                if let Shelf::Game(game) = *shelf {
                    <GameGrid {game} book={book.clone()} current={current.filter(|name| name.game == game)} />
                } else {
                    <ol class="matches">
                        for play in book.own() {
                            <Match chosen={Chosen { level: play.level.clone(), name: None }} />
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
    book: Book,
    current: Option<LevelName>,
}

/// In the edition of the current level.
#[component]
fn GameGrid(GameGridProps { game, book, current }: &GameGridProps) -> Html {
    let language = use_language();
    let edition = current.and_then(|name| name.edition);
    let marked = |name| {
        let chosen = Chosen::named(name)?;
        Some((name, book.play(&chosen.level).mark(), chosen))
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
