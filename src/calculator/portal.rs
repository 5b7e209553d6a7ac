//! The portal of the later levels.

use serde::{Deserialize, Serialize};

use super::{LevelFault, WIDTH, digits};

/// A digit that reaches the `entry` place falls in, and is added at the `outlet` place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "(u8, u8)", into = "(u8, u8)")]
pub struct Portal {
    entry: u8,
    outlet: u8,
}

impl Portal {
    /// Places count from the right, so the entry is the larger.
    pub fn new(entry: u8, outlet: u8) -> Result<Portal, LevelFault> {
        if entry.max(outlet) >= WIDTH {
            Err(LevelFault::BadPortal)
        } else if entry <= outlet {
            Err(LevelFault::PortalBackwards)
        } else {
            Ok(Portal { entry, outlet })
        }
    }

    /// The place where a digit falls in.
    pub fn entry(self) -> u8 {
        self.entry
    }

    /// The place where it is added.
    pub fn outlet(self) -> u8 {
        self.outlet
    }

    /// The display after each digit falls in, until it no longer reaches the entry.
    pub fn stages(self, mut number: u32) -> impl Iterator<Item = u32> {
        std::iter::from_fn(move || {
            (number >= digits::unit(self.entry)).then(|| {
                let (left, digit, right) = digits::cut_at(number, self.entry);
                number =
                    left * digits::unit(self.entry) + right + digit * digits::unit(self.outlet);
                number
            })
        })
    }
}

impl TryFrom<(u8, u8)> for Portal {
    type Error = &'static str;

    fn try_from((entry, outlet): (u8, u8)) -> Result<Self, Self::Error> {
        Portal::new(entry, outlet).map_err(|_| "not a portal")
    }
}

impl From<Portal> for (u8, u8) {
    fn from(portal: Portal) -> Self {
        (portal.entry, portal.outlet)
    }
}
