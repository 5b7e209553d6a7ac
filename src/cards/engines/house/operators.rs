//! A row for each operator: how to apply it, and how to undo it.

use super::value::Value;
use crate::cards::model::{Expr, Extra, MAX_VALUE, Op, Rules};

/// The values that an unknown operand may have. A wrong guess does no harm, since every way is
/// worked forwards before it is kept.
pub(super) enum Operand {
    OneOf([Option<Value>; 2]),
    /// Too many to list, as in `0 × □ = 0` and `1^□ = 1`.
    Many,
}

fn just(value: Option<Value>) -> Operand {
    Operand::OneOf([value, None])
}

pub(super) struct Binary {
    pub op: Op,
    pub commutes: bool,
    pub apply: fn(Value, Value) -> Option<Value>,
    /// The left operand, from the result and the right one.
    pub find_left: fn(Value, Value) -> Operand,
    /// The right operand, from the result and the left one.
    pub find_right: fn(Value, Value) -> Operand,
}

impl Binary {
    /// How many extra signs it counts as.
    pub fn extras(&self) -> u8 {
        self.op.extra().is_some().into()
    }
}

static BASIC: [Binary; 4] = [
    Binary {
        op: Op::Add,
        commutes: true,
        apply: Value::plus,
        find_left: |sum, right| just(sum.minus(right)),
        find_right: |sum, left| just(sum.minus(left)),
    },
    Binary {
        op: Op::Subtract,
        commutes: false,
        apply: Value::minus,
        find_left: |difference, right| just(difference.plus(right)),
        find_right: |difference, left| just(left.minus(difference)),
    },
    Binary {
        op: Op::Multiply,
        commutes: true,
        apply: Value::times,
        find_left: other_factor,
        find_right: other_factor,
    },
    Binary {
        op: Op::Divide,
        commutes: false,
        apply: Value::over,
        find_left: |quotient, right| just(quotient.times(right).filter(|_| right != Value::ZERO)),
        find_right: |quotient, left| other_factor(left, quotient),
    },
];

static POWER: Binary = Binary {
    op: Op::Power,
    commutes: false,
    apply: Value::power,
    find_left: base_of,
    find_right: exponent_of,
};

/// Each counts as one extra sign.
pub(super) struct Unary {
    pub extra: Extra,
    pub apply: fn(Value) -> Option<Value>,
    /// The operand that gives this result, other than the result itself.
    pub undo: fn(Value) -> Option<Value>,
    pub write: fn(Expr) -> Expr,
}

static ROOT: Unary = Unary {
    extra: Extra::Root,
    apply: |square| square.root(2),
    undo: |root| root.times(root).filter(|square| root.numerator > 0 && *square != root),
    write: Expr::root,
};

static FACTORIAL: Unary = Unary {
    extra: Extra::Factorial,
    apply: Value::factorial,
    undo: factorial_operand,
    write: Expr::factorial,
};

fn other_factor(product: Value, factor: Value) -> Operand {
    if product == Value::ZERO && factor == Value::ZERO {
        Operand::Many
    } else {
        just(product.over(factor))
    }
}

fn base_of(power: Value, exponent: Value) -> Operand {
    let Some(exponent) = exponent.as_integer() else { return just(None) };
    if exponent == 0 {
        return if power == Value::ONE { Operand::Many } else { just(None) };
    }
    let upright = if exponent > 0 { Some(power) } else { power.inverted() };
    let base = match exponent.abs() {
        _ if power.height() == 1 => upright,
        degree @ ..64 => upright.and_then(|power| power.root(degree as u32)),
        _ => None,
    };
    let opposite = base.filter(|base| exponent % 2 == 0 && base.numerator != 0).map(Value::negated);
    Operand::OneOf([base, opposite])
}

fn exponent_of(power: Value, base: Value) -> Operand {
    // The powers of 0, 1 and −1 repeat.
    if base.height() == 1 {
        let is_met = power == base || power == Value::ONE && base != Value::ZERO;
        return if is_met { Operand::Many } else { just(None) };
    }
    // Any other base has a height that grows with the exponent, whichever its sign.
    let times = power.height().ilog(base.height());
    if base.height().pow(times) != power.height() {
        return just(None);
    }
    let exponents = [Value::integer(times.into()), Value::integer(-i64::from(times))];
    just(exponents.into_iter().find(|exponent| base.power(*exponent) == Some(power)))
}

fn factorial_operand(result: Value) -> Option<Value> {
    let wanted = result.as_integer()?;
    let mut product = 1;
    for operand in 0..=20 {
        product *= operand.max(1);
        if product >= wanted {
            return (product == wanted && operand != wanted).then_some(Value::integer(operand));
        }
    }
    None
}

/// The rows that a puzzle's rules allow, and the values.
pub(super) struct Operators {
    pub binary: Vec<&'static Binary>,
    pub unary: Vec<&'static Unary>,
    whole: bool,
    greatest_height: i64,
}

impl Operators {
    pub fn under(rules: Rules) -> Self {
        let mut binary: Vec<_> = BASIC.iter().filter(|row| rules.signs.contains(row.op)).collect();
        let mut unary = Vec::new();
        for extra in rules.extras() {
            match extra {
                Extra::Power => binary.push(&POWER),
                Extra::Root => unary.push(&ROOT),
                Extra::Factorial => unary.push(&FACTORIAL),
                // These are ways to write cards, which `Groups::numerals` lists.
                Extra::Join | Extra::Point => {}
            }
        }
        Operators {
            binary,
            unary,
            whole: rules.whole,
            greatest_height: if rules.has_extras() { MAX_VALUE as i64 } else { i64::MAX },
        }
    }

    /// The rows to try between the sides of a split. If it is mirrored, its twin serves for + and ×.
    pub fn across(&self, is_mirrored: bool) -> impl DoubleEndedIterator<Item = &'static Binary> {
        self.binary.iter().copied().filter(move |row| !(row.commutes && is_mirrored))
    }

    /// Whether `value` may appear on the way.
    pub fn allow(&self, value: Value) -> bool {
        value.height() <= self.greatest_height && (value.is_whole() || !self.whole)
    }
}
