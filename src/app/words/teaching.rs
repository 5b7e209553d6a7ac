//! Methods, hints and grades, and why a game has no hands to deal.

use super::{Language, say};
use crate::cards::{
    Method, Number, Op, Operation, Step,
    dealing::{Limit, Pool},
    difficulty::Grade,
    hints::{Blank, Extra, Hint},
};

/// `number` as text, with a true minus sign instead of a hyphen.
fn signed(number: Number) -> String {
    number.to_string().replace('-', "−")
}

/// `number` as text, in brackets if it could be misread beside a sign.
fn operand(number: Number) -> String {
    if number.is_whole() { signed(number) } else { format!("({})", signed(number)) }
}

/// A step with one operand blanked out, such as `□ + 4 = 24`.
fn with_blank(step: Step, blank: Blank) -> String {
    let sum = match (step.operation, blank) {
        (Operation::Binary(_, Op::Power, right), Blank::Left) => format!("□^{}", operand(right)),
        (Operation::Binary(left, Op::Power, _), Blank::Right) => format!("{}^□", operand(left)),
        (Operation::Binary(_, op, right), Blank::Left) => {
            format!("□ {} {}", op.symbol(), operand(right))
        }
        (Operation::Binary(left, op, _), Blank::Right) => {
            format!("{} {} □", operand(left), op.symbol())
        }
        (Operation::Root(_), _) => "√□".into(),
        (Operation::Factorial(_), _) => "□!".into(),
    };
    format!("{sum} = {}", signed(step.result))
}

#[rustfmt::skip]
impl Language {
    pub fn method(self, method: Method) -> String {
        match method {
            Method::FactorPair => say!(self, "Make a factor pair", "凑乘法"),
            Method::AddSubtract => say!(self, "Add and subtract", "用加减"),
            Method::Adjust => say!(self, "Get close, then adjust", "先接近，再调整"),
            Method::OneOrZero => say!(self, "Make a 1 or a 0", "凑 1 或凑 0"),
            Method::DivideDown => say!(self, "Divide down", "先凑大数，再除"),
            Method::Fraction => say!(self, "Through a fraction", "借助分数"),
        }
    }

    pub fn hint(self, hint: &Hint) -> String {
        match *hint {
            Hint::UsesNumbers(count) => say!(self, "It can be done with {0} of the numbers", "用其中 {0} 个数就能算出来", count),
            Hint::UsesExtra(Extra::Join) => say!(self, "Try putting cards side by side, as one number", "试试把几张牌拼成一个数"),
            Hint::UsesExtra(Extra::Point) => say!(self, "Try a decimal point", "试试加小数点"),
            Hint::UsesExtra(Extra::Power) => say!(self, "Try a power", "试试乘方"),
            Hint::UsesExtra(Extra::Root) => say!(self, "Try a square root", "试试开平方"),
            Hint::UsesExtra(Extra::Factorial) => say!(self, "Try a factorial", "试试阶乘"),
            Hint::Method(Method::AddSubtract) => say!(self, "Try adding and subtracting", "试试加减法"),
            Hint::Method(Method::OneOrZero) => say!(self, "Make a 1 or a 0 from the spare cards", "把多余的牌凑成 1 或 0"),
            Hint::Method(Method::DivideDown) => say!(self, "Make a bigger number, then divide down", "先凑一个大数，再除"),
            Hint::Method(Method::Fraction) => say!(self, "Go through a fraction", "中间可以借助分数"),
            Hint::Method(method) => self.method(method),
            Hint::Partner { card, partner } => say!(self, "A factor pair: make {1} for the {0}", "凑乘法：看到 {0}，想 {1}", signed(card), signed(partner)),
            Hint::Factors(left, right) => say!(self, "A factor pair: aim for {0} × {1}", "凑乘法：想办法凑出 {0} × {1}", operand(left), operand(right)),
            Hint::LastSign(op) => say!(self, "The last step is a {0}", "最后一步用 {0}", op.symbol()),
            Hint::LastStep(step, blank) => say!(self, "End with {0}", "最后一步是 {0}", with_blank(step, blank)),
            Hint::StartWith(step) => say!(self, "Start with {0}", "先算 {0}", step.operation),
            Hint::Then(step) => say!(self, "Then {0}", "再算 {0}", step.operation),
        }
    }

    pub fn grade(self, grade: Grade) -> String {
        match grade {
            Grade::Easy => say!(self, "Easy", "简单"),
            Grade::Medium => say!(self, "Medium", "中等"),
            Grade::Hard => say!(self, "Hard", "困难"),
        }
    }

    /// Why a game for which [`dealing::suits`](crate::cards::dealing::suits) is false is not dealt.
    pub fn unsuited_game(self) -> String {
        say!(self, "Hands are dealt for games of 3 to 5 numbers, and for Countdown.", "只能为 3 到 5 个数的玩法和六数挑战出题。")
    }

    /// Says that the pool has only `count` hands of the kind wanted, and which settings to change.
    pub fn too_few_hands(self, pool: &Pool, count: usize) -> String {
        let shortage = match (count, pool.is_every_hand) {
            (0, true) => say!(self, "These settings allow no hand.", "按这些设置出不了题。"),
            (0, false) => say!(self, "No hand was found for these settings.", "按这些设置没有找到题。"),
            (_, true) => say!(self, "These settings allow only {0} hand{s}.", "按这些设置只能出 {0} 道题。", count),
            (_, false) => say!(self, "Only {0} hand{s} turned up for these settings.", "按这些设置只找到 {0} 道题。", count),
        };
        let changes: Vec<_> = pool.limits().into_iter().take(2).map(|limit| self.change_of(limit)).collect();
        if changes.is_empty() {
            return shortage;
        }
        say!(self, "{0} Try {1}.", "{0}可以试试{1}。", shortage, changes.join(&say!(self, " or ", "，或")))
    }

    fn change_of(self, limit: Limit) -> String {
        match limit {
            Limit::Signs => say!(self, "more signs", "多用几种运算"),
            Limit::Highest => say!(self, "higher cards", "用更大的牌"),
            Limit::Order => say!(self, "allowing any order", "不限顺序"),
            Limit::Size => say!(self, "more cards in a hand", "每题多用一张牌"),
            Limit::Target => say!(self, "another target", "换一个目标数"),
        }
    }
}
