//! Writes a page for each level and hand, and the lists that lead to them, with the app's own
//! views. It runs natively at each build.

mod document;
mod lists;
mod puzzle;

use std::{iter, rc::Rc};

use futures::executor::block_on;
use yew::{LocalServerRenderer, prelude::*};

pub use self::document::Template;
use self::{document::Names, lists::List};
use super::{app::frame, widgets::StaticPage};
use crate::app::{
    state::{Action, Model, Moment, calculator, cards, puzzle_page::PuzzlePage},
    words::Language,
};

/// Each file's path within the site's folder, and its text.
pub fn files(template: &Template) -> impl Iterator<Item = (String, String)> {
    let lists = List::EACH.map(Subject::List);
    let puzzles = List::EACH.into_iter().flat_map(|list| {
        let pages = list.pages();
        (0..pages.len()).map(move |at| Subject::Puzzle {
            page: pages[at],
            previous: at.checked_sub(1).map(|before| pages[before]),
            next: pages.get(at + 1).copied(),
        })
    });
    let subjects: Vec<_> = lists.into_iter().chain(puzzles).collect();
    let paths = subjects.iter().flat_map(|subject| Language::EACH.map(|it| subject.path(it)));
    let sitemap = template.sitemap(paths).map(|text| ("sitemap.xml".into(), text));
    let front_page = ("index.html".into(), template.front_page(lists::front_page_links()));
    let pages = subjects.into_iter().flat_map(|subject| subject.files(template));
    pages.chain(sitemap).chain(iter::once(front_page))
}

#[derive(Clone, Copy)]
enum Subject {
    List(List),
    Puzzle { page: PuzzlePage, previous: Option<PuzzlePage>, next: Option<PuzzlePage> },
}

impl Subject {
    fn path(self, language: Language) -> String {
        match self {
            Subject::List(list) => list.path(language),
            Subject::Puzzle { page, .. } => page.path(language),
        }
    }

    fn files(self, template: &Template) -> [(String, String); Language::EACH.len()] {
        let mut model = match self {
            Subject::List(list) => list.model(),
            Subject::Puzzle { page, .. } => puzzle::solved(page),
        };
        Language::EACH.map(|language| {
            model.apply(Action::SetLanguage(language), Moment::default());
            (self.path(language) + "index.html", self.document(&model, template))
        })
    }

    fn document(self, model: &Model, template: &Template) -> String {
        let language = model.language();
        let root = AttrValue::from(document::way_to_root(&self.path(language)));
        let (heading, description, screen, links) = match self {
            Subject::List(list) => (
                list.heading(language),
                list.description(language),
                list.screen(&root, language),
                Html::default(),
            ),
            Subject::Puzzle { page, previous, next } => (
                page.heading(language),
                puzzle::description(page, language),
                super::app::screen(model, false),
                puzzle::links(page, [previous, next], &root, language),
            ),
        };
        let address_for = {
            let (root, model) = (root.clone(), Rc::new(model.clone()));
            Callback::from(move |action| Some(format!("{root}{}", self.path_for(action, &model)?)))
        };
        let body = html! {
            <ContextProvider<Language> context={language}>
            <ContextProvider<StaticPage> context={StaticPage { root, address_for, links }}>
                { frame(model, screen) }
            </ContextProvider<StaticPage>>
            </ContextProvider<Language>>
        };
        let paths = Language::EACH.map(|its| (its, self.path(its)));
        let names = Names { heading, description, language, path: self.path(language), paths };
        template.page(&names, body, matches!(self, Subject::Puzzle { .. }))
    }

    /// The few keys that a link can stand for.
    fn path_for(self, action: Action, model: &Model) -> Option<String> {
        match action {
            Action::SetLanguage(language) => Some(self.path(language)),
            Action::Calculator(calculator::Action::Show(calculator::Page::Grid(_))) => {
                Some(List::Levels.path(model.language()))
            }
            Action::Cards(cards::Action::Relax(_)) => {
                let mut relaxed = model.clone();
                relaxed.apply(action, Moment::default());
                Some(relaxed.link().to_string())
            }
            _ => None,
        }
    }
}

#[derive(PartialEq, Properties)]
struct RootProps {
    content: Html,
}

#[component]
fn Root(RootProps { content }: &RootProps) -> Html {
    content.clone()
}

/// The app replaces a page and does not adopt it, so there are no markers for hydration.
fn render(content: Html) -> String {
    let renderer = LocalServerRenderer::<Root>::with_props(RootProps { content });
    block_on(renderer.hydratable(false).render())
}
