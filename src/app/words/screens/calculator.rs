//! The words of the Calculator tab.

crate::app::words::phrases! {
    FIND = "Find", "查找";
    EDIT = "Edit", "修改";
    TRY_IT = "Try it", "试一试";
    NEXT_LEVEL = "Next level", "下一关";
    PREVIOUS_LEVEL = "Previous level", "上一关";
    MY_LEVEL = "My level", "回到我的关卡";
    TICKS_CLEARED = "The ticks were cleared.", "已取消打的勾。";
    LEVEL_EXAMPLE = "goal 8 moves 3 start 0 buttons +2 +3", "目标8 步数3 起始0 按钮+2 +3";
    CLASSIC_EXAMPLE = "0 4 93 +6 *7 >6=9 e", "0 4 93 +6 *7 >6=9 e";
    KNOWN_EXAMPLE = "level 2-184", "第131关";
    LEVEL_TEXT = "Type or paste a level", "输入或粘贴关卡";
    HELP_LEVEL = "parts in any order", "各部分顺序不限";
    HELP_KNOWN = "a known level", "已收录的关卡";
    HELP_CLASSIC = "start, moves, goal, buttons", "依次是起始、步数、目标、按钮";
    YOUR_LEVEL = "Your level", "自己输入的关卡";
    NO_PRESSES = "It starts on the goal", "一开始就是目标";
    SHORTEST_WAY = "Shortest: {0}", "最短：{0}";
    NUMBERED_WAY = "Way {0}: {1}", "第 {0} 种：{1}";
    ALL_SOLUTIONS = "All solutions", "全部解法";
    OTHER_WAYS_TO = "Other ways to {0}", "算出 {0} 的其他解法";
    UNCERTAIN = "Uncertain", "不确定";
    NO_REPAIR =
        "No small change was found that solves it. Compare each button with the game's.",
        "没找到能解开它的小改动。请对照游戏检查每个按钮。";
    REPAIRS = "Any one of these would solve it:", "下面任一改动都能解开：";
    OTHER_REPAIRS = "Or change one thing:", "或者只改一处：";

    ALL_LEVELS = "All levels", "全部关卡";
    GAME_NUMBER = "Game {0}", "第 {0} 代";
    GAME_1 = "Calculator: The Game", "《计算器游戏》";
    GAME_2 = "Calculator 2: The Game", "《计算器游戏 2》";
    YOUR_LEVELS = "Your own", "自己输入的";
    LEVELS_DONE = "{0} of {1} done", "已完成 {0} / {1}";
    LEVEL_BEGUN = "{0}, begun", "{0}，进行中";
    LEVEL_DONE = "{0}, done", "{0}，已完成";
    REMOVE_LEVEL = "Remove", "删除";
    LEVEL_REMOVED = "The level was removed.", "已删除这一关。";
    NO_OWN_LEVELS = "The levels that you enter are kept here.", "自己输入的关卡会保存在这里。";

    PORTAL_IS = "Portal: in at the {0}, out at the {1}", "传送门：从{0}进，从{1}出";
    GOAL = "Goal", "目标";
    MOVES = "Moves", "步数";
    LEVEL_TITLE = "Game {0}, level {1}", "第 {0} 代 · 第 {1} 关";
    OLD_EDITION = "{0} ({1} edition)", "{0}（{1} 旧版）";
    HOLD_IS_FREE = "Holding Store costs no move", "长按 Store 不算步数";

    FREE_HOLD =
        "Holding Store is free (apps before 2019)",
        "长按 Store 不算步数（2019 年前的版本）";
    FIND_LEVEL = "Find a level", "查找关卡";
    ADVICE_GOAL = "Enter the goal, then Next.", "输入目标，然后按“下一项”。";
    ADVICE_MOVES =
        "Enter the moves, or leave them empty for no limit.",
        "输入步数；留空表示不限步数。";
    ADVICE_START = "Enter the number that the display starts on.", "输入屏幕上一开始的数。";
    ADVICE_BUTTONS =
        "Type each button as the game shows it: +5, ×−3, 31⇒00 or just 7. Tap one to change it.",
        "照游戏里的样子输入按钮：+5、×−3、31⇒00 或单独的 7。点按钮可修改。";
    ADVICE_SELECTED =
        "Type the button that takes its place, or press ⌫ to remove it.",
        "输入新按钮来替换它，或按 ⌫ 删除。";
    LEVEL_CLEARED = "The level was cleared.", "已清空关卡。";
    EDITS_DISCARDED = "Your edits to another level were discarded.", "已放弃对另一关的修改。";
    CHANGE_BUTTON = "Change {0}", "修改 {0}";
    NEW_BUTTON = "New button", "新按钮";

    ANOTHER_GOAL = "Another goal", "再加一个目标";
    WORD_GOAL = "A word", "字母目标";
    MORE = "More", "更多";
    PORTAL = "Portal", "传送门";
    SOLVE = "Solve", "求解";
    PORTAL_ENTRY =
        "Tap the place where a digit falls in: the game marks it below the display.",
        "点一下数字掉进去的那一位（游戏里标在屏幕下方）。";
    PORTAL_OUTLET =
        "Now tap the place where it comes out: marked above, further right.",
        "再点它出来的那一位（标在屏幕上方，更靠右）。";
    NO_PORTAL = "No portal", "没有传送门";

    LEVEL = "Level", "关卡";
    OR = "or", "或";
    START = "Start", "起始";
    ENTER_A_LEVEL = "Enter a level", "输入关卡";
    ENTER_WITH = "Enter it with", "输入方式";
    WITH_KEYS = "Keys", "按键";
    WITH_TEXT = "Text", "文字";
    BACK = "Back", "返回";
    NEXT = "Next", "下一项";
    BACK_TO = "Back to {0}", "回到{0}";
    TRY_LEVEL = "Try level 180", "试试第 180 关";
    FIND_HEADLINE = "Stuck in Calculator: The Game?", "《计算器游戏》卡关了？";
    FIND_PROMPT =
        "Enter the level's number, or its goal and start.",
        "输入关卡号，或者目标和起始数。";
    CREDIT =
        "The games and their levels are by Simple Machine, who have no part in Reckon. The levels come from lists that players published.",
        "游戏和关卡由 Simple Machine 制作，与本应用无关。关卡资料来自玩家公开整理的列表。";
    NO_MATCH =
        "No known level matches. Game 1 has 199 levels and game 2 has 200; for any other, tap Enter a level.",
        "没有找到这一关。第 1 代共 199 关，第 2 代共 200 关；其他关卡请点“输入关卡”。";
    EDIT_LEVEL = "Edit {0}", "修改{0}";
    MORE_MATCHES =
        "And {0} more. Enter both the goal and the start to narrow it down.",
        "还有 {0} 关符合，请同时输入目标和起始数。";

    DOES_ADD = "add", "加";
    DOES_SUBTRACT = "subtract", "减";
    DOES_MULTIPLY = "multiply", "乘";
    DOES_DIVIDE = "divide", "除";
    DOES_POWER = "power", "乘方";
    DOES_APPEND = "append", "末尾添数";
    DOES_STORE = "save, paste", "存储、粘贴";
    DOES_NEGATE = "flip sign", "变号";
    DOES_BACKSPACE = "drop last", "去掉末位";
    DOES_CONVERT = "convert", "替换";
    DOES_REVERSE = "backwards", "倒序";
    DOES_SUM = "add digits", "各位相加";
    DOES_ROTATE = "rotate", "循环移位";
    DOES_MIRROR = "reflect", "镜像";
    DOES_INVERT = "10 − digit", "各位补十";
    DOES_SORT = "sort digits", "排序";
    DOES_CUT = "remove all", "全部删去";
    DOES_AT_PLACE = "one digit", "选一位";
    DOES_ROUND = "at a place", "四舍五入";
    DOES_SHIFT = "any distance", "任意移位";
    DOES_LOCK = "keep a digit", "锁住一位";
    DOES_GROW = "other keys", "按钮加值";
    DOES_SPELL = "to letters", "变成字母";
    HOLD_STORE = "Hold Store", "长按 Store";

    SHIFT_LEFT = "Press the left arrow {0} time{s}", "按左箭头 {0} 次";
    SHIFT_RIGHT = "Press the right arrow {0} time{s}", "按右箭头 {0} 次";
    AT_THE_END = "At the right end", "插在最右边";
    LEFT_OF = "Left of the {0}", "插在{0}的左边";
    ROUND_TO = "Round to the {0}", "四舍五入到{0}";
    AT_PLACE = "Cursor on the {0}", "光标放在{0}";
    STORE_HOLDS = "Press and hold: Store now has {0}", "长按，把 {0} 存进 Store";
    STORE_PASTES = "Tap to paste {0}", "轻点，粘贴 {0}";
    KEYS_NOW = "The keys now read ", "按钮变成 ";

    GOAL_IS = "Goal {0}", "目标 {0}";
    RESTART = "Restart", "重来";
    PRESSES_CLEARED = "Started again.", "已重新开始。";
    GOAL_REACHED = "Well done! In {0}", "真棒！{0}达成目标";
    NEXT_GOAL = "Next goal", "下一个目标";
    OUT_OF_REACH = "The goal is out of reach from here.", "从这里到不了目标。";
    UNDO_TO_REACH =
        "The goal is out of reach from here. Undo until it is back in reach.",
        "从这里到不了目标，请往回撤销。";
    MOVES_TO_GO = "{0} move{s} to the goal", "还需 {0} 步";
    IN_REACH = "The goal is in reach", "仍能到达目标";
    CANCEL = "Cancel", "取消";

    CALCULATOR_GAME = "Calculator", "计算器";
    CALCULATOR_IS = "New levels without end", "新关卡，玩不完";
    NEW_LEVELS = "New levels", "新关卡";
    NEW_LEVELS_ARE = "Made by Reckon, and they never run out.", "由算一算生成，永远玩不完。";
    NEW_LIST = "New", "新关卡";
    LEVELS = "Levels", "选关";
    DAILY_LEVEL = "Daily level", "每日一关";
    OURS_NOT_THEIRS =
        "Reckon makes these levels. They are not from Calculator: The Game.",
        "这些关卡由算一算生成，不是《计算器游戏》里的。";
    MAKE_IN_MOVES = "Make {0} in {1} move{s}", "用 {1} 步算出 {0}";
    MAKE_GOAL = "Make {0}", "算出 {0}";
    SOMETHING_NEW = "Something new", "新玩法";
    WHAT_KEYS_DO = "What do the keys do?", "这些按键怎么用？";
    GOALS_REACHED = "{0} goals reached", "{0} 个目标全部达成";
    OUT_OF_MOVES = "No moves are left. Undo, or Clear to start again.", "步数用完了。可以撤销，或清空后再试。";
    GIVE_UP_LEVEL = "Give up and see the answer", "放弃，看答案";
    SOLVED_IN = "Solved in {0} move{s}", "{0} 步过关";
    LEVELS_WON = "Calculator levels solved", "通过的计算器关卡";
    COUNT_WON = "{0} level{s} solved", "已过 {0} 关";
    PLAY_LEVEL = "Play level {0}", "玩第 {0} 关";
    LEVEL_NUMBER = "Level {0}", "第 {0} 关";
    LEVEL_RESULT = "{0}: {1}", "{0}：{1}";
    CHOOSE_GRADE = "Or levels of one difficulty", "也可以只玩一种难度";
    EVERY_BUTTON = "With every button", "所有按键都会出现";
    PLAYED_BEFORE = "Have you played Calculator: The Game?", "你玩过《计算器游戏》吗？";
    NOT_PLAYED = "No, or only a little", "没玩过，或只玩过一点";
    START_GENTLY = "Start at level {0}, and meet the buttons one at a time.", "从第 {0} 关开始，一个一个认识按键。";
    HAVE_PLAYED = "Yes, I know the buttons", "玩过，按键都认识";
    START_HARD = "Start at level {0}, where it gets hard.", "从第 {0} 关开始，直接上难度。";

    ENTER_ANOTHER = "Enter another", "再输一关";
    PRESS = "Press", "依次按";
    BUTTON_MEANING = "{0} ({1})", "{0}（{1}）";
}
