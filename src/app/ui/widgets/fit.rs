//! Text that must not break shrinks to fit instead. The security policy forbids inline styles, so
//! an element names its width in `data-width`, and `styles/maths.css` has a size for each.

/// In digits. Each is about a fifth more than the one before.
const WIDTHS: [usize; 16] = [2, 3, 4, 5, 6, 7, 8, 10, 12, 14, 17, 20, 24, 29, 35, 42];
const WIDEST: usize = 56;

/// The value of `data-width` for text as wide as this many digits.
pub fn width_for(digits: usize) -> String {
    WIDTHS.into_iter().find(|width| *width >= digits).unwrap_or(WIDEST).to_string()
}
