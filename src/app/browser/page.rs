//! The document around the app, and what `index.html` and `web/boot.js` set up in it.

use gloo::{
    events::EventListener,
    utils::{document, document_element, window},
};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, Event, HtmlElement};

use crate::{app::state::Theme, app::words::Language};

/// `web/offline.js` sends the first when a new release is waiting, and acts on the second.
pub const UPDATE_READY: &str = "reckon:update-ready";
const APPLY_UPDATE: &str = "reckon:apply-update";

pub fn root() -> Option<Element> {
    document().get_element_by_id("app")
}

/// By a message, because a timer may be throttled, or stopped by a test's clock.
pub fn in_next_task(task: impl FnOnce() + 'static) {
    EventListener::once(&window(), "message", |_| task()).forget();
    _ = window().post_message(&JsValue::NULL, "*");
}

pub fn browser_language() -> Language {
    let tags = window().navigator().languages();
    tags.iter().filter_map(|tag| Language::from_tag(&tag.as_string()?)).next().unwrap_or_default()
}

pub fn is_touch_screen() -> bool {
    window().navigator().max_touch_points() > 0
}

pub fn dress(language: Language, theme: Option<Theme>, title: &str) {
    let set = |name, value| {
        // Setting one restyles the whole page, even to the value that it has.
        if document_element().get_attribute(name).as_deref() != Some(value) {
            _ = document_element().set_attribute(name, value);
        }
    };
    set("lang", language.tag());
    set("data-theme", theme.map_or("auto", |theme| ["light", "dark"][theme as usize]));
    if document().title() != title {
        document().set_title(title);
    }
}

pub fn has_focus() -> bool {
    document().active_element().is_some_and(|element| element.tag_name() != "BODY")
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
