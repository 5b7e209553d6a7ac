//! The words of the Practice tab.

crate::app::words::phrases! {
    ALL_MODES = "All modes", "全部模式";
    ALL_METHODS = "All methods", "全部方法";
    FULL_SCREEN = "Full screen", "全屏";
    DIFFICULTY = "Difficulty", "难度";
    DAILY_TEN = "Daily ten", "每日十题";
    DAILY_TEN_IS = "{0}, for everyone", "{0}，人人同题";
    DAY_STREAK = "{0}-day streak", "连续 {0} 天";
    DAILY_ROUND = "Daily round", "每日一局";
    DAILY_ROUND_IS = "Six tiles, one go", "六个数，一次机会";
    LEARN = "Learn", "学方法";
    LEARN_IS = "Six ways to make 24", "算 24 点的六种方法";
    UNTIMED = "Untimed", "自由练";
    UNTIMED_IS = "With hints", "不限时，有提示";
    SPRINT = "Sprint", "限时赛";
    TWO_MINUTES = "Two minutes", "限时两分钟";
    REVIEW = "Review", "错题本";
    REVIEW_IS = "Hands that you missed", "没做出的题";
    COUNTDOWN = "Countdown", "六数凑数";
    COUNTDOWN_IS = "As on television", "像电视节目那样玩";
    DUEL = "Duel", "对战";
    DUEL_IS = "Race to 24", "抢答 24 点";
    PROGRESS = "Progress", "进步";
    PROGRESS_IS = "Chart and records", "图表和记录";
    UNFINISHED = "Unfinished", "还没做完";
    PLAYED_WITH_24 = "This is played with the usual 24 game.", "这里用的是普通 24 点的规则。";

    MAKE = "Make", "算出";
    NEXT_HAND = "Next hand", "下一题";
    SEE_SCORE = "See the score", "看成绩";
    SKIP = "Skip", "跳过";
    HAND_OF = "Hand {0} of {1}", "第 {0} 题，共 {1} 题";
    TO_REVIEW = "{0} hand{s} to review", "还有 {0} 道错题";
    HOW_TO_PLAY = "Tap a card, a sign, then another card.", "先点一张牌，再点运算符号，再点另一张牌。";
    BOARD_KEYS =
        "Keys: 1 to {0} pick a card, + - * / a sign. Backspace undoes, H is a hint, N the next hand.",
        "键盘：1 到 {0} 选牌，+ - * / 选符号，退格撤销，H 提示，N 下一题。";
    SIGN_POWER = "Power", "乘方";
    SIGN_ROOT = "Square root", "开平方";
    SIGN_FACTORIAL = "Factorial", "阶乘";
    SIGN_JOIN = "Join", "拼数";
    SIGN_POINT = "Point", "小数点";
    MADE_IT = "That makes {0}", "算出 {0} 了";
    MISSED_IT = "That makes {0}, not {1}. Undo and try another way.", "结果是 {0}，不是 {1}。撤销后再试试。";
    CANNOT_MAKE = "These cards cannot make {0}", "这些牌算不出 {0}";
    DEAD_END = "This cannot reach {0}; undo one step", "这样算不到 {0}，请撤销一步";
    NO_HINT_HERE = "There is no hint from here", "这一步给不出提示";
    NO_ANSWER_FOUND = "The search gave up. There may still be a way.", "搜索量超出上限，仍可能有解。";
    ONE_WAY = "One way:", "一种解法：";
    CHANGE_GAME = "Change the game", "换玩法";

    NOTHING_TO_REVIEW = "Nothing to review", "没有错题";
    REVIEW_EMPTY =
        "A hand that you miss, or solve with help, waits here until you solve it on your own.",
        "没做出的题和靠提示做出的题会留在这里，直到你独立做对。";
    NONE_IN_THIS_GAME = "Nothing to review in this game", "这个玩法没有错题";
    REVIEW_OTHERS = "Review {0} hand{s} of other games", "复习其他玩法的 {0} 道错题";

    SPRINT_RULES =
        "Solve as many hands as you can. There are no hints, but you may skip.",
        "看你能做对多少题。没有提示，但可以跳过。";
    SPRINT_OVER = "The sprint is over", "本轮结束";
    SPRINT_STOPPED = "The sprint was stopped.", "限时赛已停止。";
    SOLVED_COUNT = "{0} solved", "做对 {0} 题";
    BEST_SPRINT = "Your best at this difficulty: {0}", "这个难度的最好成绩：{0} 题";
    BEGIN = "Start", "开始";
    TIME_LEFT = "Time left", "剩余时间";

    SCORE_MEANS = "solved without help", "独立做对的题数";
    MARK_SOLVED = "Solved", "做对了";
    MARK_MISSED = "Missed", "没做出";
    WHAT_YOU_MISSED = "The ones you missed", "没做出的题";
    PLAY_AGAIN = "Play again", "再来一次";
    SCORE_CLEARED = "The score was cleared.", "成绩已清除。";
    TODAYS_TEN = "Play today's ten", "做今天的十题";
    TODAYS_ROUND = "Play today's round", "玩今天的一局";

    TRY_FIVE = "Try five hands", "练五道题";
    CARRY_ON = "Carry on", "接着练";
    FIVE_MORE = "Five more", "再练五道";
    NEXT_METHOD = "Next method", "下一种方法";

    ROUND_OF = "Daily round, {0}", "每日一局 {0}";
    COUNTDOWN_RULES =
        "Get as near the target as you can, in whole numbers. You need not use every tile.",
        "尽量接近目标数。不能出现分数和负数，不必每个数都用上。";
    COUNTDOWN_SCORING = "10 points if exact, 7 within five, 5 within ten.", "正好得 10 分，差 5 以内得 7 分，差 10 以内得 5 分。";
    LARGE_TILES = "Large tiles (25, 50, 75, 100)", "要几个大数（25、50、75、100）";
    THIRTY_SECONDS = "30 seconds", "限时 30 秒";
    NO_CLOCK = "No clock", "不限时";
    CLOCK = "Clock", "计时";
    WITH_NO_CLOCK = "{0}, with no clock", "{0}（不限时）";
    DECLARE = "Declare {0}", "报数 {0}";
    NEAREST_SO_FAR = "Nearest so far: {0}, which is {1} away", "目前最接近：{0}，差 {1}";
    POINTS = "{0} point{s}", "{0} 分";
    DECLARED_EXACT = "{0} exactly", "正好是 {0}";
    DECLARED_AWAY = "{0} is {1} away from {2}", "{0} 离 {2} 差 {1}";
    BEST_ANSWER = "The best answer:", "最佳答案：";
    BEST_IS_NEAR = "{0} cannot be made. The nearest is {1}:", "算不出 {0}，最接近的是 {1}：";
    NEXT_ROUND = "Next round", "下一局";

    LAST_TWO_WEEKS = "The last two weeks", "最近两周";
    HANDS_A_DAY = "Hands solved", "做对的题";
    HANDS_MISSED = "Missed", "没做出的题";
    SECONDS_A_HAND = "Seconds a hand", "每题用时（秒）";
    DAY_IN_CHART = "{0}: {1} solved, {2} missed", "{0}：做对 {1} 题，没做出 {2} 题";
    DAY_SPEED = "{0}, {1} second{s} a hand", "{0}，每题 {1} 秒";
    NO_PLAY_YET = "Play a few hands, and your days appear here.", "做几道题，这里就会画出每天的成绩。";
    STREAK_DAYS = "Day streak", "连续天数";
    SOLVED_TODAY = "Solved today", "今天做对";
    HANDS_TO_REVIEW = "To review", "错题";
    WEAKEST_METHOD = "Your weakest method", "最需要练的方法";
    METHOD_SCORE = "{0} of {1} solved lately", "最近 {1} 题做对 {0} 题";
    PRACTISE_IT = "Practise it", "去练习";
    RECORDS = "Records", "记录";
    HANDS_SOLVED = "Different hands of 24 solved", "做对的不同 24 点题";
    DAYS_PLAYED = "Daily tens finished", "完成每日十题的天数";
    BEST_SPRINT_AT = "Best sprint: {0}, {1}", "限时赛最好成绩：{0}，{1}";
    RECORDS_STAY =
        "Records stay on this device. Importing merges a file with them, and removes nothing.",
        "记录只保存在本机。导入会与现有记录合并，不会删除任何内容。";
    EXPORT = "Export", "导出";
    IMPORT = "Import", "导入";

    DAILY_TEN_OF = "Daily ten, {0}", "每日十题 {0}";
    HANDS_FROM_A_LINK = "Hands from a link", "链接里的题";

    STEP_DIVIDES_BY_ZERO = "Nothing can be divided by zero", "不能除以 0";
    STEP_NOT_WHOLE = "No step may be a fraction or go below zero", "每一步都不能出现分数或负数";
    STEP_OUT_OF_ORDER =
        "Keep the order: take a card, then the one after it",
        "顺序不能变：先选一张，再选它后面的一张";
    STEP_NOT_DIGITS = "Those cannot be written as one number", "这样写不成一个数";
    STEP_HAS_NO_VALUE = "That has no exact value, or is too large", "这样算不出准确的值，或者数太大了";
}
