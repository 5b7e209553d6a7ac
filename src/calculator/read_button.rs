//! Reads a button, under each of its spellings.

use std::str::FromStr;

use super::{Button, Digits, LevelFault, keywords};
use crate::text::{self, ARROW, is_digits};

/// Buttons without a number, under each spelling that is read.
const SPELLINGS: [(&str, Button); 33] = [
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
    ("rev", Button::Reverse),
    ("inv", Button::Inv10),
    ("backspace", Button::Backspace),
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

fn with_operand(prefix: &str, digits: Digits) -> Option<Button> {
    let n = digits.value;
    Some(match prefix {
        "" | "a" => Button::Append(digits),
        "+" => Button::Add(n),
        "-" => Button::Subtract(n),
        "x" | "x-" => Button::Multiply { by: n, negative: prefix == "x-" },
        "/" | "/-" => Button::Divide { by: n, negative: prefix == "/-" },
        // The last is `x**`, once folded.
        "^" | "x^" | "xxx" => Button::Power(n),
        "[+]" | "【+】" => Button::Grow(n),
        "cut" => Button::Cut(digits),
        "insert" => Button::Insert(n),
        "replace" => Button::Replace(n),
        "digit+" => Button::DigitAdd(n),
        "digit-" => Button::DigitSubtract(n),
        "r" => Button::Reverse,
        _ => return None,
    })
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

/// Reads one button, written in lower case as in a level's text.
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
            && let Some(button) = with_operand(prefix, digits?)
        {
            return button.checked();
        }
        let half_typed = |side: &str| side.is_empty() || is_digits(side);
        if PREFIXES.contains(&text) || sides.is_some_and(|(a, b)| half_typed(a) && half_typed(b)) {
            return Err(LevelFault::OperandMissing);
        }
        let names = SPELLINGS.iter().map(|(name, _)| *name).chain(PREFIXES);
        let closest =
            text::closest(prefix, names.chain(keywords::english()).filter(|n| n.len() > 2));
        Err(LevelFault::UnknownButton { closest })
    }
}
