//! The kinds of button that new levels draw on.

use serde::{Deserialize, Serialize};

use crate::calculator::{Button, Level};

/// A kind of button, whatever its number or direction, or the portal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ButtonKind {
    /// `+3`
    Add,
    /// `-3`
    Subtract,
    /// `x3` and `x-3`
    Multiply,
    /// `/3`
    Divide,
    /// `<<`
    Backspace,
    /// `5`
    Append,
    /// `1=>2`
    Convert,
    /// `+/-`
    Negate,
    /// `^2`
    Power,
    /// `reverse`
    Reverse,
    /// `sum`
    Sum,
    /// `<shift` and `shift>`
    Rotate,
    /// `mirror`
    Mirror,
    /// `sort>` and `sort<`
    Sort,
    /// `cut1`
    Cut,
    /// `[+]1`
    Grow,
    /// `store`
    Store,
    /// `inv10`
    Inv10,
    /// The portal, which is no button.
    Portal,
    /// `delete`
    Delete,
    /// `insert2`
    Insert,
    /// `round`
    Round,
    /// `digit+2` and `digit-2`
    Digit,
    /// `shift`
    Shift,
    /// `replace5`
    Replace,
    /// `lock`
    Lock,
}

use ButtonKind::*;

impl ButtonKind {
    /// In the order in which the [run](super::run) brings them in, and a level lists them.
    pub const ALL: [ButtonKind; 26] = [
        Add, Subtract, Multiply, Divide, Backspace, Append, Convert, Negate, Power, Reverse, Sum,
        Rotate, Mirror, Sort, Cut, Grow, Store, Inv10, Portal, Delete, Insert, Round, Digit, Shift,
        Replace, Lock,
    ];

    /// The kind of a button. `abc` has none, as no new level has a word for its goal.
    pub fn of(button: Button) -> Option<ButtonKind> {
        Some(match button {
            Button::Add(_) => Add,
            Button::Subtract(_) => Subtract,
            Button::Multiply { .. } => Multiply,
            Button::Divide { .. } => Divide,
            Button::Backspace => Backspace,
            Button::Append(_) => Append,
            Button::Convert(..) => Convert,
            Button::Negate => Negate,
            Button::Power(_) => Power,
            Button::Reverse => Reverse,
            Button::Sum => Sum,
            Button::ShiftLeft | Button::ShiftRight => Rotate,
            Button::Mirror => Mirror,
            Button::SortAscending | Button::SortDescending => Sort,
            Button::Cut(_) => Cut,
            Button::Grow(_) => Grow,
            Button::Store => Store,
            Button::Inv10 => Inv10,
            Button::Delete => Delete,
            Button::Insert(_) => Insert,
            Button::Round => Round,
            Button::DigitAdd(_) | Button::DigitSubtract(_) => Digit,
            Button::Shift => Shift,
            Button::Replace(_) => Replace,
            Button::Lock => Lock,
            Button::Abc => return None,
        })
    }

    /// Whether it is one of + − × ÷.
    pub fn is_arithmetic(self) -> bool {
        matches!(self, Add | Subtract | Multiply | Divide)
    }

    /// The kind of each of a level's buttons, and then its portal if it has one.
    pub fn all_in(level: &Level) -> impl Iterator<Item = ButtonKind> {
        let buttons = level.buttons.iter().filter_map(|button| ButtonKind::of(*button));
        buttons.chain(level.portal.map(|_| Portal))
    }
}
