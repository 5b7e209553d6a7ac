//! The screens, as function components. Props come down from the model; actions go up through
//! one context, and say what the user meant.

mod about;
mod app;
mod calculator;
mod cards;
mod dialogs;
mod header;
mod hooks;
mod notices;
#[cfg(feature = "pages")]
pub mod pages;
mod play;
mod print;
mod widgets;

use std::{cell::RefCell, rc::Rc};

use yew::{AppHandle, Callback, Renderer};

use self::app::{App, AppProps};
use super::browser::{page, session::Session};

/// Starts the app, which replaces the plain HTML that was painted first.
pub fn start() {
    let Some(root) = page::root() else { return };
    let mounted: Rc<RefCell<Option<AppHandle<App>>>> = Rc::default();
    let session = Session::load(Callback::from(move |(drawing, send)| {
        let props = AppProps { drawing, send };
        match &mut *mounted.borrow_mut() {
            Some(app) => app.update(props),
            unmounted => {
                *unmounted = Some(Renderer::with_root_and_props(root.clone(), props).render())
            }
        }
    }));
    // The browser compiles code as it first runs. Drawing in a later task than loading avoids
    // blocking the page with one long task.
    page::in_next_task(move || session.begin());
}
