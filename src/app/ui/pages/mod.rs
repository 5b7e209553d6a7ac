//! Writes the front pages, a page for each level and hand, and the lists that lead to them, with
//! the app's own views. It runs natively at each release build.

mod document;
mod front;
mod lists;

use futures::executor::block_on;
use rayon::prelude::*;
use yew::{LocalServerRenderer, prelude::*};

pub use self::document::Template;
use self::document::{Names, Page};
use super::{
    about,
    app::{frame, screen},
    widgets::{Footer, StaticPage},
};
use crate::{
    app::{
        protocol::Solver,
        state::{
            Action, Model, Moment, calculator,
            link::Link,
            puzzle_page::{self, PageList, PuzzlePage},
        },
        words::{Language, screens as t},
    },
    text::spaced,
};

/// Each file's path within the site's folder, and its text.
pub fn files(template: &Template) -> impl Iterator<Item = (String, String)> {
    let lists = PageList::EACH.map(Subject::List);
    let puzzles = PageList::EACH.into_iter().flat_map(PageList::pages).map(Subject::Puzzle);
    let subjects: Vec<_> = [Subject::Front].into_iter().chain(lists).chain(puzzles).collect();
    let paths = subjects.iter().flat_map(|subject| Language::EACH.map(|it| subject.path(it)));
    let sitemap = template.sitemap(paths).map(|text| ("sitemap.xml".into(), text));
    let pages: Vec<_> = subjects.into_par_iter().flat_map_iter(|it| it.files(template)).collect();
    pages.into_iter().chain(sitemap)
}

#[derive(Clone, Copy, PartialEq)]
enum Subject {
    Front,
    List(PageList),
    Puzzle(PuzzlePage),
}

impl Subject {
    fn path(self, language: Language) -> String {
        match self {
            Subject::Front => puzzle_page::language_folder(language).into(),
            Subject::List(list) => list.path(language),
            Subject::Puzzle(page) => page.path(language),
        }
    }

    fn files(self, template: &Template) -> [(String, String); Language::EACH.len()] {
        let mut model = opened(match self {
            Subject::Front => Link::default(),
            Subject::List(list) => Link::to(lists::tab(list)),
            Subject::Puzzle(page) => page.link(),
        });
        Language::EACH.map(|language| {
            model.apply(Action::SetLanguage(language), Moment::default());
            (self.path(language) + "index.html", template.document(self.page(&model)))
        })
    }

    fn page(self, model: &Model) -> Page {
        let language = model.language();
        let root = document::way_to_root(&self.path(language));
        // Pages are written for a wide window. The stylesheet hides what a phone has no room for.
        let content = match self {
            Subject::List(list) => frame(model, lists::screen(list, &root, language)),
            Subject::Puzzle(_) => frame(model, screen(model, true)),
            Subject::Front => html! {
                <>
                    { frame(model, screen(model, true)) }
                    <noscript><p class="trouble">{ language.say(t::NEEDS_SCRIPT) }</p></noscript>
                    { front::templates(model) }
                </>
            },
        };
        let (came_by, cards) = match self {
            Subject::Puzzle(page @ PuzzlePage::Hand(hand)) => {
                (Some(page), Some(spaced(hand.ranks())))
            }
            Subject::Puzzle(page) => (Some(page), None),
            Subject::Front | Subject::List(_) => (None, None),
        };
        let footer = about::footer(model, came_by, &root);
        let address_for = {
            let root = root.clone();
            Callback::from(move |action| {
                Some(format!("{root}{}", self.path_for(action, language)?))
            })
        };
        let page =
            StaticPage { root: root.into(), address_for, value_for: front::value_for.into() };
        let body = html! {
            <ContextProvider<Language> context={language}>
            <ContextProvider<StaticPage> context={page}>
            <ContextProvider<Footer> context={footer}>
                <div class="static" data-language={language.tag()} data-cards={cards}>{ content }</div>
            </ContextProvider<Footer>>
            </ContextProvider<StaticPage>>
            </ContextProvider<Language>>
        };
        Page { subject: self, names: self.names(language), language, body }
    }

    fn names(self, language: Language) -> Names {
        let (heading, description) = match self {
            Subject::Front => (language.say(t::TITLE).into(), language.say(t::ABOUT_SITE).into()),
            Subject::List(list) => {
                (lists::heading(list, language), lists::description(list, language))
            }
            Subject::Puzzle(page) => (page.heading(language), about::description(page, language)),
        };
        let title = match self {
            Subject::Front => heading.clone(),
            Subject::List(_) | Subject::Puzzle(_) => language.fill(t::TITLE_OF, [&heading]),
        };
        Names { title, heading, description }
    }

    /// The path of the page that `action` leads to, for the few keys that can be plain links.
    fn path_for(self, action: Action, language: Language) -> Option<String> {
        match action {
            Action::SetLanguage(other) => Some(self.path(other)),
            Action::Calculator(calculator::Action::Show(calculator::Page::Grid(_))) => {
                Some(PageList::Levels.path(language))
            }
            Action::Calculator(calculator::Action::Open(chosen)) => {
                Some(PuzzlePage::Level(chosen.name?).path(language))
            }
            _ => None,
        }
    }
}

/// The app as a new visitor has it, once the link is open and any search has ended.
fn opened(link: Link) -> Model {
    let mut model = Model::new(Language::default(), 0);
    model.apply(Action::Open(link), Moment::default());
    let (mut solver, mut previous) = (Solver::default(), None);
    while let Some(request) = model.work.next_request(previous.as_ref()) {
        let reply = solver.handle(request.clone(), &|| 0.0);
        model.apply(Action::Replied(reply.into()), Moment::default());
        previous = Some(request);
    }
    model
}

#[derive(PartialEq, Properties)]
struct RootProps {
    content: Html,
}

#[component]
fn Root(RootProps { content }: &RootProps) -> Html {
    content.clone()
}

/// Renders to HTML without hydration markers, since the app replaces the page's elements instead of
/// reusing them.
fn render(content: Html) -> String {
    let renderer = LocalServerRenderer::<Root>::with_props(RootProps { content });
    block_on(renderer.hydratable(false).render())
}
