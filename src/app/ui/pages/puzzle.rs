//! The page of a level or a hand: the app's screen for it, with links in the place of its keys.

use yew::prelude::*;

use super::lists::List;
use crate::{
    app::{
        protocol::Solver,
        state::{Action, Model, Moment, puzzle_page::PuzzlePage},
        ui::widgets::{Glyph, Icon, signed},
        words::{Language, screens as t},
    },
    text::spaced,
};

/// The app as a new visitor has it, once the page's link is open and the search has ended.
pub fn solved(page: PuzzlePage) -> Model {
    let mut model = Model::new(Language::default(), 0);
    model.apply(Action::Open(page.link()), Moment::default());
    let (mut solver, mut previous) = (Solver::default(), None);
    while let Some(request) = model.work.next_request(previous.as_ref()) {
        let reply = solver.handle(request.clone(), &|| 0.0);
        model.apply(Action::Replied(reply.into()), Moment::default());
        previous = Some(request);
    }
    model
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

pub fn links(
    page: PuzzlePage,
    [previous, next]: [Option<PuzzlePage>; 2],
    root: &str,
    language: Language,
) -> Html {
    let address = |page: PuzzlePage| format!("{root}{}", page.path(language));
    let (list, list_name) = match page {
        PuzzlePage::Level(_) => (List::Levels, t::ALL_LEVELS),
        PuzzlePage::Hand(_) => (List::Hands, t::ALL_HANDS),
    };
    let back = |page| {
        let label = match page {
            PuzzlePage::Level(_) => language.say(t::PREVIOUS_LEVEL).into(),
            PuzzlePage::Hand(hand) => language.fill(t::PREVIOUS_HAND, [&spaced(hand.ranks())]),
        };
        html!(<a class="key back" rel="prev" aria-label={label} href={address(page)}><Icon glyph={Glyph::Left} /></a>)
    };
    let onward = |page| match page {
        PuzzlePage::Level(_) => {
            html!(<a class="key small primary" rel="next" href={address(page)}>{ language.say(t::NEXT_LEVEL) }</a>)
        }
        PuzzlePage::Hand(hand) => {
            let label = language.fill(t::FOLLOWING_HAND, [&spaced(hand.ranks())]);
            html!(<a class="key back" rel="next" aria-label={label} href={address(page)}><Icon glyph={Glyph::Right} /></a>)
        }
    };
    html! {
        <div class="page-links">
            <div class="about">
                <h2>{ page.heading(language) }</h2>
                <p class="note">{ description(page, language) }</p>
            </div>
            <div class="neighbours">
                { previous.map(back) }
                <a class="key small" href={format!("{root}{}", list.path(language))}>{ language.say(list_name) }</a>
                { next.map(onward) }
            </div>
        </div>
    }
}
