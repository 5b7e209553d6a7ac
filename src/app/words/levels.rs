//! What was found out about a level, in words that the page and the command line share.

use super::{Language, say};
use crate::{
    app::protocol::GoalReport,
    calculator::{
        Button, Change, Difference, Doubt, Goal, Level, MAX_MOVES, Route, Step, known::LevelName,
    },
    search::Status,
    text::without_repeats,
};

/// Writes a button as the reader's screen shows it.
type Label<'a> = &'a dyn Fn(Button) -> String;

/// What a known level's button does, where its label is nearly that of the one entered.
#[derive(Clone, Copy, PartialEq)]
enum Misreading {
    Appends,
    Adds,
    ChangesOneDigit,
}

impl Misreading {
    /// With the button whose label the game shows.
    fn of(difference: &Difference) -> Option<(Misreading, Button)> {
        use Button::*;
        let &Difference::Button(entered, known) = difference else { return None };
        match (entered, known) {
            (Add(n), Append(digits)) if digits.value() == n => Some((Misreading::Appends, known)),
            (Append(digits), Add(n)) if digits.value() == n => Some((Misreading::Adds, known)),
            (Add(n), DigitAdd(m)) | (Subtract(n), DigitSubtract(m)) if n == m => {
                Some((Misreading::ChangesOneDigit, entered))
            }
            _ => None,
        }
    }
}

#[rustfmt::skip]
impl Language {
    /// `limit` is the level's number of moves, if it has one.
    pub fn goal_count(self, goal: &GoalReport, limit: Option<u8>) -> String {
        match goal.status {
            Status::Solved => self.solution_count(goal.count, goal.complete),
            Status::Impossible => say!(self, "no solution within {0} move{s}", "{0} 步内无解", limit.unwrap_or(MAX_MOVES)),
            Status::GaveUp => self.gave_up(),
        }
    }

    pub fn move_count(self, moves: usize) -> String {
        say!(self, "{0} move{s}", "{0} 步", moves)
    }

    pub fn place(self, place: u8) -> String {
        match place {
            0 => say!(self, "units", "个位"),
            1 => say!(self, "tens", "十位"),
            2 => say!(self, "hundreds", "百位"),
            3 => say!(self, "thousands", "千位"),
            4 => say!(self, "ten thousands", "万位"),
            _ => say!(self, "hundred thousands", "十万位"),
        }
    }

    fn doubt(self, doubt: Doubt) -> String {
        match doubt {
            Doubt::BackspaceOnNegative => say!(self, "Disputed rule: the game may refuse << on a negative number", "规则有争议：游戏可能不允许对负数按 <<"),
            Doubt::SortWithZeros => say!(self, "Disputed rule: the game may drop the zeros in this sort", "规则有争议：游戏排序时可能会丢掉 0"),
            Doubt::AfterGrowth => say!(self, "Disputed rule: [+] may change this button in another way", "规则有争议：[+] 对这个按钮的作用可能不同"),
            Doubt::LockWithPortal => say!(self, "Disputed rule: no real level has both a lock and a portal", "规则有争议：真实关卡里没有同时出现锁和传送门的"),
        }
    }

    /// What could go wrong with this press on the way to `goal`.
    pub fn risks(self, level: &Level, goal: &Goal, step: &Step) -> Vec<String> {
        let passes = |other| say!(self, "Passes the goal {0}: do that goal first", "会经过目标 {0}：请先完成那个目标", other);
        step.doubt.map(|doubt| self.doubt(doubt)).into_iter().chain(step.other_goal_hit(level, goal).map(passes)).collect()
    }

    /// The risks of a whole solution, each once.
    pub fn warnings(self, level: &Level, goal: &Goal, route: &Route) -> Vec<String> {
        without_repeats(route.steps().iter().flat_map(|step| self.risks(level, goal, step)).collect())
    }

    /// What a lock and a portal do to the number that a press makes, a sentence for each thing.
    pub fn lock_and_portal(self, level: &Level, step: &Step) -> Vec<String> {
        let mut sentences = Vec::from_iter(step.after_lock().map(|number| say!(self, "The locked digit comes back: {0}.", "锁住的那一位不变，得 {0}。", number)));
        if let Some(portal) = level.portal() {
            let mut number = step.after_lock().unwrap_or(step.made.unsigned_abs());
            for next in step.portal_stages(level) {
                let digit = number / 10u32.pow(portal.entry().into()) % 10;
                let added = digit * 10u32.pow(portal.outlet().into());
                sentences.push(say!(self, "The {0} falls through the portal: {1}\u{a0}+\u{a0}{2}\u{a0}=\u{a0}{3}.", "{0} 掉进传送门：{1}\u{a0}+\u{a0}{2}\u{a0}=\u{a0}{3}。", digit, next - added, added, next));
                number = next;
            }
        }
        if !sentences.is_empty() {
            sentences.insert(0, say!(self, "That makes {0}.", "先得到 {0}。", step.made));
        }
        sentences
    }

    pub fn repair(self, change: &Change, label: Label) -> String {
        match change {
            Change::MoreMoves(moves) => say!(self, "Allow {0} move{s}", "改成 {0} 步", moves),
            Change::Reread(typed, meant) => say!(self, "Read {0} as {1}", "把 {0} 改成 {1}", label(*typed), label(*meant)),
            Change::FreeHold => say!(self, "Let holding Store cost no move", "长按 Store 不算步数"),
            Change::AddAbc => say!(self, "Add the ABC button", "加上 ABC 按钮"),
            Change::Known(name, differences) => say!(self, "Use level {0}, where {1}", "改用第 {0} 关，那一关{1}", name, self.differences(differences, label)),
        }
    }

    /// With its game or edition, unless it is of today's game 1.
    fn known_level(self, name: LevelName) -> String {
        match (name.game, name.edition) {
            (1, None) => say!(self, "level {0}", "第 {0} 关", name.number),
            (_, Some(edition)) => say!(self, "level {0} of the {1} edition", " {1} 旧版的第 {0} 关", name.number, edition.name()),
            (game, None) => say!(self, "level {0} of game {1}", "第 {1} 代的第 {0} 关", name.number, game),
        }
    }

    pub fn use_level(self, name: LevelName) -> String {
        say!(self, "Use {0}", "改用{0}", self.known_level(name))
    }

    /// "This looks like level 55, where 1 appends"
    pub fn looks_like(self, name: LevelName, differences: &[Difference], label: Label) -> String {
        let level = self.known_level(name);
        say!(self, "This looks like {0}, where {1}", "这很像{0}，只是那一关{1}", level, self.differences(differences, label))
    }

    fn differences(self, differences: &[Difference], label: Label) -> String {
        let clause = |difference: &Difference| {
            let Some((misreading, _)) = Misreading::of(difference) else { return self.difference(difference, label) };
            let alike = differences.iter().filter_map(Misreading::of).filter(|(its, _)| *its == misreading);
            self.misreading(misreading, &alike.map(|(_, button)| label(button)).collect::<Vec<_>>())
        };
        let clauses = without_repeats(differences.iter().map(clause).collect());
        clauses.join(&say!(self, " and ", "，而且"))
    }

    pub fn difference(self, difference: &Difference, label: Label) -> String {
        match difference {
            Difference::Start(start) => say!(self, "the start is {0}", "从 {0} 开始", start),
            Difference::Goal(entered, known) => say!(self, "the goal is {0}, not {1}", "要算出 {0}，不是 {1}", known, entered),
            Difference::MoreGoals(goals) => {
                let goals: Vec<_> = goals.iter().map(Goal::to_string).collect();
                say!(self, "you must also make {0}", "还要算出 {0}", goals.join(&say!(self, ", ", "、")))
            }
            Difference::NoGoal(goal) => say!(self, "{0} is not a goal", "没有目标 {0}", goal),
            Difference::Moves(moves) => say!(self, "you have {0} move{s}", "限 {0} 步", moves),
            Difference::Button(entered, known) => match Misreading::of(difference) {
                Some((misreading, button)) => self.misreading(misreading, &[label(button)]),
                None => say!(self, "the button is {0}, not {1}", "用的是 {0}，不是 {1}", label(*known), label(*entered)),
            },
            Difference::MoreButton(Button::Append(digits)) => say!(self, "another button appends {0}", "还有一个在末尾添 {0} 的按钮", digits),
            Difference::MoreButton(button) => say!(self, "there is also a {0} button", "还有 {0} 按钮", label(*button)),
            Difference::NoButton(button) => say!(self, "there is no {0} button", "没有 {0} 按钮", label(*button)),
            Difference::Portal(Some(portal)) => say!(self, "a portal leads from the {0} to the {1}", "有从{0}到{1}的传送门", self.place(portal.entry()), self.place(portal.outlet())),
            Difference::Portal(None) => say!(self, "there is no portal", "没有传送门"),
            Difference::FreeHold(true) => say!(self, "holding Store is free", "长按 Store 不算步数"),
            Difference::FreeHold(false) => say!(self, "holding Store costs a move", "长按 Store 也算一步"),
        }
    }

    /// Said once, of all the buttons that were misread in that way.
    fn misreading(self, misreading: Misreading, labels: &[String]) -> String {
        let buttons = match labels {
            [_] => labels.concat(),
            _ => say!(self, "each of {0}", "{0}", labels.join(&say!(self, ", ", "、"))),
        };
        match misreading {
            Misreading::Appends => say!(self, "{0} appends", "按 {0} 是在末尾添数", buttons),
            Misreading::Adds => say!(self, "{0} adds", "按 {0} 是做加法", buttons),
            Misreading::ChangesOneDigit => say!(self, "{0} changes only one digit", "按 {0} 只改一位数字", buttons),
        }
    }
}
