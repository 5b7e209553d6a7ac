//! The document around the app, and what `index.html` and `web/boot.js` set up in it.

use gloo::{
    events::EventListener,
    utils::{document, document_element, window},
};
use js_sys::Reflect;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, Event, HtmlElement};

use crate::{app::state::Theme, app::words::Language};

/// `web/offline.js` sends `UPDATE_READY` when a new release is waiting, and listens for
/// `APPLY_UPDATE`.
pub const UPDATE_READY: &str = "reckon:update-ready";
const APPLY_UPDATE: &str = "reckon:apply-update";

pub fn root() -> Option<Element> {
    document().get_element_by_id("app")
}

/// Whether `web/crash.js` has put its notice in the app's place.
pub fn has_crashed() -> bool {
    document_element().has_attribute("data-crashed")
}

/// Runs `task` in a later turn of the event loop. It posts a message, because a timer may be
/// throttled, or stopped by a test's clock.
pub fn in_next_task(task: impl FnOnce() + 'static) {
    EventListener::once(&window(), "message", |_| task()).forget();
    _ = window().post_message(&JsValue::NULL, "*");
}

pub fn browser_language() -> Language {
    let tags = window().navigator().languages();
    tags.iter().filter_map(|tag| Language::from_tag(&tag.as_string()?)).next().unwrap_or_default()
}

pub fn is_in_view() -> bool {
    !document().hidden()
}

pub fn is_touch_screen() -> bool {
    window().navigator().max_touch_points() > 0
}

/// Whether the window is large enough for the panels that an upright phone shows only on request.
/// `styles/frame.css` decides.
pub fn has_room() -> bool {
    let style = window().get_computed_style(&document_element()).ok().flatten();
    style.and_then(|it| it.get_property_value("--has-room").ok()).is_some_and(|it| !it.is_empty())
}

pub fn dress(language: Language, theme: Option<Theme>, title: &str) {
    set_if_changed(&document_element(), "lang", language.tag());
    let name = match theme {
        Some(Theme::Light) => "light",
        Some(Theme::Dark) => "dark",
        None => "auto",
    };
    if set_if_changed(&document_element(), "data-theme", name) {
        colour_browser_bars(name);
    }
    if document().title() != title {
        document().set_title(title);
    }
}

/// Removes the page's canonical address once the app has left that page. An iPhone's Share would
/// send it instead of the current address.
pub fn drop_canonical_link() {
    for selector in ["link[rel=canonical]", "meta[property='og:url']"] {
        if let Ok(Some(tag)) = document().query_selector(selector) {
            tag.remove();
        }
    }
}

/// Sets an attribute only if its value differs, and returns whether it did. Setting even the same
/// value restyles the whole page.
fn set_if_changed(element: &Element, name: &str, value: &str) -> bool {
    element.get_attribute(name).as_deref() != Some(value)
        && element.set_attribute(name, value).is_ok()
}

/// Colours the browser's bars for `theme`. `index.html` has a `theme-color` tag for each theme, and
/// the browser uses the tag whose `media` query matches.
fn colour_browser_bars(theme: &str) {
    for scheme in ["light", "dark"] {
        let media = match theme {
            "auto" => format!("(prefers-color-scheme: {scheme})"),
            _ if theme == scheme => "all".into(),
            _ => "not all".into(),
        };
        if let Ok(Some(colour)) = document().query_selector(&format!("meta[data-for={scheme}]")) {
            _ = colour.set_attribute("media", &media);
        }
    }
}

/// Does nothing where there is no motor, or before the user's first tap.
pub fn vibrate(milliseconds: u32) {
    if has_feature("vibrate") {
        window().navigator().vibrate_with_duration(milliseconds);
    }
}

pub fn is_full_screen() -> bool {
    document().fullscreen_element().is_some()
}

/// Enters or leaves full screen. An iPhone has no such mode, so there the game only fills the page.
pub fn set_full_screen(is_full: bool) {
    if is_full {
        _ = document_element().request_fullscreen();
    } else if is_full_screen() {
        document().exit_fullscreen();
    }
}

/// Whether `navigator` has this member. The browsers inside chat apps lack several.
pub fn has_feature(name: &str) -> bool {
    Reflect::get(&window().navigator(), &name.into()).is_ok_and(|value| value.is_truthy())
}

pub fn focused() -> Option<HtmlElement> {
    document().active_element().filter(|element| element.tag_name() != "BODY")?.dyn_into().ok()
}

/// Takes the focus off any control, so that Space and Enter go to the puzzle instead of pressing
/// that control.
pub fn blur_control() {
    if let Ok(Some(control)) =
        document().query_selector(":is(button, a, select, [type=checkbox]):focus")
    {
        _ = control.unchecked_ref::<HtmlElement>().blur();
    }
}

pub fn focus_screen() {
    if let Some(main) = document().query_selector("main").ok().flatten() {
        _ = main.unchecked_ref::<HtmlElement>().focus();
    }
}

/// Whether an event came from within an element that matches `selector`.
pub fn came_from(event: &Event, selector: &str) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    target.is_some_and(|target| target.closest(selector).is_ok_and(|found| found.is_some()))
}

pub fn apply_update() {
    if let Ok(event) = Event::new(APPLY_UPDATE) {
        _ = window().dispatch_event(&event);
    }
}
