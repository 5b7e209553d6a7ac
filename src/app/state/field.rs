//! A text field's contents, kept as typed whether or not they can be read.

use serde::{Deserialize, Serialize};

use crate::{
    cards::{CardFault, Number, Rules},
    text::{Fault, MAX_CHARACTERS, TextError, fold},
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Field {
    pub text: String,
    /// Whether the user has finished with it, by pressing Enter, pasting or following a link.
    pub is_submitted: bool,
    /// Whether the text came from a link and has not been edited. Such text can be dropped without
    /// a warning.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_from_link: bool,
}

impl Field {
    /// A field that is still being edited. Long text is cut to twice the length limit, so it can
    /// still be reported as too long.
    pub fn typing(text: &str) -> Self {
        Field { text: text.chars().take(2 * MAX_CHARACTERS).collect(), ..Field::default() }
    }

    pub fn submitted(text: &str) -> Self {
        Field { is_submitted: true, ..Field::typing(text) }
    }

    /// Whether the text may have been cut, and so be only the start of what was pasted.
    pub fn is_cut(&self) -> bool {
        self.text.chars().count() >= 2 * MAX_CHARACTERS
    }

    pub fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }

    /// Whether to show `error` as a mistake. Text that is only unfinished is not one yet.
    pub fn is_mistake(&self, error: &TextError) -> bool {
        self.is_submitted || !error.is_unfinished()
    }
}

/// One number entered on its own, held to the limits of a card or a target by `check`.
pub(super) fn read_number(
    text: &str,
    rules: Rules,
    check: fn(Number, Rules) -> Result<(), CardFault>,
) -> Result<Number, TextError> {
    let folded: String = text.trim().chars().filter_map(fold).collect();
    let number = folded.parse().and_then(|number| check(number, rules).map(|()| number));
    number.map_err(|fault| fault.about(text))
}
