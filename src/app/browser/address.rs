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
pub fn site() -> String {
    document_element().get_attribute("data-site").unwrap_or_default()
}

/// Whether the site has the pages that the build writes. Only a release build has them.
pub fn site_has_pages() -> bool {
    document_element().has_attribute("data-page")
}

/// The address within the site's folder, without its query and fragment.
fn path() -> String {
    let href = href();
    let file = href.split(['?', '#']).next().unwrap_or_default();
    file.strip_prefix(&site()).unwrap_or_default().into()
}

/// The path that the visitor asked for. `404.html` passes it on as `?page=`.
fn asked_path() -> String {
    written_link().get("page").map_or_else(path, String::from)
}

fn written_link() -> Link {
    let location = window().location();
    Link::read(&location.hash().unwrap_or_default(), &location.search().unwrap_or_default())
}

/// The puzzle's page that the address names.
pub fn page() -> Option<PuzzlePage> {
    Some(PuzzlePage::read(&asked_path())?.0)
}

/// The language of the page that the address names. The site's own address suits any language.
pub fn language() -> Option<Language> {
    let path = asked_path();
    let of_front_page = puzzle_page::front_page_at(&path).filter(|it| *it != Language::default());
    of_front_page.or_else(|| Some(puzzle_page::read_path(&path)?.1))
}

/// The language that the visitor picked by following links among the pages. It counts as picked if
/// they came from the same page in another language, or if they are on a translated page and have
/// no `earlier` choice.
pub fn language_picked(earlier: Option<Language>) -> Option<Language> {
    let language = language()?;
    let referrer = document().referrer();
    let from = referrer.strip_prefix(&site()).and_then(PuzzlePage::read);
    let has_switched = from.is_some_and(|from| Some(from.0) == page() && from.1 != language);
    (has_switched || (earlier.is_none() && language != Language::default())).then_some(language)
}

/// Whether this is the address that `web/crash.js` reloads.
pub fn follows_crash() -> bool {
    written_link().get("after") == Some("crash")
}

/// Whether the address is that of the link's own page.
pub fn is_page_of(link: &Link) -> bool {
    PuzzlePage::read(&path()).is_some_and(|(page, _)| PuzzlePage::of(link) == Some(page))
}

/// The link that the current address asks the app to open.
pub fn link() -> Link {
    let written = written_link();
    // A page that does not exist opens as text, and the app says what is wrong with it.
    let missing = || Some(puzzle_page::read_path(&asked_path())?.0);
    let asked = page().map(PuzzlePage::link).or_else(missing);
    asked.filter(|_| written.tab.is_none()).unwrap_or(written)
}

/// The address to show in the address bar for `link`. A front page keeps its path, or a search
/// engine would take `zh/` for a redirect. The query is left out, since it has already been read
/// and would reopen its puzzle on a reload.
pub fn to_show(link: &Link) -> String {
    let front_page = Some(path()).filter(|path| puzzle_page::front_page_at(path).is_some());
    format!("{}{}{link}", site(), front_page.unwrap_or_default())
}

/// A full address for `link`. It names no language, so it opens in the language of whoever follows
/// it.
pub fn absolute(link: &Link) -> String {
    let is_in_folder =
        |path: &String| puzzle_page::front_page_at(path) == Some(Language::default());
    format!("{}{}{link}", site(), Some(path()).filter(is_in_folder).unwrap_or_default())
}

/// The shortest address that opens `link`: the puzzle's own page if the site has one.
pub fn to_share(link: &Link, language: Language) -> String {
    match PuzzlePage::of(link).filter(|_| site_has_pages()) {
        Some(page) => site() + &page.path(language),
        None => absolute(&puzzle_page::shortened(link)),
    }
}
