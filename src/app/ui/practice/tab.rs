//! Chooses the screen for the place, and hands it what it shows.

use std::rc::Rc;

use yew::prelude::*;

use super::{
    countdown::CountdownScreen,
    duel::DuelTable,
    duel_lobby::DuelLobby,
    learn::{LearnScreen, LessonScreen},
    menu::Menu,
    progress::ProgressScreen,
    set::SetScreen,
    solo::{ReviewScreen, UntimedScreen},
    sprint::SprintScreen,
};
use crate::{
    app::state::{
        practice::{Mode, PracticeTab, Reviewed, SetName, SolverCache, duel::Duel},
        records::Records,
        work::Work,
    },
    cards::Game,
};

#[derive(PartialEq, Properties)]
pub struct PracticeProps {
    pub mode: Mode,
    pub tab: Rc<PracticeTab>,
    pub duel: Rc<Option<Duel>>,
    pub records: Rc<Records>,
    pub cache: Rc<SolverCache>,
    pub work: Work,
    pub game: Game,
    pub today: u32,
}

#[component]
pub fn PracticeView(props: &PracticeProps) -> Html {
    let &PracticeProps { mode, ref tab, ref duel, ref records, ref cache, ref work, game, today } =
        props;
    let round = tab.round(mode, game).cloned();
    let progress = work.progress();
    match mode {
        Mode::Menu => {
            let under_way = tab.sets.iter().filter(|set| set.is_under_way());
            let under_way: Vec<_> =
                under_way.map(|set| (set.name, set.results.len(), set.hands.len())).collect();
            html!(<Menu {game} {today} {records} {under_way} />)
        }
        Mode::Untimed => {
            html!(<UntimedScreen {game} grade={tab.grade} {round} {cache} {progress} />)
        }
        Mode::Review(reviewed) => {
            let left = records.to_review((reviewed == Reviewed::ChosenGame).then_some(game));
            html!(<ReviewScreen {game} {round} {left} in_all={records.to_review(None)} {cache} {progress} />)
        }
        Mode::Sprint => html! {
            <SprintScreen {game} grade={tab.grade} sprint={tab.sprint.clone()} best={records.best_sprint(&game, tab.grade)} {cache} {progress} />
        },
        Mode::Learn => html!(<LearnScreen {game} {today} {records} />),
        Mode::Lesson(method) => {
            let drill = tab.set(SetName::Drill(method));
            html!(<LessonScreen {method} is_under_way={drill.is_some_and(|set| set.is_under_way())} />)
        }
        Mode::Set(name) => html! {
            <SetScreen {name} set={tab.set(name).cloned()} {today} streak={records.streak(today)} {cache} {progress} />
        },
        Mode::Countdown | Mode::DailyRound(_) => html! {
            <CountdownScreen
                day={if let Mode::DailyRound(day) = mode { Some(day) } else { None }}
                {today}
                countdown={tab.countdown(mode).cloned()}
                settings={tab.countdown_settings}
                work={work.clone()}
            />
        },
        Mode::Duel => match (duel.as_ref(), cache.pool(&Game::default())) {
            (Some(duel), Some(deck)) if !duel.is_paused => {
                html!(<DuelTable duel={duel.clone()} solution={duel.solution(deck).cloned()} />)
            }
            (duel, deck) => {
                html!(<DuelLobby {game} duel={duel.clone()} is_ready={deck.is_some()} {progress} />)
            }
        },
        Mode::Progress => html!(<ProgressScreen {game} {today} {records} />),
    }
}
