//! The puzzles that have a page of their own, such as `level/1-131/` and `zh/24/3-3-8-8/`, and
//! what a link's puzzle is called.

use super::{link::Link, tab::Tab};
use crate::{
    app::words::{Language, screens as t},
    calculator::{
        Level,
        known::{self, LevelName},
    },
    cards::{Puzzle, deck::Hand},
    text::spaced,
};

/// The folders for level pages and hand pages. The scripts in `web` use the same names.
const LEVELS: &str = "level/";
const HANDS: &str = "24/";

/// Where a language's pages are, within the site's folder.
pub fn language_folder(language: Language) -> &'static str {
    match language {
        Language::English => "",
        Language::Chinese => "zh/",
    }
}

/// The language of the front page at `path`, if there is one.
pub fn front_page_at(path: &str) -> Option<Language> {
    let folder = path.trim_end_matches("index.html").trim_end_matches('/');
    Language::EACH.into_iter().find(|it| language_folder(*it).trim_end_matches('/') == folder)
}

/// A page that leads to all the pages of one kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PageList {
    Hands,
    Levels,
}

impl PageList {
    pub const EACH: [PageList; 2] = [PageList::Hands, PageList::Levels];

    pub fn pages(self) -> Vec<PuzzlePage> {
        match self {
            PageList::Hands => Hand::all().map(PuzzlePage::Hand).collect(),
            PageList::Levels => {
                (1..=2).flat_map(|game| known::names(game, None)).map(PuzzlePage::Level).collect()
            }
        }
    }

    /// Within the site's folder.
    pub fn path(self, language: Language) -> String {
        let folder = match self {
            PageList::Hands => HANDS,
            PageList::Levels => LEVELS,
        };
        format!("{}{folder}", language_folder(language))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzlePage {
    /// A known level, in the current edition of its game.
    Level(LevelName),
    /// A hand of the 24 game, with its cards in rising order.
    Hand(Hand),
}

impl PuzzlePage {
    /// The page that shows a link's puzzle. `None` if the link hides the answer.
    pub fn of(link: &Link) -> Option<PuzzlePage> {
        PuzzlePage::about(link).filter(|_| !link.hides())
    }

    /// The page about a link's puzzle, whether or not its answer is hidden.
    pub fn about(link: &Link) -> Option<PuzzlePage> {
        match link.tab? {
            Tab::Calculator => {
                level_name(link).filter(|name| name.edition.is_none()).map(PuzzlePage::Level)
            }
            Tab::Cards => {
                let puzzle: Puzzle = link.get("q")?.parse().ok()?;
                let hand = Hand::of(puzzle.numbers()).filter(|hand| hand.puzzle() == puzzle)?;
                Some(PuzzlePage::Hand(hand.sorted()))
            }
            Tab::Play | Tab::Print => None,
        }
    }

    /// Reads what [`Self::path`] wrote.
    pub fn read(path: &str) -> Option<(PuzzlePage, Language)> {
        let (link, language) = read_path(path)?;
        Some((PuzzlePage::of(&link)?, language))
    }

    /// Within the site's folder.
    pub fn path(self, language: Language) -> String {
        let name = match self {
            PuzzlePage::Level(name) => name.to_string(),
            PuzzlePage::Hand(hand) => spaced(hand.ranks()).replace(' ', "-"),
        };
        format!("{}{name}/", self.list().path(language))
    }

    pub fn list(self) -> PageList {
        match self {
            PuzzlePage::Level(_) => PageList::Levels,
            PuzzlePage::Hand(_) => PageList::Hands,
        }
    }

    /// The pages before and after it in its list.
    pub fn neighbours(self) -> [Option<PuzzlePage>; 2] {
        let pages = self.list().pages();
        let at = pages.iter().position(|page| *page == self);
        [-1, 1].map(|step| pages.get(at?.checked_add_signed(step)?).copied())
    }

    /// Opens the screen that the page shows.
    pub fn link(self) -> Link {
        match self {
            PuzzlePage::Level(name) => Link::to(Tab::Calculator).with("q", &level_text(name)),
            PuzzlePage::Hand(hand) => {
                Link::to(Tab::Cards).with("q", &spaced(hand.ranks())).with("ways", "1")
            }
        }
    }

    pub fn heading(self, language: Language) -> String {
        match self {
            PuzzlePage::Level(LevelName { game: 1, number, .. }) => {
                language.fill(t::GAME_1_PAGE, [&number])
            }
            PuzzlePage::Level(name) => language.fill(t::GAME_2_PAGE, [&name.number]),
            PuzzlePage::Hand(hand) => language.fill(t::HAND_PAGE, [&spaced(hand.ranks())]),
        }
    }
}

/// The link that a page's path stands for, even if no such page exists. A trailing `/` or
/// `index.html` is ignored, since hosts differ in which they use.
pub fn read_path(path: &str) -> Option<(Link, Language)> {
    let (path, language) = match path.strip_prefix(language_folder(Language::Chinese)) {
        Some(rest) => (rest, Language::Chinese),
        None => (path, Language::English),
    };
    let name_in = |folder| {
        Some(path.strip_prefix(folder)?.trim_end_matches("index.html").trim_end_matches('/'))
    };
    let link = match name_in(LEVELS) {
        Some("") => Link::to(Tab::Calculator),
        Some(name) => Link::to(Tab::Calculator).with("q", &format!("level {name}")),
        None => Link::to(Tab::Cards).with("q", &name_in(HANDS)?.replace('-', " ")),
    };
    Some((link, language))
}

fn level_name(link: &Link) -> Option<LevelName> {
    let text = link.get("q").filter(|_| link.tab == Some(Tab::Calculator))?;
    Some(known::identify(&text.parse::<Level>().ok()?)?.name)
}

fn level_text(name: LevelName) -> String {
    match name {
        LevelName { game: 1, number, edition: None } => format!("level {number}"),
        _ => format!("level {name}"),
    }
}

/// Shortens a link to a known level by using the level's name instead of its full text.
pub fn shortened(link: &Link) -> Link {
    match level_name(link) {
        Some(name) => Link::to(Tab::Calculator).with("q", &level_text(name)).hiding(link.hides()),
        None => link.clone(),
    }
}

/// The title of the browser's tab. It names the link's puzzle, if there is one.
pub fn title(link: &Link, language: Language) -> String {
    let text = || match link.tab? {
        Tab::Cards | Tab::Calculator => shortened(link).get("q").map(String::from),
        Tab::Play | Tab::Print => None,
    };
    match PuzzlePage::about(link).map(|page| page.heading(language)).or_else(text) {
        Some(name) => language.fill(t::TITLE_OF, [&name]),
        None => language.say(t::TITLE).into(),
    }
}
