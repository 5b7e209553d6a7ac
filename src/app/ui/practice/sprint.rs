//! The sprint: before it, during it, and its score.

use std::rc::Rc;

use yew::prelude::*;

use super::{
    bar::{Bar, Clock, Grades},
    play::PlayScreen,
    solo::{Dealing, shortage},
};
use crate::{
    app::{
        state::{
            practice::{Action, SolverCache, Sprint},
            work::Progress,
        },
        ui::{
            hooks::use_language,
            widgets::{Button, GameKey, Outcome, Screen, SearchProgress},
        },
        words::screens as t,
    },
    cards::{Game, difficulty::Grade},
};

#[derive(PartialEq, Properties)]
pub struct SprintProps {
    pub game: Game,
    pub grade: Grade,
    pub sprint: Option<Sprint>,
    /// At this game and grade.
    pub best: u32,
    pub cache: Rc<SolverCache>,
    pub progress: Progress,
}

#[component]
pub fn SprintScreen(
    &SprintProps { game, grade, ref sprint, best, ref cache, progress }: &SprintProps,
) -> Html {
    let language = use_language();
    let title = language.say(t::SPRINT);
    if let Some(sprint) = sprint.as_ref().filter(|sprint| sprint.is_running()) {
        let bar = html!(<Bar {title}><Button class="pill" action={Action::Stop}>{ language.say(t::STOP) }</Button></Bar>);
        let Some(round) = sprint.round.clone() else { return html!(<Dealing {bar} {progress} />) };
        return html! {
            <PlayScreen {round} game={sprint.game} {cache} {progress} {bar} has_help=false>
                // Keyed, so that it leaps as it rises.
                <span key={sprint.score} class={classes!("tally", (sprint.score > 0).then_some("risen"))}>
                    { language.fill(t::SOLVED_COUNT, [&sprint.score]) }
                </span>
                <Clock key="clock" left_ms={sprint.left_ms} />
            </PlayScreen>
        };
    }
    let last = sprint.as_ref().filter(|sprint| (sprint.game, sprint.grade) == (game, grade));
    let pool = cache.pool(&game);
    let shortage = pool.and_then(|pool| shortage(pool, language));
    let stage = html!(<Bar {title}><GameKey {game} class="pill" /></Bar>);
    let controls = html! {
        <>
            <Grades {grade} />
            <Button class="key primary small" disabled={pool.is_none() || shortage.is_some()} action={Action::Start}>
                { language.say(if last.is_some() { t::PLAY_AGAIN } else { t::BEGIN }) }
            </Button>
        </>
    };
    html! {
        <Screen name="lobby" scene="sprint" {stage} {controls}>
            <Outcome>
                <div class="notice-board">
                    if let Some(last) = last {
                        <h3>{ language.say(t::SPRINT_OVER) }</h3>
                        <p class="score">{ language.fill(t::SOLVED_COUNT, [&last.score]) }</p>
                    } else {
                        <h3>{ language.say(t::TWO_MINUTES) }</h3>
                        <p class="lead">{ language.statement(&game) }</p>
                        <p class="prompt">{ language.say(t::SPRINT_RULES) }</p>
                    }
                    if let Some(shortage) = shortage {
                        <p class="warning">{ shortage }</p>
                    } else if best > 0 {
                        <p class="badge">{ language.fill(t::BEST_SPRINT, [&best]) }</p>
                    }
                </div>
                <SearchProgress {progress} has_answer=false />
            </Outcome>
        </Screen>
    }
}
