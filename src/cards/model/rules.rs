//! What a solution may and may not do.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::op::Op;

/// With any extra in force, no value on the way has a numerator or denominator above this.
pub const MAX_VALUE: i128 = 1_000_000_000_000_000;

/// The default is the 24 game's: every number once, with + − × ÷, and any value on the way.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(default)]
pub struct Rules {
    /// Every step is a whole number, zero or more.
    pub whole: bool,
    /// Numbers may be left out.
    pub subset: bool,
    /// The numbers stand in the order given.
    pub ordered: bool,
    /// `a^b`, where b is an integer.
    pub powers: bool,
    /// `sqrt(a)`, where the root is exact.
    pub roots: bool,
    /// `a!`, for whole a.
    pub factorial: bool,
    /// Whole cards may stand side by side: 4 and 4 as 44.
    pub join: bool,
    /// A decimal point may stand before a card, or between joined cards.
    pub point: bool,
    /// Which of + − × ÷ may be used.
    pub signs: Signs,
}

impl Rules {
    /// Whether any of powers, roots, factorial, join and point is allowed.
    pub fn has_extras(self) -> bool {
        self.powers || self.roots || self.factorial || self.join || self.point
    }

    /// Whether anything but `whole` and `subset` is set. Such solutions are not counted.
    pub fn has_house_rules(self) -> bool {
        self.has_extras() || self.ordered || self.signs != Signs::ALL
    }

    /// The rules as puzzle text spells them, in the canonical order.
    pub fn words(self) -> Vec<String> {
        let switches = [
            (self.whole, "whole"),
            (self.subset, "subset"),
            (self.ordered, "ordered"),
            (self.powers, "powers"),
            (self.roots, "roots"),
            (self.factorial, "factorial"),
            (self.join, "join"),
            (self.point, "point"),
        ];
        let only = (self.signs != Signs::ALL).then(|| format!("only {}", self.signs));
        let set = switches.into_iter().filter(|(is_on, _)| *is_on);
        set.map(|(_, word)| word.to_owned()).chain(only).collect()
    }
}

/// One or more of + − × ÷. `Display` spells them as puzzle text does: `+-x`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "Vec<Op>", into = "Vec<Op>")]
pub struct Signs(u8);

impl Signs {
    /// All four.
    pub const ALL: Signs = Signs(0b1111);
    /// + and −.
    pub const ADD_SUBTRACT: Signs = Signs(0b0011);
    /// +, − and ×.
    pub const NO_DIVISION: Signs = Signs(0b0111);

    /// `None` if `ops` holds none of the four.
    pub fn of(ops: impl IntoIterator<Item = Op>) -> Option<Signs> {
        let bits = ops.into_iter().fold(0, |bits, op| bits | Signs::bit(op));
        (bits != 0).then_some(Signs(bits))
    }

    /// Whether `op` is one of them.
    pub fn contains(self, op: Op) -> bool {
        self.0 & Signs::bit(op) != 0
    }

    /// In the order + − × ÷.
    pub fn ops(self) -> impl Iterator<Item = Op> {
        Op::ALL.into_iter().filter(move |op| self.contains(*op))
    }

    fn bit(op: Op) -> u8 {
        Op::ALL.iter().position(|basic| *basic == op).map_or(0, |at| 1 << at)
    }
}

impl Default for Signs {
    fn default() -> Self {
        Signs::ALL
    }
}

impl fmt::Display for Signs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let spelling = |op: Op| if op == Op::Multiply { 'x' } else { op.ascii() };
        self.ops().try_for_each(|op| write!(f, "{}", spelling(op)))
    }
}

impl TryFrom<Vec<Op>> for Signs {
    type Error = &'static str;

    fn try_from(ops: Vec<Op>) -> Result<Self, Self::Error> {
        Signs::of(ops).ok_or("at least one sign is needed")
    }
}

impl From<Signs> for Vec<Op> {
    fn from(signs: Signs) -> Self {
        signs.ops().collect()
    }
}
