//! What Check finds, in each language. The English is the verdict's own; the Chinese is here.

use super::Language;
use crate::{
    cards::{Flaw, Left, Number, Op, Operation, Score, Undefined, Verdict},
    text,
};

impl Language {
    pub fn verdict(self, verdict: &Verdict) -> String {
        match self {
            Language::English => verdict.to_string(),
            Language::Chinese => reason(verdict) + &verdict.score().map(score).unwrap_or_default(),
        }
    }

    pub fn verdict_note(self, verdict: &Verdict) -> Option<&'static str> {
        verdict.note().map(|english| match self {
            Language::English => english,
            Language::Chinese => "思路是对的，不过这样连等，等号两边并不相等。最好每步写一行",
        })
    }
}

fn reason(verdict: &Verdict) -> String {
    let reasons: Vec<String> = verdict.flaws.iter().map(|flaw| describe(verdict, flaw)).collect();
    let reasons = reasons.join("；而且");
    let target = verdict.target;
    let is_miscalculated = matches!(verdict.flaws[..], [Flaw::Miscalculated { .. }, ..]);
    match verdict.step.filter(|_| !verdict.is_sound()) {
        _ if verdict.is_correct() && verdict.says_no_solution => format!("确实算不出 {target}"),
        _ if verdict.is_correct() => format!("结果正好是 {target}"),
        Some(step) => format!("第 {step} 步：{reasons}"),
        None if verdict.value == Some(target) && !is_miscalculated => {
            format!("结果是 {target}，但{reasons}")
        }
        None => reasons,
    }
}

fn score(score: Score) -> String {
    match score {
        Score { away: 0, points } => format!("（得 {points} 分）"),
        Score { away, points: 0 } => format!("（差 {away}，不得分）"),
        Score { away, points } => format!("（差 {away}，得 {points} 分）"),
    }
}

fn describe(verdict: &Verdict, flaw: &Flaw) -> String {
    match flaw {
        Flaw::Undefined(undefined) => why_undefined(*undefined).into(),
        Flaw::Miscalculated { sum, value, claimed } => {
            format!("{sum} 等于 {value}，不是 {claimed}")
        }
        Flaw::DoesNotFollow { earlier, later } => format!("{later} 和 {earlier} 不相等"),
        Flaw::WrongValue(value) => format!("结果是 {value}，不是 {}", verdict.target),
        Flaw::NotInHand(number) if verdict.had_results() => {
            format!("牌里和前面的得数里都没有 {number}")
        }
        Flaw::NotInHand(number) => format!("牌里没有 {number}"),
        Flaw::UsedTooOften(number) => format!("多用了一次 {number}"),
        Flaw::AlreadyUsed { value, step } => format!("这个 {value} 在第 {step} 步已经用过了"),
        Flaw::OutOfOrder(hand) => format!("数字要按 {} 的顺序写", text::spaced(hand)),
        Flaw::NotAllowed(operation) => format!("这个玩法不能用{}", sign_name(*operation)),
        Flaw::NotWhole(step) if step.result.is_fraction() => format!("{step} 不是整数"),
        Flaw::NotWhole(step) => format!("{step} 出现了负数"),
        Flaw::LeftOver(left) => describe_left(&verdict.hand, left),
        Flaw::Solvable => format!("这道题有解，能算出 {}", verdict.target),
    }
}

fn describe_left(hand: &[Number], left: &[Left]) -> String {
    if let [Left::Card(card)] = left {
        match hand.iter().filter(|held| *held == card).count() {
            1 => {}
            2 => return format!("两个 {card} 只用了一个"),
            _ => return format!("还有一个 {card} 没有用上"),
        }
    }
    let name = |left: &Left| match left {
        Left::Card(card) => card.to_string(),
        Left::Result { value, step } => format!("{value}（第 {step} 步的得数）"),
    };
    format!("没有用上 {}", left.iter().map(name).collect::<Vec<_>>().join("、"))
}

fn why_undefined(undefined: Undefined) -> &'static str {
    match undefined {
        Undefined::DividesByZero => "算式里除以了 0",
        Undefined::ZeroToZero => "0 的 0 次方没有意义",
        Undefined::FractionalExponent => "指数不能是分数",
        Undefined::InexactRoot => "这个平方根开不尽",
        Undefined::FactorialNotWhole => "只有自然数才有阶乘",
        Undefined::Overflow => "中间的数超过了上限 10^15",
    }
}

fn sign_name(operation: Operation) -> &'static str {
    match operation {
        Operation::Binary(_, Op::Add, _) => "加法",
        Operation::Binary(_, Op::Subtract, _) => "减法",
        Operation::Binary(_, Op::Multiply, _) => "乘法",
        Operation::Binary(_, Op::Divide, _) => "除法",
        Operation::Binary(_, Op::Power, _) => "乘方",
        Operation::Root(_) => "开方",
        Operation::Factorial(_) => "阶乘",
    }
}
