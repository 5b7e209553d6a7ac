//! Answers a small Cards task on the page, without the worker. Four cards take less time to solve
//! than to send there, and on a first visit the worker is still a second or so away. Play's hints
//! and grades for such hands are worked out on the page too.

use std::ops::Range;

use super::{CardJob, Reply, Report, Task};
use crate::search::{Extent, Status};

/// What the worker would reply, for up to four cards under no house rule. An impossible hand gets
/// its verdict, and is left unfinished for the worker to find what to try instead.
pub fn reply_at_once(id: u32, task: &Task, page: Range<usize>) -> Option<Reply> {
    let Task::Cards(puzzle, Extent::All) = task else { return None };
    let report = CardJob::at_once(puzzle)?.report(page)?;
    let finished = report.status == Status::Solved;
    let percent = if finished { 100 } else { 0 };
    Some(Reply { finished, id, percent, is_heavy: false, report: Some(Report::Cards(report)) })
}
