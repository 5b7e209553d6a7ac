//! What a solution may and may not do.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{
    op::{Extra, Op},
    step::Operation,
};
use crate::sort::sort_few_by_key;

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

/// One of the switches in [`Rules`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    Whole,
    Subset,
    Ordered,
    Powers,
    Roots,
    Factorial,
    Join,
    Point,
}

struct Row {
    word: &'static str,
    field: fn(&mut Rules) -> &mut bool,
    effect: Effect,
    /// Whether the counting search can keep to it. Every other rule is a house rule.
    is_counted: bool,
    /// Of the changes that would solve an impossible hand, the lowest is offered first.
    offered: u8,
}

/// What switching a rule on does to the solutions.
#[derive(Clone, Copy, PartialEq)]
enum Effect {
    Narrows,
    Widens,
    Allows(Extra),
}

impl Rule {
    /// In the order of canonical text.
    pub const ALL: [Rule; 8] = {
        use Rule::*;
        [Whole, Subset, Ordered, Powers, Roots, Factorial, Join, Point]
    };

    #[rustfmt::skip]
    #[inline]
    fn row(self) -> Row {
        use Effect::{Allows, Narrows, Widens};
        match self {
            Rule::Whole     => Row { word: "whole",     field: |r| &mut r.whole,     is_counted: true,  offered: 0, effect: Narrows },
            Rule::Subset    => Row { word: "subset",    field: |r| &mut r.subset,    is_counted: true,  offered: 1, effect: Widens },
            Rule::Ordered   => Row { word: "ordered",   field: |r| &mut r.ordered,   is_counted: false, offered: 2, effect: Narrows },
            Rule::Powers    => Row { word: "powers",    field: |r| &mut r.powers,    is_counted: false, offered: 3, effect: Allows(Extra::Power) },
            Rule::Roots     => Row { word: "roots",     field: |r| &mut r.roots,     is_counted: false, offered: 5, effect: Allows(Extra::Root) },
            Rule::Factorial => Row { word: "factorial", field: |r| &mut r.factorial, is_counted: false, offered: 4, effect: Allows(Extra::Factorial) },
            Rule::Join      => Row { word: "join",      field: |r| &mut r.join,      is_counted: false, offered: 6, effect: Allows(Extra::Join) },
            Rule::Point     => Row { word: "point",     field: |r| &mut r.point,     is_counted: false, offered: 7, effect: Allows(Extra::Point) },
        }
    }

    /// Its word in puzzle text and in links.
    pub fn word(self) -> &'static str {
        self.row().word
    }

    pub fn named(word: &str) -> Option<Rule> {
        Rule::ALL.into_iter().find(|rule| rule.word() == word)
    }

    /// The sign that it allows, if it is an extra.
    pub fn extra(self) -> Option<Extra> {
        match self.row().effect {
            Effect::Allows(extra) => Some(extra),
            Effect::Narrows | Effect::Widens => None,
        }
    }

    pub fn is_house_rule(self) -> bool {
        !self.row().is_counted
    }

    /// Every rule, in the order in which a change to it is offered.
    pub fn in_order_of_offer() -> [Rule; Rule::ALL.len()] {
        let mut rules = Rule::ALL;
        sort_few_by_key(&mut rules, |rule| rule.row().offered);
        rules
    }
}

impl Rules {
    #[inline]
    pub(crate) fn has(mut self, rule: Rule) -> bool {
        *(rule.row().field)(&mut self)
    }

    pub(crate) fn with(mut self, rule: Rule, is_on: bool) -> Rules {
        *(rule.row().field)(&mut self) = is_on;
        self
    }

    /// With `rule` set the way that allows more solutions.
    pub(crate) fn loosened(self, rule: Rule) -> Rules {
        self.with(rule, rule.row().effect != Effect::Narrows)
    }

    /// The rules that are on, in the order of [`Rule::ALL`].
    pub(crate) fn in_force(self) -> impl Iterator<Item = Rule> {
        Rule::ALL.into_iter().filter(move |rule| self.has(*rule))
    }

    pub(crate) fn extras(self) -> impl Iterator<Item = Extra> {
        self.in_force().filter_map(Rule::extra)
    }

    pub(crate) fn without_extras(self) -> Rules {
        let extras = self.in_force().filter(|rule| rule.extra().is_some());
        extras.fold(self, |rules, rule| rules.with(rule, false))
    }

    /// Whether its sign may be used, whatever its operands.
    pub(crate) fn allow_sign_of(self, operation: Operation) -> bool {
        matches!(operation, Operation::Binary(_, op, _) if self.signs.contains(op))
            || self.extras().any(|extra| Some(extra) == operation.extra())
    }

    /// Whether any of powers, roots, factorial, join and point is allowed.
    pub fn has_extras(self) -> bool {
        self.extras().next().is_some()
    }

    /// Whether anything but `whole` and `subset` is set. Such solutions are not counted.
    pub fn has_house_rules(self) -> bool {
        self.in_force().any(Rule::is_house_rule) || self.signs != Signs::ALL
    }

    /// The rules as puzzle text spells them, in the canonical order.
    pub fn words(self) -> Vec<String> {
        let only = (self.signs != Signs::ALL).then(|| format!("only {}", self.signs));
        self.in_force().map(|rule| rule.word().to_owned()).chain(only).collect()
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_switch_has_one_rule_whose_word_is_its_stored_name() {
        let switched_on = |rules| {
            let fields = serde_json::to_value(rules).unwrap().as_object().unwrap().clone();
            (fields.len(), fields.into_iter().filter(|(_, value)| *value == true))
        };
        for rule in Rule::ALL {
            let (fields, on) = switched_on(Rules::default().with(rule, true));
            assert_eq!(on.map(|(name, _)| name).collect::<Vec<_>>(), [rule.word()]);
            assert_eq!(fields, Rule::ALL.len() + 1, "the only other field is `signs`");
        }
    }
}
