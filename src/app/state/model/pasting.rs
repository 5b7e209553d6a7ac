//! Where pasted text goes. A link opens, and answers go to marking.

use super::{Action, Model};
use crate::{
    app::state::{
        cards::{Panel, marking, targets},
        link::Link,
        puzzle_page::PuzzlePage,
        tab::Tab,
    },
    cards::{Puzzle, Targets, answers_on},
};

impl Model {
    /// The action for a paste. A paste into a text field is left to that field, unless it is a link
    /// or a page of answers.
    pub fn action_for_paste(&self, text: String, in_field: bool) -> Option<Action> {
        // Print's fields hold a title and a list, which may be any text.
        if self.places.dialog.is_some() || in_field && self.tab() == Tab::Print {
            return None;
        }
        self.action_elsewhere(&text).or_else(|| match (self.tab(), self.places.cards.panel) {
            _ if in_field => None,
            (Tab::Cards, Panel::Question | Panel::Sheet) => {
                Some(marking::Action::Paste(text).into())
            }
            (Tab::Cards, Panel::Targets) => Some(targets::Action::Paste(text).into()),
            (Tab::Cards, Panel::Keys | Panel::Type) | (Tab::Calculator, _) => {
                Some(Action::Paste(text))
            }
            (Tab::Play | Tab::Print, _) => None,
        })
    }

    /// The action for text that belongs on another screen: a link, or a page of answers.
    pub(super) fn action_elsewhere(&self, text: &str) -> Option<Action> {
        if let Some(link) = link_in(text) {
            return Some(Action::Open(link));
        }
        let takes_hand = matches!(self.places.cards.panel, Panel::Keys | Panel::Type);
        let is_puzzle =
            || Puzzle::read_in(text, &self.games.game()).is_ok() || Targets::is_named_in(text);
        // A list of hands with no working does not count as a page of answers.
        let has_working = |answer: &&str| Puzzle::read_in(answer, &self.games.game()).is_err();
        let is_page = self.tab() == Tab::Cards
            && takes_hand
            && !is_puzzle()
            && answers_on(text).is_some_and(|answers| answers.iter().any(has_working));
        is_page.then(|| marking::Action::Paste(text.into()).into())
    }
}

/// Finds a Reckon link or puzzle page in `text`, on any host. It searches the whole text, because
/// Share puts a message before the link.
fn link_in(text: &str) -> Option<Link> {
    let start = ["https://", "http://", "#/"].iter().find_map(|start| text.find(start))?;
    let address = text[start..].split(|sign: char| !sign.is_ascii_graphic()).next()?;
    let (rest, fragment) = address.split_once('#').unwrap_or((address, ""));
    let (path, query) = rest.split_once('?').unwrap_or((rest, ""));
    let page = || {
        let mut tails = path.match_indices('/').map(|(at, _)| &path[at + 1..]);
        Some(tails.find_map(PuzzlePage::read)?.0.link())
    };
    Some(Link::read(fragment, query)).filter(|link| link.tab.is_some()).or_else(page)
}
