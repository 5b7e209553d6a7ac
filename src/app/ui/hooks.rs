//! Hooks for the language, sending actions, the window's size and the keyboard's focus.

use gloo::{events::EventListener, utils::window};
use yew::prelude::*;

use crate::app::{browser::page, state::Action, words::Language};

#[hook]
pub fn use_language() -> Language {
    use_context().unwrap_or_default()
}

/// Where to send an action.
#[hook]
pub fn use_send() -> Callback<Action> {
    use_context().unwrap_or_default()
}

/// See [`page::has_room`].
#[hook]
pub fn use_has_room() -> bool {
    let has_room = use_state_eq(page::has_room);
    let setter = has_room.setter();
    use_effect_with((), move |()| {
        let listener =
            EventListener::new(&window(), "resize", move |_| setter.set(page::has_room()));
        move || drop(listener)
    });
    *has_room
}

/// Restores the focus when the focused control is removed: to the key that opened its dialog, or
/// else to the screen. Otherwise Tab would start again from the top of the page.
#[hook]
pub fn use_focus_kept(has_dialog: bool) {
    let opener = use_mut_ref(|| None);
    let focused = page::focused();
    let had_dialog = use_mut_ref(|| false).replace(has_dialog);
    if has_dialog && !had_dialog {
        opener.replace(focused.clone());
    }
    use_effect(move || {
        if focused.is_some() && !has_dialog && page::focused().is_none() {
            match opener.take().filter(|opener| opener.is_connected()) {
                Some(opener) => _ = opener.focus(),
                None => page::focus_screen(),
            }
        }
    });
}
