//! The words of the Play tab.

crate::app::words::phrases! {
    ALL_MODES = "All modes", "全部模式";
    FULL_SCREEN = "Full screen", "全屏";
    LEAVE_FULL_SCREEN = "Leave full screen", "退出全屏";
    DIFFICULTY = "Difficulty", "难度";
    DAILY_TEN = "Daily ten", "每日十题";
    DAILY_TEN_IS = "Ten hands of 24", "十道 24 点";
    TODAY = "Today", "今天";
    EARLIER_DAYS = "Earlier days", "往日题目";
    MONTH_BEFORE = "The month before", "上个月";
    MONTH_AFTER = "The month after", "下个月";
    WEEKDAYS = "MTWTFSS", "一二三四五六日";
    PLAYED_ON_DAY = "{0}: {1} of {2} played", "{0}：共 {2} 项，已玩 {1} 项";
    DAY_STREAK = "{0}-day streak", "连续 {0} 天";
    DAILY_ROUND = "Daily round", "每日一局";
    DAILY_ROUND_IS = "Six tiles, one target", "六数凑目标";
    DAILY_LEVEL_IS = "One calculator puzzle", "一道计算器谜题";
    SEE_THE_DAY = "See the day", "看当天成绩";
    THREE_PUZZLES = "The day's three puzzles", "当天的三道题";
    ALL_THREE_PLAYED = "All three played!", "三项都完成了！";
    PERFECT_DAY = "A perfect day!", "三项全满分！";
    NEW_PUZZLES_IN = "New puzzles in {0}", "{0}后出新题";
    LEARN = "Learn", "学习";
    LESSONS = "Lessons", "课程";
    UNTIMED = "Free play", "自由练";
    UNTIMED_IS = "With hints", "不限时，有提示";
    SPRINT = "Sprint", "限时赛";
    TWO_MINUTES = "Two minutes", "限时两分钟";
    CLOCK_IS_RUNNING = "The clock is running", "正在计时";
    REVIEW = "Review", "错题本";
    COUNTDOWN = "Countdown", "六数挑战";
    COUNTDOWN_IS = "As on television", "30 秒凑目标数";
    DUEL = "Duel", "对战";
    DUEL_IS = "Race to 24", "抢答 24 点";
    PROGRESS = "Progress", "学习记录";
    UNFINISHED = "Unfinished", "还没做完";
    PLAYED_WITH_24 = "This is played with the usual 24 game.", "这里用的是普通 24 点的规则。";

    MAKE = "Make", "算出";
    NEXT_HAND = "Next hand", "下一题";
    SEE_SCORE = "See the score", "看成绩";
    SKIP = "Skip", "跳过";
    HAND_OF = "Hand {0} of {1}", "第 {0} 题，共 {1} 题";
    TO_REVIEW = "{0} hand{s} to review", "还有 {0} 道错题";
    TAP_A_CARD = "Tap a card", "点一张牌";
    TAP_A_TILE = "Tap a tile", "点一个数";
    TAP_A_SIGN = "Now a sign", "再点运算符号";
    TAP_PLUS = "Now +", "再点 +";
    TAP_PLUS_OR_MINUS = "Now + or −", "再点 + 或 −";
    CARDS_ARE_LEFT = "There is {0}, but every card has to be used.", "有 {0} 了，不过每张牌都要用上。";
    TAP_ANOTHER = "Now another", "再点另一个";
    USE_EVERY_CARD = "Use every card once.", "每张牌都要用一次。";
    SOME_MAY_BE_LEFT = "You need not use them all.", "不必每个数都用上。";
    BOARD_KEYS =
        "Type a move, such as 10-4. Backspace undoes, H is a hint, S shows the answer, and N goes on.",
        "键盘：直接输入一步，如 10-4。退格撤销，H 提示，S 看答案，N 下一题。";
    NOT_THAT = "Not {0}. Count again.", "不是 {0}，再数一数。";
    IT_MAKES = "It makes {0}. Tap {0}.", "等于 {0}，点出 {0}。";
    HOW_TO_PLAY_TILES = "Tap a tile, a sign, then another tile.", "先点一个数，再点运算符号，再点另一个数。";
    ANSWER_WAS_SEEN = "You have seen a hint or the answer, so this try counts as with a hint.", "你看过提示或答案，这次算作用了提示。";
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
    WAY_OF = "Way {0} of {1}:", "解法 {0}/{1}：";
    ANOTHER_WAY = "Another way?", "换种解法";
    TIMER = "Timer", "每题计时";
    TIMER_OFF = "Off", "关";
    TIMER_ENDED = "Time is up", "时间到";
    CHANGE_GAME = "Change the game", "换玩法";

    NOTHING_TO_REVIEW = "Nothing to review", "没有错题";
    ALL_REVIEWED = "All solved!", "错题都做对了！";
    REVIEW_EMPTY =
        "A hand that you miss, or solve with help, waits here until you solve it on your own.",
        "没做出的题和靠提示做出的题会留在这里，直到你独立做对。";
    REVIEW_RESTS = "That is all for now", "先复习到这里";
    REVIEW_RESTS_WHY =
        "You have just seen the answers to the rest. They come back in an hour.",
        "剩下的题刚看过答案，一小时后再来做。";
    NONE_IN_THIS_GAME = "Nothing to review in this game", "这个玩法没有错题";
    REVIEW_OTHERS = "Review {0} hand{s} of other games", "复习其他玩法的 {0} 道错题";

    SPRINT_RULES =
        "Solve as many hands as you can. There are no hints, but you may skip.",
        "看你能做对多少题。没有提示，但可以跳过。";
    SPRINT_OVER = "The sprint is over", "本轮结束";
    YOUR_BEST_YET = "Your best yet!", "最好成绩！";
    BEST_EQUALLED = "As good as your best!", "追平最好成绩！";
    SPRINT_STOPPED = "The sprint was stopped.", "限时赛已停止。";
    SOLVED_COUNT = "{0} solved", "做对 {0} 题";
    BEST_SPRINT = "Your best at this difficulty: {0}", "这个难度的最好成绩：{0} 题";
    BEGIN = "Start", "开始";
    TIME_LEFT = "Time left", "剩余时间";

    PERFECT = "Perfect!", "太棒了！";
    LESSON_PASSED = "Lesson passed!", "过关啦！";
    COPY_RESULT = "Copy the result", "复制成绩";
    ALL_BY_YOURSELF = "All by yourself!", "全是自己做对的！";
    YOU_GOT_THERE = "You got there!", "做出来了！";
    THROUGH_A_FRACTION = "Through a fraction!", "连分数都用上了！";
    THAT_WAS_QUICK = "That was quick!", "真快！";
    FIRST_TRY = "First try!", "一次就对！";
    YOU_KEPT_AT_IT = "You kept at it!", "坚持就是胜利！";
    WELL_DONE = "Well done!", "真棒！";
    CRACKED_IT = "Cracked it!", "过关！";
    SPOT_ON = "Spot on!", "正好算出！";
    AS_NEAR_AS_CAN_BE = "As near as can be", "不能更接近了";
    THAT_WAS_THE_LAST = "All done!", "全部讲完了";
    HANDS_GONE_THROUGH = "The worksheet had {0} hand{s}.", "这份卷子共 {0} 道题。";
    ALL_SOLVED = "All solved!", "全做对了！";
    WELL_PLAYED = "Well played!", "真不错！";
    CLOSE_ONE = "Close!", "很接近了！";
    GOOD_TRY = "Good try", "继续加油";
    MADE_OF = "{0} of {1} solved", "共 {1} 题，做对 {0} 题";
    SOME_HINTED = "{0}, {1} with a hint", "{0}，其中 {1} 题用了提示";
    WITH_A_HINT = "{0}, with a hint", "{0}（用了提示）";
    MARK_SOLVED = "Solved", "独立做对";
    MARK_HINTED = "With a hint", "提示后做对";
    MARK_MISSED = "Not solved", "没做出";
    STARS_OF = "{0} of {1} stars", "{0} 颗星，满分 {1} 颗";
    BEST_OF_DAY = "Your best for this day: {0}", "这一天的最好成绩：{0}";
    WHAT_YOU_MISSED = "Look at these again", "再看看这几题";
    PLAY_AGAIN = "Play again", "再来一次";
    PLAYING_AGAIN = "Started again from the first hand.", "已从第一题重新开始。";
    SCORE_CLEARED = "A new score was begun.", "已重新计分。";
    ROUND_REPLACED = "Your unfinished puzzle was replaced.", "没做完的那道题已被替换。";
    MORE_TO_PLAY = "More to play", "更多玩法";
    PLAY_THIS = "Play this", "自己算";
    YOUR_HAND = "Your hand", "你的牌";
    WORKSHEET = "Worksheet", "练习卷";
    FINISH = "Finish", "结束";
    BACK_TO_PRINT = "Back to Print", "回到出题";
    BACK_TO_CARDS = "Back to Cards", "回到算24点";

    START_HERE_IS = "From first sums to 24", "从加减法到 24 点";
    STARTING_POINT = "Starting point", "学习起点";
    WHERE_TO_START = "Where shall we start?", "从哪里开始？";
    CHANGE_IT_LATER = "You can change this at any time, under Lessons.", "以后可以随时在“课程”里更改。";
    FROM_SUMS = "Adding and subtracting", "加法和减法";
    FROM_SUMS_IS = "Make 10 with small cards. No times tables needed.", "用几张牌算出 10，不需要会乘法。";
    FROM_TEN = "24 with cards to 10", "用 1～10 算 24 点";
    FROM_TEN_IS = "For someone who knows the times tables.", "适合会乘法口诀的孩子。";
    FROM_FULL = "24 with the whole deck", "完整的 24 点";
    FROM_FULL_IS = "With J, Q and K as 11, 12 and 13.", "J、Q、K 算作 11、12、13。";
    TRY_FIVE = "Try five hands", "练五道题";
    HOW_TO_PASS = "Three without a hint pass the lesson.", "不看提示做对三道就过关。";
    CARRY_ON = "Carry on", "接着学";
    NEXT_UP = "Next: {0}", "接下来：{0}";
    FIVE_MORE = "Five more", "再练五道";
    PASSED = "✓ Passed", "✓ 已学会";
    IS_NEXT = "Next", "下一课";

    ADDING = "Two that make 10", "凑十";
    ADDING_IDEA = "Which two make 10?", "哪两张加起来是 10？";
    THOSE_TWO = "These two!", "就是这两张！";
    TAKING_IDEA = "Make 10: add two, take one away.", "加两张，减一张，算出 10。";
    FOUR_CARDS_IDEA = "Add and take away. Use all four.", "有加有减，四张都用上。";
    ADD_TWO = "Add two cards.", "先加两张。";
    TAKING_AWAY = "Take one away", "多了就减";
    THREE_OVER = "That is 3 too many.", "多了 3。";
    TAKE_THE_3 = "Take the 3 away.", "减去 3。";
    FOUR_CARDS = "Four cards", "四张牌算 10";

    ROUND_OF = "Daily round, {0}", "每日一局 {0}";
    COUNTDOWN_RULES =
        "Get as near the target as you can, in whole numbers. You need not use every tile.",
        "尽量接近目标数。不能出现分数和负数，不必每个数都用上。";
    IF_EXACT = "if exact", "正好算出";
    IF_WITHIN = "within {0}", "差 {0} 以内";
    LARGE_TILES = "Large tiles (25, 50, 75, 100)", "要几个大数（25、50、75、100）";
    THIRTY_SECONDS = "30 seconds", "限时 30 秒";
    NO_CLOCK = "No clock", "不限时";
    CLOCK = "Clock", "计时";
    START_CLOCK = "Time me", "计时 30 秒";
    WHOSE_TILES = "Tiles", "题目来源";
    DEALT_TILES = "Deal for me", "随机出题";
    TELEVISION_TILES = "Play along with TV", "跟着电视玩";
    TELEVISION_IS =
        "Enter each round's tiles and target as they appear. Your score adds up over the show.",
        "照着电视输入每局的六个数和目标数，得分会一局一局累计。";
    ENTER_TILES = "Pick the six tiles", "点按键，选六个数";
    ENTER_THE_TARGET = "Now the target", "再输入目标数";
    TILE_KEYS = "Keys: 1 to 9, 0 for 10, and Q W E R for 25, 50, 75 and 100.", "键盘：1 到 9，0 是 10，Q W E R 是 25、50、75、100。";
    ROUND_NUMBER = "Round {0}", "第 {0} 局";
    TOTAL_POINTS = "Total: {0} point{s} from {1} round{s}", "{1} 局共 {0} 分";
    ENTER_A_ROUND = "Enter the tiles", "输入题目";
    TRY_FOR_STARS = "Another try", "再试一次";
    NEW_GAME = "New game", "重新开局";
    STAR_RULES = "Three stars for the best possible value in the fewest steps.", "用最少的步数算出最接近的数，得三颗星。";
    NOTHING_BETTER = "Nobody could do better.", "这就是最佳答案。";
    FEWER_STEPS = "You took {0} steps. It can be done in {1}.", "你用了 {0} 步，最少只要 {1} 步。";
    COULD_BE_NEARER = "It is possible to get nearer.", "还可以更接近。";
    DECLARE = "Declare {0}", "提交 {0}";
    READY_TO_DECLARE = "Declare", "提交答案";
    WORK_IT_OUT = "Work it out in your head, or on the tiles. You can show it after the clock.", "心算或直接点数都可以，时间到了再写过程。";
    WHAT_DID_YOU_MAKE = "What did you make?", "你算出了几？";
    TIME_IS_UP_DECLARE = "Time is up. What did you make?", "时间到！你算出了几？";
    NO_DECLARATION = "Nothing this time", "这局没算出来";
    SHOW_HOW_TO_MAKE = "Show how you make", "写出过程：算出";
    CLOCK_HAS_STOPPED = "The clock has stopped.", "现在不计时。";
    NOTHING_MADE = "Nothing this time", "没有算出结果";
    READY_TO_START = "Ready. Tap a number to change it.", "输错了可以点它修改。";
    CORRECT_ROUND = "Correct it", "改题";
    DROP_ROUND = "Drop this round", "这局不算";
    ROUND_REOPENED = "The round was taken out of the score, to be corrected.", "这一局已撤回，改好后重新开始。";
    ROUND_DROPPED = "The round was dropped.", "这一局已不计分。";
    NEW_ROUND = "New round", "新一局";
    NEAREST_SO_FAR = "Nearest so far: {0}, which is {1} away", "目前最接近：{0}，差 {1}";
    POINTS = "{0} point{s}", "{0} 分";
    DECLARED_EXACT = "{0} exactly", "正好是 {0}";
    DECLARED_AWAY = "{0} is {1} away from {2}", "算出 {0}，与 {2} 相差 {1}";
    YOUR_WAY = "Yours: ", "你的算法：";
    BEST_ANSWER = "The best answer:", "最佳答案：";
    BEST_IS_NEAR = "{0} cannot be made. The nearest is {1}:", "算不出 {0}，最接近的是 {1}：";
    NEXT_ROUND = "Next round", "下一局";

    LAST_TWO_WEEKS = "The last two weeks", "最近两周";
    SECONDS_A_HAND = "Seconds a hand", "每题用时（秒）";
    DAY_IN_CHART = "{0}: {1} solved, {2} with a hint, {3} not solved", "{0}：独立做对 {1} 题，提示后做对 {2} 题，没做出 {3} 题";
    THIS_WEEK = "This week: {0}.", "最近七天：{0}。";
    BETWEEN_CLAUSES = "; ", "；";
    ROUNDS_PLAYED = "{0} round{s} of Countdown", "六数挑战 {0} 局";
    LEVELS_PLAYED = "{0} calculator level{s}", "计算器 {0} 关";
    DUEL_HANDS_WON = "{0} hand{s} won in duels", "对战抢答对 {0} 题";
    QUICKER = "Quicker than last week{0}.", "比上周算得快{0}。";
    SAME_PACE = "As quick as last week{0}.", "速度和上周差不多{0}。";
    SLOWER = "Taking longer than last week{0}.", "比上周用时长{0}。";
    LESS_HELP = ", with less help", "，需要的帮助更少";
    MORE_HELP = ", with more help", "，需要的帮助更多";
    STARS_WON = "Stars in daily rounds", "每日一局得到的星";
    LESSONS_PASSED = "Lessons passed", "学会的课程";
    DAY_SPEED = "{0}, {1} second{s} a hand", "{0}，每题 {1} 秒";
    NO_PLAY_YET = "Nothing played this week. Play a few hands, and they appear here.", "最近七天还没有做题。做几道，这里就会画出来。";
    STREAK_DAYS = "Day streak", "连续天数";
    HANDS_TO_REVIEW = "Hands to review", "错题";
    WEAKEST_METHOD = "The method to practise most", "最需要练的方法";
    METHOD_SCORE = "{0} of {1} solved unaided lately", "最近共 {1} 题，独立做对 {0} 题";
    PRACTISE_IT = "Practise it", "去练习";
    HANDS_SOLVED = "Different hands of 24 solved", "做对的不同 24 点题";
    DAYS_PLAYED = "Daily tens finished", "完成每日十题的天数";
    BEST_SPRINT_AT = "Best sprint: {0}, {1}", "限时赛最好成绩：{0}，{1}";
    RECORDS_STAY =
        "A backup holds your records, levels, unfinished games, worksheets and settings. Importing adds to what is here, and removes nothing.",
        "备份包含学习记录、关卡、没做完的题、练习卷和设置。导入会与本机内容合并，不会删除任何东西。";
    EXPORT = "Export", "导出";
    IMPORT = "Import", "导入";

    DAILY_TEN_OF = "Daily ten, {0}", "每日十题 {0}";
    HANDS_FROM_A_LINK = "Hands from a link", "链接里的题";

    STEP_DIVIDES_BY_ZERO = "Nothing can be divided by zero", "不能除以 0";
    STEP_NOT_WHOLE = "No step may be a fraction or go below zero", "每一步都不能出现分数或负数";
    STEP_OUT_OF_ORDER =
        "Keep the order: take a card, then the one after it",
        "顺序不能变：先选一张，再选它后面的一张";
    STEP_NOT_ON_BOARD = "That number is not on the board", "桌上没有这个数";
    STEP_NOT_DIGITS = "Those cannot be written as one number", "这样写不成一个数";
    STEP_HAS_NO_VALUE = "That has no exact value, or is too large", "这样算不出准确的值，或者数太大了";
}
