//! The words of marking.

crate::app::words::phrases! {
    YOUR_ANSWER = "The answer", "算式";
    ANSWER_OR_PAGE = "Or paste a page here", "也可以在这里粘贴整页作业";
    QUESTION = "Question {0}", "第 {0} 题";
    QUESTION_OF = "Question {0} of {1}", "第 {0} 题 / 共 {1} 题";
    PICK_ITS_CARDS = "Pick this question's cards", "先在下面选出这道题的牌";
    PICK_ANOTHER_CARD = "Pick the card that belongs here", "在下面选一张牌替换";
    SKIP_CARDS = "Without cards", "只查计算";
    CHECKING_HAND = "{0} must make {1}", "用 {0} 算 {1}";
    HAND_IS_IMPOSSIBLE = "{0} cannot make {1}", "{0} 算不出 {1}";
    RIGHT_ANSWER_IS_NONE = "This hand has no solution.", "这道题本身无解。";
    CHECKING_TARGET = "The answer must make {0}", "看看算式是不是等于 {0}";
    CHECKING_SUMS = "Mark each step of an answer", "看看每一步算得对不对";
    CHECK_PROMPT =
        "Enter it as it was written, in one line or in steps.",
        "照原样输入，综合算式或分步算式都可以。";
    PAGE_PROMPT = "A pasted page needs a hand on each line:", "粘贴整页作业时，每行一题：";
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
    WAS_LEFT_BLANK = "Not answered", "没有作答";
    CLAIM_UNSETTLED = "the search could not settle whether this hand has a solution", "搜索没能确定这道题有没有解";
    SEVERAL_ANSWERS = "These are {0} answers. Tap Finished to mark each.", "这里有 {0} 道题，点“提交批改”逐题批改。";
    PAGE_TOO_LONG =
        "Nothing was marked: a sheet takes {0} questions, and a page 20,000 characters. Paste less, or begin a new sheet.",
        "没有批改：一份最多 {0} 道题，一次最多粘贴 20000 个字符。请少粘贴一些，或先清空。";
    A_RIGHT_WAY = "A right way", "正确做法";
    RIGHT_WAY_FROM_THERE = "A right way, from the same start", "顺着原来的思路，可以这样做";
    SHOW_A_RIGHT_WAY = "Show a right way", "看正确做法";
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
    WROTE_NO_SOLUTION = "No solution", "写的是“无解”";
    IS_MARKED = "Marked", "已批改";
    ALL_MARKED = "That is all", "批完了，看结果";
    LEFT_BLANK = "Left blank", "空着没做";
    NEXT_STEP = "Next step", "再写一步";
    ANSWER_FINISHED = "Finished", "提交批改";
    CHANGE_ANSWER = "Change it", "修改算式";
    NEXT_QUESTION = "Next question", "下一题";
    SEE_THE_SHEET = "See the marks", "看结果";
    REMOVE_QUESTION = "Remove this question", "删除这道题";
    LEAVE_MARKING = "Leave marking", "退出批改";

    THE_SHEET = "The marks", "批改结果";
    ALL_QUESTIONS = "All questions", "全部题目";
    NOTHING_MARKED = "Nothing marked yet", "还没有批改";
    SHORT_TALLY = "{0} of {1} right", "答对 {0}/{1}";
    TALLY_IS = "{0} of {1} right", "批了 {1} 题，答对 {0} 题";
    TALLY_OF_POINTS = "{0} point{s} in {1} round{s}", "共 {1} 轮，得 {0} 分";
    MARKED_EARLIER = "That includes answers marked earlier: {0}.", "其中包括以前批改的：{0}。";
    MISSES_IN_REVIEW = "{0} missed hand{s} went to Review, under Play.", "{0} 道错题已加入错题本。";
    PLAY_MISSES = "Play the {0} missed", "练这 {0} 道错题";
    MISSED_HANDS = "The missed hands", "错题重练";
    BACK_TO_SHEET = "Back to marking", "返回批改";
    STILL_TO_MARK = "{0} still to mark.", "还有 {0} 题没批。";
    BEGIN_MARKING = "Begin marking", "开始批改";
    CARRY_ON_MARKING = "Carry on marking", "继续批改";
    ADD_QUESTION = "Add a question", "再加一题";
    NEXT_PUPIL = "Mark another copy", "批改下一份";
    NEW_SHEET = "New sheet", "清空，批新的";

    ANSWER_CLEARED = "The answer was cleared.", "已清空算式。";
    ANSWER_REPLACED = "The answer was replaced.", "已替换原来的算式。";
    QUESTION_REMOVED = "The question was removed.", "已删除这道题。";
    ANSWERS_CLEARED = "The last copy's answers were cleared.", "已清空上一份的答案。";
    SHEET_CLEARED = "The last sheet was cleared.", "已清空上一份批改。";
    MARKED_SHEET_REPLACED = "The sheet that you were marking was replaced.", "已换成这份卷子，上一份的批改记录已清除。";
}
