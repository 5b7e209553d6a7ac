//! The words of marking.

crate::app::words::phrases! {
    YOUR_ANSWER = "The answer", "算式";
    CHECKING_HAND = "{0} must make {1}", "用 {0} 算 {1}";
    HAND_IS_IMPOSSIBLE = "{0} cannot make {1}", "{0} 算不出 {1}";
    RIGHT_ANSWER_IS_NONE = "This hand has no solution.", "这道题本身无解。";
    CHECKING_TARGET = "The answer must make {0}", "看看算式是不是等于 {0}";
    CHECKING_SUMS = "Mark each step of an answer", "看看每一步算得对不对";
    CHECK_PROMPT =
        "Enter it as it was written, in one line or in steps.",
        "照原样输入，综合算式或分步算式都可以。";
    PAGE_PROMPT = "Or paste a page, with a hand on each line:", "也可以粘贴整页作业，每行一题：";
    PAGE_ADVICE =
        "These lines were read as one answer. If they are several, begin each with its cards:",
        "这几行被当成了同一道题。如果是几道题，请在每行开头写上这道题的牌：";

    KEEP_WRITING = "Go on, then tap Finished.", "继续输入，写完后点“提交批改”。";
    RIGHT_SO_FAR = "Right so far.", "到这一步都对。";
    ANSWER_IS_RIGHT = "Right: {0}", "对了，{0}";
    ARITHMETIC_IS_RIGHT = "The arithmetic is right: {0}", "计算没错，{0}";
    POINTS_FOR = "{0} point{s}: {1} is {2} away from {3}", "得 {0} 分：{1} 与 {3} 差 {2}";
    NO_POINTS_FOR = "No points: {0} is {1} away from {2}", "不得分：{0} 与 {2} 差 {1}";
    NOT_COUNTED = "Not counted: {0}", "未计入：{0}";
    CHECKED_AGAINST = "Marked against {0}, to make {1}.", "按“用 {0} 算 {1}”批改。";
    NO_HAND_TO_CHECK =
        "No cards were picked, so only the arithmetic was checked",
        "未选牌，只检查了计算";
    MARK_RIGHT = "right", "对";
    MARK_WRONG = "wrong", "错";
    MARK_UNREAD = "not marked", "未批改";

    CARD_KEY = "Card {0}", "牌 {0}";
    TILE_KEY = "Tile {0}", "数 {0}";
    RESULT_KEY = "Result {0}", "得数 {0}";
    SAY_NO_SOLUTION = "No solution", "无解";
    NEXT_STEP = "Next step", "下一步";
    ANSWER_FINISHED = "Finished", "提交批改";
    CHANGE_ANSWER = "Change it", "修改算式";
    CHECK_NEXT_HAND = "Next hand", "下一题";
    LEAVE_CHECK = "Back to the cards", "返回选牌";

    TALLY_IS = "{0} of {1} right", "共 {1} 题，答对 {0} 题";
    TALLY_OF_POINTS = "{0} point{s} in {1} round{s}", "共 {1} 轮，得 {0} 分";
    SEND_TO_REVIEW = "Add {0} to Review", "把 {0} 道错题加入错题本";
    SENT_TO_REVIEW = "Added to Review", "已加入错题本";
    RESET_TALLY = "Reset", "重新计数";

    ANSWER_CLEARED = "The answer was cleared.", "已清空算式。";
    ANSWER_REPLACED = "The answer was replaced.", "已替换原来的算式。";
    ANSWER_COUNTED = "The answer was counted.", "已记录。";
    TALLY_RESET = "The tally was reset.", "已重新计数。";
}
