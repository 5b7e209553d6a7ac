//! Undoing a last step: given one operand, the five values that the other might have.

use super::magnitude::{Int, Magnitude};
use crate::cards::model::SumOrProduct::{self, Product, Sum};

/// The part that the unknown `x` plays when one step makes the value `w` from `a` and `x`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum OperandRole {
    /// a + x or a − x, so x is the gap between w and a.
    Gap,
    /// x − a, so x is w + a.
    Minuend,
    /// a × x, so x is w ÷ a.
    Factor,
    /// x ÷ a, so x is w × a.
    Dividend,
    /// a ÷ x, so x is a ÷ w.
    Divisor,
}

/// One way to put `a` and `x` into a sum or product.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Join {
    pub kind: SumOrProduct,
    pub a_is_inverse: bool,
    pub x_is_inverse: bool,
}

impl Join {
    pub const A_PLUS_X: Join = Join { kind: Sum, a_is_inverse: false, x_is_inverse: false };
    pub const A_MINUS_X: Join = Join { x_is_inverse: true, ..Join::A_PLUS_X };
    pub const X_MINUS_A: Join = Join { a_is_inverse: true, ..Join::A_PLUS_X };
    pub const A_TIMES_X: Join = Join { kind: Product, ..Join::A_PLUS_X };
    pub const A_OVER_X: Join = Join { x_is_inverse: true, ..Join::A_TIMES_X };
    pub const X_OVER_A: Join = Join { a_is_inverse: true, ..Join::A_TIMES_X };
}

impl OperandRole {
    /// In the order of [`Int::fingerprints`].
    pub const ALL: [OperandRole; 5] = [
        OperandRole::Gap,
        OperandRole::Minuend,
        OperandRole::Factor,
        OperandRole::Dividend,
        OperandRole::Divisor,
    ];

    /// The value that `x` must have. Where that would divide by zero, its denominator is zero.
    #[inline]
    pub fn value<I: Int>(self, wanted: Magnitude<I>, a: Magnitude<I>) -> Magnitude<I> {
        match self {
            OperandRole::Gap => wanted.gap(a),
            OperandRole::Minuend => wanted.plus(a),
            OperandRole::Factor => wanted.over(a),
            OperandRole::Dividend => wanted.times(a),
            OperandRole::Divisor => a.over(wanted),
        }
    }

    /// The steps that make `wanted` from `a` and an `x` of that value.
    #[inline]
    pub fn joins<I: Int>(self, wanted: Magnitude<I>, a: Magnitude<I>) -> &'static [Join] {
        match self {
            OperandRole::Gap if wanted.same_value(a) => &[Join::A_PLUS_X, Join::A_MINUS_X],
            OperandRole::Gap if wanted.is_less_than(a) => &[Join::A_MINUS_X],
            OperandRole::Gap => &[Join::A_PLUS_X],
            OperandRole::Minuend => &[Join::X_MINUS_A],
            // Nothing is divided by zero, and zero times or over anything needs no one value.
            _ if a.is_zero() => &[],
            OperandRole::Factor => &[Join::A_TIMES_X],
            OperandRole::Dividend => &[Join::X_OVER_A],
            OperandRole::Divisor if wanted.is_zero() => &[],
            OperandRole::Divisor => &[Join::A_OVER_X],
        }
    }
}

/// Some of the roles, a bit for each of [`OperandRole::ALL`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct OperandRoles(u8);

impl OperandRoles {
    pub const NONE: OperandRoles = OperandRoles(0);
    pub const ALL: OperandRoles = OperandRoles(0b11111);

    #[inline(always)]
    pub fn of(flags: [bool; 5]) -> OperandRoles {
        OperandRoles(flags.iter().rev().fold(0, |bits, flag| bits << 1 | u8::from(*flag)))
    }
}

impl Iterator for OperandRoles {
    type Item = OperandRole;

    fn next(&mut self) -> Option<OperandRole> {
        let role = *OperandRole::ALL.get(self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(role)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_join_of_a_role_makes_the_value_wanted() {
        let values = [(0, 1), (1, 1), (3, 1), (8, 3), (24, 1), (48, 2)]
            .map(|(numerator, denominator)| Magnitude::<i64> { numerator, denominator });
        let mut checked = 0;
        for (wanted, a) in values.iter().flat_map(|wanted| values.map(|a| (*wanted, a))) {
            for role in OperandRoles::ALL {
                let x = role.value(wanted, a);
                for &join in role.joins(wanted, a) {
                    let (left, right) = if join.a_is_inverse { (x, a) } else { (a, x) };
                    let made = match (join.kind, join.a_is_inverse || join.x_is_inverse) {
                        (Sum, false) => left.plus(right),
                        (Sum, true) => left.plus(right.negated()),
                        (Product, false) => left.times(right),
                        (Product, true) => left.over(right),
                    };
                    assert!(made.denominator != 0 && made.same_value(wanted), "{role:?} of {a:?}");
                    checked += 1;
                }
            }
        }
        assert_eq!(checked, 165);
    }
}
