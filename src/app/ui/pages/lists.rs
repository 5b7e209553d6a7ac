//! The two lists, which lead to every other page.

use yew::prelude::*;

use crate::{
    app::{
        state::{
            Action, Model, Moment, Tab,
            link::Link,
            puzzle_page::{HANDS, LEVELS, PuzzlePage, language_folder},
        },
        ui::widgets::{Layout, Outcome, Screen},
        words::{Language, screens as t},
    },
    calculator::known,
    cards::deck::Hand,
    text::spaced,
};

#[derive(Clone, Copy)]
pub enum List {
    Levels,
    Hands,
}

impl List {
    pub const EACH: [List; 2] = [List::Levels, List::Hands];

    pub fn pages(self) -> Vec<PuzzlePage> {
        match self {
            List::Levels => {
                (1..=2).flat_map(|game| known::names(game, None)).map(PuzzlePage::Level).collect()
            }
            List::Hands => Hand::all().map(PuzzlePage::Hand).collect(),
        }
    }

    pub fn path(self, language: Language) -> String {
        let folder = match self {
            List::Levels => LEVELS,
            List::Hands => HANDS,
        };
        format!("{}{folder}", language_folder(language))
    }

    fn tab(self) -> Tab {
        match self {
            List::Levels => Tab::Calculator,
            List::Hands => Tab::Cards,
        }
    }

    /// For the frame around it.
    pub fn model(self) -> Model {
        let mut model = Model::new(Language::default(), 0);
        model.apply(Action::Show(self.tab()), Moment::default());
        model
    }

    pub fn heading(self, language: Language) -> String {
        let phrase = match self {
            List::Levels => t::LEVELS_PAGE,
            List::Hands => t::HANDS_PAGE,
        };
        language.say(phrase).into()
    }

    pub fn description(self, language: Language) -> String {
        let phrase = match self {
            List::Levels => t::ABOUT_LEVELS,
            List::Hands => t::ABOUT_HANDS,
        };
        language.fill(phrase, [&self.pages().len()])
    }

    pub fn screen(self, root: &str, language: Language) -> Html {
        let pages = self.pages();
        let sections: Vec<_> = pages.chunk_by(|a, b| section_of(*a) == section_of(*b)).collect();
        let section_name = |pages: &[PuzzlePage]| match pages[0] {
            PuzzlePage::Level(name) => language.fill(t::GAME_NUMBER, [&name.game]),
            PuzzlePage::Hand(hand) => language.fill(t::LOWEST_CARD, [&hand.ranks()[0]]),
        };
        let shortcut = |pages: &&[PuzzlePage]| {
            let (number, name) = (section_of(pages[0]), section_name(pages));
            let (class, text) = match self {
                List::Levels => ("key small", name.clone()),
                List::Hands => ("key", number.to_string()),
            };
            html!(<a {class} aria-label={name} href={format!("#section-{number}")}>{ text }</a>)
        };
        let entry = |page: &PuzzlePage| {
            let text = match page {
                PuzzlePage::Level(name) => name.number.to_string(),
                PuzzlePage::Hand(hand) => spaced(hand.ranks()),
            };
            html!(<li><a href={format!("{root}{}", page.path(language))}>{ text }</a></li>)
        };
        let (name, pad) = match self {
            List::Levels => ("level-list", "pad row"),
            List::Hands => ("hand-list", "pad"),
        };
        let controls = html! {
            <div class={pad}>
                { for sections.iter().map(shortcut) }
                <a class="key small primary" href={format!("{root}{}", Link::to(self.tab()))}>{ language.say(t::OPEN_APP) }</a>
            </div>
        };
        html! {
            <Screen {name} layout={Layout::Whole} {controls}>
                <Outcome>
                    <h2>{ self.heading(language) }</h2>
                    <p class="note">{ self.description(language) }</p>
                    for pages in sections {
                        <h3 id={format!("section-{}", section_of(pages[0]))}>{ section_name(pages) }</h3>
                        <ol class="page-list">{ for pages.iter().map(entry) }</ol>
                    }
                    if matches!(self, List::Levels) {
                        <p class="credit">{ language.say(t::CREDIT) }</p>
                    }
                </Outcome>
            </Screen>
        }
    }
}

/// A level's game, or a hand's lowest card.
fn section_of(page: PuzzlePage) -> u8 {
    match page {
        PuzzlePage::Level(name) => name.game,
        PuzzlePage::Hand(hand) => hand.ranks()[0],
    }
}

pub fn front_page_links() -> Html {
    html! {
        <ol class="lists">
            for language in Language::EACH {
                for list in List::EACH {
                    <li><a lang={language.tag()} href={list.path(language)}>{ list.heading(language) }</a></li>
                }
            }
        </ol>
    }
}
