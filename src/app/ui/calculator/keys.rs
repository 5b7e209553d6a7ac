//! How the game's buttons look: a label as the game prints it, a colour by family, and a caption.

use yew::prelude::*;

use crate::{
    app::{
        ui::widgets::signed,
        words::{Language, Phrase, screens as t, sentence},
    },
    calculator::{Button, Gesture, Press, known::LevelName},
    text::ARROW,
};

/// The games label their buttons in English whatever the phone's language.
pub fn label(button: Button) -> String {
    use Button::*;
    let text = signed(button);
    match button {
        Multiply { .. } | Divide { .. } => with_signs(&text),
        Power(2) => "x²".into(),
        Power(3) => "x³".into(),
        Convert(old, new) => format!("{old}{ARROW}{new}"),
        ShiftLeft => "<Shift".into(),
        Abc => "ABC".into(),
        _ => sentence(&text),
    }
}

pub fn with_signs(text: &str) -> String {
    signed(text).replace('x', "×").replace('/', "÷")
}

pub fn press_label(press: Press, language: Language) -> String {
    match press.gesture {
        Gesture::Hold => language.say(t::HOLD_STORE).into(),
        Gesture::Tap | Gesture::At(_) => label(press.button),
    }
}

/// The CSS class for an element that holds a level's keys. Game 2 colours them differently.
pub fn game_class(name: Option<LevelName>) -> Option<&'static str> {
    name.filter(|name| name.game == 2).map(|_| "sequel")
}

/// The CSS class that gives a button its colour.
pub fn family(button: Button) -> &'static str {
    use Button::*;
    match button {
        Add(_) | Subtract(_) | Multiply { .. } | Divide { .. } | Power(_) => "sums",
        Append(_) => "appends",
        Store => "stores",
        Negate | Backspace | Convert(..) | Reverse | Sum | ShiftLeft | ShiftRight | Mirror
        | Inv10 | Grow(_) | SortAscending | SortDescending | Cut(_) => "changes",
        Delete | Insert(_) | Replace(_) | DigitAdd(_) | DigitSubtract(_) | Round | Shift | Lock => {
            "cursors"
        }
        Abc => "spells",
    }
}

/// What the button does, in a word or two.
pub fn caption(button: Button) -> Phrase {
    use Button::*;
    match button {
        Add(_) => t::DOES_ADD,
        Subtract(_) => t::DOES_SUBTRACT,
        Multiply { .. } => t::DOES_MULTIPLY,
        Divide { .. } => t::DOES_DIVIDE,
        Power(_) => t::DOES_POWER,
        Append(_) => t::DOES_APPEND,
        Store => t::DOES_STORE,
        Negate => t::DOES_NEGATE,
        Backspace => t::DOES_BACKSPACE,
        Convert(..) => t::DOES_CONVERT,
        Reverse => t::DOES_REVERSE,
        Sum => t::DOES_SUM,
        ShiftLeft | ShiftRight => t::DOES_ROTATE,
        Mirror => t::DOES_MIRROR,
        Inv10 => t::DOES_INVERT,
        SortAscending | SortDescending => t::DOES_SORT,
        Cut(_) => t::DOES_CUT,
        Delete | Insert(_) | Replace(_) | DigitAdd(_) | DigitSubtract(_) => t::DOES_AT_PLACE,
        Round => t::DOES_ROUND,
        Shift => t::DOES_SHIFT,
        Lock => t::DOES_LOCK,
        Grow(_) => t::DOES_GROW,
        Abc => t::DOES_SPELL,
    }
}

pub fn chip(button: Button) -> Html {
    html!(<><span class={classes!("chip", family(button))}>{ label(button) }</span>{ " " }</>)
}

/// A label above its caption.
pub fn captioned(button: Button, language: Language) -> Html {
    with_caption(label(button), language.say(caption(button)))
}

/// A label with a caption. The key's accessible name must be the label alone, so the stylesheet
/// draws the caption, and screen readers get it from the key's title.
pub fn with_caption(label: String, caption: impl ToString) -> Html {
    html!(<><span>{ label }</span><span class="caption" data-caption={caption.to_string()} /></>)
}
