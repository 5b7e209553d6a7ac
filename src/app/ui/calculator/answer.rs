//! A level's answer: the level as the game shows it, then a recipe to tick for one goal.

use yew::prelude::*;

use super::{
    keys::game_class,
    level_keys::LevelKeys,
    machine::{game_title, level_title, machine, title_in_game},
    recipe::{Sequence, checklist},
    suggestions::{near_matches, repairs},
    tab::CalculatorProps,
    try_it::challenge,
    ways::way_list,
};
use crate::{
    app::{
        protocol::GoalReport,
        state::{
            PAGE,
            calculator::{Action, LevelList, OnShow, Page, Recipe},
        },
        ui::widgets::{
            Button, Glyph, Headline, HideSwitch, HintKeys, Icon, InView, Outcome, Screen, Tone,
            leave_visit_key, search_progress, signed, use_static_page,
        },
        words::{Language, screens as t},
    },
    calculator::Attempt,
    search::Status,
};

/// On a phone, a recipe of more moves than this needs the space that the blank keys in the level's
/// picture would take.
const MOST_MOVES_BESIDE_BLANKS: u8 = 5;

pub fn answer_screen(props: &CalculatorProps, on_show: &OnShow, language: Language) -> Html {
    let &CalculatorProps { ref tab, ref screen, ref work, hides, has_room, .. } = props;
    let is_visit = tab.visits.get(screen.visit.as_deref()).is_some();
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
    let controls = html!(<LevelKeys on_show={on_show.clone()} />);
    let title = level_title(on_show.name, language);
    let list = match on_show.name {
        Some(name) => LevelList::of(name),
        None if is_visit => LevelList::Game(1),
        None => LevelList::Own,
    };
    let subject = AttrValue::from(format!("{title} {level}"));
    let is_short = level.goals().len() == 1
        && level.move_limit().is_some_and(|moves| moves <= MOST_MOVES_BESIDE_BLANKS);
    let stage = html! {
        <div class={classes!("level-picture", is_short.then_some("short-recipe"))}>
            <div class="result-head">
                <h2>
                    <Button class="level-name" title={language.say(t::ALL_LEVELS)} action={Action::Show(Page::Grid(list))}>
                        if let Some(name) = on_show.name {
                            <span class="caption">{ game_title(name.game, language) }</span>{ " " }
                        }
                        <span>{ title_in_game(on_show.name, language) }<Icon glyph={Glyph::Down} /></span>
                    </Button>
                </h2>
                <HideSwitch {hides} />
            </div>
            { machine(level, on_show.name, language) }
        </div>
    };
    html! {
        <Screen name="answer" scene={&subject} {stage} {controls}>
            <Outcome standing={work.standing(report.map(|report| report.status))} subject={&subject} {keys} has_footer=true>
                if is_visit && tab.own.is_some() {
                    { leave_visit_key(t::MY_LEVEL, language) }
                }
                { near_matches(level, language) }
                { search_progress(work.progress(), report.is_some(), language) }
                if let Some(report) = report {
                    <ol class={classes!("goals", game_class(on_show.name))}>
                        for (index, found) in report.goals.iter().enumerate() {
                            { goal_panel(on_show, index, found, hides, language) }
                        }
                    </ol>
                    if let Some(found) = found.filter(|found| has_room && offers_ways(on_show, found, hides)) {
                        { other_ways(on_show, found, language) }
                    }
                    if has_room && recipe.as_ref().is_some_and(|recipe| recipe.shown == 0 && recipe.is_covered()) {
                        { challenge(&Attempt::new(level), on_show.goal(), language) }
                    }
                    if report.status == Status::Impossible {
                        { repairs(level, &report.repairs, work.is_finished(), language) }
                    }
                }
            </Outcome>
        </Screen>
    }
}

fn offers_ways(on_show: &OnShow, found: &GoalReport, hides: bool) -> bool {
    found.count > 1 && (!hides || on_show.play.open().is_revealed)
}

/// The other solutions on the same page as the one that the recipe shows.
fn other_ways(on_show: &OnShow, found: &GoalReport, language: Language) -> Html {
    let others = found.page.iter().filter(|(way, _)| *way != on_show.play.open().way);
    let title = match on_show.level().goals() {
        [_] => language.say(t::OTHER_WAYS_SO_FAR).into(),
        _ => language.fill(t::OTHER_WAYS_TO, [&signed(on_show.goal())]),
    };
    html! {
        <div class="other-ways with-room">
            <h3 class="subhead">{ title }</h3>
            { way_list(on_show, others, language) }
            if found.count > PAGE as u64 {
                { all_ways_key("pill", language) }
            }
        </div>
    }
}

fn all_ways_key(class: &'static str, language: Language) -> Html {
    html!(<Button {class} action={Action::Show(Page::Ways)}>{ language.say(t::ALL_SOLUTIONS) }</Button>)
}

/// Draws one goal. The open goal shows its recipe; any other is a single line that opens when
/// tapped.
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
    let goal = html! {
        <span class="gauge">
            <span class="caption">{ language.say(t::GOAL) }</span>{ " " }
            <b>{ signed(&level.goals()[index]) }{ progress.is_done().then_some(" ✓") }</b>
        </span>
    };
    let line = html! {
        <>
            { goal.clone() }{ " " }
            if let Some(recipe) = recipe.as_ref().filter(|_| !is_covered) {
                <Sequence route={recipe.route.clone()} />
            } else {
                <span class="note">{ &verdict }</span>
            }
        </>
    };
    let panel = html! {
        <>
            <div class="result-head">
                if level.goals().len() > 1 {
                    <Button class="sequence" pressed=true action={Action::ChooseGoal(index)}>{ goal }</Button>
                }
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
            if offers_ways(on_show, found, hides) {
                { all_ways_key("pill without-room", language) }
            }
        </>
    };
    html!(<GoalItem {index} {is_open} is_alone={level.goals().len() == 1} {line} {panel} />)
}

#[derive(PartialEq, Properties)]
struct GoalItemProps {
    index: usize,
    is_open: bool,
    /// Whether it is the level's only goal.
    is_alone: bool,
    line: Html,
    panel: Html,
}

#[component]
fn GoalItem(props: &GoalItemProps) -> Html {
    let &GoalItemProps { index, is_open, is_alone, .. } = props;
    let (line, panel) = (props.line.clone(), props.panel.clone());
    if use_static_page().is_some() && !is_alone {
        // A written page holds every goal's steps, and opens them with no script.
        html! {
            <li class="open">
                <details name="goal" open={is_open}><summary class="sequence">{ line }</summary>{ panel }</details>
            </li>
        }
    } else if !is_open {
        html!(<li><Button class="sequence" pressed=false action={Action::ChooseGoal(index)}>{ line }</Button></li>)
    } else if index == 0 {
        // The first goal is not scrolled into view. A level opens at that goal, and any near match
        // above it should stay visible.
        html!(<li class="open">{ panel }</li>)
    } else {
        html!(<InView tag="li" class="open">{ panel }</InView>)
    }
}
