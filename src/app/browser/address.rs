//! The addresses of links and pages, in whichever folder the site is.

use gloo::utils::{document, document_element, window};

use crate::app::{
    state::{
        link::Link,
        puzzle_page::{self, PuzzlePage},
    },
    words::Language,
};

pub fn href() -> String {
    window().location().href().unwrap_or_default()
}

/// The site's folder, which `web/boot.js` has noted.
fn site() -> String {
    document_element().get_attribute("data-site").unwrap_or_default()
}

/// The address without its query and fragment.
fn file() -> String {
    href().split(['?', '#']).next().unwrap_or_default().into()
}

fn written_link() -> Link {
    let location = window().location();
    Link::read(&location.hash().unwrap_or_default(), &location.search().unwrap_or_default())
}

fn page_at_path() -> Option<(PuzzlePage, Language)> {
    PuzzlePage::read(file().strip_prefix(&site())?)
}

/// The page that the address names. The service worker passes a page's path on as `?page=`.
pub fn page() -> Option<(PuzzlePage, Language)> {
    page_at_path().or_else(|| PuzzlePage::read(written_link().get("page")?))
}

/// The language that the visitor picked among the pages, which have no script to note it. They came
/// from this page in another language or, having picked none before, are on a translation.
pub fn language_picked(earlier: Option<Language>) -> Option<Language> {
    let (page, language) = page()?;
    let referrer = document().referrer();
    let from = referrer.strip_prefix(&site()).and_then(PuzzlePage::read);
    let has_switched = from.is_some_and(|from| from.0 == page && from.1 != language);
    (has_switched || (earlier.is_none() && language != Language::default())).then_some(language)
}

/// Whether this is the address that `web/crash.js` reloads.
pub fn follows_crash() -> bool {
    written_link().get("after") == Some("crash")
}

/// Whether the address is that of the link's own page.
pub fn is_page_of(link: &Link) -> bool {
    page_at_path().is_some_and(|(page, _)| PuzzlePage::of(link) == Some(page))
}

/// What the address asks for.
pub fn link() -> Link {
    let written = written_link();
    // A page that does not exist opens as text, and the app says what is wrong with it.
    let missing = || Some(puzzle_page::read_path(written.get("page")?)?.0);
    let asked = page().map(|(page, _)| page.link()).or_else(missing);
    asked.filter(|_| written.tab.is_none()).unwrap_or(written)
}

/// Without the query, which has been read and would otherwise bring its puzzle back.
pub fn absolute(link: &Link) -> String {
    format!("{}{link}", if page_at_path().is_some() { site() } else { file() })
}

/// The shortest that works. Only a site that `scripts/build` made has the pages.
pub fn to_share(link: &Link, language: Language) -> String {
    match PuzzlePage::of(link).filter(|_| document_element().has_attribute("data-pages")) {
        Some(page) => site() + &page.path(language),
        None => absolute(&puzzle_page::shortened(link)),
    }
}
