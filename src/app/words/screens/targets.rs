//! The words of the Targets screen.

crate::app::words::phrases! {
    TARGETS = "Targets", "能算哪些数";
    SHOW_EVERY_TARGET = "Show every target", "查看所有目标";
    TARGETS_NUMBERS = "Numbers", "数字";
    TARGETS_RANGE = "Range of targets", "目标范围";
    TARGETS_STATEMENT = "Which targets can they make?", "这些数能算出哪些目标？";
    TARGETS_PROMPT = "Type some numbers above, or try a classic.", "在上面输入几个数，或试试经典题目。";
    TARGETS_REPLACED = "Your numbers were replaced.", "已换掉你输入的数。";
    TARGETS_SEARCHING = "Working them out", "正在计算";
    FOUR_FOURS = "Four fours", "四个 4";
    THIS_YEAR = "This year", "今年年份";
    TO_THE_HAND = "Back to the cards", "回到牌面";
    EXTRA_SIGNS = "Extra signs", "更多符号";
    ONLY_SIGNS = "Only {0}", "只用 {0}";

    TARGET_MADE = "{0}: can be made", "{0}：能算出";
    TARGET_IMPOSSIBLE = "{0}: no solution", "{0}：无解";
    TARGET_UNKNOWN = "{0}: not known yet", "{0}：还不确定";
    TAP_A_TARGET = "Tap a number to see how it is made.", "点一个数，看看怎么算。";
    CAN_BE_MADE = "{0} can be made.", "{0} 能算出来。";
    CANNOT_BE_MADE = "{0} cannot be made with these rules.", "按这些规则算不出 {0}。";
    NOT_SETTLED = "No way to {0} has been found yet.", "还没找到算出 {0} 的方法。";
    OPEN_TARGET = "Open this puzzle", "打开这道题";
}
