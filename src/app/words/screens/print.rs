//! The words of the Print tab.

crate::app::words::phrases! {
    SHUFFLE = "Shuffle", "换一批";
    PRINT = "Print", "打印";
    PREVIEW = "Preview", "预览";
    RISING = "Rising", "由易到难";
    HANDS = "Hands", "题数";
    CARD_RANGE = "Card range", "牌面范围";
    OPERATIONS = "Operations", "运算";
    FRACTION_CHALLENGES = "Fraction challenges", "加入分数挑战题";
    TOO_FEW_HANDS =
        "These settings allow only {0} different hand{s}, not {1}. Try a wider range or more operations.",
        "按这些设置只有 {0} 道不同的题，不够 {1} 道。可以扩大牌面范围或增加运算。";
    NO_CHALLENGES =
        "These settings allow no fraction challenge: one needs ÷.",
        "按这些设置出不了分数挑战题：需要用到 ÷。";
    WARM_UP = "Warm up", "热身";
    STEP_UP = "Step up", "进阶";
    STRETCH = "Stretch", "挑战";
    SHEET_RULES =
        "Use each number once, with {0} and brackets, to make 24.",
        "每个数用一次，用 {0} 和括号算出 24。";
    SHEET_STARS = " A ★ needs a fraction.", "带 ★ 的题要用到分数。";
    SHEET_TITLE = "Make 24", "巧算 24 点";
    SHEET_NAME = "Name", "姓名";
    SHEET_DATE = "Date", "日期";
    KEY_TITLE = "Answer key", "参考答案";
    KEY_NOTE = "Many hands have other right answers too.", "很多题的解法不止一种。";
}
