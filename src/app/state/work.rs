//! The search that the screen is waiting for. A reply is kept only beside the task it answers,
//! so a stale answer has nowhere to show.

use std::{ops::Range, rc::Rc};

use crate::{
    app::protocol::{CardsReport, LevelReport, Reply, Report, Request, Task, reply_at_once},
    cards::TargetMap,
    search::Status,
};

/// How many solutions a page lists.
pub const PAGE: usize = 20;

/// A worker that fails is replaced once without troubling the user.
const SILENT_RETRIES: u8 = 1;

/// A task, and which of its solutions the screen lists.
#[derive(Clone, Debug, PartialEq)]
pub struct Wanted {
    pub task: Task,
    pub page: Range<usize>,
}

impl From<Task> for Wanted {
    fn from(task: Task) -> Wanted {
        Wanted { task, page: 0..1 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// Finished, or nothing was asked.
    Idle,
    Searching {
        percent: u8,
    },
    Stopped,
    Failed,
}

/// What a result area says of itself in `data-status`, which is public.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ResultStatus {
    Searching,
    Settled(Status),
    Invalid,
    Correct,
    Wrong,
}

impl ResultStatus {
    pub fn name(self) -> &'static str {
        match self {
            ResultStatus::Searching => "searching",
            ResultStatus::Settled(Status::Solved) => "solved",
            ResultStatus::Settled(Status::Impossible) => "impossible",
            ResultStatus::Settled(Status::GaveUp) => "gave_up",
            ResultStatus::Invalid => "invalid",
            ResultStatus::Correct => "correct",
            ResultStatus::Wrong => "wrong",
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Work {
    id: u32,
    wanted: Option<Rc<Wanted>>,
    reply: Option<Rc<Reply>>,
    is_stopped: bool,
    failures: u8,
}

impl Work {
    pub(super) fn follow(&mut self, wanted: Option<Wanted>) {
        if wanted.as_ref().map(|wanted| &wanted.task) != self.task() {
            self.restart();
        }
        let is_news = wanted.as_ref() != self.wanted.as_deref();
        if is_news {
            self.wanted = wanted.map(Rc::new);
        }
        if let Some(Wanted { task, page }) = self.wanted.as_deref()
            && (is_news || self.reply.is_none())
            && let Some(reply) = reply_at_once(self.id, task, page.clone())
        {
            self.reply = Some(reply.into());
        }
    }

    pub(super) fn restart(&mut self) {
        *self = Work { id: self.id + 1, wanted: self.wanted.take(), ..Work::default() };
    }

    pub(super) fn receive(&mut self, reply: Rc<Reply>) {
        if reply.id == self.id {
            self.reply = Some(reply);
        }
    }

    pub(super) fn stop(&mut self) {
        self.is_stopped = self.is_searching();
    }

    pub(super) fn fail(&mut self) {
        let failures = self.failures.saturating_add(1);
        self.restart();
        self.failures = failures;
    }

    /// What to send to a worker whose last request was `previous`, if anything.
    pub fn next_request(&self, previous: Option<&Request>) -> Option<Request> {
        let Wanted { task, page } = self.wanted.as_deref().filter(|_| !self.has_failed())?;
        let continued = previous.filter(|previous| previous.id == self.id);
        let is_wanted = self.is_searching() || continued.is_some_and(|sent| sent.page != *page);
        is_wanted.then(|| Request {
            id: self.id,
            task: continued.is_none().then(|| task.clone()),
            search: !self.is_stopped,
            page: page.clone(),
        })
    }

    pub fn id(&self) -> u32 {
        self.id
    }

    pub fn task(&self) -> Option<&Task> {
        self.wanted.as_ref().map(|wanted| &wanted.task)
    }

    fn has_failed(&self) -> bool {
        self.wanted.is_some() && !self.is_finished() && self.failures > SILENT_RETRIES
    }

    pub fn is_finished(&self) -> bool {
        self.reply.as_ref().is_some_and(|reply| reply.finished)
    }

    pub fn is_searching(&self) -> bool {
        matches!(self.progress(), Progress::Searching { .. })
    }

    pub fn progress(&self) -> Progress {
        if self.has_failed() {
            Progress::Failed
        } else if self.wanted.is_none() || self.is_finished() {
            Progress::Idle
        } else if self.is_stopped {
            Progress::Stopped
        } else {
            Progress::Searching { percent: self.reply.as_ref().map_or(0, |reply| reply.percent) }
        }
    }

    /// Given what the search has settled so far. One that ended with nothing settled gave up.
    pub fn standing(&self, settled: Option<Status>) -> ResultStatus {
        if self.is_searching() {
            ResultStatus::Searching
        } else {
            ResultStatus::Settled(settled.unwrap_or(Status::GaveUp))
        }
    }

    pub fn report(&self) -> Option<&Report> {
        self.reply.as_ref()?.report.as_ref()
    }

    pub fn cards(&self) -> Option<&CardsReport> {
        match self.report()? {
            Report::Cards(report) => Some(report),
            _ => None,
        }
    }

    pub fn targets(&self) -> Option<&Rc<TargetMap>> {
        match self.report()? {
            Report::Targets(map) => Some(map),
            _ => None,
        }
    }

    pub fn level(&self) -> Option<&LevelReport> {
        match self.report()? {
            Report::Level(report) => Some(report),
            _ => None,
        }
    }
}
