//! Describes games and their rules in plain words, instead of the keywords of puzzle text.

use super::{Language, say};
use crate::{
    cards::{Faces, Game, GameKind, Pieces, Rule, Rules, Signs, hints::Extra},
    text::spaced,
};

#[rustfmt::skip]
impl Language {
    /// A game's name in the picker.
    pub fn game_title(self, kind: GameKind) -> String {
        match kind {
            GameKind::TwentyFour => say!(self, "24", "24点"),
            GameKind::FirstSums => say!(self, "First sums", "加减入门"),
            GameKind::Signed => say!(self, "Signed 24", "正负24点"),
            GameKind::Countdown => say!(self, "Countdown", "六数挑战"),
            GameKind::Krypto => say!(self, "Krypto", "五张牌"),
            GameKind::MakeTen => say!(self, "Make 10", "凑10"),
            GameKind::Custom => say!(self, "Custom", "自定义"),
        }
    }

    /// A game's name on a key. The 24 game is named after its current target.
    pub fn game_name(self, game: &Game) -> String {
        match (game.kind, game.target) {
            (GameKind::TwentyFour, Some(target)) => say!(self, "{0}", "{0}点", target),
            _ => self.game_title(game.kind),
        }
    }

    /// One line, such as "Make 24 from four cards with + − × ÷".
    pub fn statement(self, game: &Game) -> String {
        self.statement_about(self.pieces(game), game)
    }

    pub fn request_for_hand(self, game: &Game) -> String {
        say!(self, "Pick your {0}", "点按键，选{0}", self.pieces(game))
    }

    fn pieces(self, game: &Game) -> String {
        let count = self.small_number(game.size);
        match game.pieces() {
            Pieces::Cards | Pieces::NumberCards => say!(self, "{0} cards", "{0}张牌", count),
            Pieces::Tiles => say!(self, "{0} tiles", "{0}个数", count),
            Pieces::Digits => say!(self, "{0} digits", "{0}个数字", count),
        }
    }

    fn statement_about(self, dealt: String, game: &Game) -> String {
        let target = game.target.map_or_else(
            || say!(self, "the target", "目标数"),
            |target| say!(self, "{0}", " {0}", target).replace('-', "−"),
        );
        let signs = signs_of(game.rules);
        let dealt = if game.rules.subset { say!(self, "any of {0}", "{0}任选", dealt) } else { dealt };
        let mut line = say!(self, "Make {0} from {1} with {2}", "{1}，用 {2} 算出{0}", target, dealt, signs);
        line.extend(game.rules.in_force().filter_map(|rule| self.proviso(rule, game.rules)));
        line.extend(game.red_is_negative.then(|| say!(self, "; red is negative", "，红牌是负数")));
        line
    }

    /// The words that a rule adds to the end of the statement. `None` if the statement already
    /// shows the rule.
    fn proviso(self, rule: Rule, rules: Rules) -> Option<String> {
        match rule {
            Rule::Whole => (rules.signs != Signs::ADD_SUBTRACT).then(|| say!(self, ", in whole numbers", "，不出现分数和负数")),
            Rule::Ordered => Some(say!(self, ", in order", "，顺序不变")),
            Rule::Join => Some(say!(self, ", joining digits", "，可以拼数")),
            Rule::Point => Some(say!(self, ", with decimal points", "，可以加小数点")),
            Rule::Subset | Rule::Powers | Rule::Roots | Rule::Factorial => None,
        }
    }

    /// The title of a worksheet whose hands have targets of their own.
    pub fn untargeted_title(self, kind: GameKind) -> String {
        match Game::standard(kind).target {
            Some(_) => say!(self, "Make the target", "算出目标数"),
            None => self.game_title(kind),
        }
    }

    /// The instruction at the top of a worksheet.
    pub fn sheet_rules(self, game: &Game, has_other_sizes: bool) -> String {
        let once = if game.rules.subset { say!(self, "at most once", "最多用一次") } else { say!(self, "once", "用一次") };
        // Paper shows a red card as its negative number.
        let game = &Game { red_is_negative: false, ..*game };
        let statement = if has_other_sizes { self.statement_about(say!(self, "the numbers", "给出的数"), game) } else { self.statement(game) };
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
        // What to use comes before how to use it.
        let rules = [Rule::Subset].into_iter().chain(Rule::ALL.into_iter().filter(|rule| *rule != Rule::Subset));
        let mut sentences: Vec<_> = rules.filter_map(|rule| self.rule_in_full(rule, game.rules.has(rule))).collect();
        sentences.extend(game.red_is_negative.then(|| say!(self, "Hearts and diamonds are negative.", "红桃和方块是负数。")));
        let has_own_deck = game.pieces() == Pieces::NumberCards;
        sentences.extend(has_own_deck.then(|| say!(self, "The deck has 56 cards, numbered 1 to 25. The sixth card dealt is the target.", "一副牌共 56 张，数字从 1 到 25。发出的第六张是目标数。")));
        let has_pictures = game.pieces() == Pieces::Cards && game.highest > 10;
        sentences.extend(has_pictures.then(|| match game.faces {
            Faces::Ranked => say!(self, "A is 1. J, Q and K are 11, 12 and 13.", "A 是 1，J、Q、K 是 11、12、13。"),
            Faces::Ten => say!(self, "A is 1. J, Q and K are 10 each.", "A 是 1，J、Q、K 都是 10。"),
            Faces::One => say!(self, "A, J, Q and K are 1 each.", "A、J、Q、K 都是 1。"),
        }));
        sentences
    }

    fn rule_in_full(self, rule: Rule, is_on: bool) -> Option<String> {
        Some(match (rule, is_on) {
            (Rule::Subset, false) => say!(self, "Use every number exactly once. Brackets are allowed.", "每个数都要用，而且只用一次。可以加括号。"),
            (Rule::Subset, true) => say!(self, "Use each number at most once. Brackets are allowed.", "每个数最多用一次，不必全用。可以加括号。"),
            (Rule::Whole, true) => say!(self, "No step may be a fraction or go below zero.", "每一步都不能出现分数或负数。"),
            (Rule::Whole, false) => say!(self, "A step may be a fraction or negative.", "中间可以出现分数和负数。"),
            (Rule::Ordered, true) => say!(self, "The numbers stay in their order.", "数的顺序不能变。"),
            (Rule::Powers, true) => say!(self, "A number may be a power: 2³ = 8.", "可以乘方：2³ = 8。"),
            (Rule::Roots, true) => say!(self, "An exact square root is allowed: √9 = 3.", "可以开平方，但要开得尽：√9 = 3。"),
            (Rule::Factorial, true) => say!(self, "A factorial is allowed: 4! = 4 × 3 × 2 × 1.", "可以用阶乘：4! = 4 × 3 × 2 × 1。"),
            (Rule::Join, true) => say!(self, "Cards may be joined: 4 and 4 make 44.", "牌可以拼起来：4 和 4 拼成 44。"),
            (Rule::Point, true) => say!(self, "A card may take a decimal point: .4.", "牌前可以加小数点：.4。"),
            (_, false) => return None,
        })
    }
}

/// The allowed signs, joined by non-breaking spaces so that they stay on one line.
fn signs_of(rules: Rules) -> String {
    let extras = rules.extras().filter_map(|extra| match extra {
        Extra::Power => Some("xⁿ"),
        Extra::Root => Some("√"),
        Extra::Factorial => Some("!"),
        Extra::Join | Extra::Point => None,
    });
    spaced(rules.signs.ops().map(|op| op.symbol()).chain(extras)).replace(' ', "\u{a0}")
}
