//! A level as the game draws it: the grey-green display over a pad of three by three.

use yew::prelude::*;

use super::keys::{chip, game_class};
use crate::{
    app::{
        state::calculator::Mark,
        ui::widgets::signed,
        words::{Language, screens as t},
    },
    calculator::{
        Goal, Level, Portal, State, WIDTH,
        known::{Edition, LevelName},
    },
};

pub fn level_title(name: Option<LevelName>, language: Language) -> String {
    let Some(name) = name else { return language.say(t::YOUR_LEVEL).into() };
    in_edition(language.fill(t::LEVEL_TITLE, [&name.game, &name.number]), name.edition, language)
}

pub fn game_title(game: u8, language: Language) -> &'static str {
    language.say(if game == 1 { t::GAME_1 } else { t::GAME_2 })
}

/// A level's title without its game, for places that already name the game.
pub fn title_in_game(name: Option<LevelName>, language: Language) -> String {
    let Some(name) = name else { return language.say(t::YOUR_LEVEL).into() };
    in_edition(language.fill(t::LEVEL_NUMBER, [&name.number]), name.edition, language)
}

pub fn in_edition(title: String, edition: Option<Edition>, language: Language) -> String {
    match edition {
        Some(edition) => language.fill(t::OLD_EDITION, [&title, &edition.name()]),
        None => title,
    }
}

pub fn marked_title(name: Option<LevelName>, mark: Mark, language: Language) -> String {
    let title = level_title(name, language);
    match mark {
        Mark::Untouched => title,
        Mark::Begun => language.fill(t::LEVEL_BEGUN, [&title]),
        Mark::Done => language.fill(t::LEVEL_DONE, [&title]),
    }
}

pub fn portal_name(portal: Portal, language: Language) -> String {
    language.fill(t::PORTAL_IS, [&language.place(portal.entry()), &language.place(portal.outlet())])
}

/// What the display reads in `state`.
pub fn reading(state: State, level: &Level, aim: &Goal) -> String {
    let mut goals = [aim].into_iter().chain(level.goals());
    let spelled = goals.find(|goal| goal.is_word() && state.wins(goal));
    spelled.map_or_else(|| signed(state.shown()), Goal::to_string)
}

/// Six cells, with the portal's entry below one and its outlet above another.
pub fn cells(text: &str, portal: Option<Portal>, locked: Option<u8>, language: Language) -> Html {
    let cell = |place: u8| {
        let at = |its: Option<u8>, class| (its == Some(place)).then_some(class);
        let class = classes!(
            at(portal.map(Portal::entry), "entry"),
            at(portal.map(Portal::outlet), "outlet"),
            at(locked, "marked")
        );
        html!(<span {class}>{ text.chars().rev().nth(place.into()).map(String::from) }</span>)
    };
    let name =
        portal.map_or(text.to_string(), |it| format!("{text}. {}", portal_name(it, language)));
    html!(<span class="cells" role="img" aria-label={name}>{ for (0..WIDTH).rev().map(cell) }</span>)
}

pub fn display(moves: Option<u8>, goals: &[Goal], cells: Html, language: Language) -> Html {
    let gauge = |label, value: String| {
        html! {
            <span class="gauge">
                <span class="caption">{ language.say(label) }</span>{ " " }<b>{ value }</b>{ " " }
            </span>
        }
    };
    let goals: Vec<_> = goals.iter().map(signed).collect();
    html! {
        <span class="display">
            { moves.map(|moves| gauge(t::MOVES, moves.to_string())) }
            { gauge(t::GOAL, goals.join(", ")) }
            { cells }
        </span>
    }
}

/// A small picture of a level, so that the user can recognise it from the game.
pub fn machine(level: &Level, name: Option<LevelName>, language: Language) -> Html {
    // The game fills the middle column, then the right. What is left over goes on the left.
    let (usual, spare) = level.buttons().split_at(level.buttons().len().min(6));
    let start = cells(&signed(level.start()), level.portal(), None, language);
    let blanks = |count| (0..count).map(|_| html!(<span class="chip unused" />));
    html! {
        <span class={classes!("machine", game_class(name))}>
            { display(level.move_limit(), level.goals(), start, language) }
            <span class={classes!("faceplate", spare.is_empty().then_some("roomy"))}>
                { for spare.iter().copied().map(chip) }
                { for blanks(spare.len().max(1).next_multiple_of(3) - spare.len()) }
                { for usual.iter().copied().map(chip) }
                { for blanks(6 - usual.len()) }
            </span>
            if level.holds_are_free() {
                <span class="note">{ language.say(t::HOLD_IS_FREE) }</span>
            }
        </span>
    }
}
