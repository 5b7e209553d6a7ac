//! Work on the decimal digits of a number without turning it into text. Places count from the
//! right: 0 is units.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{
    LevelFault,
    limits::{LARGEST, WIDTH, fits_display},
};
use crate::text::is_digits;

/// Reads a number that fits the display.
pub(super) fn read_display(
    text: &str,
    bad: LevelFault,
    wide: LevelFault,
) -> Result<i32, LevelFault> {
    if !is_digits(text.strip_prefix(['-', '+']).unwrap_or(text)) {
        return Err(bad);
    }
    text.parse().ok().filter(|number| fits_display(*number)).ok_or(wide)
}

pub(super) fn unit(place: u8) -> u32 {
    const UNITS: [u32; 10] =
        [1, 10, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000, 100_000_000, 1_000_000_000];
    UNITS[usize::from(place)]
}

pub(super) fn length(number: u32) -> u8 {
    number.checked_ilog10().unwrap_or(0) as u8 + 1
}

/// The digits left of `place`, the digit there, and the digits to its right.
pub(super) fn cut_at(number: u32, place: u8) -> (u32, u32, u32) {
    let (upper, right) = (number / unit(place), number % unit(place));
    (upper / 10, upper % 10, right)
}

pub(super) fn with_digit(number: u32, place: u8, change: impl Fn(u32) -> u32) -> u32 {
    let (left, digit, right) = cut_at(number, place);
    (left * 10 + change(digit)) * unit(place) + right
}

/// From the units upwards. Zero has none.
pub(super) fn backwards(mut number: u32) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let digit = (number > 0).then_some(number % 10);
        number /= 10;
        digit
    })
}

fn from_digits(digits: impl Iterator<Item = u32>) -> u32 {
    digits.fold(0, |number, digit| number * 10 + digit)
}

pub(super) fn reversed(number: u32) -> u32 {
    from_digits(backwards(number))
}

pub(super) fn inverted(number: u32) -> u32 {
    backwards(number).zip(0..).map(|(digit, place)| (10 - digit) % 10 * unit(place)).sum()
}

pub(super) fn sorted(number: u32, descending: bool) -> u32 {
    let mut tally = [0; 10];
    backwards(number).for_each(|digit| tally[digit as usize] += 1);
    let order = (0..10).map(|rank| if descending { 9 - rank } else { rank });
    from_digits(order.flat_map(|digit| std::iter::repeat_n(digit, tally[digit as usize])))
}

/// Moves the first `steps` digits to the end.
pub(super) fn rotated(number: u32, steps: u8) -> u32 {
    let tail = unit(length(number) - steps);
    number % tail * unit(steps) + number / tail
}

/// Digits as text, in which leading zeros count: the `00` of `31=>00`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Digits {
    pub(super) value: u32,
    pub(super) width: u8,
}

impl Digits {
    pub(super) const NONE: Digits = Digits { value: 0, width: 0 };

    /// The digits of `value`.
    pub fn of(value: u32) -> Self {
        Digits { value, width: length(value) }
    }

    /// With zeros in front, to make at least `width` digits.
    pub fn padded(self, width: u8) -> Self {
        Digits { width: self.width.max(width), ..self }
    }

    /// The number that they write.
    pub fn value(self) -> u32 {
        self.value
    }

    pub(super) fn fit_display(self) -> bool {
        (length(self.value)..=WIDTH).contains(&self.width)
    }

    pub(super) fn read(text: &str) -> Option<Result<Self, LevelFault>> {
        is_digits(text).then(|| match text.parse() {
            Ok(value) if text.len() <= WIDTH.into() => {
                Ok(Digits { value, width: text.len() as u8 })
            }
            _ => Err(LevelFault::OperandTooWide),
        })
    }

    pub(super) fn written_after(self, number: u32) -> u64 {
        u64::from(number) * u64::from(unit(self.width)) + u64::from(self.value)
    }

    /// `number` with each of these digits rewritten as `new`, in one pass from the left.
    /// `None` if that overflows the display.
    pub(super) fn replaced_in(self, number: u32, new: Digits) -> Option<u32> {
        let (mut done, mut rest, mut left) = (0, number, length(number));
        while left > 0 {
            let matches = left >= self.width && rest / unit(left - self.width) == self.value;
            left -= if matches { self.width } else { 1 };
            let next = if matches { new } else { Digits { value: rest / unit(left), width: 1 } };
            done = u32::try_from(next.written_after(done)).ok().filter(|n| *n <= LARGEST as u32)?;
            rest %= unit(left);
        }
        Some(done)
    }
}

impl fmt::Display for Digits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:01$}", self.value, self.width.into())
    }
}
