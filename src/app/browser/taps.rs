//! One tap, one action. When a tap replaces the screen or the key under the finger, a shield lies
//! over that place for a third of a second; when a clock replaces the screen, over all of it.
//! A key that stays itself, such as a digit, gets no shield and repeats at once.
//!
//! A screen says what it is showing in `data-scene`, and has been replaced when that changes.

use std::{cell::RefCell, rc::Rc};

use gloo::{
    events::{EventListener, EventListenerOptions, EventListenerPhase},
    utils::{body, document, window},
};
use wasm_bindgen::JsCast;
use web_sys::{DomRect, Element, Event, HtmlElement, MouseEvent};

use super::page;

const CONTROLS: &str = "button, a, label, .scrim";
const KEY_BUZZ_MS: u32 = 8;

struct Tap {
    control: Element,
    name: String,
    area: DomRect,
    point: (f32, f32),
}

#[derive(Default)]
struct Seen {
    /// The last tap, until the drawing that follows it.
    tap: Option<Tap>,
    scene: Option<String>,
    /// Whether a finger or a mouse has been used since the last keystroke.
    is_pointing: bool,
    began_on_shield: bool,
}

pub struct TapGuard {
    seen: Rc<RefCell<Seen>>,
    _listeners: Vec<EventListener>,
}

impl TapGuard {
    pub fn install() -> TapGuard {
        type Handler = fn(&mut Seen, &Event);
        let handlers: [(&str, Handler); 4] = [
            ("pointerdown", Seen::press),
            ("mousedown", Seen::keep_focus),
            ("click", Seen::click),
            ("keydown", |seen, _| seen.is_pointing = false),
        ];
        let seen = Rc::<RefCell<Seen>>::default();
        let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
        let listen = |(name, handle): (&'static str, Handler)| {
            let seen = seen.clone();
            EventListener::new_with_options(&window(), name, options, move |event| {
                handle(&mut seen.borrow_mut(), event)
            })
        };
        // An iPhone shows `:active` only on a page that listens for touches.
        let touches = EventListener::new(&document(), "touchstart", |_| {});
        TapGuard { _listeners: handlers.into_iter().map(listen).chain([touches]).collect(), seen }
    }

    pub fn after_drawing(&self, is_by_clock: bool) {
        let scene = scene();
        let mut seen = self.seen.borrow_mut();
        let is_new_scene = seen.scene.replace(scene.clone()).is_some_and(|old| old != scene);
        if is_by_clock && is_new_scene {
            raise_shield(&body().get_bounding_client_rect());
        } else if let Some(tap) = seen.tap.take_if(|_| !is_by_clock)
            && (is_new_scene || tap.is_replaced())
        {
            raise_shield(&tap.area);
        }
    }
}

impl Seen {
    fn press(&mut self, event: &Event) {
        self.is_pointing = true;
        self.began_on_shield = page::came_from(event, ".shield");
        self.tap = Tap::of(event);
        if page::came_from(event, ".key:enabled, .card:enabled") {
            page::vibrate(KEY_BUZZ_MS);
        }
    }

    /// The second half of a double tap must not close the keyboard that the first half opened.
    fn keep_focus(&mut self, event: &Event) {
        if self.began_on_shield {
            event.prevent_default();
        }
    }

    fn click(&mut self, event: &Event) {
        if !self.is_pointing {
            return;
        }
        if std::mem::take(&mut self.began_on_shield) {
            event.prevent_default();
            event.stop_propagation();
            return;
        }
        self.tap = Tap::of(event).or(self.tap.take());
        // Space and Enter belong to the puzzle now, and would otherwise press this again.
        let focused = document().query_selector(":is(button, a, [type=checkbox]):focus");
        if let Ok(Some(control)) = focused {
            _ = control.unchecked_ref::<HtmlElement>().blur();
        }
    }
}

impl Tap {
    fn of(event: &Event) -> Option<Tap> {
        let event = event.dyn_ref::<MouseEvent>()?;
        let control = event.target()?.dyn_ref::<Element>()?.closest(CONTROLS).ok()??;
        Some(Tap {
            name: name_of(&control),
            area: control.get_bounding_client_rect(),
            point: (event.client_x() as f32, event.client_y() as f32),
            control,
        })
    }

    fn is_replaced(&self) -> bool {
        let under_finger = document().element_from_point(self.point.0, self.point.1);
        let control = under_finger.and_then(|element| element.closest(CONTROLS).ok()?);
        // A finger may land just outside a key and still press it.
        let is_another = control.is_some_and(|control| control != self.control);
        is_another || !self.control.is_connected() || name_of(&self.control) != self.name
    }
}

fn name_of(control: &Element) -> String {
    control.get_attribute("aria-label").or_else(|| control.text_content()).unwrap_or_default()
}

fn scene() -> String {
    let Ok(marked) = document().query_selector_all("[data-scene]") else { return String::new() };
    let elements = (0..marked.length()).filter_map(|at| marked.get(at)?.dyn_into::<Element>().ok());
    elements.filter_map(|element| element.get_attribute("data-scene")).collect()
}

/// The stylesheet times it, with an animation.
fn raise_shield(area: &DomRect) {
    let Ok(shield) = document().create_element("div") else { return };
    shield.set_class_name("shield");
    let style = shield.unchecked_ref::<HtmlElement>().style();
    let measures =
        [("left", area.x()), ("top", area.y()), ("width", area.width()), ("height", area.height())];
    for (name, pixels) in measures {
        _ = style.set_property(name, &format!("{}px", pixels.round() as i32));
    }
    _ = body().append_child(&shield);
    let spent = shield.clone();
    EventListener::once(&shield, "animationend", move |_| spent.remove()).forget();
}
