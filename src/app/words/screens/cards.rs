//! The words of the Cards tab.

crate::app::words::phrases! {
    MORE_TO_GO = "{0} more to go", "还差 {0} 个";
    ENTER_TARGET = "Now the target", "请输入目标";
    ENTER_NUMBER = "Enter a number, then OK", "输入数字后按确定";
    TRY_EXAMPLE = "Try {0}", "试试 {0}";
    CARD_KEYS =
        "Or type them, with a space after each: 3 3 8 8, or 11 12 13 1.",
        "也可以用键盘输入，每个数后面加空格：3 3 8 8，或 11 12 13 1。";

    MORE_TO_DO = "Reckon can also help with", "还能做这些";
    TO_TODAY = "Today's puzzles", "今日题目";
    TO_TODAY_IS = "Three new ones every day, the same for everyone.", "每天三项新题，大家做的都一样。";
    TO_MARKING = "Mark homework", "批改作业";
    TO_MARKING_IS = "See which step of an answer goes wrong.", "一眼看出错在哪一步。";
    TO_COUNTDOWN = "Solve Countdown", "六数求解";
    TO_COUNTDOWN_IS = "Six tiles and a target, as on television.", "六个数，凑一个三位数。";
    TO_24 = "Solve 24", "算 24 点";
    TO_24_IS = "Four cards, and every way to make 24.", "四张牌的全部解法。";
    TO_LEVELS = "Calculator levels", "计算器攻略";
    TO_LEVELS_IS = "Get past any level of Calculator: The Game.", "《计算器游戏》每一关都有解法。";

    FROM_A_LINK = "From a link", "来自链接";
    THIS_HAND_ONLY = "Rules for this hand only", "规则仅限本题";
    KEEP_RULES = "Keep its rules", "沿用规则";
    HAND_REPLACED = "This took the place of your own hand.", "你原来的牌已被替换。";
    MY_HAND = "My hand", "回到我的题";

    CAN_BE_DONE = "It can be done", "有解";
    YOUR_TURN_TO_TRY = "Have a go. If you get stuck, ask for a hint.", "先自己试试，想不出来再看提示。";
    TAKES_A_FRACTION = "But it takes a fraction on the way.", "不过中间要用到分数。";
    DIFFICULTY_IS = "Difficulty: {0}", "难度：{0}";
    OTHER_WAYS = "{0} other way{s}", "另外 {0} 种解法";
    OTHER_WAYS_SO_FAR = "Other ways", "其他解法";
    NEAREST = "The nearest is {0}, which is {1} away", "最接近的是 {0}，差 {1}";

    CLEAR = "Clear", "清空";

    EMPTY = "empty", "空";
    NOT_USED = ", not used", "，没有用到";
    CARD_IS = "Card {0}: {1}", "第 {0} 张：{1}";
    TILE_IS = "Tile {0}: {1}", "第 {0} 个数：{1}";
    TARGET_IS = "Target: {0}", "目标：{0}";
    UNDO = "Undo", "撤销";
    REDO = "Redo", "恢复";

    CHECK = "Mark", "批改";
    TYPE = "Type", "输入题目";
    PUZZLE_TEXT = "Type or paste a puzzle", "输入或粘贴题目";
    HELP_RANKS = "numbers or cards", "数字或牌面";
    HELP_TARGET = "any numbers, any target", "任意的数和目标";
    PASTED_EXAMPLE = "[2, 4, 7, 9] target 17", "用3、3、8、8算24点";
    HELP_PASTED = "pasted from elsewhere", "从别处粘贴";
    MAKE_FROM_OTHERS = "Make {0} from the others?", "用其余的数算 {0}？";
    CANCEL_TYPING = "Cancel", "取消";
    TEXT_DISCARDED = "What you typed was dropped.", "已放弃输入的内容。";
    DONE = "Done", "完成";

    ANY_NUMBER = "Enter any number", "输入任意数";
    RED = "Red −", "红牌 −";
    CHANGE_SIGN = "Change sign", "正负号";
    FRACTION_BAR = "Fraction bar", "分数线";
    DECIMAL_POINT = "Decimal point", "小数点";
    OK = "OK", "确定";
}
