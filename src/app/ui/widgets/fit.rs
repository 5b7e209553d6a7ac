//! Text that must not break shrinks to fit instead, so the stylesheet needs to know its width. The
//! security policy forbids inline styles, so the width goes in `data-width`, as the powers of two
//! that add up to it: 13 digits are `1 4 8`.

use crate::text::spaced;

/// The value of `data-width` for text as wide as this many digits.
pub fn width_for(digits: usize) -> String {
    let digits = digits.clamp(1, 127);
    spaced((0..7).map(|bit| 1 << bit).filter(|power| digits & power != 0))
}
