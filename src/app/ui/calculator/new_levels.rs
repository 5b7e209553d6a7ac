//! The map of Reckon's own levels, and the question that first asks a new player where to start.

use std::{ops::Range, rc::Rc};

use yew::prelude::*;

use super::keys;
use crate::{
    Grade,
    app::{
        protocol::Series,
        state::{
            calculator::{Action, CalculatorTab},
            records::{PlayResult, Records},
        },
        ui::{
            hooks::use_language,
            widgets::{Button, Glyph, Icon, InView},
        },
        words::{Language, screens as t, showcase},
    },
    calculator::generate::{ButtonKind, run},
};

/// The run has no end, so the map shows this many of its later levels at a time.
const STRETCH: u32 = 60;

pub fn new_levels(tab: &CalculatorTab, records: &Rc<Records>, language: Language) -> Html {
    if tab.is_new_to_run(records) {
        return question(language);
    }
    let place = tab.next_in(Series::Run, records).number;
    let won = Some(records.levels_won()).filter(|count| *count > 0);
    let stage = |(title, numbers): (Html, Range<u32>)| html!(<li>{ title }{ cells(numbers, place, records, language) }</li>);
    html! {
        <>
            <div class="grid-head">
                <h2>{ language.say(t::NEW_LEVELS) }</h2>
                <p class="note">{ won.map(|count| language.fill(t::COUNT_WON, [&count])) }</p>
            </div>
            <ol class="stages">{ for stages(language).map(stage) }</ol>
            <LaterLevels {place} records={records.clone()} />
            <h3 class="subhead">{ language.say(t::CHOOSE_GRADE) }</h3>
            <div class="tools">
                for grade in Grade::EACH {
                    <Button class="tool" action={Action::CarryOn(Series::Graded(grade))}>{ language.grade(grade) }</Button>
                }
            </div>
        </>
    }
}

/// The key that plays the next level. It stays visible while the map scrolls.
pub fn play_key(tab: &CalculatorTab, records: &Records, language: Language) -> Html {
    let next = tab.next_in(Series::Run, records);
    html! {
        if !tab.is_new_to_run(records) {
            <Button class="pill primary" action={Action::Play(next)}>{ language.fill(t::PLAY_LEVEL, [&next.number]) }</Button>
        }
    }
}

fn question(language: Language) -> Html {
    let answers =
        [(t::NOT_PLAYED, t::START_GENTLY, 1), (t::HAVE_PLAYED, t::START_HARD, run::FIRST_MIXED)];
    html! {
        <div class="first-question">
            <h2 class="statement">{ language.say(t::PLAYED_BEFORE) }</h2>
            <div class="options starts">
                for (answer, outcome, first) in answers {
                    <Button class="option" action={Action::StartRun(first)}>
                        <b>{ language.say(answer) }</b>{ " " }
                        <span class="note">{ language.fill(outcome, [&first]) }</span>
                    </Button>
                }
            </div>
            <p class="note">{ language.say(t::OURS_NOT_THEIRS) }</p>
        </div>
    }
}

/// Each stage's title, which shows the button that it introduces, and its level numbers.
fn stages(language: Language) -> impl Iterator<Item = (Html, Range<u32>)> {
    let examples = showcase::examples();
    let title = move |kind| match examples.iter().find(|it| ButtonKind::of(it.button) == Some(kind))
    {
        Some(example) => keys::chip(example.button),
        None => html!(<span class="chip stores">{ language.say(t::PORTAL) }</span>),
    };
    let opening = (1, html!(<span class="chip sums">{ "+−×÷" }</span>));
    let firsts =
        [opening].into_iter().chain(run::stages().map(move |(first, kind)| (first, title(kind))));
    let ends = run::stages().map(|(first, _)| first).chain([run::FIRST_MIXED]);
    firsts.zip(ends).map(|((first, title), end)| (title, first..end))
}

fn cells(numbers: Range<u32>, place: u32, records: &Records, language: Language) -> Html {
    let cell = |number: u32| {
        let id = Series::Run.level(number);
        let (result, name) = (records.level(id), language.fill(t::LEVEL_NUMBER, [&number]));
        let label = match result {
            Some(result) => language.fill(t::LEVEL_RESULT, [&name, &language.say(result.name())]),
            None => name,
        };
        let class = result.map(|result| match result {
            PlayResult::Solved => "done",
            PlayResult::Hinted => "with-hint",
            PlayResult::Missed => "given-up",
        });
        let key = html!(<Button class={classes!(class)} {label} action={Action::Play(id)}>{ number }</Button>);
        if number == place {
            html!(<InView tag="li" class="current">{ key }</InView>)
        } else {
            html!(<li>{ key }</li>)
        }
    };
    html!(<ol class="level-grid">{ for numbers.map(cell) }</ol>)
}

#[derive(PartialEq, Properties)]
struct LaterLevelsProps {
    place: u32,
    records: Rc<Records>,
}

/// The levels after the stages. It opens on the stretch that holds the player's place.
#[component]
fn LaterLevels(LaterLevelsProps { place, records }: &LaterLevelsProps) -> Html {
    let language = use_language();
    let stretch = use_state(|| place.saturating_sub(run::FIRST_MIXED) / STRETCH);
    let first = run::FIRST_MIXED + *stretch * STRETCH;
    let turn_to = |other: u32| {
        let stretch = stretch.clone();
        Callback::from(move |()| stretch.set(other))
    };
    html! {
        <>
            <div class="grid-head later">
                <h3 class="subhead">{ language.say(t::EVERY_BUTTON) }</h3>
                <div class="pager">
                    <Button class="pill" label={language.say(t::PREVIOUS_PAGE)} disabled={*stretch == 0} action={turn_to(stretch.saturating_sub(1))}>
                        <Icon glyph={Glyph::Left} />
                    </Button>
                    <Button class="pill" label={language.say(t::NEXT_PAGE)} action={turn_to(*stretch + 1)}>
                        <Icon glyph={Glyph::Right} />
                    </Button>
                </div>
            </div>
            { cells(first..first + STRETCH, *place, records, language) }
        </>
    }
}
