//! One press, one action. When a tap replaces the screen or the key under the finger, a shield lies
//! over that place for a third of a second; when a clock replaces the screen, over all of it.
//! A key that stays itself, such as a digit, gets no shield and repeats at once.
//!
//! A key of the keyboard that has replaced the screen is ignored for as long. A busy phone delivers
//! a press late, so what counts is when it was made.
//!
//! A screen says what it is showing in `data-scene`, and has been replaced when that changes.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use gloo::{
    events::{EventListener, EventListenerOptions, EventListenerPhase},
    utils::{body, document, window},
};
use wasm_bindgen::JsCast;
use web_sys::{DomRect, Element, Event, HtmlElement, KeyboardEvent, MouseEvent};

use super::{clock, page};

const CONTROLS: &str = "button, a, label, .scrim";
const KEY_BUZZ_MS: u32 = 8;

/// As long as the stylesheet's `shield` animation.
const SHIELD_MS: f64 = 350.0;
/// The keys that go on to what follows. Any other is typing, which may be as quick as it likes.
const ONWARD_KEYS: [&str; 3] = ["enter", " ", "n"];

/// What a drawing follows from.
#[derive(Clone, Copy, PartialEq)]
pub enum Cause {
    User,
    Clock,
    /// The worker, the history or another window, any of which may come while a finger is down.
    Background,
}

struct Tap {
    control: Element,
    name: String,
    area: DomRect,
    point: (f32, f32),
}

enum Press {
    Tap(Tap),
    Key(String),
}

enum Covered {
    Area(DomRect),
    Key(String),
}

struct Shield {
    covered: Covered,
    /// In the time of [`Event::time_stamp`].
    until: Rc<Cell<f64>>,
}

#[derive(Default)]
struct Seen {
    /// The last press, until a drawing that the user has caused.
    press: Option<Press>,
    /// The last one raised. It outlasts its element, for a press that is delivered late.
    shield: Option<Shield>,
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
            ("pointerdown", Seen::pointer_down),
            ("mousedown", Seen::keep_focus),
            ("click", Seen::click),
            ("keydown", Seen::key_down),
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

    pub fn after_drawing(&self, cause: Cause) {
        let scene = scene();
        let mut seen = self.seen.borrow_mut();
        let is_new_scene = seen.scene.replace(scene.clone()).is_some_and(|old| old != scene);
        // A keystroke on a focused control is drawn once before the click that it makes.
        let press = seen.press.take_if(|press| {
            cause == Cause::User && (is_new_scene || matches!(press, Press::Tap(_)))
        });
        let covered = match (cause, press) {
            (Cause::Clock, _) if is_new_scene => Covered::Area(body().get_bounding_client_rect()),
            (_, Some(Press::Tap(tap))) if is_new_scene || tap.is_replaced() => {
                Covered::Area(tap.area)
            }
            (_, Some(Press::Key(key))) => Covered::Key(key),
            (Cause::User | Cause::Clock | Cause::Background, _) => return,
        };
        seen.shield = Shield::raise(covered);
    }
}

impl Seen {
    /// What was shielded when the press behind `event` was made.
    fn covered_at(&self, event: &Event) -> Option<&Covered> {
        let shield = self.shield.as_ref()?;
        (event.time_stamp() < shield.until.get()).then_some(&shield.covered)
    }

    fn pointer_down(&mut self, event: &Event) {
        let is_early =
            matches!(self.covered_at(event), Some(Covered::Area(area)) if is_within(event, area));
        self.is_pointing = true;
        self.began_on_shield = is_early || page::came_from(event, ".shield");
        if self.began_on_shield {
            // A duel's keys act as the finger lands.
            event.stop_propagation();
            self.press = None;
            return;
        }
        self.press = Tap::of(event).map(Press::Tap);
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
        self.press = Tap::of(event).map(Press::Tap).or(self.press.take());
        page::blur_control();
    }

    fn key_down(&mut self, event: &Event) {
        let Some(key) =
            event.dyn_ref().map(|event: &KeyboardEvent| event.key().to_ascii_lowercase())
        else {
            return;
        };
        self.is_pointing = false;
        if matches!(self.covered_at(event), Some(Covered::Key(its)) if *its == key) {
            event.prevent_default();
            event.stop_propagation();
            return;
        }
        // After another key, the next press of the shielded one is no slip.
        self.shield.take_if(|shield| matches!(shield.covered, Covered::Key(_)));
        self.press = ONWARD_KEYS.contains(&key.as_str()).then_some(Press::Key(key));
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

fn is_within(event: &Event, area: &DomRect) -> bool {
    event.dyn_ref::<MouseEvent>().is_some_and(|event| {
        (area.left()..area.right()).contains(&event.client_x().into())
            && (area.top()..area.bottom()).contains(&event.client_y().into())
    })
}

impl Shield {
    /// Its element lasts as long as an animation of the stylesheet's. A key's has no size.
    fn raise(covered: Covered) -> Option<Shield> {
        let element: HtmlElement = document().create_element("div").ok()?.unchecked_into();
        element.set_class_name("shield");
        if let Covered::Area(area) = &covered {
            let measures = [
                ("left", area.x()),
                ("top", area.y()),
                ("width", area.width()),
                ("height", area.height()),
            ];
            for (name, pixels) in measures {
                _ = element.style().set_property(name, &format!("{}px", pixels.round() as i32));
            }
        }
        body().append_child(&element).ok()?;
        let until = Rc::new(Cell::new(clock::elapsed_ms() + SHIELD_MS));
        let shield = Shield { covered, until: until.clone() };
        EventListener::once(&element.clone(), "animationend", move |event| {
            element.remove();
            // A test may have stopped the clock, but not the animation.
            until.set(until.get().min(event.time_stamp()));
        })
        .forget();
        Some(shield)
    }
}
