//! What a player does with a button.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Button;

/// How a button is pressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Gesture {
    /// Simply pressed.
    Tap,
    /// Holding Store, which saves the display.
    Hold,
    /// With the cursor at this place, where 0 is units; for the free shift, this many digits to
    /// the left.
    At(u8),
}

/// One step of a solution. `Display` gives its text: `+3`, `delete@2`, `hold`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Press {
    /// The button, as it reads at that moment.
    pub button: Button,
    /// How it is pressed.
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
