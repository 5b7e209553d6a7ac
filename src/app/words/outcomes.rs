//! What the solvers found, in words that the page and the command line share.

use std::fmt;

use super::{Language, say};
use crate::{
    app::protocol::CardsReport,
    calculator::MAX_COUNT,
    cards::{Flaw, Number, Verdict},
    search::Status,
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

    pub(super) fn solution_count(self, count: u64, complete: bool) -> String {
        let figure = grouped(count);
        match complete {
            true => say!(self, "{0} solution{s}", "{0} 种解法", figure),
            false if count == MAX_COUNT => say!(self, "more than {0} solutions", "超过 {0} 种解法", figure),
            false => say!(self, "{0} solution{s} found (a partial count)", "已找到 {0} 种解法（未数完）", figure),
        }
    }

    pub(super) fn gave_up(self) -> String {
        say!(self, "gave up: the search ran out of room, and there may still be a solution", "已放弃：搜索量超出上限，仍可能有解")
    }
}

/// `12,345`
fn grouped(count: u64) -> String {
    match count / 1000 {
        0 => count.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), count % 1000),
    }
}
