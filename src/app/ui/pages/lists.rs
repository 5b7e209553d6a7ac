//! The two lists, which lead to every other page.

use yew::prelude::*;

use crate::{
    app::{
        state::{
            Tab,
            link::Link,
            puzzle_page::{PageList, PuzzlePage},
        },
        ui::widgets::{Layout, Outcome, Screen},
        words::{Language, screens as t},
    },
    calculator::known,
    cards::{
        self,
        deck::{Hand, rank_name},
    },
    search::{Extent, Status},
    text::spaced,
};

pub fn tab(list: PageList) -> Tab {
    match list {
        PageList::Hands => Tab::Cards,
        PageList::Levels => Tab::Calculator,
    }
}

pub fn heading(list: PageList, language: Language) -> String {
    let phrase = match list {
        PageList::Hands => t::HANDS_PAGE,
        PageList::Levels => t::LEVELS_PAGE,
    };
    language.say(phrase).into()
}

pub fn description(list: PageList, language: Language) -> String {
    let phrase = match list {
        PageList::Hands => t::ABOUT_HANDS,
        PageList::Levels => t::ABOUT_LEVELS,
    };
    language.fill(phrase, [&list.pages().len()])
}

/// A part of a list, with a key that scrolls to it.
struct Section {
    title: String,
    key: String,
    content: Html,
}

pub fn screen(list: PageList, root: &str, language: Language) -> Html {
    let (name, pad, key_class, sections) = match list {
        PageList::Hands => ("hand-list", "pad", "key", hand_sections(root, language)),
        PageList::Levels => ("level-list", "pad row", "key small", level_sections(root, language)),
    };
    let numbered = || (1..).zip(&sections);
    let controls = html! {
        <div class={pad}>
            for (number, Section { title, key, .. }) in numbered() {
                <a class={key_class} aria-label={title.clone()} href={format!("#section-{number}")}>{ key }</a>
            }
            <a class="key small primary" href={format!("{root}{}", Link::to(tab(list)))}>{ language.say(t::OPEN_APP) }</a>
        </div>
    };
    html! {
        <Screen {name} layout={Layout::Whole} {controls}>
            <Outcome>
                <h2>{ heading(list, language) }</h2>
                <p class="note">{ description(list, language) }</p>
                if list == PageList::Hands {
                    <p class="note">{ language.say(t::CROSSED_OUT) }</p>
                }
                for (number, Section { title, content, .. }) in numbered() {
                    <h3 id={format!("section-{number}")}>{ title }</h3>
                    { content.clone() }
                }
                if list == PageList::Levels {
                    <p class="credit">{ language.say(t::CREDIT) }</p>
                }
            </Outcome>
        </Screen>
    }
}

fn level_sections(root: &str, language: Language) -> Vec<Section> {
    let section = |game| {
        let title = language.fill(t::GAME_NUMBER, [&game]);
        let content = html! {
            <ol class="page-list">
                for name in known::names(game, None) {
                    // `web/early-input.js` finds the page of a link's level by its text.
                    <li>
                        <a href={format!("{root}{}", PuzzlePage::Level(name).path(language))} data-text={name.level().map(ToString::to_string)}>
                            { name.number }
                        </a>
                    </li>
                }
            </ol>
        };
        Section { key: title.clone(), title, content }
    };
    (1..=2).map(section).collect()
}

/// Groups the hands by their cards from low to high: a section for the first card, a fold-out for
/// the second, a row for the third and a link for the last.
fn hand_sections(root: &str, language: Language) -> Vec<Section> {
    let hands: Vec<_> = Hand::all().collect();
    let pair = |hands: &[Hand]| {
        html! {
            <details>
                <summary>{ first_cards(hands[0], 2) }</summary>
                for row in alike_in_first(3, hands) {
                    <h4>{ first_cards(row[0], 3) }</h4>
                    <ol class="page-list">{ for row.iter().map(|hand| hand_link(*hand, root, language)) }</ol>
                }
            </details>
        }
    };
    let section = |hands: &[Hand]| {
        let key = first_cards(hands[0], 1);
        let content = html!(<div class="pairs">{ for alike_in_first(2, hands).map(pair) }</div>);
        Section { title: language.fill(t::LOWEST_CARD, [&key]), key, content }
    };
    alike_in_first(1, &hands).map(section).collect()
}

fn alike_in_first(count: usize, hands: &[Hand]) -> impl Iterator<Item = &[Hand]> {
    hands.chunk_by(move |a, b| a.ranks()[..count] == b.ranks()[..count])
}

fn first_cards(hand: Hand, count: usize) -> String {
    spaced(hand.ranks().into_iter().take(count).map(rank_name))
}

fn hand_link(hand: Hand, root: &str, language: Language) -> Html {
    let is_impossible = cards::solve(&hand.puzzle(), Extent::First).status() == Status::Impossible;
    let cards = first_cards(hand, 4);
    let label =
        if is_impossible { language.fill(t::HAND_HAS_NO_SOLUTION, [&cards]) } else { cards };
    html! {
        <li>
            <a class={is_impossible.then_some("impossible")} aria-label={label} href={format!("{root}{}", PuzzlePage::Hand(hand).path(language))}>
                { rank_name(hand.ranks()[3]) }
            </a>
        </li>
    }
}
