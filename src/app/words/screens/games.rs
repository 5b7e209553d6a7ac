//! The words of the Games picker.

use crate::{app::words::Phrase, cards::Rule};

crate::app::words::phrases! {
    GAMES = "Games", "玩法";
    GAME_IS = "Game: {0}", "玩法：{0}";
    CUSTOM_IS = "Choose your own cards, signs and target", "自己定张数、符号和目标";
    USUAL_RULES = "Usual rules", "恢复默认规则";
    GAME_RESET = "The usual rules are back.", "已恢复默认规则。";
    GAME_REPLACED = "Your earlier rules were replaced.", "原来的规则已被替换。";

    TARGET = "Target", "目标";
    NUMBERS = "Cards in a hand", "每题几张牌";
    FEWER_NUMBERS = "Fewer numbers", "减少张数";
    MORE_NUMBERS = "More numbers", "增加张数";
    CARDS_UP_TO = "Deal cards up to", "发牌最大到";
    FACES = "J Q K are worth", "J Q K 算作";
    SIGNS = "Signs", "运算符号";
    RED_IS_NEGATIVE = "Red is negative", "红牌是负数";

    WHOLE_ONLY = "Whole numbers only", "不出现分数和负数";
    WHOLE_EXAMPLE = "not 8 ÷ 3", "不能 8 ÷ 3";
    MAY_LEAVE_OUT = "Cards may be left out", "可以少用几张牌";
    SUBSET_EXAMPLE = "just 4 × 6", "只用 4 × 6";
    IN_ORDER = "Keep the cards in order", "牌的顺序不能变";
    ORDERED_EXAMPLE = "as dealt", "从左到右";
    POWERS = "Powers", "乘方";
    POWERS_EXAMPLE = "2³ = 8", "2³ = 8";
    ROOTS = "Square roots", "开平方";
    ROOTS_EXAMPLE = "√9 = 3", "√9 = 3";
    FACTORIALS = "Factorials", "阶乘";
    FACTORIAL_EXAMPLE = "4! = 24", "4! = 24";
    JOINING = "Join cards", "拼数";
    JOIN_EXAMPLE = "4 4 → 44", "4 4 → 44";
    DECIMAL_POINTS = "Decimal points", "小数点";
    POINT_EXAMPLE = "4 → .4", "4 → .4";
}

/// The label of a rule's switch, and an example of what it does.
pub fn switch_for(rule: Rule) -> (Phrase, Phrase) {
    match rule {
        Rule::Whole => (WHOLE_ONLY, WHOLE_EXAMPLE),
        Rule::Subset => (MAY_LEAVE_OUT, SUBSET_EXAMPLE),
        Rule::Ordered => (IN_ORDER, ORDERED_EXAMPLE),
        Rule::Powers => (POWERS, POWERS_EXAMPLE),
        Rule::Roots => (ROOTS, ROOTS_EXAMPLE),
        Rule::Factorial => (FACTORIALS, FACTORIAL_EXAMPLE),
        Rule::Join => (JOINING, JOIN_EXAMPLE),
        Rule::Point => (DECIMAL_POINTS, POINT_EXAMPLE),
    }
}
