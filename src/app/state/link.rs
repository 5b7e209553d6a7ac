//! Links: `#/cards?q=TEXT`. Read and written by hand, because routers take `+` for a space,
//! which would turn the button `+3` into `3`.

use std::fmt;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::tab::Tab;
use crate::{
    calculator::Level,
    cards::{
        Game, Puzzle,
        dealing::{game_text, hand_text, read_game, read_hand},
    },
};

/// The most hands in a shared set or worksheet.
pub const MAX_HANDS: usize = 120;

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.').remove(b',');

/// A list of hands as a link writes it, such as `3388,A555`.
pub(super) fn hands_text(hands: &[Puzzle], game: &Game) -> String {
    hands.iter().map(|hand| hand_text(hand, game)).collect::<Vec<_>>().join(",")
}

pub(super) fn read_hands(list: &str, game: &Game) -> Option<Vec<Puzzle>> {
    let hands = list.split(',').take(MAX_HANDS + 1).map(|hand| read_hand(hand, game));
    hands.collect::<Option<Vec<_>>>().filter(|hands| hands.len() <= MAX_HANDS)
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Link {
    pub tab: Option<Tab>,
    parameters: Vec<(String, String)>,
}

impl Link {
    pub fn to(tab: Tab) -> Link {
        Link { tab: Some(tab), parameters: Vec::new() }
    }

    /// `fragment` and `query` are an address's `#…` and `?…`. The query serves where a chat app
    /// has dropped the fragment: `?cards=TEXT`, `?calculator=TEXT`, or `?q=TEXT`.
    pub fn read(fragment: &str, query: &str) -> Link {
        let mut pieces = fragment.split(['?', '&']);
        let route = pieces.next().unwrap_or_default().trim_matches(['#', '/']);
        let tab_named =
            |name: &str| Tab::EACH.into_iter().find(|tab| tab.route().eq_ignore_ascii_case(name));
        let mut link = Link { tab: tab_named(route), parameters: Vec::new() };
        for (name, value) in
            pieces.chain(query.split(['?', '&'])).filter_map(|piece| piece.split_once('='))
        {
            let value = percent_decode_str(value).decode_utf8_lossy();
            match tab_named(name).filter(|tab| link.tab.is_none_or(|routed| routed == *tab)) {
                Some(tab) => link = Link { tab: Some(tab), ..link.with("q", &value) },
                None => link = link.with(name, &value),
            }
        }
        if let (None, Some(text), "") = (link.tab, link.get("q"), route) {
            // Try Cards first, because four bare numbers also parse as a level in the classic form.
            let is_level = text.parse::<Puzzle>().is_err() && text.parse::<Level>().is_ok();
            link.tab = Some(if is_level { Tab::Calculator } else { Tab::Cards });
        }
        link
    }

    pub fn with(mut self, name: &str, value: &str) -> Link {
        self.parameters.push((name.into(), value.into()));
        self
    }

    /// Adds a `game` parameter, unless `game` is the default.
    pub fn in_game(self, game: &Game) -> Link {
        if *game == Game::default() { self } else { self.with("game", &game_text(game)) }
    }

    /// The link's game, or the default game if it names none. `None` if the game cannot be read.
    pub fn game(&self) -> Option<Game> {
        self.get("game").filter(|text| !text.is_empty()).map_or(Some(Game::default()), read_game)
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.parameters
            .iter()
            .find(|(its_name, _)| its_name == name)
            .map(|(_, value)| value.as_str())
    }

    /// Whether there are answers for `hide=1` to hide.
    pub fn has_puzzle(&self) -> bool {
        self.get("q").is_some() && self.get("play").is_none()
    }

    pub fn hides(&self) -> bool {
        self.get("hide") == Some("1")
    }

    pub fn hiding(mut self, hide: bool) -> Link {
        self.parameters.retain(|(name, _)| name != "hide");
        if hide && self.has_puzzle() { self.with("hide", "1") } else { self }
    }
}

/// Writes the link as a URL fragment, including the `#`.
impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#/{}", self.tab.unwrap_or_default().route())?;
        for (at, (name, value)) in self.parameters.iter().enumerate() {
            write!(
                f,
                "{}{name}={}",
                if at == 0 { '?' } else { '&' },
                utf8_percent_encode(value, ESCAPED)
            )?;
        }
        Ok(())
    }
}
