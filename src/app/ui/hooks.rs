//! The two things that every view may need.

use yew::prelude::*;

use crate::app::{state::Action, words::Language};

#[hook]
pub fn use_language() -> Language {
    use_context().unwrap_or_default()
}

/// Where to send an action.
#[hook]
pub fn use_send() -> Callback<Action> {
    use_context().unwrap_or_default()
}
