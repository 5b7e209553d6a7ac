//! The HTML around a page's screen. It is made from the built `index.html`, so that every page has
//! the same policy, style sheet and code.

use yew::prelude::*;

use super::{Subject, render};
use crate::app::words::Language;

/// The marks in `index.html` where a page's title and meta tags, and its screen, are inserted.
const NAMES_MARK: &str = "<!-- names -->";
const SCREEN_MARK: &str = "<!-- screen -->";
/// The picture for link previews. `scripts/screenshots` draws it.
const PREVIEW: &str = "preview.png";

/// What a search engine or a chat app is told about a page.
pub(super) struct Names {
    pub title: String,
    pub heading: String,
    pub description: String,
}

pub(super) struct Page {
    pub subject: Subject,
    pub names: Names,
    pub language: Language,
    pub body: Html,
}

pub struct Template {
    /// The tags in the head of `index.html`, one a line.
    head: Vec<String>,
    /// The rest of `index.html` after the screen: the splash, and the message shown if the app
    /// fails to load.
    end: String,
    /// Where the site is published, ending in a slash.
    address: Option<String>,
}

pub fn way_to_root(path: &str) -> String {
    "../".repeat(path.matches('/').count())
}

impl Template {
    pub fn new(index: &str, address: Option<&str>) -> Result<Template, &'static str> {
        let is_absolute = |it: &str| it.starts_with("https://") || it.starts_with("http://");
        let is_plain = |it: &str| !it.contains(['?', '#', '&', '<', '>', '"', ' ']);
        if address.is_some_and(|address| !is_absolute(address) || !is_plain(address)) {
            return Err("the site's address should be like https://example.org/reckon/");
        }
        let (Some((start, _)), Some((_, end))) =
            (index.split_once(NAMES_MARK), index.split_once(SCREEN_MARK))
        else {
            return Err("index.html is not as Trunk leaves it: build the site again");
        };
        let is_tag =
            |line: &&str| ["<meta ", "<link ", "<script "].iter().any(|tag| line.starts_with(tag));
        Ok(Template {
            head: start.lines().map(str::trim).filter(is_tag).map(String::from).collect(),
            end: end.lines().map(str::trim).collect(),
            address: address.map(|address| format!("{}/", address.trim_end_matches('/'))),
        })
    }

    pub(super) fn document(&self, page: Page) -> String {
        let root = way_to_root(&page.subject.path(page.language));
        let from_root = |html: &str| {
            html.replace(" href=\"", &format!(" href=\"{root}"))
                .replace(" src=\"", &format!(" src=\"{root}"))
        };
        // A list page is not one of the app's screens, so it loads none of the app's modules.
        let (kind, has_app) = match page.subject {
            Subject::Front => ("front", true),
            Subject::Puzzle(_) => ("puzzle", true),
            Subject::List(_) => ("list", false),
        };
        let head = self.head.iter().filter(|tag| has_app || !tag.contains("\"module"));
        let head = from_root(&head.map(String::as_str).collect::<String>());
        let end = if has_app { from_root(&self.end) } else { "</div></body></html>".into() };
        let (language, names, body) =
            (page.language.tag(), render(self.names(&page)), render(page.body));
        format!(
            "<!doctype html>\n<html data-page=\"{kind}\" lang=\"{language}\" data-theme=\"auto\">\
             <head>{head}{names}</head><body><div id=\"app\">{body}{end}\n"
        )
    }

    fn names(&self, &Page { subject, ref names, language, .. }: &Page) -> Html {
        let path = subject.path(language);
        let site = self.address.clone().unwrap_or_else(|| way_to_root(&path));
        let address_in = |language| format!("{site}{}", subject.path(language));
        html! {
            <>
                <title>{ &names.title }</title>
                <meta name="description" content={names.description.clone()} />
                <meta property="og:type" content="website" />
                <meta property="og:title" content={names.heading.clone()} />
                <meta property="og:description" content={names.description.clone()} />
                <meta property="og:image" content={format!("{site}{PREVIEW}")} />
                <meta property="og:image:width" content="1200" />
                <meta property="og:image:height" content="630" />
                <meta name="twitter:card" content="summary_large_image" />
                if self.address.is_some() {
                    for language in Language::EACH {
                        <link rel="alternate" hreflang={language.tag()} href={address_in(language)} />
                    }
                    // A front page gets no canonical link. The app's links are fragments of that
                    // page, and an iPhone's Share would send the canonical link instead.
                    if subject == Subject::Front {
                        <link rel="alternate" hreflang="x-default" href={site.clone()} />
                    } else {
                        <meta property="og:url" content={address_in(language)} />
                        <link rel="canonical" href={address_in(language)} />
                    }
                }
            </>
        }
    }

    /// The sitemap, or `None` if the site's address is unknown, since a sitemap needs absolute
    /// addresses.
    pub(super) fn sitemap(&self, paths: impl Iterator<Item = String>) -> Option<String> {
        let address = self.address.as_ref()?;
        let entry = |path| format!("<url><loc>{address}{path}</loc></url>\n");
        let entries: String = paths.map(entry).collect();
        Some(format!(
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n\
             <urlset xmlns=\"http://www.sitemaps.org/schemas/sitemap/0.9\">\n{entries}</urlset>\n"
        ))
    }
}
