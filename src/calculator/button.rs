//! The buttons of both games.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Digits, LevelFault, limits::MAX_POWER};

/// A button of either game. `Display` gives its text, and `FromStr` reads it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Button {
    /// `+3`
    Add(u32),
    /// `-3`
    Subtract(u32),
    /// `x3` or `x-3`. The sign is apart because `[+]` adds to the size.
    Multiply {
        /// The size of the factor.
        by: u32,
        /// Whether it has a minus.
        negative: bool,
    },
    /// `/3` or `/-3`, which works only where it goes exactly.
    Divide {
        /// The size of the divisor.
        by: u32,
        /// Whether it has a minus.
        negative: bool,
    },
    /// `^2`
    Power(u32),
    /// `+/-` flips the sign.
    Negate,
    /// `<<` drops the last digit.
    Backspace,
    /// `12` writes these digits at the end.
    Append(Digits),
    /// `1=>23` rewrites every match of the first as the second.
    Convert(Digits, Digits),
    /// Reverses the digits.
    Reverse,
    /// Adds up the digits.
    Sum,
    /// `<shift` moves the first digit to the end.
    ShiftLeft,
    /// `shift>` moves the last digit to the front.
    ShiftRight,
    /// Appends the reversed digits.
    Mirror,
    /// Takes each digit but 0 from 10.
    Inv10,
    /// `[+]1` adds to the numbers on other buttons.
    Grow(u32),
    /// Saves the display when held, and appends what was saved when tapped.
    Store,
    /// `sort>`
    SortAscending,
    /// `sort<`
    SortDescending,
    /// `cut1` removes every match.
    Cut(Digits),
    /// Removes the digit at the cursor.
    Delete,
    /// `insert2` puts a digit in at the cursor.
    Insert(u32),
    /// `replace5` overwrites the digit at the cursor.
    Replace(u32),
    /// `digit+2` adds to the digit at the cursor, with no carry.
    DigitAdd(u32),
    /// `digit-2` subtracts from the digit at the cursor, with no borrow.
    DigitSubtract(u32),
    /// Rounds at the cursor.
    Round,
    /// Rotates the digits any distance.
    Shift,
    /// Keeps the digit at the cursor through the next press.
    Lock,
    /// Turns the digits into the letters of a word goal.
    Abc,
}

impl Button {
    /// How this button reads once `[+]` presses have added `growth` in all.
    #[inline]
    pub fn grown(self, growth: u32) -> Button {
        use Button::*;
        if growth == 0 {
            return self;
        }
        match self {
            Add(n) => Add(n + growth),
            Subtract(n) => Subtract(n + growth),
            Multiply { by, negative } => Multiply { by: by + growth, negative },
            Divide { by, negative } => Divide { by: by + growth, negative },
            Append(digits) => Append(Digits::of(digits.value + growth)),
            Cut(digits) => Cut(Digits::of(digits.value + growth)),
            Insert(n) => Insert(n + growth),
            DigitAdd(n) => DigitAdd(n + growth),
            DigitSubtract(n) => DigitSubtract(n + growth),
            Power(_) | Negate | Backspace | Convert(..) | Reverse | Sum | ShiftLeft
            | ShiftRight | Mirror | Inv10 | Grow(_) | Store | SortAscending | SortDescending
            | Delete | Replace(_) | Round | Shift | Lock | Abc => self,
        }
    }

    /// The button, if a level may start with it.
    pub(super) fn checked(self) -> Result<Button, LevelFault> {
        use Button::*;
        let fits = match self {
            Divide { by: 0, .. } => return Err(LevelFault::DividesByZero),
            Power(n) if n > MAX_POWER => return Err(LevelFault::PowerTooLarge),
            Insert(10..) | Replace(10..) | DigitAdd(10..) | DigitSubtract(10..) => {
                return Err(LevelFault::OneDigitOnly);
            }
            Add(n) | Subtract(n) | Grow(n) | Multiply { by: n, .. } | Divide { by: n, .. } => {
                Digits::of(n).fit_display()
            }
            Append(digits) | Cut(digits) => digits.fit_display(),
            Convert(old, new) => old.fit_display() && new.fit_display(),
            _ => true,
        };
        if fits { Ok(self) } else { Err(LevelFault::OperandTooWide) }
    }
}

impl fmt::Display for Button {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use Button::*;
        let minus = |negative: &bool| if *negative { "-" } else { "" };
        match self {
            Add(n) => write!(f, "+{n}"),
            Subtract(n) => write!(f, "-{n}"),
            Multiply { by, negative } => write!(f, "x{}{by}", minus(negative)),
            Divide { by, negative } => write!(f, "/{}{by}", minus(negative)),
            Power(n) => write!(f, "^{n}"),
            Append(digits) => write!(f, "{digits}"),
            Convert(old, new) => write!(f, "{old}=>{new}"),
            Grow(n) => write!(f, "[+]{n}"),
            Cut(digits) => write!(f, "cut{digits}"),
            Insert(n) => write!(f, "insert{n}"),
            Replace(n) => write!(f, "replace{n}"),
            DigitAdd(n) => write!(f, "digit+{n}"),
            DigitSubtract(n) => write!(f, "digit-{n}"),
            Negate => f.write_str("+/-"),
            Backspace => f.write_str("<<"),
            Reverse => f.write_str("reverse"),
            Sum => f.write_str("sum"),
            ShiftLeft => f.write_str("<shift"),
            ShiftRight => f.write_str("shift>"),
            Mirror => f.write_str("mirror"),
            Inv10 => f.write_str("inv10"),
            Store => f.write_str("store"),
            SortAscending => f.write_str("sort>"),
            SortDescending => f.write_str("sort<"),
            Delete => f.write_str("delete"),
            Round => f.write_str("round"),
            Shift => f.write_str("shift"),
            Lock => f.write_str("lock"),
            Abc => f.write_str("abc"),
        }
    }
}
