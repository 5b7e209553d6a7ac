//! The words of the Print tab.

crate::app::words::phrases! {
    PREVIEW = "Preview", "预览";
    HANDS = "Hands", "题数";
    ONLY_MINE = "Only mine", "只用自选题";
    SHEET_DIFFICULTY = "Difficulty", "难度";
    RISING = "Easy to hard", "由易到难";
    VERSIONS = "Versions", "出几套卷";
    THREE_LEVELS = "3 levels", "分层";
    EACH_LEVEL = "All three", "三种都有";
    OPTIONS = "Options", "更多设置";
    SHUFFLE = "Shuffle", "换一批";
    PRINT = "Print", "打印";
    SHEET_SHUFFLED = "New hands were dealt.", "已换了一批题。";
    VISITED_SHEET_REPLACED = "The sheet that you were changing was replaced.", "刚才修改的那份卷子已被替换。";
    KEEP_SHEET = "Keep it", "存为我的卷子";
    MY_SHEET = "My sheet", "回到我的卷子";
    SHEET_REPLACED = "This sheet and its game are now yours.", "已改用这份卷子和它的玩法。";
    NOT_PRINTING =
        "Nothing happened? Apps such as WeChat cannot print. Open this page in your browser.",
        "没有反应？微信等应用里不能打印，请在浏览器中打开本页。";
    MARK_THIS_SHEET = "Mark this sheet", "批改这份卷子";
    SHOW_ON_SCREEN = "Show on screen", "投屏讲题";
    SHOW_VERSION = "Show {0} on screen", "投屏 {0}";
    MARK_VERSION = "Mark {0}", "批改 {0} 卷";
    MARK_LEVEL = "Mark {0} {1}", "批改 {0} {1}";
    GET_THE_LINK = "Get the link", "获取链接";

    SHEET_OPTIONS = "Worksheet options", "练习卷设置";
    OWN_TITLE = "A title of your own", "自定义标题";
    CARD_RANGE = "Cards up to", "发牌最大到";
    KEY_OFF = "None", "不要";
    KEY_ONE = "One", "一种";
    KEY_EVERY = "All", "全部";
    ROOM_FOR_STEPS = "Room for steps", "留出写步骤的地方";
    FRACTION_CHALLENGES = "Fraction challenges", "加入分数挑战题";
    NO_OWN_HANDS = "A sheet of your own hands", "用自选题出卷";
    NO_OWN_HANDS_WHY = "Type or paste them, one a line, and Reckon writes the key.", "输入或粘贴题目，每行一题，答案会自动生成。";
    ENTER_OWN_HANDS = "Enter my hands", "输入自选题";
    OWN_HANDS = "Your own hands", "自选题";
    OWN_HANDS_EXAMPLE = "For example:\n3 3 8 8", "例如：\n3 3 8 8";
    OWN_HANDS_NOTE =
        "Your own hands, one a line. They come first, and count among the hands.",
        "自选题，每行一题，排在最前面，计入题数。";

    ON_EACH_VERSION = "For each of {0} versions: {1}", "分成 {0} 套卷时，每套：{1}";
    TOO_FEW_CHALLENGES =
        "This sheet has {0} fraction challenge{s}, not {1}. Few hands need a fraction: try higher cards, ÷ or fewer versions.",
        "这份卷子只有 {0} 道分数挑战题，不够 {1} 道。要用分数的题很少：可以用更大的牌、加上 ÷，或少出几套。";
    ITEM_IMPOSSIBLE = "Number {0} has no solution under these rules.", "按这些规则，第 {0} 题无解。";
    ITEMS_IMPOSSIBLE = "Numbers {0} have no solution under these rules.", "按这些规则，第 {0} 题无解。";
    BETWEEN_NUMBERS = ", ", "、";
    UNANSWERED =
        "The key has no answer for {0} hand{s}: the search took too long. Try fewer hands.",
        "有 {0} 道题搜索太久，没有给出答案。可以少出几道题。";
    PARTLY_ANSWERED =
        "The key has only one answer for {0} hand{s}: finding them all took too long.",
        "有 {0} 道题来不及找出全部解法，只给出一种。";
    TITLE_CUT = "Only the first {0} characters of the title are printed.", "标题只打印前 {0} 个字。";
    OWN_LINE_LEFT_OUT = "Line {0} of your hands is left out: {1}", "自选题第 {0} 行没有用上：{1}";
    HAS_OTHER_RULES = "it has other rules than the sheet", "它的规则和这份卷子不同";
    REPEATS_LINE = "it is the same hand as line {0}", "它和第 {0} 行是同一道题";
    OTHER_LINES_LEFT_OUT = "Other lines left out: {0}", "第 {0} 行也没有用上";
    TOO_MANY_OWN = "Only the first {0} of your hands are used.", "自选题最多 {0} 道，后面的没有用上。";

    SHEET_TITLE_24 = "Make 24", "巧算 24 点";
    SHEET_TITLE = "Make {0}", "算出 {0}";
    SHEET_NAME = "Name", "姓名";
    SHEET_DATE = "Date", "日期";
    VERSION = "Version {0}", "{0} 卷";
    PAGE_NUMBER = "Page {0} of {1}", "第 {0} 页，共 {1} 页";
    SHEET_STARS = " A ★ needs a fraction.", "带 ★ 的题要用到分数。";
    SET_BY_TEACHER = "To begin", "先做这几题";
    WARM_UP = "Warm up", "热身";
    STEP_UP = "Step up", "进阶";
    STRETCH = "Stretch", "挑战";

    KEY_TITLE = "Answer key", "参考答案";
    SCAN_TO_MARK = "Scan to mark this sheet on a phone", "手机扫码，直接批改这份卷子";
    KEY_NOTE = "Many hands have other right answers too.", "很多题的解法不止一种。";
    KEY_NOTE_EVERY =
        "Any answer that keeps the rules and makes the target is right.",
        "只要符合规则、算出目标数，都算对。";
    AND_MORE = "and {0} more", "还有 {0} 种";
    PERHAPS_MORE = "and perhaps more", "可能还有其他解法";
    KEY_IMPOSSIBLE = "No solution", "无解";
    KEY_UNSETTLED = "None was found", "没有找到解法";
}
