//! A level's answer: the level as the game shows it, then a recipe to tick for one goal.

use yew::prelude::*;

use super::{
    keys::game_class,
    machine::{level_title, machine},
    recipe::{checklist, sequence},
    suggestions::{near_matches, repairs},
};
use crate::{
    app::{
        protocol::{GoalReport, Series},
        state::{
            calculator::{Action, LevelList, OnShow, Page, Recipe},
            work::Work,
        },
        ui::hooks::use_language,
        ui::widgets::{
            Button, Glyph, Headline, HideSwitch, HintKeys, Icon, InView, Outcome, Screen, ShareKey,
            Tone, search_progress, signed, visit_note,
        },
        words::{Language, screens as t},
    },
    search::Status,
};

pub fn answer_screen(
    on_show: &OnShow,
    work: &Work,
    hides: bool,
    is_visit: bool,
    has_own: bool,
    language: Language,
) -> Html {
    let level = on_show.level();
    let report = work.level();
    let open = on_show.play.goal;
    let found = report.and_then(|report| report.goals.get(open));
    let recipe = found.and_then(|found| on_show.recipe(open, found, hides));
    let keys = html! {
        if recipe.as_ref().is_some_and(Recipe::is_covered) {
            <HintKeys hint={Action::Hint} has_hint=true reveal={Action::Reveal} />
        }
    };
    let controls = html!(<AnswerKeys on_show={on_show.clone()} />);
    let title = level_title(on_show.name, language);
    let list = match on_show.name {
        Some(name) => LevelList::of(name),
        None if is_visit => LevelList::Game(1),
        None => LevelList::Own,
    };
    let subject = AttrValue::from(format!("{title} {level}"));
    html! {
        <Screen name="answer" scene={&subject} {controls}>
            <Outcome standing={work.standing(report.map(|report| report.status))} subject={&subject} {keys}>
                <div class="result-head">
                    <h2>
                        <Button class="level-name" title={language.say(t::ALL_LEVELS)} action={Action::Show(Page::Grid(list))}>
                            { &title }<Icon glyph={Glyph::Down} />
                        </Button>
                    </h2>
                    <HideSwitch {hides} />
                </div>
                if is_visit && has_own {
                    { visit_note(Some(t::MY_LEVEL), Html::default(), language) }
                }
                { near_matches(level, language) }
                { machine(level, on_show.name, language) }
                { search_progress(work.progress(), report.is_some(), language) }
                if let Some(report) = report {
                    <ol class={classes!("goals", game_class(on_show.name))}>
                        for (index, found) in report.goals.iter().enumerate() {
                            { goal_panel(on_show, index, found, hides, language) }
                        }
                    </ol>
                    if report.status == Status::Impossible {
                        { repairs(level, &report.repairs, work.is_finished(), language) }
                    }
                }
            </Outcome>
        </Screen>
    }
}

/// The open goal has its recipe. Each of the others is one line, which opens it.
fn goal_panel(
    on_show: &OnShow,
    index: usize,
    found: &GoalReport,
    hides: bool,
    language: Language,
) -> Html {
    let level = on_show.level();
    let is_open = index == on_show.play.goal;
    let progress = &on_show.play.goals[index];
    let recipe = on_show.recipe(index, found, hides);
    let is_covered = recipe.as_ref().map_or(hides, Recipe::is_covered);
    let verdict = match found.status {
        Status::Solved if is_covered => language.say(t::CAN_BE_DONE).into(),
        _ => language.goal_count(found, level.move_limit()),
    };
    let heading = html! {
        if level.goals().len() > 1 {
            <Button class="sequence" pressed={is_open} action={Action::ChooseGoal(index)}>
                <span class="gauge">
                    <span class="caption">{ language.say(t::GOAL) }</span>{ " " }
                    <b>{ signed(&level.goals()[index]) }{ progress.is_done().then_some(" ✓") }</b>
                </span>
                { " " }
                if let Some(recipe) = recipe.as_ref().filter(|_| !is_open && !is_covered) {
                    { sequence(&recipe.route, language) }
                } else if !is_open {
                    <span class="note">{ &verdict }</span>
                }
            </Button>
        }
    };
    if !is_open {
        return html!(<li>{ heading }</li>);
    }
    let panel = html! {
        <>
            <div class="result-head">
                { heading }
                <Headline tone={Tone::from(found.status)} text={verdict} />
                if let Some(Recipe { way, route, .. }) = recipe.as_ref().filter(|_| !is_covered) {
                    <span class="badge">
                        if *way == 0 {
                            { language.fill(t::SHORTEST_WAY, [&language.move_count(route.moves())]) }
                        } else {
                            { language.fill(t::NUMBERED_WAY, [&(way + 1), &language.move_count(route.moves())]) }
                        }
                    </span>
                }
            </div>
            if let Some(recipe) = recipe {
                { checklist(on_show, recipe, hides && !progress.is_revealed, language) }
            }
            if found.count > 1 && (!hides || progress.is_revealed) {
                <Button class="pill" action={Action::Show(Page::Ways)}>{ language.say(t::ALL_SOLUTIONS) }</Button>
            }
        </>
    };
    // A level opens at its first goal, and its name should stay in sight then.
    if index == 0 {
        html!(<li class="open">{ panel }</li>)
    } else {
        html!(<InView tag="li" class="open">{ panel }</InView>)
    }
}

#[derive(PartialEq, Properties)]
struct AnswerKeysProps {
    on_show: OnShow,
}

/// What most people need, and the rest above it under More, so that no key moves.
#[component]
fn AnswerKeys(AnswerKeysProps { on_show }: &AnswerKeysProps) -> Html {
    let language = use_language();
    let shows_more = use_state(|| false);
    let toggle = {
        let shows_more = shows_more.clone();
        Callback::from(move |()| shows_more.set(!*shows_more))
    };
    let (onward, action) = match on_show.next() {
        Some(next) => (t::NEXT_LEVEL, Action::Open(next)),
        None if on_show.name.is_some() => (t::NEW_LEVELS, Action::CarryOn(Series::Run)),
        None => (t::ENTER_ANOTHER, Action::Show(Page::Enter)),
    };
    html! {
        <>
            if *shows_more {
                <div class="tools">
                    if let Some(previous) = on_show.previous() {
                        <Button class="tool" action={Action::Open(previous)}>{ language.say(t::PREVIOUS_LEVEL) }</Button>
                    }
                    <Button class="tool" action={Action::Revise(on_show.level().clone())}>{ language.say(t::EDIT) }</Button>
                    <Button class="tool" action={Action::OpenType}>{ language.say(t::TYPE) }</Button>
                    <ShareKey />
                </div>
            }
            <div class="level-keys">
                <Button class="tool" pressed={*shows_more} action={toggle}>{ language.say(t::MORE) }</Button>
                <Button class="key small" action={Action::Show(Page::Find)}>{ language.say(t::FIND) }</Button>
                <Button class="key small" action={Action::Show(Page::Try)}>{ language.say(t::TRY_IT) }</Button>
                <Button class="key small primary" {action}>{ language.say(onward) }</Button>
            </div>
        </>
    }
}
