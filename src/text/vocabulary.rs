//! The one table of words, for puzzles, answers and levels, in English and Chinese.
//!
//! Each word stands for one sign: an ordinary one such as `+`, or a [`mark`] that each
//! reader gives a meaning to. Numbers in words are in [`super::numerals`].

/// Signs that only a word can become. They are in Unicode's private area.
pub(crate) mod mark {
    /// Names the hand.
    pub const CARDS: char = '\u{e000}';
    /// Leads to the hand, from a target or an answer.
    pub const FROM: char = '\u{e001}';
    /// Names the target.
    pub const TARGET: char = '\u{e002}';
    /// Leads to the target, if one follows.
    pub const MAKE: char = '\u{e003}';
    /// An equals sign in an answer, and between two numbers.
    pub const IS: char = '\u{e004}';
    /// Follows a target, as in 24点. Between digits it is a decimal point.
    pub const POINTS: char = '\u{e005}';
    pub const ANSWER: char = '\u{e006}';
    /// Names one of several solutions.
    pub const WAY: char = '\u{e007}';
    pub const OR: char = '\u{e008}';
    pub const AND: char = '\u{e009}';
    /// Begins a step.
    pub const THEN: char = '\u{e00a}';
    /// Means nothing here.
    pub const FILLER: char = '\u{e00b}';
    pub const NO_SOLUTION: char = '\u{e00c}';
    /// Comes before the number of a step or a question.
    pub const NUMBERED: char = '\u{e00d}';
    pub const LEVEL: char = '\u{e00e}';
    pub const GAME_OF_24: char = '\u{e00f}';
    pub const CALCULATOR: char = '\u{e010}';
    pub const CALCULATOR_2: char = '\u{e011}';
    /// A bracket that is not said to open or to close.
    pub const BRACKET: char = '\u{e012}';
    /// Joins a whole number to its fraction.
    pub const MIXED: char = '\u{e013}';
    /// Follows a denominator, and comes before the numerator.
    pub const PARTS_OF: char = '\u{e014}';
    /// These two stand round a fraction that was written as one number.
    pub const FRACTION_START: char = '\u{e015}';
    pub const FRACTION_END: char = '\u{e016}';
    /// Stands in place of an answer that the writer could not find.
    pub const GAVE_UP: char = '\u{e017}';

    pub fn is_mark(sign: char) -> bool {
        (CARDS..=GAVE_UP).contains(&sign)
    }
}

use mark::*;

/// Words are parted by `|`. A space in one stands for any spaces, colons or apostrophes.
///
/// 除 alone is not here: in school, 3除24 is 24 ÷ 3, but many people mean 3 ÷ 24.
pub(super) const WORDS: [(char, &str); 35] = [
    ('a', "ace|an ace"),
    ('j', "jack|a jack"),
    ('q', "queen|a queen"),
    ('k', "king|a king"),
    ('+', "plus|add|added to|加|加上"),
    ('-', "minus|subtract|take away|negative|减|减去|减掉|減|负"),
    ('x', "times|multiplied by|multiply by|乘|乘以|乘上"),
    ('/', "divided by|divide by|over|除以"),
    ('²', "squared|的平方"),
    ('√', "square root of|根号"),
    (
        '=',
        "equals|equal|equal to|is equal to|makes|gives|gives us|gives you|to get|to give\
        |等于|等於|得|得到|得出|可得",
    ),
    ('(', "open bracket|open parenthesis|open paren|左括号|前括号"),
    (')', "close bracket|close parenthesis|close paren|右括号|后括号|反括号"),
    (BRACKET, "括号|括弧"),
    (MIXED, "又"),
    (PARTS_OF, "分之"),
    (
        CARDS,
        "cards|numbers|tiles|digits|hand|four cards|four numbers|playing cards\
        |数字|牌|手牌|扑克牌|四张牌|4张牌|四个数|4个数|四个数字|4个数字",
    ),
    (FROM, "from|with|using|use|out of|given|用|利用|使用"),
    (
        TARGET,
        "target|target card|target number|goal|object|objective|object card|objective card|目标|目标数|目标牌",
    ),
    (MAKE, "make|making|get|reach|need|算|算出|算成|计算|凑|凑成|凑出|组成"),
    (IS, "is|are|是|就是|为"),
    (POINTS, "点|點"),
    (
        ANSWER,
        "answer|answers|final answer|solutions|result|walkthrough|cheats\
        |答|答案|解|解答|原式|算式|综合算式|列式|结果|攻略",
    ),
    (WAY, "solution|a solution|method|way|a way|解法|方法"),
    (OR, "or|alternatively|或|或者|还可以|也可以"),
    (AND, "and|&|和|与"),
    (
        THEN,
        "then|so|first|next|now|finally|lastly|therefore|thus|hence|because|since|after that\
        |先|首先|再|然后|接着|最后|所以|因此|因为|则|即|那么",
    ),
    (
        FILLER,
        "how|what|which|that|this|these|there|the|it|it s|that s|there s|what s|do i|can i|i have|i did|i got|you|we|my|find|stuck|on|at|is this right|is that right|using each number once|each number once|do|does\
        |can|could|has|to|of|in|for|please|help|solve|solver|beat|pass|possible|solvable|reckon\
        |怎么|怎样|怎么样|如何|咋|请|请问|求|能|能否|能不能|可以|才能|吗|呢|啊|的|把|这|这些|此题|本题|这题|这道题\
        |有解|有没有解|多少|加减乘除|游戏|怎么过|通关|过关|算一算|一下|帮我|对吗|对不对|每个数只能用一次|每个数用一次",
    ),
    (
        NO_SOLUTION,
        "no solution|no solutions|no solution exists|no answer|none|impossible|not possible\
        |unsolvable|not solvable|cannot be done|can t be done|cannot be solved|can t be solved\
        |无解|無解|没有解|没有答案|算不出|算不出来|不可能",
    ),
    (GAVE_UP, "don t know|i don t know|no idea|left blank|不会|不會|不会做|我不会|不知道|没做"),
    (NUMBERED, "step|question|problem|exercise|puzzle|round|no.|步骤|题目|练习"),
    (LEVEL, "lv|lvl|lv."),
    (GAME_OF_24, "24 game|game of 24|make 24 game|math 24|24点游戏|二十四点游戏|巧算24点"),
    (CALCULATOR, "calculator|calculator the game|calculator game|计算器|计算器游戏"),
    (
        CALCULATOR_2,
        "calculator 2|calculator 2 the game|calculator the game 2|calculator game 2\
        |计算器 2|计算器游戏 2",
    ),
];
