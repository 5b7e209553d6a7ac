//! Messages that say why text could not be read. Each fault supplies its own English, and the
//! Chinese is here.

use super::{Language, level_errors::level_fault};
use crate::{
    cards::{
        AnswerFault, CardFault, MAX_CARD, MAX_DEPTH, MAX_NUMBERS, MAX_TARGET, MAX_TARGETS,
        MAX_WRITTEN, MIN_NUMBERS,
    },
    text::{MAX_CHARACTERS, TextError, TextFault},
};

impl Language {
    pub fn explain(self, error: &TextError) -> String {
        match self {
            Language::English => error.to_string(),
            Language::Chinese => in_chinese(error).unwrap_or_else(|| error.to_string()),
        }
    }
}

fn in_chinese(error: &TextError) -> Option<String> {
    (error.fault().map(|fault| text_fault(fault, error)))
        .or_else(|| error.fault().map(|fault| card_fault(fault, error)))
        .or_else(|| error.fault().map(|fault| answer_fault(fault, error)))
        .or_else(|| error.fault().map(|fault| level_fault(fault, error)))
}

#[rustfmt::skip]
fn text_fault(fault: TextFault, error: &TextError) -> String {
    use TextFault::*;
    let piece = error.quote();
    let column = error.column();
    match fault {
        Empty => "还没有输入内容".into(),
        TooLong => format!("文字太长：最多 {MAX_CHARACTERS} 个字符"),
        ThousandsComma => format!("“{piece}”可能是一个数，也可能是几个数：请去掉逗号，或在逗号后加空格"),
        NotClosed => format!("第 {column} 个字符“{piece}”缺少后半个"),
        NotOpened => format!("第 {column} 个字符“{piece}”缺少前半个"),
        Repeated => format!("“{piece}”写了两次"),
        SamePart => format!("“{piece}”这一项前面已经写过了"),
    }
}

#[rustfmt::skip]
fn card_fault(fault: CardFault, error: &TextError) -> String {
    use CardFault::*;
    let piece = error.quote();
    let column = error.column();
    match fault {
        NotANumber => format!("“{piece}”不是数：请写成 7、-3、1/2、0.5 或 A J Q K"),
        UnknownRule { closest } => format!("不认识“{piece}”：是不是“{closest}”？"),
        NeedsSpaces => format!("“{piece}”不是四张牌：请用空格把数字隔开"),
        TooFewNumbers => format!("至少需要 {MIN_NUMBERS} 个数"),
        TooManyNumbers => format!("最多只能有 {MAX_NUMBERS} 个数"),
        ZeroDenominator => format!("“{piece}”的分母是 0"),
        NumberTooLarge => format!("“{piece}”超出范围：分子和分母最大是 {MAX_CARD}"),
        TargetTooLarge => format!("目标“{piece}”超出范围：分子和分母最大是 {MAX_TARGET}"),
        TargetMissing => "“=”后面缺少目标数".into(),
        AfterTarget => format!("目标只能是一个数，后面多了“{piece}”"),
        NotWhole => format!("{piece} 不是自然数：当前规则只允许 0、1、2……"),
        NoTarget => "缺少目标数：请在末尾写上“=”和要算出的数".into(),
        TargetUnclear => format!("分不清“{piece}”是不是目标数：请把目标数写在最后的“=”后面"),
        SecondTarget => format!("一道题只有一个目标，“{piece}”又写了一个"),
        InsideList => format!("第 {column} 个字符“{piece}”夹在数字中间：请把数字写在一起，目标数写在“=”后面"),
        BeforeLabel => format!("“{piece}”写在牌的前面，分不清是牌还是目标数：请把目标数写在“=”后面"),
        MayBeNumbering => format!("分不清“{piece}”是题号还是牌：请去掉题号，或者每个数之间都用顿号"),
        RangeExpected => format!("“{piece}”不是目标范围：请在“=”后面写两个整数，如“= 1..100”"),
        RangeBackwards => format!("“{piece}”写反了：请把小的数写在前面"),
        RangeTooLong => format!("“{piece}”范围太大：最多 {MAX_TARGETS} 个目标"),
        SignsMissing => format!("“{piece}”后面要写允许的运算符号，如“only +-”"),
    }
}

#[rustfmt::skip]
fn answer_fault(fault: AnswerFault, error: &TextError) -> String {
    use AnswerFault::*;
    let piece = error.quote();
    let column = error.column();
    match fault {
        UnknownSign => format!("算式里不能有“{piece}”：只能用数字、+ − × ÷ 和括号"),
        NumberExpected => format!("“{piece}”前面缺少一个数"),
        OperatorExpected => format!("“{piece}”前面缺少运算符号"),
        EndsEarly => "末尾还缺一个数".into(),
        BracketNotClosed => format!("少了一个右括号：第 {column} 个字符“{piece}”没有配对"),
        BracketNotOpened => format!("多了一个右括号：第 {column} 个字符“{piece}”"),
        BracketMismatch => format!("第 {column} 个字符“{piece}”和前面的括号不配对"),
        TooDeep => format!("括号最多嵌套 {MAX_DEPTH} 层"),
        AmbiguousDivision => format!("“{piece}”有歧义：请补上乘号或括号"),
        MinusBeforeBracket => format!("不能写“{piece}”：减号前面要有一个数"),
        AmbiguousMinus => format!("“{piece}”有歧义：请给负数加上括号"),
        DoubleFactorial => format!("“{piece}”有歧义：阶乘的阶乘请写成 (3!)!"),
        NotAStep => format!("“{piece}”不是完整的一步：每一步请写成 3+5=8 这样"),
        TooMuchWorking => format!("一个答案里最多写 {MAX_WRITTEN} 个数"),
        HandMissing => format!("“{piece}”后面缺少牌"),
        HandNeeded => "要先输入牌，才能判断是不是无解".into(),
        Unsettled => "一时判断不了这道题有没有解：请先单独求解".into(),
        TooManyReadings => "这个答案的读法太多，无法批改：请把步骤写得简短些".into(),
        NoHandOnLine => "没找到这些算式用的牌：请在开头写上牌，如“3 3 8 8：”".into(),
        NoMathematics => "这一行没有算式".into(),
        AnswerMissing => "牌的后面没有算式".into(),
    }
}
