//! Why an impossible puzzle is so, and the change of rules that would solve it.

use super::{Language, say};
use crate::cards::{Op, Rule, Rules, Signs, hints::Extra};

#[rustfmt::skip]
impl Language {
    /// Why a puzzle under `rules` has no solution, given that `looser` rules give one.
    pub fn blocking_rule(self, rules: Rules, looser: Rules) -> String {
        let changed = |rule: &Rule| rules.has(*rule) != looser.has(*rule);
        match Rule::ALL.into_iter().find(changed) {
            Some(Rule::Whole) if changed(&Rule::Subset) => say!(self, "Not in whole numbers, nor if every number is used.", "只用自然数、每个数都用上则无解。"),
            Some(Rule::Whole) => say!(self, "Not in whole numbers.", "只用自然数算不出来。"),
            Some(Rule::Subset) => say!(self, "Not if every number is used.", "每个数都用上则无解。"),
            Some(Rule::Ordered) => say!(self, "Not in this order.", "按这个顺序算不出来。"),
            Some(Rule::Powers | Rule::Roots | Rule::Factorial | Rule::Join | Rule::Point) | None => {
                if rules.has_extras() {
                    say!(self, "Not with these signs.", "只用这些符号算不出来。")
                } else {
                    say!(self, "Not with {0}.", "只用 {0} 算不出来。", symbols(rules.signs.ops()))
                }
            }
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
        let basic = (rules.signs != looser.signs).then(|| say!(self, "{0} too", " {0} ", basic));
        let extras = looser.in_force().filter(|rule| !rules.has(*rule)).filter_map(Rule::extra);
        let extras = extras.map(|extra| match extra {
            Extra::Power => say!(self, "a power", "乘方"),
            Extra::Root => say!(self, "a square root", "平方根"),
            Extra::Factorial => say!(self, "a factorial", "阶乘"),
            Extra::Join => say!(self, "numbers side by side", "拼数"),
            Extra::Point => say!(self, "a decimal point", "小数点"),
        });
        let mut added: Vec<_> = basic.into_iter().chain(extras).collect();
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
