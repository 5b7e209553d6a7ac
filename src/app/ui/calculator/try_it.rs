//! Try it: the level's buttons work, and the solver follows along.

use yew::prelude::*;

use super::{
    keys::game_class,
    machine::{cells, display, level_title, reading},
    recipe::{sequence, step_line},
    try_pad::try_pad,
};
use crate::{
    app::{
        protocol::GoalReport,
        state::{
            calculator::{Action, Help, OnShow, Page},
            work::Work,
        },
        ui::widgets::{
            Button, Choice, Headline, InView, Outcome, Screen, SearchProgress, Segments, Tone,
            signed,
        },
        words::{Language, screens as t},
    },
    calculator,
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

    let choice = |(at, goal)| Choice::new(signed(goal), at == open, Action::ChooseGoal(at));
    let choices: Vec<_> = level.goals().iter().enumerate().map(choice).collect();
    let locked = state.lock().map(|lock| lock.place);
    let shown = cells(&reading(state, level, goal), level.portal(), locked, language);
    let stage = html! {
        <div class={classes!("console", is_won.then_some("won"))}>
            { display(attempt.moves_left(), std::slice::from_ref(goal), shown, language) }
            if choices.len() > 1 {
                <Segments label={language.say(t::GOAL)} {choices} />
            }
        </div>
    };
    let controls = html! {
        <div class={classes!(game_class(on_show.name))}>
            { try_pad(&attempt, is_won, aiming, language) }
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
                if !steps.is_empty() {
                    <ol class={classes!("recipe", game_class(on_show.name))}>
                        for step in steps {
                            <li><div class="step">{ step_line(level, goal, step, language) }</div></li>
                        }
                    </ol>
                }
                <SearchProgress progress={work.progress()} has_answer={found.is_some()} />
                <InView {when} class={classes!("outlook", game_class(on_show.name))}>
                    if is_won {
                        <Headline tone={Tone::Good} text={language.fill(t::GOAL_REACHED, [&language.move_count(attempt.route().moves())])} />
                        // Not in the place of Hint and Answer, which the next level has too.
                        { onward_key(on_show, language) }
                    } else if let Some(found) = found {
                        { outlook(on_show, found, !steps.is_empty(), help, language) }
                    }
                </InView>
            </Outcome>
        </Screen>
    }
}

fn outlook(
    on_show: &OnShow,
    found: &GoalReport,
    has_pressed: bool,
    help: Help,
    language: Language,
) -> Html {
    let level = on_show.level();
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
    // The number of moves tells a reader when some of them lie below the fold.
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
                { sequence(route, language) }
                for warning in language.warnings(level, on_show.goal(), route) {
                    <p class="warning">{ warning }</p>
                }
            } else if let (Help::NextPress, Some(step)) = (help, route.steps().first()) {
                <div class="step hinted">{ step_line(level, on_show.goal(), step, language) }</div>
            }
        </>
    }
}

fn onward_key(on_show: &OnShow, language: Language) -> Html {
    let (label, action) = match (on_show.play.goal_to_win(), on_show.next()) {
        (Some(goal), _) => (t::NEXT_GOAL, Action::ChooseGoal(goal)),
        (None, Some(next)) => (t::NEXT_LEVEL, Action::Open(next)),
        (None, None) => (t::FIND_LEVEL, Action::Show(Page::Find)),
    };
    html!(<Button class="pill primary" {action}>{ language.say(label) }</Button>)
}
