//! The largest level that is allowed.

/// The cells of the display. A minus sign takes one.
pub const WIDTH: u8 = 6;
/// The most buttons in a level.
pub const MAX_BUTTONS: usize = 10;
/// The most goals in a level.
pub const MAX_GOALS: usize = 8;
/// The highest move limit, and how far a level without one is searched.
pub const MAX_MOVES: u8 = 20;
/// The highest power on a button.
pub const MAX_POWER: u32 = 9;

pub(super) const LARGEST: i64 = 999_999;
pub(super) const SMALLEST: i64 = -99_999;

pub(super) fn fits_display(number: impl Into<i64>) -> bool {
    (SMALLEST..=LARGEST).contains(&number.into())
}
