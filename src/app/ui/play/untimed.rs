//! Free play: one hand after another, in the chosen game and grade.

use yew::prelude::*;

use super::{
    bar::bar,
    goal_line::grades,
    hand_screen::{Surround, dealing_screen, play_screen},
    props::PlayProps,
};
use crate::{
    app::{
        state::{self, place::Dialog, play::Mode},
        ui::widgets::{Button, GameKey, Layout, Outcome, Screen},
        words::{Language, screens as t},
    },
    cards::{
        dealing::{self, Pool},
        difficulty::Grade,
    },
};

/// With fewer hands than this for each grade, the same hands would repeat too soon.
const FEW_HANDS: usize = 4;

/// Why this game's hands are too few to practise with, if they are.
pub fn shortage(pool: &Pool, language: Language) -> Option<String> {
    if !dealing::suits(&pool.game) {
        return Some(language.unsuited_game());
    }
    let count = pool.hands.len();
    (count < FEW_HANDS * Grade::EACH.len()).then(|| language.too_few_hands(pool, count))
}

pub fn untimed_screen(props: &PlayProps, language: Language) -> Html {
    let &PlayProps { mode, game, ref tab, ref cache, .. } = props;
    let bar =
        bar(language.say(t::UNTIMED), Mode::Menu, html!(<GameKey {game} class="pill" />), language);
    let grades = grades(tab.grade, language);
    let pool = cache.pool(&game);
    let shortage = pool.and_then(|pool| shortage(pool, language));
    if let Some(round) = tab.round(mode, game) {
        let surround = Surround { bar, standing: grades, prompt: shortage, ..Surround::default() };
        return play_screen(props, round, &game, surround, language);
    }
    let Some(pool) = pool else { return dealing_screen(bar, props.work.progress(), language) };
    let controls = html! {
        <>
            if !pool.hands.is_empty() {
                { grades }
            }
            <Button class="key primary small" action={state::Action::OpenDialog(Dialog::Games)}>{ language.say(t::CHANGE_GAME) }</Button>
        </>
    };
    html! {
        <Screen name="lobby" layout={Layout::Whole} {bar} {controls}>
            <Outcome><div class="notice-board"><p class="lead">{ shortage.unwrap_or_else(|| language.too_few_hands(pool, pool.hands.len())) }</p></div></Outcome>
        </Screen>
    }
}
