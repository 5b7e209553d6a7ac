//! Why a level could not be read, in Chinese. The English is the fault's own.

use crate::{
    calculator::{LevelFault, MAX_BUTTONS, MAX_GOALS, MAX_MOVES, MAX_POWER, WIDTH},
    text::TextError,
};

#[rustfmt::skip]
pub(super) fn level_fault(fault: LevelFault, error: &TextError) -> String {
    use LevelFault::*;
    let piece = error.quote();
    match fault {
        KeywordExpected { closest: Some(closest) } => format!("不认识“{piece}”：是不是“{closest}”？"),
        KeywordExpected { closest: None } => format!("不认识“{piece}”：这里应是 start、goal、moves、buttons、portal、freehold 或 level"),
        StartMissing => "缺少起始数（start）".into(),
        GoalMissing => "缺少目标（goal）".into(),
        MovesMissing => "缺少步数（moves）".into(),
        ButtonsMissing => "缺少按钮（buttons）".into(),
        OneValueOnly => format!("多了一个“{piece}”"),
        BadStart => format!("起始数“{piece}”不是整数"),
        BadGoal => format!("目标“{piece}”既不是整数，也不是可拼的单词"),
        StartTooWide => format!("起始数“{piece}”超过 {WIDTH} 位（负号占一位）"),
        GoalTooWide => format!("目标“{piece}”超过 {WIDTH} 位（负号占一位）"),
        TooManyGoals => format!("一关最多 {MAX_GOALS} 个目标"),
        BadMoves => format!("步数必须是不超过 {MAX_MOVES} 的整数，不能是“{piece}”"),
        UnknownButton { closest: Some(closest) } => format!("没有“{piece}”这个按钮：是不是“{closest}”？"),
        UnknownButton { closest: None } => format!("没有“{piece}”这个按钮：按钮的写法如 +3、x2、12、1=>2、<< 或 reverse"),
        DividesByZero => format!("按钮“{piece}”要除以 0"),
        OperandMissing => format!("按钮“{piece}”还缺一个数"),
        OperandTooWide => format!("按钮“{piece}”太长：上面的数最多 {WIDTH} 位"),
        OneDigitOnly => format!("按钮“{piece}”只能带一位数字（0 到 9）"),
        PowerTooLarge => format!("“{piece}”超出范围：指数最大是 {MAX_POWER}"),
        TooManyButtons => format!("一关最多 {MAX_BUTTONS} 个按钮"),
        BadPortal => format!("传送门要写两个数位（0 到 {}），先入口后出口，如“portal 2 0”", WIDTH - 1),
        PortalBackwards => format!("入口必须在出口左边：“{piece}”中的数位从右往左数"),
        ClassicTooShort => "以数字开头时要依次写起始数、步数、目标和按钮；查关卡请写“level 180”".into(),
        BadLevelName => "关卡请写成 180、2-184 或 1-142/2018".into(),
        NoSuchLevel { game, levels } => format!("没有第“{piece}”关：第 {game} 代共 {levels} 关"),
        NoSuchEdition => format!("没有收录“{piece}”：第 1 代的旧版本有 2018、2017b 和 2017a，后两个版本有些关卡没有资料"),
        DiffersFromLevel => format!("“{piece}”与所写的关卡不符：请改正，或者去掉其中一个"),
    }
}
