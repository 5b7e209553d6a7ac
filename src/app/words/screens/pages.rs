//! What the site's pages say about themselves. None of them gives an answer away.

crate::app::words::phrases! {
    TITLE_OF = "{0} · Reckon", "{0} · 算一算";
    GAME_1_PAGE = "Calculator: The Game, level {0}", "《计算器游戏》第 {0} 关攻略";
    GAME_2_PAGE = "Calculator 2: The Game, level {0}", "《计算器游戏 2》第 {0} 关攻略";
    HAND_PAGE = "Can {0} make 24?", "{0} 能算出 24 点吗？";
    LEVELS_PAGE = "Calculator: The Game, every level solved", "《计算器游戏》全关卡攻略";
    HANDS_PAGE = "The 24 game, every hand answered", "24 点全部牌型的答案";

    ABOUT_SITE =
        "Exact answers for the 24 card game and Calculator: The Game, with hints, practice and worksheets.",
        "24 点与计算器游戏求解器：提示、练习、出题，一应俱全。";
    ABOUT_LEVEL =
        "The solution to {0}: from {1} to {2} in the fewest moves, one press at a time.",
        "{0}：用最少的步数从 {1} 到 {2}，一步一步照着按。";
    BETWEEN_GOALS = " and ", "、";
    ABOUT_HAND =
        "The 24 game with {0}: whether it can be done with + − × ÷, and every solution, step by step.",
        "用 {0} 算 24 点：加减乘除是否有解，全部解法，以及每一步的算式。";
    ABOUT_LEVELS =
        "The shortest solution to each of the {0} levels of both games, one press at a time.",
        "两代游戏共 {0} 关，每一关的最短解法，一步一步照着按。";
    ABOUT_HANDS =
        "Every solution to each of the {0} hands of four cards. Sort yours from low to high, and open your lowest two.",
        "四张牌共 {0} 种牌型，每一种的全部解法。把牌从小到大排好，点开最小的两张。";

    ALL_HANDS = "All hands", "全部牌型";
    HAND_HAS_NO_SOLUTION = "{0}: no solution", "{0}：无解";
    CROSSED_OUT = "A hand that is crossed out has no solution.", "划掉的牌型无解。";
    NEEDS_SCRIPT = "The keys need JavaScript. These lists work without it.", "按键需要启用 JavaScript。下面的列表不需要。";
    LOWEST_CARD = "Lowest card: {0}", "最小的牌是 {0}";
    OPEN_APP = "Open Reckon", "打开算一算";
}
