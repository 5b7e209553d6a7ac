//! How the game's buttons look: a label as the game prints it, a colour by family, and a caption.

use yew::Html;

use crate::{
    app::ui::{
        Ui,
        legacy::{all, maths::signed, span},
    },
    app::words::{Phrase, screens as t},
    calculator::{Button, Gesture, Press},
};

/// The games label their buttons in English whatever the phone's language.
pub fn label(button: Button) -> String {
    use Button::*;
    let text = signed(button);
    match button {
        Multiply { .. } => text.replace('x', "×"),
        Divide { .. } => text.replace('/', "÷"),
        Power(2) => "x²".into(),
        Power(3) => "x³".into(),
        Convert(..) => text.replace("=>", "⇒"),
        ShiftLeft => "<Shift".into(),
        Abc => "ABC".into(),
        _ => crate::app::words::sentence(&text),
    }
}

/// The colour's class, and what the button does in a word or two.
pub fn family(button: Button) -> (&'static str, Phrase) {
    use Button::*;
    match button {
        Add(_) => ("sums", t::DOES_ADD),
        Subtract(_) => ("sums", t::DOES_SUBTRACT),
        Multiply { .. } => ("sums", t::DOES_MULTIPLY),
        Divide { .. } => ("sums", t::DOES_DIVIDE),
        Power(_) => ("sums", t::DOES_POWER),
        Append(_) => ("appends", t::DOES_APPEND),
        Store => ("appends", t::DOES_STORE),
        Negate => ("changes", t::DOES_NEGATE),
        Backspace => ("changes", t::DOES_BACKSPACE),
        Convert(..) => ("changes", t::DOES_CONVERT),
        Reverse => ("changes", t::DOES_REVERSE),
        Sum => ("changes", t::DOES_SUM),
        ShiftLeft | ShiftRight => ("changes", t::DOES_ROTATE),
        Mirror => ("changes", t::DOES_MIRROR),
        Inv10 => ("changes", t::DOES_INVERT),
        SortAscending | SortDescending => ("changes", t::DOES_SORT),
        Cut(_) => ("changes", t::DOES_CUT),
        Delete | Insert(_) | Replace(_) | DigitAdd(_) | DigitSubtract(_) => {
            ("cursors", t::DOES_AT_PLACE)
        }
        Round => ("cursors", t::DOES_ROUND),
        Shift => ("cursors", t::DOES_SHIFT),
        Lock => ("cursors", t::DOES_LOCK),
        Grow(_) => ("specials", t::DOES_GROW),
        Abc => ("specials", t::DOES_SPELL),
    }
}

pub fn chip(button: Button, content: impl Into<Html>) -> Html {
    let class = yew::classes!("chip", family(button).0);
    yew::html!(<span {class}>{ content.into() }</span>)
}

pub fn chips(buttons: impl Iterator<Item = Button>) -> Html {
    span(
        "chips",
        buttons.flat_map(|button| [chip(button, label(button)), " ".into()]).collect::<Html>(),
    )
}

impl Ui<'_> {
    /// A label above its caption.
    pub(super) fn captioned(self, button: Button) -> Html {
        all([span("", label(button)), " ".into(), span("caption", self.say(family(button).1))])
    }

    pub(super) fn press_label(self, press: Press) -> String {
        match press.gesture {
            Gesture::Hold => self.say(t::HOLD_STORE).into(),
            Gesture::Tap | Gesture::At(_) => label(press.button),
        }
    }
}
