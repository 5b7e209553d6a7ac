//! The description and links at the foot of a written page. The running app shows them too, since a
//! search engine reads a page after its scripts have run.

use yew::prelude::*;

use super::widgets::{Footer, signed};
use crate::{
    app::{
        state::{
            Model, Tab,
            cards::Panel,
            puzzle_page::{PageList, PuzzlePage},
        },
        words::{Language, screens as t},
    },
    text::spaced,
};

/// `came_by` is the puzzle's page that was opened, if any. `root` leads to the site's folder.
pub fn footer(model: &Model, came_by: Option<PuzzlePage>, root: &str) -> Footer {
    let language = model.language();
    let is_at_table = model.tab() == Tab::Cards && model.places.cards.panel == Panel::Keys;
    Footer(match came_by.filter(|page| PuzzlePage::about(&model.link()) == Some(*page)) {
        Some(page) => about_puzzle(page, root, language),
        None if is_at_table && model.cards_on_show().puzzle.is_none() => about_site(root, language),
        None => Html::default(),
    })
}

fn about_site(root: &str, language: Language) -> Html {
    html! {
        <div class="about">
            <p>{ language.say(t::ABOUT_SITE) }</p>
            <p class="page-links">{ for PageList::EACH.map(|list| list_link(list, root, language)) }</p>
        </div>
    }
}

fn about_puzzle(page: PuzzlePage, root: &str, language: Language) -> Html {
    let link = |rel, page: PuzzlePage| {
        let name = match page {
            PuzzlePage::Level(name) => language.fill(t::LEVEL_NUMBER, [&name.number]),
            PuzzlePage::Hand(hand) => spaced(hand.ranks()),
        };
        html!(<a class="link" {rel} href={format!("{root}{}", page.path(language))}>{ name }</a>)
    };
    let [previous, next] = page.neighbours();
    html! {
        <div class="about">
            <h2>{ page.heading(language) }</h2>
            <p>{ description(page, language) }</p>
            <p class="page-links">
                { previous.map(|page| link("prev", page)) }
                { list_link(page.list(), root, language) }
                { next.map(|page| link("next", page)) }
            </p>
        </div>
    }
}

fn list_link(list: PageList, root: &str, language: Language) -> Html {
    let name = match list {
        PageList::Hands => t::ALL_HANDS,
        PageList::Levels => t::ALL_LEVELS,
    };
    html!(<a class="link" href={format!("{root}{}", list.path(language))}>{ language.say(name) }</a>)
}

pub fn description(page: PuzzlePage, language: Language) -> String {
    match page {
        PuzzlePage::Level(name) => {
            let level = name.level().expect("a page's level is known");
            let goals: Vec<_> = level.goals().iter().map(signed).collect();
            let (start, goals) =
                (signed(level.start()), goals.join(language.say(t::BETWEEN_GOALS)));
            language.fill(t::ABOUT_LEVEL, [&page.heading(language), &start, &goals])
        }
        PuzzlePage::Hand(hand) => language.fill(t::ABOUT_HAND, [&spaced(hand.ranks())]),
    }
}
