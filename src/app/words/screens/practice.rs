//! The words of the Practice tab.

crate::app::words::phrases! {
    LEAVE = "Leave", "退出";
    PAUSE = "Pause", "暂停";
    END_GAME = "End game", "结束比赛";
    CARDS_LEFT = "{0} card{s}", "{0} 张牌";
    APP_PASSES = "The app passes", "电脑过了";
    APP_THINKS = "The app is thinking…", "电脑正在想……";
    THE_APP = "The app", "电脑";
    PASS = "Pass", "过";
    SLAP = "Slap!", "拍！";
    TIME_LEFT = "Time left", "剩余时间";
    GIVE_UP = "Give up", "放弃";
    FAR_PLAYER = "Far player", "对面的玩家";
    NEAR_PLAYER = "Near player", "这边的玩家";
    SLAP_PROMPT = "Slap when you see 24", "算出来就拍";
    YOU_PASSED = "You passed", "你过了";
    THEY_PASSED = "Your opponent passed", "对方过了";
    YOUR_TURN = "Make 24", "算出 24";
    THEIR_TURN = "Your opponent slapped first", "对方先拍到了";
    YOU_SOLVED = "✓ Right. They take the cards.", "✓ 算对了，对方收牌。";
    THEY_SOLVED = "They made 24. You take the cards.", "对方算出来了，你收牌。";
    YOU_FAILED = "✕ No 24. You take the cards.", "✕ 没算出来，你收牌。";
    THEY_FAILED = "They missed, and take the cards.", "对方没算出来，对方收牌。";
    BOTH_MISSED = "You both missed this:", "你们都没想到：";
    GAME_CALLED = "The game has ended. Fewer cards wins.", "比赛结束，牌少的一方获胜。";
    YOU_WIN = "You win!", "你赢了！";
    YOU_LOSE = "You lose", "你输了";
    DRAW = "A draw", "平局";

    REVIEW_EMPTY =
        "A hand that you skip, or solve with help, waits here until you solve it on your own.",
        "跳过的题和靠提示做出的题会留在这里，直到你独立做对。";
    NOTHING_TO_REVIEW = "Nothing to review", "没有错题";
    TIME_IS_UP = "Time is up", "时间到";
    TWO_MINUTES = "Two minutes", "限时两分钟";
    SPRINT_RULES =
        "Solve as many hands as you can. There are no hints, but you may skip.",
        "看你能做对多少题。没有提示，但可以跳过。";
    BEST_SPRINT = "Your best at this difficulty: {0}", "这个难度的最好成绩：{0} 题";
    BEGIN = "Start", "开始";
    DAILY_DONE = "Today's ten are done", "今天的十题做完了";
    SET_DONE = "The set is done", "这组题做完了";
    SCORE_MEANS = "solved without help", "独立做对的题数";
    PLAY_AGAIN = "Play again", "再来一次";
    DUEL_RULE_DEAL =
        "Each player has half a deck, and turns up two cards.",
        "每人半副牌，每轮各翻两张。";
    DUEL_RULE_SLAP =
        "See 24? Slap, then show it within 20 seconds.",
        "想到解法就拍牌，并在 20 秒内算出 24。";
    DUEL_RULE_TAKE =
        "If you are right, the other player takes the four cards. If not, you do.",
        "算对了，对方收走四张牌；算错了，自己收走。";
    DUEL_RULE_WIN = "The first with no cards wins.", "先出完牌的人获胜。";
    GENTLE = "Gentle", "慢速";
    STEADY = "Steady", "中速";
    QUICK = "Quick", "快速";
    TWO_PLAYERS = "Two players, one phone", "两人一部手机";
    AGAINST_APP = "or against the app", "或者和电脑比";
    TABLE_GAME = "The table game", "抢答对战";

    UNTIMED = "Untimed", "自由";
    SPRINT = "Sprint", "限时";
    DAILY = "Daily", "每日";
    REVIEW = "Review", "错题本";
    DUEL = "Duel", "对战";
    MODE = "Mode", "模式";
    RECORDS = "Records", "记录";
    DIFFICULTY = "Difficulty", "难度";

    BEST_SPRINT_AT = "Best sprint: {0}", "限时最好成绩：{0}";
    HANDS_SOLVED = "Different hands solved", "独立做对的不同题目";
    DAYS_PLAYED = "Daily tens finished", "完成每日十题的天数";
    HANDS_TO_REVIEW = "Hands to review", "错题";
    RECORDS_STAY =
        "Records stay on this device. Importing merges a file with them, and removes nothing.",
        "记录只保存在本机。导入会与现有记录合并，不会删除任何内容。";
    EXPORT = "Export", "导出";
    IMPORT = "Import", "导入";

    NEXT_HAND = "Next hand", "下一题";
    SKIP = "Skip", "跳过";
    SOLVED_COUNT = "{0} solved", "已答对 {0} 题";
    HAND_OF = "Hand {0} of {1}", "第 {0} 题，共 {1} 题";
    TO_REVIEW = "{0} hand{s} to review", "还有 {0} 道错题";
    IMPOSSIBLE_HAND = "These cards cannot make 24", "这四张牌算不出 24";
    MADE_IT = "That makes 24", "算出 24 了";
    MISSED_IT =
        "That makes {0}, not 24. Undo and try another way.",
        "结果是 {0}，不是 24。撤销后再试试。";
    NO_DIVIDING_BY_ZERO = "Nothing can be divided by zero", "不能除以 0";
    DEAD_END = "This cannot reach 24; undo one step", "这样算不到 24，请撤销一步";
    HOW_TO_PLAY =
        "Make 24 with all four cards: tap a card, a sign, then another card.",
        "用四张牌算出 24：先点一张牌，再点运算符号，再点另一张牌。";

    PAUSED = "Paused", "已暂停";
    DUEL_STANDING =
        "{0} cards on this side, {1} on the other. If the game ends now, fewer cards wins.",
        "这边 {0} 张，对面 {1} 张。现在结束的话，牌少的一方获胜。";
    RESUME = "Resume", "继续";

    BOARD_KEYS =
        "With a keyboard: 1 to 4 pick a card by its place, + - * / a sign; Backspace undoes, H is a hint, N the next hand.",
        "也可用键盘：1 到 4 按位置选牌，+ - * / 选符号，退格撤销，H 提示，N 下一题。";
}
