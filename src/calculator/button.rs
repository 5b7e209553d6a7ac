//! The buttons of both games, and their text.

use std::{fmt, str::FromStr};

use super::{LevelFault, digits::Digits};
use crate::text::{self, ARROW, is_digits, serde_as_text};

pub const MAX_POWER: u32 = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Add(u32),
    Subtract(u32),
    Multiply {
        by: u32,
        negative: bool,
    },
    Divide {
        by: u32,
        negative: bool,
    },
    Power(u32),
    Negate,
    Backspace,
    Append(Digits),
    Convert(Digits, Digits),
    Reverse,
    Sum,
    ShiftLeft,
    ShiftRight,
    Mirror,
    Inv10,
    /// `[+]n`, which adds to the numbers on other buttons.
    Grow(u32),
    Store,
    SortAscending,
    SortDescending,
    Cut(Digits),
    Delete,
    Insert(u32),
    Replace(u32),
    DigitAdd(u32),
    DigitSubtract(u32),
    Round,
    Shift,
    Lock,
    Abc,
}

/// Buttons without a number, under each spelling that is read.
const SPELLINGS: [(&str, Button); 32] = [
    ("+/-", Button::Negate),
    ("<<", Button::Backspace),
    ("reverse", Button::Reverse),
    ("sum", Button::Sum),
    ("<shift", Button::ShiftLeft),
    ("shift>", Button::ShiftRight),
    ("mirror", Button::Mirror),
    ("inv10", Button::Inv10),
    ("store", Button::Store),
    ("sort>", Button::SortAscending),
    ("sort<", Button::SortDescending),
    ("delete", Button::Delete),
    ("round", Button::Round),
    ("shift", Button::Shift),
    ("lock", Button::Lock),
    ("abc", Button::Abc),
    ("shift<", Button::ShiftLeft),
    (">shift", Button::ShiftRight),
    ("±", Button::Negate),
    ("+-", Button::Negate),
    ("«", Button::Backspace),
    ("x²", Button::Power(2)),
    ("x³", Button::Power(3)),
    ("x^2", Button::Power(2)),
    ("x^3", Button::Power(3)),
    // The classic solver's
    ("!", Button::Negate),
    ("<", Button::Backspace),
    ("r", Button::Reverse),
    ("s", Button::Sum),
    ("{", Button::ShiftLeft),
    ("}", Button::ShiftRight),
    ("m", Button::Mirror),
];

/// What is written before the number of a button that has one.
pub(super) const PREFIXES: [&str; 13] =
    ["+", "-", "x", "x-", "/", "/-", "^", "[+]", "cut", "insert", "replace", "digit+", "digit-"];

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

    fn with_operand(prefix: &str, digits: Digits) -> Option<Result<Button, LevelFault>> {
        let n = digits.value;
        let one_digit = |button| if n < 10 { Ok(button) } else { Err(LevelFault::OneDigitOnly) };
        Some(match prefix {
            "" | "a" => Ok(Button::Append(digits)),
            "+" => Ok(Button::Add(n)),
            "-" => Ok(Button::Subtract(n)),
            "x" | "x-" => Ok(Button::Multiply { by: n, negative: prefix == "x-" }),
            "/" | "/-" if n == 0 => Err(LevelFault::DividesByZero),
            "/" | "/-" => Ok(Button::Divide { by: n, negative: prefix == "/-" }),
            "^" if n > MAX_POWER => Err(LevelFault::PowerTooLarge),
            "^" => Ok(Button::Power(n)),
            "[+]" | "【+】" => Ok(Button::Grow(n)),
            "cut" => Ok(Button::Cut(digits)),
            "insert" => one_digit(Button::Insert(n)),
            "replace" => one_digit(Button::Replace(n)),
            "digit+" => one_digit(Button::DigitAdd(n)),
            "digit-" => one_digit(Button::DigitSubtract(n)),
            "r" => Ok(Button::Reverse),
            _ => return None,
        })
    }
}

/// The two sides of `1=>2`, or of the classic `>1=2`, where any one sign may stand between them.
fn conversion_sides(text: &str) -> Option<(&str, &str)> {
    match text.strip_prefix('>') {
        Some(classic) => {
            classic.split_once("=>").or(classic.split_once(|c: char| !c.is_ascii_digit()))
        }
        None => text.split_once(ARROW).or(text.split_once("=>")),
    }
}

/// Reads folded text.
impl FromStr for Button {
    type Err = LevelFault;

    fn from_str(text: &str) -> Result<Self, LevelFault> {
        if let Some((_, button)) = SPELLINGS.iter().find(|(spelling, _)| *spelling == text) {
            return Ok(*button);
        }
        let prefix = text.trim_end_matches(|c: char| c.is_ascii_digit());
        let sides = conversion_sides(text);
        if let Some((Some(old), Some(new))) = sides.map(|(a, b)| (Digits::read(a), Digits::read(b)))
        {
            return Ok(Button::Convert(old?, new?));
        }
        if let Some(digits) = Digits::read(&text[prefix.len()..])
            && let Some(button) = Button::with_operand(prefix, digits?)
        {
            return button;
        }
        let half_typed = |side: &str| side.is_empty() || is_digits(side);
        if PREFIXES.contains(&text) || sides.is_some_and(|(a, b)| half_typed(a) && half_typed(b)) {
            return Err(LevelFault::OperandMissing);
        }
        let names = SPELLINGS.iter().map(|(name, _)| *name).chain(PREFIXES);
        let closest = text::closest(
            prefix,
            names.chain(super::read_level::keywords()).filter(|n| n.len() > 2),
        );
        Err(LevelFault::UnknownButton { closest })
    }
}

impl fmt::Display for Button {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use Button::*;
        let (prefix, operand): (&str, &dyn fmt::Display) = match self {
            Add(n) => ("+", n),
            Subtract(n) => ("-", n),
            Multiply { by, negative } => (if *negative { "x-" } else { "x" }, by),
            Divide { by, negative } => (if *negative { "/-" } else { "/" }, by),
            Power(n) => ("^", n),
            Append(digits) => ("", digits),
            Convert(old, new) => return write!(f, "{old}=>{new}"),
            Grow(n) => ("[+]", n),
            Cut(digits) => ("cut", digits),
            Insert(n) => ("insert", n),
            Replace(n) => ("replace", n),
            DigitAdd(n) => ("digit+", n),
            DigitSubtract(n) => ("digit-", n),
            Negate | Backspace | Reverse | Sum | ShiftLeft | ShiftRight | Mirror | Inv10
            | Store | SortAscending | SortDescending | Delete | Round | Shift | Lock | Abc => {
                let first_spelling = SPELLINGS.iter().find(|(_, button)| button == self);
                (first_spelling.ok_or(fmt::Error)?.0, &"")
            }
        };
        write!(f, "{prefix}{operand}")
    }
}

serde_as_text!(Button);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Tap,
    /// Holding Store, which saves the display.
    Hold,
    /// With the cursor at this place; for the free shift, this many digits to the left.
    At(u8),
}

/// One step of a solution. `Display` gives its text: `+3`, `delete@2`, `hold`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Press {
    /// As it reads at that moment.
    #[doc(hidden)]
    pub button: Button,
    #[doc(hidden)]
    pub gesture: Gesture,
}

impl fmt::Display for Press {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.gesture {
            Gesture::Tap => self.button.fmt(f),
            Gesture::Hold => f.write_str("hold"),
            Gesture::At(place) => write!(f, "{}@{place}", self.button),
        }
    }
}
