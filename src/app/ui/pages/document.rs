//! The HTML around a page's screen. It is made from the built `index.html`, so that a page has the
//! front page's policy, style sheet and code.

use yew::prelude::*;

use super::render;
use crate::app::words::{Language, screens as t};

/// What `index.html` has where the build may add to it.
const NAMES_MARK: &str = "<!-- names -->";
const LISTS_MARK: &str = "<!-- lists -->";
const IMAGE: &str = "icon-512.png";

/// What a search engine or a chat app is told about a page.
pub struct Names {
    pub heading: String,
    pub description: String,
    pub language: Language,
    pub path: String,
    /// The same page in each language.
    pub paths: [(Language, String); Language::EACH.len()],
}

pub struct Template {
    front_page: String,
    /// The tags in its head, one a line.
    head: Vec<String>,
    /// Where the site is published, ending in a slash.
    address: Option<String>,
}

pub fn way_to_root(path: &str) -> String {
    "../".repeat(path.matches('/').count())
}

impl Template {
    pub fn new(front_page: String, address: Option<&str>) -> Result<Template, &'static str> {
        let is_absolute = |it: &str| it.starts_with("https://") || it.starts_with("http://");
        let is_plain = |it: &str| !it.contains(['?', '#', '&', '<', '>', '"', ' ']);
        if address.is_some_and(|address| !is_absolute(address) || !is_plain(address)) {
            return Err("the site's address should be like https://example.org/reckon/");
        }
        let (head, _) = front_page
            .split_once(NAMES_MARK)
            .filter(|(_, rest)| rest.contains(LISTS_MARK))
            .ok_or("index.html is not as Trunk leaves it: build the site again")?;
        let is_shared = |line: &&str| {
            ["<meta ", "<link ", "<script "].iter().any(|tag| line.starts_with(tag))
                && !line.contains(r#"name="description""#)
        };
        let head = head.lines().map(str::trim).filter(is_shared).map(String::from).collect();
        let address = address.map(|address| format!("{}/", address.trim_end_matches('/')));
        Ok(Template { front_page, head, address })
    }

    /// `data-pages` tells the app that it may share the pages' addresses.
    pub(super) fn front_page(&self, lists: Html) -> String {
        let (language, path) = (Language::default(), "");
        let preview = self.preview(language.say(t::TITLE), language.say(t::ABOUT_SITE), path);
        self.front_page
            .replacen("<html ", "<html data-pages ", 1)
            .replacen(NAMES_MARK, &render(preview), 1)
            .replacen(LISTS_MARK, &render(lists), 1)
    }

    pub(super) fn page(&self, names: &Names, body: Html, has_app: bool) -> String {
        let root = way_to_root(&names.path);
        // Nothing is fetched ahead of the style sheet, which is all that the answer waits for.
        let is_wanted = |tag: &&String| match tag {
            tag if tag.contains("modulepreload") || tag.contains(" async") => false,
            tag => has_app || !tag.starts_with("<script "),
        };
        let shared = self.head.iter().filter(is_wanted).map(String::as_str).collect::<String>();
        let shared = shared.replace(" href=\"", &format!(" href=\"{root}"));
        let shared = shared.replace(" src=\"", &format!(" src=\"{root}"));
        let (language, names, body) =
            (names.language.tag(), render(self.names(names)), render(body));
        format!(
            "<!doctype html>\n<html data-pages lang=\"{language}\" data-theme=\"auto\">\
             <head>{shared}{names}</head>\
             <body><div id=\"app\"><div class=\"static\">{body}</div></div></body></html>\n"
        )
    }

    fn names(&self, Names { heading, description, language, path, paths }: &Names) -> Html {
        html! {
            <>
                <title>{ language.fill(t::TITLE_OF, [heading]) }</title>
                <meta name="description" content={description.clone()} />
                { self.preview(heading, description, path) }
                if let Some(address) = &self.address {
                    for (language, path) in paths {
                        <link rel="alternate" hreflang={language.tag()} href={format!("{address}{path}")} />
                    }
                }
            </>
        }
    }

    fn preview(&self, title: &str, description: &str, path: &str) -> Html {
        let site = self.address.clone().unwrap_or_else(|| way_to_root(path));
        html! {
            <>
                <meta property="og:type" content="website" />
                <meta property="og:title" content={title.to_owned()} />
                <meta property="og:description" content={description.to_owned()} />
                <meta property="og:image" content={format!("{site}{IMAGE}")} />
                if self.address.is_some() {
                    <meta property="og:url" content={format!("{site}{path}")} />
                    <link rel="canonical" href={format!("{site}{path}")} />
                }
            </>
        }
    }

    /// `None` without the site's address, since a sitemap's own must be absolute.
    pub(super) fn sitemap(&self, paths: impl Iterator<Item = String>) -> Option<String> {
        let address = self.address.as_ref()?;
        let entry = |path| format!("<url><loc>{address}{path}</loc></url>\n");
        let entries: String = [String::new()].into_iter().chain(paths).map(entry).collect();
        Some(format!(
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n\
             <urlset xmlns=\"http://www.sitemaps.org/schemas/sitemap/0.9\">\n{entries}</urlset>\n"
        ))
    }
}
