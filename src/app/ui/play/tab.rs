//! Chooses the Play tab's screen for the current mode.

use yew::prelude::*;

use super::{
    calendar::calendar_screen,
    countdown::countdown_screen,
    day::day_screen,
    duel::duel_table,
    duel_lobby::duel_lobby,
    learn::{learn_screen, lesson_screen, starting_point_screen},
    menu::menu,
    progress::progress_screen,
    props::PlayProps,
    review::review_screen,
    set::set_screen,
    sprint::sprint_screen,
    untimed::untimed_screen,
};
use crate::{
    app::{
        state::play::{Mode, SetName},
        ui::hooks::use_language,
    },
    cards::Game,
};

#[component]
pub fn PlayView(props: &PlayProps) -> Html {
    let &PlayProps { mode, ref tab, ref duel, ref cache, ref work, game, .. } = props;
    let language = use_language();
    let screen = match mode {
        Mode::Menu => menu(props, language),
        Mode::Untimed => untimed_screen(props, language),
        Mode::Review(reviewed) => review_screen(props, reviewed, language),
        Mode::Sprint => sprint_screen(props, language),
        Mode::StartingPoint => starting_point_screen(tab.start, language),
        Mode::Learn => learn_screen(props, language),
        Mode::Lesson(topic) => {
            lesson_screen(topic, tab.is_under_way(SetName::Drill(topic)), language)
        }
        Mode::Calendar(day) => calendar_screen(props, day, language),
        Mode::Set(name) => set_screen(props, name, language),
        Mode::Countdown | Mode::DailyRound(_) | Mode::RoundFromCards => {
            countdown_screen(props, language)
        }
        // `DailyLevel` only completes the match: the Calculator tab's views draw a day's level.
        Mode::Day(day) | Mode::DailyLevel(day) => day_screen(props, day, language),
        Mode::Duel => match (Option::as_ref(duel), cache.pool(&Game::default())) {
            (Some(duel), Some(deck)) if !duel.is_paused => {
                duel_table(duel, duel.solution(deck), language)
            }
            (duel, deck) => duel_lobby(&game, duel, deck.is_some(), work.progress(), language),
        },
        Mode::Progress => progress_screen(props, language),
    };
    // Each mode has its own Yew key, so that its scroll position does not carry over to the next
    // mode. Yew keys work only in a list, hence the outer fragment.
    let key = if let Mode::Calendar(_) = mode { Mode::Calendar(0) } else { mode };
    html!(<><key={format!("{key:?}")}>{ screen }</></>)
}
