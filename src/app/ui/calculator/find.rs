//! Finding a known level.

use yew::prelude::*;

use super::{
    editor_pad::{digits, letters},
    grid::GameGrid,
    machine::{level_title, machine, marked_title},
    tab::CalculatorProps,
};
use crate::{
    app::{
        protocol::Series,
        state::calculator::{
            Action, Chosen, Clue, Finder, Key, LevelList, Mark, Pad, Page, PlayedLevels,
        },
        ui::widgets::{BackspaceKey, Button, Glyph, HideSwitch, Icon, Outcome, Screen, signed},
        words::{Language, Phrase, screens as t},
    },
    calculator::{
        Goal,
        known::{Known, LevelName},
    },
};

/// The most matches to list. A start of 0 alone matches dozens of levels, too many to look through.
const MOST_MATCHES: usize = 12;
const EXAMPLE: LevelName = LevelName { game: 1, number: 180, edition: None };

pub fn find_screen(props: &CalculatorProps, language: Language) -> Html {
    let &CalculatorProps { ref tab, ref screen, hides, has_room, .. } = props;
    let (finder, chosen) = (&tab.finder, tab.chosen(screen));
    let clue = |clue: Clue, label: Phrase, value: &str| {
        let has_focus = finder.focus == clue;
        value_field(language.say(label), value, has_focus, finder.is_fresh, Action::FocusClue(clue))
    };
    let headline = html! {
        <>
            <h2 class="statement">{ language.say(t::FIND_HEADLINE) }</h2>
            <p class="prompt">{ language.say(t::FIND_PROMPT) }</p>
        </>
    };
    let stage = html! {
        <>
            if has_room {
                <div class="invitation">{ headline.clone() }</div>
            }
            <div class="fields">
                { clue(Clue::Number, t::LEVEL, &finder.number) }
                <span class="or">{ language.say(t::OR) }</span>
                { clue(Clue::Goal, t::GOAL, &finder.goal) }
                { clue(Clue::Start, t::START, &finder.start) }
            </div>
        </>
    };
    let list = chosen.and_then(|chosen| chosen.name).map_or(LevelList::Game(1), LevelList::of);
    let controls = html! {
        <>
            if finder.shows_letters {
                { letters(false, language) }
            } else {
                <div class="tools">
                    <Button class="tool" action={Action::Show(Page::Grid(list))}>{ language.say(t::ALL_LEVELS) }</Button>
                    <Button class="tool" action={Action::Show(Page::Enter)}>{ language.say(t::ENTER_A_LEVEL) }</Button>
                </div>
                { number_pad(finder.focus != Clue::Number, language) }
            }
        </>
    };
    let found = finder.matches();
    let resume = chosen.filter(|it| found.iter().all(|known| known.level != it.level));
    let resume = resume.map(|chosen| {
        let label = language.fill(t::BACK_TO, [&level_title(chosen.name, language)]);
        html!(<Button class="pill" action={Action::Show(Page::Answer)}>{ label }</Button>)
    });
    let first_steps = html! {
        <div class="pills">
            if resume.is_some() {
                { resume.clone() }
            } else if let Some(example) = Chosen::named(EXAMPLE) {
                <Button class="pill" action={Action::Open(example)}>{ language.say(t::TRY_LEVEL) }</Button>
            }
            <HideSwitch {hides} />
        </div>
    };
    let keys = html!(if has_room || finder.is_blank() {
        { new_levels_key(language) }
    });
    html! {
        <Screen name="find" {stage} {controls}>
            <Outcome subject={format!("{} {} {}", finder.number, finder.goal, finder.start)} {keys}>
                if !finder.is_blank() {
                    { matches(finder, &found, language) }
                    { resume }
                } else if has_room {
                    { first_steps }
                } else {
                    <div class="invitation">{ headline }{ first_steps }</div>
                }
                if has_room {
                    { grids(&tab.played, (!found.is_empty()).then(|| finder.levels_ahead())) }
                }
                if finder.is_blank() {
                    <p class="credit">{ language.say(t::CREDIT) }</p>
                }
            </Outcome>
        </Screen>
    }
}

fn matches(finder: &Finder, found: &[&Known], language: Language) -> Html {
    let row = |known: &&Known| {
        let chosen = Chosen { level: known.level.clone(), name: Some(known.name) };
        level_row(&chosen, finder.goal_in(&known.level), Mark::Untouched, language)
    };
    html! {
        <>
            if found.is_empty() {
                <p class="prompt">{ language.say(t::NO_MATCH) }</p>
            } else {
                <ol class="matches">{ for found.iter().take(MOST_MATCHES).map(row) }</ol>
            }
            if found.len() > MOST_MATCHES {
                <p class="note">{ language.fill(t::MORE_MATCHES, [&(found.len() - MOST_MATCHES)]) }</p>
            }
        </>
    }
}

/// Both games' levels, or `only` some of them.
fn grids(played: &PlayedLevels, only: Option<Vec<LevelName>>) -> Html {
    let has_any =
        |game: &u8| only.as_ref().is_none_or(|it| it.iter().any(|name| name.game == *game));
    html! {
        for game in [1, 2].into_iter().filter(has_any) {
            <GameGrid key={game} {game} played={played.clone()} is_beside_finder=true only={only.clone()} />
        }
    }
}

fn new_levels_key(language: Language) -> Html {
    html! {
        <Button class="option onward" action={Action::CarryOn(Series::Run)}>
            <b>{ language.say(t::NEW_LEVELS) }</b>
            { " " }
            <span class="note">{ language.say(t::NEW_LEVELS_ARE) }</span>
            <Icon glyph={Glyph::Right} />
        </Button>
    }
}

/// A field that the keypad fills. While it `is_fresh`, typing replaces its value instead of adding
/// to it.
pub fn value_field(
    label: &str,
    value: &str,
    has_focus: bool,
    is_fresh: bool,
    focus: Action,
) -> Html {
    let is_long = value.chars().count() > 5;
    let class = classes!("field", is_long.then_some("long"), is_fresh.then_some("fresh"));
    html! {
        <Button {class} pressed={has_focus} action={focus}>
            <span class="caption">{ label }</span>{ " " }
            <span class="value"><span>{ signed(value) }</span></span>
        </Button>
    }
}

fn number_pad(has_sign: bool, language: Language) -> Html {
    html! {
        <div class="pad">
            { digits("789") }
            <Button class="key soft" title={language.say(t::CHANGE_SIGN)} disabled={!has_sign} action={Key::Negate}>{ "±" }</Button>
            <BackspaceKey action={Key::Backspace} />
            { digits("456") }
            <Button class="key soft small" title={language.say(t::WORD_GOAL)} action={Key::Show(Pad::Letters)}>{ "A–Z" }</Button>
            <Button class="key soft small" action={Key::Next}>{ language.say(t::NEXT) }</Button>
            { digits("123") }
            <Button class="key wide" action={Key::Sign('0')}>{ "0" }</Button>
        </div>
    }
}

/// A list row that opens a level at `goal`, with a key to edit the level first. A level that the
/// user entered also has a Remove key.
pub fn level_row(chosen: &Chosen, goal: Option<Goal>, mark: Mark, language: Language) -> Html {
    let title = level_title(chosen.name, language);
    html! {
        <li>
            <Button class={classes!("match", (mark == Mark::Done).then_some("done"))} action={Action::OpenAt(chosen.clone(), goal)}>
                <span class="title">{ marked_title(chosen.name, mark, language) }</span>{ " " }
                { machine(&chosen.level, chosen.name, language) }
            </Button>
            <span class="row-keys">
                if chosen.name.is_none() {
                    <Button class="quiet" action={Action::Remove(chosen.level.clone())}>{ language.say(t::REMOVE_LEVEL) }</Button>
                }
                <Button class="quiet" label={language.fill(t::EDIT_LEVEL, [&title])} action={Action::Revise(chosen.level.clone())}>
                    <Icon glyph={Glyph::Pencil} />
                </Button>
            </span>
        </li>
    }
}
