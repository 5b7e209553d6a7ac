//! Games and their rules in plain words, in place of puzzle text's.

use super::{Language, say};
use crate::{
    cards::{Faces, Game, GameKind, Rules, Signs},
    text::spaced,
};

#[rustfmt::skip]
impl Language {
    /// Its name in the picker.
    pub fn game_title(self, kind: GameKind) -> String {
        match kind {
            GameKind::TwentyFour => say!(self, "24", "24点"),
            GameKind::FirstSums => say!(self, "First sums", "加减入门"),
            GameKind::Signed => say!(self, "Signed 24", "正负24点"),
            GameKind::Countdown => say!(self, "Countdown", "六数凑数"),
            GameKind::Krypto => say!(self, "Krypto", "五张凑数"),
            GameKind::MakeTen => say!(self, "Make 10", "凑10"),
            GameKind::Custom => say!(self, "Custom", "自定义"),
        }
    }

    /// Its name on a key. The 24 game is named after whatever its target is.
    pub fn game_name(self, game: &Game) -> String {
        match (game.kind, game.target) {
            (GameKind::TwentyFour, Some(target)) => say!(self, "{0}", "{0}点", target),
            _ => self.game_title(game.kind),
        }
    }

    /// One line, such as "Make 24 from four cards with + − × ÷".
    pub fn statement(self, game: &Game) -> String {
        let target = game.target.map_or_else(
            || say!(self, "the target", "目标数"),
            |target| say!(self, "{0}", " {0}", target).replace('-', "−"),
        );
        let (count, signs) = (self.small_number(game.size), signs_of(game.rules));
        let dealt = match game.kind {
            GameKind::Countdown => say!(self, "{0} tiles", "{0}个数", count),
            GameKind::MakeTen => say!(self, "{0} digits", "{0}个数字", count),
            _ => say!(self, "{0} cards", "{0}张牌", count),
        };
        let dealt = if game.rules.subset { say!(self, "any of {0}", "{0}任选", dealt) } else { dealt };
        let mut line = say!(self, "Make {0} from {1} with {2}", "{1}，用 {2} 算出{0}", target, dealt, signs);
        for (holds, proviso) in [
            (game.rules.whole && game.rules.signs != Signs::ADD_SUBTRACT, say!(self, ", in whole numbers", "，不出现分数和负数")),
            (game.rules.ordered, say!(self, ", in order", "，顺序不变")),
            (game.rules.join, say!(self, ", joining digits", "，可以拼数")),
            (game.rules.point, say!(self, ", with decimal points", "，可以加小数点")),
            (game.red_is_negative, say!(self, "; red is negative", "，红牌是负数")),
        ] {
            line.push_str(if holds { &proviso } else { "" });
        }
        line
    }

    /// The instruction at the top of a worksheet.
    pub fn sheet_rules(self, game: &Game) -> String {
        let once = if game.rules.subset { say!(self, "at most once", "最多用一次") } else { say!(self, "once", "用一次") };
        // Paper shows a red card as its negative number.
        let statement = self.statement(&Game { red_is_negative: false, ..*game });
        say!(self, "{0}. Use each number {1}. Brackets are allowed.", "{0}。每个数{1}，可以加括号。", statement, once)
    }

    fn small_number(self, count: usize) -> String {
        match count {
            2 => say!(self, "two", "两"),
            3 => say!(self, "three", "三"),
            4 => say!(self, "four", "四"),
            5 => say!(self, "five", "五"),
            6 => say!(self, "six", "六"),
            7 => say!(self, "seven", "七"),
            8 => say!(self, "eight", "八"),
            _ => count.to_string(),
        }
    }

    /// What the statement leaves unsaid, a sentence for each rule.
    pub fn rules_in_full(self, game: &Game) -> Vec<String> {
        let Rules { whole, subset, ordered, powers, roots, factorial, join, point, .. } = game.rules;
        let has_pictures = game.highest > 10 && game.kind != GameKind::Countdown;
        let sentences = [
            (!subset, say!(self, "Use every number exactly once. Brackets are allowed.", "每个数都要用，而且只用一次。可以加括号。")),
            (subset, say!(self, "Use each number at most once. Brackets are allowed.", "每个数最多用一次，不必全用。可以加括号。")),
            (whole, say!(self, "No step may be a fraction or go below zero.", "每一步都不能出现分数或负数。")),
            (!whole, say!(self, "A step may be a fraction or negative.", "中间可以出现分数和负数。")),
            (ordered, say!(self, "The numbers stay in their order.", "数的顺序不能变。")),
            (powers, say!(self, "A number may be a power: 2³ = 8.", "可以乘方：2³ = 8。")),
            (roots, say!(self, "An exact square root is allowed: √9 = 3.", "可以开平方，但要开得尽：√9 = 3。")),
            (factorial, say!(self, "A factorial is allowed: 4! = 4 × 3 × 2 × 1.", "可以用阶乘：4! = 4 × 3 × 2 × 1。")),
            (join, say!(self, "Cards may be joined: 4 and 4 make 44.", "牌可以拼起来：4 和 4 拼成 44。")),
            (point, say!(self, "A card may take a decimal point: .4.", "牌前可以加小数点：.4。")),
            (game.red_is_negative, say!(self, "Hearts and diamonds are negative.", "红桃和方块是负数。")),
            (has_pictures && game.faces == Faces::Ranked, say!(self, "A is 1. J, Q and K are 11, 12 and 13.", "A 是 1，J、Q、K 是 11、12、13。")),
            (has_pictures && game.faces == Faces::Ten, say!(self, "A is 1. J, Q and K are 10 each.", "A 是 1，J、Q、K 都是 10。")),
            (has_pictures && game.faces == Faces::One, say!(self, "A, J, Q and K are 1 each.", "A、J、Q、K 都是 1。")),
        ];
        sentences.into_iter().filter(|(holds, _)| *holds).map(|(_, sentence)| sentence).collect()
    }
}

/// Joined by spaces that do not break, so that the signs stay on one line.
fn signs_of(rules: Rules) -> String {
    let extras = [(rules.powers, "xⁿ"), (rules.roots, "√"), (rules.factorial, "!")];
    let extras = extras.into_iter().filter(|(is_allowed, _)| *is_allowed).map(|(_, sign)| sign);
    spaced(rules.signs.ops().map(|op| op.symbol()).chain(extras)).replace(' ', "\u{a0}")
}
