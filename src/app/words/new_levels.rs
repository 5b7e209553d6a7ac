//! Reckon's own levels: their names, and what each kind of button does.

use super::{Language, Phrase, phrase, say};
use crate::{
    app::protocol::{LevelId, Series},
    calculator::generate::ButtonKind,
};

#[rustfmt::skip]
impl Language {
    pub fn new_level_title(self, LevelId { series, number }: LevelId) -> String {
        match series {
            Series::Run => say!(self, "New level {0}", "新关卡 {0}", number),
            Series::Daily => say!(self, "Daily level, {0}", "每日一关 {0}", self.date(number)),
            Series::Graded(grade) => say!(self, "{0} level {1}", "{0}关卡 {1}", self.grade(grade), number),
        }
    }

    /// A sentence on what this kind of button does. `None` for + − × ÷, which need no explanation.
    pub fn kind_rule(self, kind: ButtonKind) -> Option<&'static str> {
        use ButtonKind::*;
        let rule: Phrase = match kind {
            Add | Subtract | Multiply | Divide => return None,
            Backspace => phrase!("Drops the last digit.", "去掉最后一位。"),
            Append => phrase!("Writes its digits on the end.", "把按钮上的数字添在末尾。"),
            Convert => phrase!("Turns the digits on its left into those on its right, wherever they are.", "把箭头左边的数字全部换成右边的。"),
            Negate => phrase!("Flips the sign.", "正数变负数，负数变正数。"),
            Power => phrase!("Raises the number to a power.", "求这个数的乘方。"),
            Reverse => phrase!("Writes the digits backwards.", "把各位数字倒过来写。"),
            Sum => phrase!("Adds up the digits.", "把各位数字加起来。"),
            Rotate => phrase!("Moves each digit one place along. The end one comes round.", "每一位顺着箭头移一格，移出去的绕回另一头。"),
            Mirror => phrase!("Writes the digits again, backwards.", "在后面倒着再写一遍。"),
            Sort => phrase!("Puts the digits in order.", "把各位数字按大小排好。"),
            Cut => phrase!("Removes its digit, wherever it is.", "删去所有这个数字。"),
            Grow => phrase!("Adds to the numbers on the other buttons.", "让其他按钮上的数变大。"),
            Store => phrase!("Hold Store saves the number, and Store writes it on the end. Each is a move.", "“长按 Store”存下这个数，Store 把它添在末尾，各算一步。"),
            Inv10 => phrase!("Takes each digit from 10. A 0 stays.", "每一位都用 10 去减，0 不变。"),
            Portal => phrase!("A digit that reaches the lower mark falls in, and is added at the upper mark.", "数字走到下方的标记就掉进去，再加到上方标记的那一位。"),
            Delete => phrase!("Removes the digit that you choose.", "删去你选的那一位。"),
            Insert => phrase!("Puts its digit where you choose.", "把这个数字插到你选的位置。"),
            Round => phrase!("Rounds to the place that you choose.", "四舍五入到你选的那一位。"),
            Digit => phrase!("Changes only the digit that you choose, with no carrying.", "只加减你选的那一位，不进位也不退位。"),
            Shift => phrase!("Moves the digits round, as far as you choose.", "把各位数字循环移动，移几格由你定。"),
            Replace => phrase!("Writes its digit over the one that you choose.", "把你选的那一位换成这个数字。"),
            Lock => phrase!("Keeps the digit that you choose through the next press.", "你选的那一位在下一步保持不变。"),
        };
        Some(self.say(rule))
    }
}
