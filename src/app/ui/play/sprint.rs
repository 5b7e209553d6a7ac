//! The sprint: before it, during it, and its score.

use yew::prelude::*;

use super::{
    bar::{bar, bar_key},
    clock::clock,
    ending::{Ending, Marks, ending_screen, missed_hands},
    goal_line::grades,
    hand_screen::{Surround, dealing_screen, play_screen},
    props::PlayProps,
    untimed::shortage,
};
use crate::app::{
    state::play::{Action, Mode},
    ui::widgets::{Button, GameKey, Outcome, Screen, search_progress},
    words::{Language, screens as t},
};

pub fn sprint_screen(props: &PlayProps, language: Language) -> Html {
    let &PlayProps { game, ref tab, ref cache, .. } = props;
    let (grade, progress) = (tab.grade, props.work.progress());
    let bar = |key| bar(language.say(t::SPRINT), Mode::Menu, key, language);
    if let Some(sprint) = tab.running_sprint() {
        let bar = bar(bar_key(t::STOP, Action::Stop, language));
        let Some(round) = &sprint.round else { return dealing_screen(bar, progress, language) };
        let standing = html! {
            <>
                // The Yew key changes with the score, so that each new score plays the animation.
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
    let best_fact = (best > 0).then(|| language.fill(t::BEST_SPRINT, [&best]));
    if let Some(last) = last {
        let ending = Ending {
            praise: match last.score {
                0 => t::GOOD_TRY,
                score if score > last.score_to_beat => t::YOUR_BEST_YET,
                score if score == best => t::BEST_EQUALLED,
                _ => t::WELL_PLAYED,
            },
            marks: Marks::Score(language.fill(t::SOLVED_COUNT, [&last.score]), last.score > 0),
            summary: language.say(t::SPRINT_OVER).into(),
            spent_ms: 0,
            facts: best_fact.into_iter().collect(),
            missed: missed_hands(&tab.missed(Mode::Sprint), cache, language),
            above_keys: grades(grade, language),
            can_share: false,
            next: (t::PLAY_AGAIN, Action::Start.into()),
        };
        return ending_screen(bar, ending, language);
    }
    let controls = html! {
        <>
            { grades(grade, language) }
            <Button class="tool primary right-half" disabled={pool.is_none() || shortage.is_some()} action={Action::Start}>
                { language.say(t::BEGIN) }
            </Button>
        </>
    };
    html! {
        <Screen name="lobby" scene="sprint" {bar} {controls}>
            <Outcome>
                <div class="notice-board">
                    <h3>{ language.say(t::TWO_MINUTES) }</h3>
                    <p class="lead">{ language.statement(&game) }</p>
                    <p class="prompt">{ language.say(t::SPRINT_RULES) }</p>
                    if let Some(shortage) = shortage {
                        <p class="warning">{ shortage }</p>
                    } else if let Some(best) = best_fact {
                        <p class="badge">{ best }</p>
                    }
                </div>
                { search_progress(progress, false, language) }
            </Outcome>
        </Screen>
    }
}
