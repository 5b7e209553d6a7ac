//! The words of the duel.

crate::app::words::phrases! {
    TABLE_GAME = "Race to 24", "抢答对战";
    DUEL_RULE_DEAL = "Each player has half a deck, and turns up two cards.", "每人半副牌，每轮各翻两张。";
    DUEL_RULE_SLAP = "See 24? Slap, then show it within 20 seconds.", "想到解法就拍牌，并在 20 秒内算出 24。";
    DUEL_RULE_TAKE =
        "If you are right, the other player takes the four cards. If not, you do.",
        "算对了，对方收走四张牌；算错了，自己收走。";
    DUEL_RULE_WIN = "The first with no cards wins.", "先出完牌的人获胜。";
    TWO_PLAYERS = "Two players, one screen", "双人同屏";
    AGAINST_APP = "or against the app", "或者和电脑比";
    GENTLE = "Gentle", "慢速";
    STEADY = "Steady", "中速";
    QUICK = "Quick", "快速";

    FAR_PLAYER = "Far player", "对面的玩家";
    NEAR_PLAYER = "Near player", "这边的玩家";
    THE_APP = "The app", "电脑";
    APP_PASSES = "The app passes", "电脑过了";
    APP_THINKS = "The app is thinking…", "电脑正在想……";
    CARDS_LEFT = "{0} card{s}", "{0} 张牌";
    PASS = "Pass", "过";
    SLAP = "Slap!", "拍！";
    GIVE_UP = "Give up", "放弃";
    SLAP_PROMPT = "Slap when you see 24", "算出来就拍";
    YOU_PASSED = "You passed", "你过了";
    THEY_PASSED = "Your opponent passed", "对方过了";
    YOUR_TURN = "Make 24", "算出 24";
    DUEL_BOARD_KEYS = "Type each move, such as 10-4", "键盘：直接输入每一步，如 10-4";
    THEIR_TURN = "Your opponent slapped first", "对方先拍到了";
    YOU_SOLVED = "✓ Right. They take the cards.", "✓ 算对了，对方收牌。";
    THEY_SOLVED = "They made 24. You take the cards.", "对方算出来了，你收牌。";
    YOU_FAILED = "✕ No 24. You take the cards.", "✕ 没算出来，你收牌。";
    THEY_FAILED = "They missed, and take the cards.", "对方没算出来，对方收牌。";
    BOTH_PASSED = "You both passed.", "你们都过了。";
    THERE_WAS_A_WAY = "There was a way:", "其实可以这样算：";
    IMPOSSIBLE_HAND = "These cards cannot make 24", "这四张牌算不出 24";

    PAUSE = "Pause", "暂停";
    PAUSED = "Paused", "已暂停";
    DUEL_STANDING =
        "{0} cards on this side, {1} on the other. If the game ends now, fewer cards wins.",
        "这边 {0} 张，对面 {1} 张。现在结束的话，牌少的一方获胜。";
    RESUME = "Resume", "继续";
    END_GAME = "End game", "结束比赛";
    DUEL_ENDED = "The game was ended.", "比赛已结束。";
    GAME_CALLED = "The game has ended. Fewer cards wins.", "比赛结束，牌少的一方获胜。";
    YOU_WIN = "You win!", "你赢了！";
    YOU_LOSE = "You lose", "你输了";
    DRAW = "A draw", "平局";
    LEAVE = "Leave", "退出";
}
