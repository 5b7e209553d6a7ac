//! The search that the screen is waiting for. A reply is kept only beside the task it answers,
//! so a stale answer has nowhere to show.

use std::rc::Rc;

use crate::app::protocol::{CardsReport, LevelReport, Reply, Report, Request, Task};

#[derive(Clone, Debug, Default)]
pub struct Work {
    id: u32,
    task: Option<Task>,
    limit: usize,
    reply: Option<Rc<Reply>>,
    is_stopped: bool,
    failures: u8,
}

/// A worker that fails is replaced once without troubling the user.
const SILENT_RETRIES: u8 = 1;

impl Work {
    pub(super) fn follow(&mut self, task: Option<Task>, limit: usize) {
        if task != self.task {
            self.task = task;
            self.restart();
        }
        self.limit = limit;
    }

    pub(super) fn restart(&mut self) {
        *self =
            Work { id: self.id + 1, task: self.task.take(), limit: self.limit, ..Work::default() };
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
        let task = self.task.as_ref().filter(|_| !self.has_failed())?;
        let continued = previous.filter(|previous| previous.id == self.id);
        let is_wanted =
            self.is_searching() || continued.is_some_and(|sent| sent.limit < self.limit);
        is_wanted.then(|| Request {
            id: self.id,
            task: continued.is_none().then(|| task.clone()),
            search: !self.is_stopped,
            limit: self.limit,
        })
    }

    pub fn id(&self) -> u32 {
        self.id
    }

    pub fn has_failed(&self) -> bool {
        self.task.is_some() && self.failures > SILENT_RETRIES
    }

    pub fn is_stopped(&self) -> bool {
        self.is_stopped && !self.is_finished()
    }

    pub fn is_finished(&self) -> bool {
        self.reply.as_ref().is_some_and(|reply| reply.finished)
    }

    pub fn is_searching(&self) -> bool {
        self.task.is_some() && !self.is_finished() && !self.is_stopped && !self.has_failed()
    }

    pub fn percent(&self) -> u8 {
        self.reply.as_ref().map_or(0, |reply| reply.percent)
    }

    pub fn cards(&self) -> Option<&CardsReport> {
        match self.reply.as_ref()?.report.as_ref()? {
            Report::Cards(report) => Some(report),
            _ => None,
        }
    }

    pub fn level(&self) -> Option<&LevelReport> {
        match self.reply.as_ref()?.report.as_ref()? {
            Report::Level(report) => Some(report),
            _ => None,
        }
    }
}
