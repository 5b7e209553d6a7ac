//! A text field's contents, kept as typed whether or not they can be read.

use serde::{Deserialize, Serialize};

use crate::text::{MAX_CHARACTERS, TextError};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Field {
    pub text: String,
    /// Whether the user has finished with it, by pressing Enter, pasting or following a link.
    pub is_submitted: bool,
}

impl Field {
    /// A paste or a link can be any length. Past the limit, enough is kept to show that it is.
    pub fn typing(text: &str) -> Self {
        Field { text: text.chars().take(2 * MAX_CHARACTERS).collect(), is_submitted: false }
    }

    pub fn submitted(text: &str) -> Self {
        Field { is_submitted: true, ..Field::typing(text) }
    }

    pub fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }

    /// Whether to show `error` as a mistake. Text that is only unfinished is not one yet.
    pub fn is_mistake(&self, error: &TextError) -> bool {
        self.is_submitted || !error.is_unfinished()
    }
}
