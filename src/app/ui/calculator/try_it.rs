//! The Try it screen. The user presses the level's buttons, and the solver says whether the goal is
//! still in reach.

use yew::prelude::*;

use super::{
    keys::game_class,
    machine::{cells, display, level_title, reading},
    recipe::{Sequence, step_line, steps_made},
    try_pad::try_pad,
};
use crate::{
    app::{
        protocol::{GoalReport, Series},
        state::{
            calculator::{Action, Help, LevelProgress, OnShow, Page},
            work::Work,
        },
        ui::widgets::{
            Button, Choice, Headline, InView, Outcome, Screen, Segments, Tone, search_progress,
            signed,
        },
        words::{Language, screens as t},
    },
    calculator::{self, Attempt, Goal, Level},
    search::Status,
};

pub fn try_screen(
    on_show: &OnShow,
    work: &Work,
    aiming: Option<calculator::Button>,
    help: Help,
    language: Language,
) -> Html {
    let level = on_show.level();
    let goal = on_show.goal();
    let open = on_show.play.goal;
    let attempt = on_show.play.attempt();
    let state = attempt.state();
    let is_won = state.wins(goal);
    let found = work.level().and_then(|report| report.goals.get(open));
    let has_way_on = found.is_none_or(|found| found.first.is_some()) && !is_won;

    let stage = html! {
        <div class={classes!("console", is_won.then_some("won"))}>
            { attempt_display(&attempt, goal, language) }
            { goal_choices(&on_show.play, language) }
        </div>
    };
    let back = html!(<Button class="key soft small" action={Action::Show(Page::Answer)}>{ language.say(t::BACK) }</Button>);
    let hinted = found.and_then(|found| found.first.as_ref()?.presses().next());
    let hinted = hinted.filter(|_| help != Help::None);
    let controls = html! {
        <div class={classes!(game_class(on_show.name))}>
            { try_pad(&attempt, back, is_won, aiming, hinted, language) }
        </div>
    };
    let keys = html! {
        <>
            <Button class="pill" disabled={!has_way_on || help != Help::None} action={Action::Help(Help::NextPress)}>
                { language.say(t::HINT) }
            </Button>
            <Button class="pill" disabled={!has_way_on || help == Help::WholeWay} action={Action::Help(Help::WholeWay)}>
                { language.say(t::ANSWER) }
            </Button>
        </>
    };
    let title = level_title(on_show.name, language);
    let steps = attempt.route().steps();
    let when = format!("{} {help:?} {:?}", steps.len(), found.map(|found| found.status));
    html! {
        <Screen name="try" scene={format!("{title} {open} {is_won}")} {stage} {controls}>
            <Outcome standing={work.standing(found.map(|found| found.status))} subject={format!("{level} {open}")} {keys}>
                <h2 class="note">{ title }</h2>
                { steps_made(level, goal, attempt.route(), game_class(on_show.name), language) }
                { search_progress(work.progress(), found.is_some(), language) }
                <InView {when} class={classes!("outlook", game_class(on_show.name))}>
                    if is_won {
                        <Headline tone={Tone::Good} text={language.fill(t::GOAL_REACHED, [&language.move_count(attempt.route().moves())])} />
                        // This key is kept away from Hint and Answer, so that a double tap cannot
                        // press either of them on the next level.
                        { onward_key(on_show, language) }
                    } else if let Some(found) = found {
                        { outlook(level, goal, found, !steps.is_empty(), help, language) }
                    }
                </InView>
                if !is_won {
                    { challenge(&attempt, goal, language) }
                }
            </Outcome>
        </Screen>
    }
}

/// The switch between a level's goals. It is empty for a level with one goal.
pub fn goal_choices(play: &LevelProgress, language: Language) -> Html {
    let choice = |(at, goal): (usize, &Goal)| {
        let is_won = play.goals[at].attempt.as_ref().is_some_and(|it| it.state().wins(goal));
        let label = signed(goal) + if is_won { " ✓" } else { "" };
        Choice::new(label, at == play.goal, Action::ChooseGoal(at))
    };
    let choices: Vec<_> = play.level.goals().iter().enumerate().map(choice).collect();
    html! {
        if choices.len() > 1 {
            <Segments label={language.say(t::GOAL)} {choices} />
        }
    }
}

pub fn attempt_display(attempt: &Attempt, goal: &Goal, language: Language) -> Html {
    let (level, state) = (attempt.level(), attempt.state());
    let locked = state.lock().map(|lock| lock.place);
    let shown = cells(&reading(state, level, goal), level.portal(), locked, language);
    display(attempt.moves_left(), std::slice::from_ref(goal), shown, language)
}

/// What is left to do, with an empty place for each move.
pub fn challenge(attempt: &Attempt, goal: &Goal, language: Language) -> Html {
    let moves = attempt.moves_left();
    let text = match moves {
        Some(0) => return Html::default(),
        Some(moves) => language.fill(t::MAKE_IN_MOVES, [&signed(goal), &moves]),
        None => language.fill(t::MAKE_GOAL, [&signed(goal)]),
    };
    html! {
        <div class="challenge">
            <p>{ text }</p>
            <div class="chips">for _ in 0..moves.unwrap_or_default() { <span class="chip vacant" /> }</div>
        </div>
    }
}

/// Whether the goal is in reach, and as much of the way as `help` asks for.
pub fn outlook(
    level: &Level,
    goal: &Goal,
    found: &GoalReport,
    has_pressed: bool,
    help: Help,
    language: Language,
) -> Html {
    let Some(route) = &found.first else {
        let text = match (found.status, found.from_start) {
            (Status::Impossible, Some(Status::Solved)) => language.say(t::UNDO_TO_REACH).into(),
            (Status::Impossible, None | Some(Status::GaveUp)) if has_pressed => {
                language.say(t::OUT_OF_REACH).into()
            }
            _ => language.goal_count(found, level.move_limit()),
        };
        return html!(<Headline tone={Tone::from(found.status)} {text} />);
    };
    // The count of moves tells the reader when some of them are scrolled out of sight.
    let text = match help {
        Help::WholeWay => language.fill(t::MOVES_TO_GO, [&route.moves()]),
        Help::None | Help::NextPress => {
            language.say(if has_pressed { t::IN_REACH } else { t::CAN_BE_DONE }).into()
        }
    };
    html! {
        <>
            <Headline tone={Tone::Good} {text} />
            if help == Help::WholeWay {
                <Sequence route={route.clone()} />
                for warning in language.warnings(level, goal, route) {
                    <p class="warning">{ warning }</p>
                }
            } else if let (Help::NextPress, Some(step)) = (help, route.steps().first()) {
                <div class="step hinted">{ step_line(level, goal, step, language) }</div>
            }
        </>
    }
}

fn onward_key(on_show: &OnShow, language: Language) -> Html {
    let (label, action) = match (on_show.play.goal_to_win(), on_show.next()) {
        (Some(goal), _) => (t::NEXT_GOAL, Action::ChooseGoal(goal)),
        (None, Some(next)) => (t::NEXT_LEVEL, Action::Open(next)),
        (None, None) if on_show.name.is_some() => (t::NEW_LEVELS, Action::CarryOn(Series::Run)),
        (None, None) => (t::FIND_LEVEL, Action::Show(Page::Find)),
    };
    html!(<Button class="pill primary" {action}>{ language.say(label) }</Button>)
}
