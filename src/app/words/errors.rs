//! Why text could not be read.

use std::fmt;

use super::{Language, say};
use crate::{
    calculator::{MAX_BUTTONS, MAX_GOALS, MAX_MOVES, MAX_POWER, WIDTH},
    cards::{MAX_CARD, MAX_DEPTH, MAX_NUMBERS, MAX_TARGET, MIN_NUMBERS},
    text::{ErrorKind, MAX_CHARACTERS, TextError},
};

const LONGEST_QUOTE: usize = 40;

impl fmt::Display for TextError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Language::English.explain(self))
    }
}

/// Short enough to read, and with nothing in it that a terminal would obey.
fn quotable(piece: &str) -> String {
    let visible = |sign: char| if sign.is_control() { char::REPLACEMENT_CHARACTER } else { sign };
    let cut = piece.chars().nth(LONGEST_QUOTE).map(|_| '…');
    piece.chars().take(LONGEST_QUOTE).map(visible).chain(cut).collect()
}

impl Language {
    #[rustfmt::skip]
    pub fn explain(self, error: &TextError) -> String {
        use ErrorKind::*;
        let piece = quotable(&error.piece);
        let column = error.position.map_or(1, |before| before + 1);
        match error.kind {
            Empty => say!(self, "there is nothing to read yet", "还没有输入内容"),
            TooLong => say!(self, "the text is too long: at most {0} characters", "文字太长：最多 {0} 个字符", MAX_CHARACTERS),
            ThousandsComma => say!(self,
                "\"{0}\" could be one number or several: drop the comma, or put a space after it",
                "“{0}”可能是一个数，也可能是几个数：请去掉逗号，或在逗号后加空格", piece),
            Repeated => say!(self, "\"{0}\" is given twice", "“{0}”写了两次", piece),

            NotANumber => say!(self,
                "\"{0}\" is not a number: write 7, -3, 1/2, 0.5 or A J Q K",
                "“{0}”不是数：请写成 7、-3、1/2、0.5 或 A J Q K", piece),
            UnknownRule { closest } => say!(self, "unknown word \"{0}\": did you mean \"{1}\"?", "不认识“{0}”：是不是“{1}”？", piece, closest),
            NeedsSpaces => say!(self,
                "\"{0}\" does not spell four cards: put spaces between the numbers",
                "“{0}”不是四张牌：请用空格把数字隔开", piece),
            TooFewNumbers => say!(self, "a puzzle needs at least {0} numbers", "至少需要 {0} 个数", MIN_NUMBERS),
            TooManyNumbers => say!(self, "a puzzle has at most {0} numbers", "最多只能有 {0} 个数", MAX_NUMBERS),
            ZeroDenominator => say!(self, "\"{0}\" divides by zero", "“{0}”的分母是 0", piece),
            NumberTooLarge => say!(self,
                "\"{0}\" is past the limit: numerators and denominators go up to {1}",
                "“{0}”超出范围：分子和分母最大是 {1}", piece, MAX_CARD),
            TargetTooLarge => say!(self,
                "the target \"{0}\" is past the limit: its numerator and denominator go up to {1}",
                "目标“{0}”超出范围：分子和分母最大是 {1}", piece, MAX_TARGET),
            TargetMissing => say!(self, "the target is missing after \"=\"", "“=”后面缺少目标数"),
            AfterTarget => say!(self, "\"{0}\" comes after the target, which is one number", "目标只能是一个数，后面多了“{0}”", piece),
            NotWhole => say!(self,
                "{0} is not whole: these rules allow only 0, 1, 2 and so on",
                "{0} 不是自然数：当前规则只允许 0、1、2……", piece),

            UnknownSign => say!(self,
                "\"{0}\" does not belong in an answer: use numbers, + - * / and brackets",
                "算式里不能有“{0}”：只能用数字、+ − × ÷ 和括号", piece),
            NumberExpected => say!(self, "a number is missing before \"{0}\"", "“{0}”前面缺少一个数", piece),
            OperatorExpected => say!(self, "a sign is missing before \"{0}\"", "“{0}”前面缺少运算符号", piece),
            EndsEarly => say!(self, "a number is missing at the end", "末尾还缺一个数"),
            BracketNotClosed => say!(self, "the bracket is not closed: \"{0}\" at character {1}", "少了一个右括号：第 {1} 个字符“{0}”没有配对", piece, column),
            BracketNotOpened => say!(self, "the bracket was never opened: \"{0}\" at character {1}", "多了一个右括号：第 {1} 个字符“{0}”", piece, column),
            BracketMismatch => say!(self, "\"{0}\" at character {1} closes another kind of bracket", "第 {1} 个字符“{0}”和前面的括号不配对", piece, column),
            TooDeep => say!(self, "brackets go at most {0} deep", "括号最多嵌套 {0} 层", MAX_DEPTH),
            AmbiguousDivision => say!(self,
                "\"{0}\" is ambiguous: add a multiplication sign or more brackets",
                "“{0}”有歧义：请补上乘号或括号", piece),
            MinusBeforeBracket => say!(self,
                "\"{0}\" is not allowed: a minus sign needs a number before it",
                "不能写“{0}”：减号前面要有一个数", piece),
            TargetsDiffer => say!(self, "two targets differ: \"{0}\" is not the puzzle's target", "两个目标不一致：“{0}”不是这道题的目标", piece),
            SeveralEquals => say!(self,
                "write the steps as one expression, such as (1+2+3)×4: there is more than one \"=\"",
                "请把分步算式写成一个综合算式，如 (1+2+3)×4：现在有不止一个“=”"),
            HandMissing => say!(self, "the cards are missing after \"with\"", "“with”后面缺少牌"),

            KeywordExpected { closest: Some(closest) } => say!(self, "unknown word \"{0}\": did you mean \"{1}\"?", "不认识“{0}”：是不是“{1}”？", piece, closest),
            KeywordExpected { closest: None } => say!(self,
                "unknown word \"{0}\": expected start, goal, moves, buttons, portal, freehold or level",
                "不认识“{0}”：这里应是 start、goal、moves、buttons、portal、freehold 或 level", piece),
            StartMissing => say!(self, "the start is missing", "缺少起始数（start）"),
            GoalMissing => say!(self, "the goal is missing", "缺少目标（goal）"),
            MovesMissing => say!(self, "the number of moves is missing", "缺少步数（moves）"),
            ButtonsMissing => say!(self, "the buttons are missing", "缺少按钮（buttons）"),
            OneValueOnly => say!(self, "\"{0}\" is one value too many", "多了一个“{0}”", piece),
            BadStart => say!(self, "the start \"{0}\" is not a whole number", "起始数“{0}”不是整数", piece),
            BadGoal => say!(self, "the goal \"{0}\" is neither a whole number nor a word to spell", "目标“{0}”既不是整数，也不是可拼的单词", piece),
            StartTooWide => say!(self,
                "the start does not fit {1} digits: \"{0}\" (a minus sign takes one)",
                "起始数“{0}”超过 {1} 位（负号占一位）", piece, WIDTH),
            GoalTooWide => say!(self,
                "the goal does not fit {1} digits: \"{0}\" (a minus sign takes one)",
                "目标“{0}”超过 {1} 位（负号占一位）", piece, WIDTH),
            TooManyGoals => say!(self, "a level has at most {0} goals", "一关最多 {0} 个目标", MAX_GOALS),
            BadMoves => say!(self, "moves must be a whole number, at most {1}, not \"{0}\"", "步数必须是不超过 {1} 的整数，不能是“{0}”", piece, MAX_MOVES),
            UnknownButton { closest: Some(closest) } => say!(self, "unknown button \"{0}\": did you mean \"{1}\"?", "没有“{0}”这个按钮：是不是“{1}”？", piece, closest),
            UnknownButton { closest: None } => say!(self,
                "unknown button \"{0}\": expected one like +3, x2, 12, 1=>2, << or reverse",
                "没有“{0}”这个按钮：按钮的写法如 +3、x2、12、1=>2、<< 或 reverse", piece),
            DividesByZero => say!(self, "the button \"{0}\" divides by zero", "按钮“{0}”要除以 0", piece),
            OperandMissing => say!(self, "the button \"{0}\" is missing a number", "按钮“{0}”还缺一个数", piece),
            OperandTooWide => say!(self, "the button \"{0}\" is too long: its numbers have at most {1} digits", "按钮“{0}”太长：上面的数最多 {1} 位", piece, WIDTH),
            OneDigitOnly => say!(self, "the button \"{0}\" takes one digit, 0 to 9", "按钮“{0}”只能带一位数字（0 到 9）", piece),
            PowerTooLarge => say!(self, "\"{0}\" is past the limit: powers go up to {1}", "“{0}”超出范围：指数最大是 {1}", piece, MAX_POWER),
            TooManyButtons => say!(self, "a level has at most {0} buttons", "一关最多 {0} 个按钮", MAX_BUTTONS),
            BadPortal => say!(self,
                "a portal is two places from 0 to {0}, its entry and its outlet, such as \"portal 2 0\"",
                "传送门要写两个数位（0 到 {0}），先入口后出口，如“portal 2 0”", WIDTH - 1),
            PortalBackwards => say!(self,
                "the entry must be left of the outlet: in \"{0}\", places count from the right",
                "入口必须在出口左边：“{0}”中的数位从右往左数", piece),
            ClassicTooShort => say!(self,
                "a line that starts with a number needs start, moves, goal and buttons; for a known level write \"level 180\"",
                "以数字开头时要依次写起始数、步数、目标和按钮；查关卡请写“level 180”"),
            BadLevelName => say!(self, "name a level as 180, 2-184 or 1-142/2018", "关卡请写成 180、2-184 或 1-142/2018"),
            NoSuchLevel { game, levels } => say!(self, "there is no level \"{0}\": game {1} has {2} levels", "没有第“{0}”关：第 {1} 代共 {2} 关", piece, game, levels),
            NoSuchEdition => say!(self,
                "\"{0}\" is not listed: the older editions of game 1 are 2018, 2017b and 2017a, and the last two only where they have a puzzle of their own",
                "没有收录“{0}”：第 1 代的旧版本有 2018、2017b 和 2017a，后两个只收录了它们独有的题", piece),
            AfterLevel => say!(self,
                "\"level\" names a whole level, so it takes no start, goal, moves, buttons or portal",
                "“level”已指定整个关卡，不能再写起始数、目标、步数、按钮或传送门"),
        }
    }
}
