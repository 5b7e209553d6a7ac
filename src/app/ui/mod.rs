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

/// Replaces the plain HTML that was painted first.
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
    // Code is compiled as it first runs, so loading and drawing together would be one long task.
    page::in_next_task(move || session.begin());
}
