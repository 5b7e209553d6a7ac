//! What the solvers found, in words that the page and the command line share.

use super::{Language, say};
use crate::{app::protocol::CardsReport, calculator::MAX_COUNT, search::Status};

#[rustfmt::skip]
impl Language {
    pub fn card_count(self, report: &CardsReport) -> String {
        match report.status {
            Status::Solved if !report.counted => say!(self, "solved", "有解"),
            Status::Solved => self.solution_count(report.count as u64, report.complete),
            Status::Impossible => say!(self, "no solution", "无解"),
            Status::GaveUp => self.gave_up(),
        }
    }

    pub(super) fn solution_count(self, count: u64, complete: bool) -> String {
        let figure = with_commas(count);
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
pub fn with_commas(count: u64) -> String {
    match count / 1000 {
        0 => count.to_string(),
        thousands => format!("{},{:03}", with_commas(thousands), count % 1000),
    }
}
