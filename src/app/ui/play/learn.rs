//! The starting point, the lessons, and a worked example of each.

use yew::prelude::*;

use super::{
    bar::{bar, bar_key},
    props::PlayProps,
};
use crate::{
    app::{
        state::play::{Action, Mode, SetName, StartingPoint, Topic},
        ui::widgets::{Button, CardFace, Expression, Layout, Outcome, Screen, Working},
        words::{Language, Lesson, screens as t},
    },
    cards::{Expr, Game, GameKind, deck::rank_of},
    sort::sort_few,
    text::spaced,
};

fn example(lesson: &Lesson) -> Expr {
    lesson.solution.parse().expect("a lesson's example is an expression")
}

/// A note that this mode always plays the 24 game, shown if the user has chosen another game.
pub fn only_24(game: &Game, language: Language) -> Html {
    let is_24 = game.kind == GameKind::TwentyFour && game.target == Game::default().target;
    html!(if !is_24 { <p class="note">{ language.say(t::PLAYED_WITH_24) }</p> })
}

/// Where "Carry on" leads, and what that is called.
pub fn next_step(props: &PlayProps, language: Language) -> (Mode, String) {
    let &PlayProps { today, ref tab, ref records, .. } = props;
    let name = match (tab.next_topic(records, today), tab.start) {
        (Some(topic), _) => topic.lesson(language).title,
        (None, Some(_)) => language.say(t::UNTIMED).into(),
        (None, None) => language.say(t::START_HERE_IS).into(),
    };
    (tab.next_place(records, today), name)
}

pub fn starting_point_screen(chosen: Option<StartingPoint>, language: Language) -> Html {
    let row = |start| {
        let (title, note) = match start {
            StartingPoint::Sums => (t::FROM_SUMS, t::FROM_SUMS_IS),
            StartingPoint::CardsToTen => (t::FROM_TEN, t::FROM_TEN_IS),
            StartingPoint::Full => (t::FROM_FULL, t::FROM_FULL_IS),
        };
        html! {
            <Button class="option" pressed={chosen == Some(start)} action={Action::StartFrom(start)}>
                <b>{ language.say(title) }</b>
                { " " }
                <span class="note">{ language.say(note) }</span>
            </Button>
        }
    };
    let bar = bar(language.say(t::STARTING_POINT), Mode::Menu, Html::default(), language);
    html! {
        <Screen name="lobby" scene="start" layout={Layout::Whole} {bar}>
            <Outcome>
                <div class="notice-board">
                    <h3>{ language.say(t::WHERE_TO_START) }</h3>
                    <div class="options starts">{ for StartingPoint::EACH.map(row) }</div>
                    <p class="note">{ language.say(t::CHANGE_IT_LATER) }</p>
                </div>
            </Outcome>
        </Screen>
    }
}

pub fn learn_screen(props: &PlayProps, language: Language) -> Html {
    let next = props.tab.next_topic(&props.records, props.today);
    let row = |topic: Topic| {
        let lesson = topic.lesson(language);
        let standing = if props.tab.is_under_way(SetName::Drill(topic)) {
            Some(t::UNFINISHED)
        } else if next == Some(topic) {
            Some(t::IS_NEXT)
        } else {
            props.records.has_passed(topic).then_some(t::PASSED)
        };
        html! {
            <Button class={classes!("option", "method", (next == Some(topic)).then_some("next"))} action={Action::Go(Mode::Lesson(topic))}>
                <b>{ &lesson.title }</b>
                { " " }
                <Expression expr={example(&lesson)} />
                if let Some(standing) = standing {
                    <span class="badge">{ language.say(standing) }</span>
                }
            </Button>
        }
    };
    let start = bar_key(t::STARTING_POINT, Action::Go(Mode::StartingPoint), language);
    let bar = bar(language.say(t::LESSONS), Mode::Menu, start, language);
    let (place, name) = next_step(props, language);
    let controls = html! {
        <Button class="key primary small" action={Action::Go(place)}>{ language.fill(t::NEXT_UP, [&name]) }</Button>
    };
    html! {
        <Screen name="listing" scene="learn" layout={Layout::Whole} {bar} {controls}>
            <Outcome>
                <div class="methods">
                    for topics in Topic::EACH.chunk_by(|a, b| a.game().kind == b.game().kind) {
                        <h3>{ language.game_name(&topics[0].game()) }</h3>
                        { for topics.iter().copied().map(row) }
                    }
                </div>
            </Outcome>
        </Screen>
    }
}

pub fn lesson_screen(topic: Topic, is_under_way: bool, language: Language) -> Html {
    let lesson = topic.lesson(language);
    let expr = example(&lesson);
    let mut ranks: Vec<u8> =
        expr.cards().filter_map(rank_of).chain(lesson.spare.iter().copied()).collect();
    let is_sums = topic.method().is_none();
    sort_few(&mut ranks);
    let bar = bar(&lesson.title, Mode::Learn, Html::default(), language);
    // The key that deals stays out of the last row, so that a double tap cannot hit Hint or Answer
    // on the next screen.
    let controls = html! {
        <>
            <Button class="key primary small" action={Action::Drill(topic)}>
                { language.say(if is_under_way { t::CARRY_ON } else { t::TRY_FIVE }) }
            </Button>
            <p class="note last-row">{ language.say(t::HOW_TO_PASS) }</p>
        </>
    };
    html! {
        <Screen name="lobby" scene={format!("{:?}", topic)} layout={Layout::Whole} {bar} {controls}>
            <Outcome subject={lesson.solution}>
                <div class={classes!("lesson", is_sums.then_some("in-sums"))}>
                    <p class="idea">{ &lesson.idea }</p>
                    <div class="example" role="img" aria-label={spaced(&ranks)}>
                        for (suit, rank) in ranks.iter().copied().enumerate() {
                            <span class={classes!("card", lesson.spare.contains(&rank).then_some("left-out"))}><CardFace {rank} {suit} is_numeral={is_sums} /></span>
                        }
                    </div>
                    <ol class="remarks">
                        for (step, remark) in expr.steps().into_iter().zip(&lesson.remarks) {
                            <li><Working steps={vec![step]} /><span>{ remark }</span></li>
                        }
                    </ol>
                    if !is_sums {
                        <Expression expr={expr.clone()} />
                    }
                </div>
            </Outcome>
        </Screen>
    }
}
