//! The sprint: before it, during it, and its score.

use yew::prelude::*;

use super::{
    bar::bar,
    goal_line::{clock, grades},
    play::{Surround, dealing_screen, play_screen},
    tab::PracticeProps,
    untimed::shortage,
};
use crate::app::{
    state::practice::{Action, Mode},
    ui::widgets::{Button, GameKey, Outcome, Screen, SearchProgress},
    words::{Language, screens as t},
};

pub fn sprint_screen(props: &PracticeProps, language: Language) -> Html {
    let &PracticeProps { game, ref tab, ref cache, .. } = props;
    let (grade, progress) = (tab.grade, props.work.progress());
    let bar = |key| bar(language.say(t::SPRINT), Mode::Menu, key, language);
    if let Some(sprint) = tab.running_sprint() {
        let bar = bar(
            html!(<Button class="pill" action={Action::Stop}>{ language.say(t::STOP) }</Button>),
        );
        let Some(round) = &sprint.round else { return dealing_screen(bar, progress) };
        let standing = html! {
            <>
                // Keyed, so that it leaps as it rises.
                <span key={sprint.score} class={classes!("tally", (sprint.score > 0).then_some("risen"))}>
                    { language.fill(t::SOLVED_COUNT, [&sprint.score]) }
                </span>
                { clock(sprint.left_ms, language) }
            </>
        };
        let surround = Surround { bar, standing, ..Surround::default() };
        return play_screen(props, round, &sprint.game, surround, language);
    }
    let last = tab.sprint.as_ref().filter(|sprint| (sprint.game, sprint.grade) == (game, grade));
    let best = props.records.best_sprint(&game, grade);
    let pool = cache.pool(&game);
    let shortage = pool.and_then(|pool| shortage(pool, language));
    let bar = bar(html!(<GameKey {game} class="pill" />));
    let controls = html! {
        <>
            { grades(grade, language) }
            <Button class="key primary small right-half" disabled={pool.is_none() || shortage.is_some()} action={Action::Start}>
                { language.say(if last.is_some() { t::PLAY_AGAIN } else { t::BEGIN }) }
            </Button>
        </>
    };
    html! {
        <Screen name="lobby" scene="sprint" {bar} {controls}>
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
