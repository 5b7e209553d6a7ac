//! What the solvers found, in words that the page and the command line share.

use std::fmt;

use super::{Language, say};
use crate::{
    app::protocol::{CardsReport, GoalReport},
    calculator::{Attempt, Button, Doubt, Goal, Level, MAX_COUNT, MAX_MOVES, Row, repairs::Change},
    cards::{Flaw, Number, Verdict},
    search::Status,
    text::without_repeats,
};

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Language::English.verdict(self))
    }
}

#[rustfmt::skip]
impl Language {
    pub fn verdict(self, verdict: &Verdict) -> String {
        let target = verdict.puzzle.target();
        let Some(flaw) = &verdict.flaw else { return say!(self, "this makes {0}", "结果正好是 {0}", target) };
        let but = match flaw {
            Flaw::DividesByZero => return say!(self, "this divides by zero", "算式里除以了 0"),
            Flaw::WrongValue(value) => return say!(self, "this makes {0}, not {1}", "结果是 {0}，不是 {1}", value, target),
            Flaw::NotInHand(card) => say!(self, "the hand has no {0}", "牌里没有 {0}", card),
            Flaw::UsedTooOften(card) => say!(self, "uses the {0} more often than the hand holds it", "{0} 用的次数太多", card),
            Flaw::LeavesOut(cards) => {
                let cards: Vec<_> = cards.iter().map(Number::to_string).collect();
                say!(self, "leaves out the {0}", "没有用上 {0}", cards.join(&say!(self, " and the ", "、")))
            }
            Flaw::NotWhole(step) if step.result.is_fraction() => say!(self, "{0} is not a whole number", "{0} 不是整数", step),
            Flaw::NotWhole(step) => say!(self, "{0} goes below zero", "{0} 出现了负数", step),
        };
        match verdict.value {
            Some(_) => say!(self, "makes {0}, but {1}", "结果是 {0}，但{1}", target, but),
            None => but,
        }
    }

    pub fn card_count(self, report: &CardsReport) -> String {
        match report.status {
            Status::Solved if !report.counted => say!(self, "solved", "有解"),
            Status::Solved => self.solution_count(report.count as u64, report.complete),
            Status::Impossible => say!(self, "no solution", "无解"),
            Status::GaveUp => self.gave_up(),
        }
    }

    fn solution_count(self, count: u64, complete: bool) -> String {
        let figure = grouped(count);
        match complete {
            true => say!(self, "{0} solution{s}", "{0} 种解法", figure),
            false if count == MAX_COUNT => say!(self, "more than {0} solutions", "超过 {0} 种解法", figure),
            false => say!(self, "{0} solution{s} found (a partial count)", "已找到 {0} 种解法（未数完）", figure),
        }
    }

    fn gave_up(self) -> String {
        say!(self, "gave up: the search ran out of room, and there may still be a solution", "已放弃：搜索量超出上限，仍可能有解")
    }

    /// `limit` is the level's number of moves, if it has one.
    pub fn goal_count(self, goal: &GoalReport, limit: Option<u8>) -> String {
        match goal.status {
            Status::Solved => self.solution_count(goal.count, goal.complete),
            Status::Impossible => say!(self, "no solution within {0} move{s}", "{0} 步内无解", limit.unwrap_or(MAX_MOVES)),
            Status::GaveUp => self.gave_up(),
        }
    }

    pub fn move_count(self, moves: u8) -> String {
        say!(self, "{0} move{s}", "{0} 步", moves)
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
    pub fn risks(self, level: &Level, goal: &Goal, row: &Row) -> impl Iterator<Item = String> {
        let passes = |other| say!(self, "Passes the goal {0}: do that goal first", "会经过目标 {0}：请先完成那个目标", other);
        row.doubt.map(|doubt| self.doubt(doubt)).into_iter().chain(row.other_goal_hit(level, goal).map(passes))
    }

    /// The risks of a whole solution, each once.
    pub fn warnings(self, level: &Level, goal: &Goal, steps: &str) -> Vec<String> {
        let rows = Attempt::replay(level, steps).map_or(vec![], |attempt| attempt.rows);
        without_repeats(rows.iter().flat_map(|row| self.risks(level, goal, row)).collect())
    }

    /// `label` writes a button as the reader's screen shows it.
    pub fn repair(self, change: &Change, label: &dyn Fn(Button) -> String) -> String {
        match change {
            Change::MoreMoves(moves) => say!(self, "Allow {0} move{s}", "改成 {0} 步", moves),
            Change::Reread(typed, meant) => say!(self, "Read {0} as {1}", "把 {0} 改成 {1}", label(*typed), label(*meant)),
            Change::FreeHold => say!(self, "Let holding Store cost no move", "长按 Store 不算步数"),
            Change::AddAbc => say!(self, "Add the ABC button", "加上 ABC 按钮"),
            Change::Known(name) => say!(self, "Use level {0}, which nearly matches", "改用很接近的第 {0} 关", name),
        }
    }
}

/// `12,345`
fn grouped(count: u64) -> String {
    match count / 1000 {
        0 => count.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), count % 1000),
    }
}
