//! Why an impossible puzzle is so, and the change of rules that would solve it.

use super::{Language, say};
use crate::cards::{Op, Rules, Signs};

#[rustfmt::skip]
impl Language {
    /// Why a puzzle under `rules` has no solution, given that `looser` rules give one.
    pub fn blocking_rule(self, rules: Rules, looser: Rules) -> String {
        match (rules.whole != looser.whole, rules.subset != looser.subset) {
            (true, false) => say!(self, "Not in whole numbers.", "只用自然数算不出来。"),
            (false, true) => say!(self, "Not if every number is used.", "每个数都用上则无解。"),
            (true, true) => say!(self, "Not in whole numbers, nor if every number is used.", "只用自然数、每个数都用上则无解。"),
            (false, false) if rules.ordered != looser.ordered => say!(self, "Not in this order.", "按这个顺序算不出来。"),
            (false, false) if rules.has_extras() => say!(self, "Not with these signs.", "只用这些符号算不出来。"),
            (false, false) => say!(self, "Not with {0}.", "只用 {0} 算不出来。", symbols(rules.signs.ops())),
        }
    }

    /// The offer to change from `rules` to `looser`.
    pub fn relaxation(self, rules: Rules, looser: Rules) -> String {
        match (rules.whole != looser.whole, rules.subset != looser.subset) {
            (true, false) => say!(self, "Allow fractions?", "允许分数？"),
            (false, true) => say!(self, "Leave some out?", "允许少用几个数？"),
            (true, true) => say!(self, "Allow fractions and leave some out?", "允许分数，并少用几个数？"),
            (false, false) => match (rules.ordered != looser.ordered, self.signs_added(rules, looser)) {
                (false, Some(signs)) => say!(self, "With {0}?", "用上{0}试试？", signs),
                (true, Some(signs)) => say!(self, "In any order, with {0}?", "不限顺序，再用上{0}试试？", signs),
                (_, None) => say!(self, "In any order?", "不限顺序试试？"),
            },
        }
    }

    /// Such as "a power and a factorial".
    fn signs_added(self, rules: Rules, looser: Rules) -> Option<String> {
        let basic = symbols(Signs::ALL.ops().filter(|op| !rules.signs.contains(*op)));
        let changes = [
            (rules.signs != looser.signs, say!(self, "{0} too", " {0} ", basic)),
            (rules.powers != looser.powers, say!(self, "a power", "乘方")),
            (rules.roots != looser.roots, say!(self, "a square root", "平方根")),
            (rules.factorial != looser.factorial, say!(self, "a factorial", "阶乘")),
            (rules.join != looser.join, say!(self, "numbers side by side", "拼数")),
            (rules.point != looser.point, say!(self, "a decimal point", "小数点")),
        ];
        let mut added: Vec<_> = changes.into_iter().filter_map(|(is_new, name)| is_new.then_some(name)).collect();
        let last = added.pop()?;
        if added.is_empty() {
            return Some(last);
        }
        Some(say!(self, "{0} and {1}", "{0}和{1}", added.join(&say!(self, ", ", "、")), last))
    }
}

fn symbols(ops: impl Iterator<Item = Op>) -> String {
    ops.map(Op::symbol).collect::<Vec<_>>().join(" ")
}
