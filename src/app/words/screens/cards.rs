//! The words of the Cards tab.

crate::app::words::phrases! {
    ENTER_TARGET = "Now the target", "请输入目标";
    ENTER_NUMBER = "Enter a number, then OK", "输入数字后按确定";
    TAP_NUMBERS = "Tap {0} numbers", "请点选 {0} 个数";
    MORE_TO_GO = "{0} more to go", "还差 {0} 个";
    TRY_EXAMPLE = "Try {0}", "试试 {0}";
    CAN_BE_DONE = "It can be done", "有解";
    DIFFICULTY_IS = "Difficulty: {0}", "难度：{0}";
    OTHER_WAYS = "{0} other way{s}", "另外 {0} 种解法";
    OTHER_WAYS_SO_FAR = "Other ways", "其他解法";
    SHOW_MORE = "Show more", "显示更多";
    NEAREST = "The nearest is {0}, {1} away", "最接近的是 {0}，差 {1}";

    YOUR_ANSWER = "Your answer", "你的算式";
    CHECK_PROMPT =
        "Tap, type or paste an answer to check it.",
        "点按、输入或粘贴算式，马上验算。";
    CORRECT = "Correct: {0}", "正确：{0}";
    CHECKED_AGAINST = "Checked against {0}", "对照的题目：{0}";
    CLEAR = "Clear", "清空";

    EMPTY = "empty", "空";
    NOT_USED = ", not used", "，没有用到";
    CARD_IS = "Card {0}: {1}", "第 {0} 张：{1}";
    TARGET_IS = "Target: {0}", "目标：{0}";
    UNDO = "Undo", "撤销";

    PUZZLE_TEXT = "Type or paste a puzzle", "输入或粘贴题目";
    GAME_IS = "Game: {0}", "玩法：{0}";
    CHECK = "Check", "验算";
    TYPE = "Type", "文字";

    ANY_NUMBER = "Enter any number", "输入任意数";
    CHANGE_SIGN = "Change sign", "正负号";
    FRACTION_BAR = "Fraction bar", "分数线";
    DECIMAL_POINT = "Decimal point", "小数点";
    OK = "OK", "确定";
    HELP_RANKS = "numbers or ranks", "数字或牌面";
    HELP_TARGET = "any numbers, any target", "任意的数和目标";
    HELP_RULES = "no fractions; cards may be left out", "不用分数；可以少用几张";
    DONE = "Done", "完成";

    TWENTY_FOUR = "24", "24点";
    COUNTDOWN = "Countdown", "六数凑数";
    KRYPTO = "Krypto", "五张凑数";
    CUSTOM = "Custom", "自定义";
    TWENTY_FOUR_RULES =
        "Four cards, each used once. Fractions allowed.",
        "四张牌各用一次，可以出现分数。";
    COUNTDOWN_RULES = "Any of six tiles. Whole numbers only.", "Countdown：六个数任选，每步都是自然数。";
    KRYPTO_RULES =
        "Five cards make a sixth. Whole numbers only.",
        "Krypto：五张算出第六张，每步都是自然数。";
    CUSTOM_RULES = "Your own target, size and house rules.", "自己定目标、张数和规则。";
    FEWER_NUMBERS = "Fewer numbers", "减少张数";
    MORE_NUMBERS = "More numbers", "增加张数";
    NUMBERS = "Numbers", "张数";
    TARGET = "Target", "目标";
    CHANGE_TARGET = "Change the target", "修改目标";
    FACES = "J Q K are worth", "J Q K 算作";
    WHOLE_ONLY = "Whole numbers only", "每步都是自然数";
    MAY_LEAVE_OUT = "Cards may be left out", "可以少用几张牌";

    CARD_KEYS =
        "With a keyboard: 1 to 10 and J Q K. In other games, a space ends each number.",
        "也可用键盘：1 到 10 和 J Q K；其他玩法里用空格分隔每个数。";

    NO_HAND_TO_CHECK =
        "Only the value was checked. Enter the cards first to check that each is used once.",
        "只验算了结果。先输入四张牌，才能检查每张是否各用一次。";
}
