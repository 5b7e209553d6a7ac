//! Runs a task in slices, and answers the page's requests about it.

use std::{mem, ops::Range};

use super::{
    Reply, Report, Request, Task,
    answers_job::AnswersJob,
    card_job::CardJob,
    level_job::LevelJob,
    marking::{MarkingJob, RightWaysJob},
    new_level_job::NewLevelJob,
};
use crate::{
    cards::{TargetSearch, dealing::Dealer},
    search::{Extent, Stepwise},
};

/// How long one request may search. Short enough that an edit seems to cancel at once.
const SLICE_MS: f64 = 25.0;
/// A job that ran this long may hold tens of megabytes.
const HEAVY_MS: f64 = 250.0;

pub struct Job {
    kind: Kind,
    /// How many milliseconds the job may work, if there is a limit.
    most_ms: Option<u32>,
    busy_ms: f64,
}

enum Kind {
    Cards(Box<CardJob>),
    Targets(TargetSearch),
    Level(Box<LevelJob>),
    Deal(Box<Dealer>),
    Answers(AnswersJob),
    NewLevel(NewLevelJob),
    Mark(MarkingJob),
    RightWays(Box<RightWaysJob>),
}

impl Job {
    /// A `watched` job is shown on screen as it runs, so it reports a first answer early and rates
    /// the hand's difficulty.
    fn new(task: Task, watched: bool) -> Job {
        let most_ms = match task {
            Task::Deal { most_ms, .. } | Task::Answers { most_ms, .. } => most_ms,
            Task::Cards(..)
            | Task::Targets(_)
            | Task::Level { .. }
            | Task::NewLevel(_)
            | Task::Mark(_)
            | Task::RightWays(_) => None,
        };
        let kind = match task {
            Task::Cards(puzzle, extent) => {
                Kind::Cards(CardJob::new(puzzle, extent, watched && extent == Extent::All).into())
            }
            Task::Targets(targets) => Kind::Targets(TargetSearch::start(&targets)),
            Task::Level { level, from, extent } => {
                Kind::Level(LevelJob::new(level, from, extent, watched).into())
            }
            Task::Deal { game, seed, wanted, .. } => {
                Kind::Deal(Dealer::new(game, seed, wanted).into())
            }
            Task::Answers { puzzles, each, .. } => {
                Kind::Answers(AnswersJob::new(puzzles, each, most_ms.is_some()))
            }
            Task::NewLevel(id) => Kind::NewLevel(NewLevelJob::new(id)),
            Task::Mark(exercises) => Kind::Mark(MarkingJob::new(exercises)),
            Task::RightWays(attempts) => Kind::RightWays(RightWaysJob::new(attempts).into()),
        };
        Job { kind, most_ms, busy_ms: 0.0 }
    }

    /// Runs a task to its end, however long that takes.
    pub fn run(task: Task, limit: usize) -> Option<Report> {
        let mut job = Job::new(task, false);
        job.search().finish();
        job.report(0..limit)
    }

    fn search(&mut self) -> &mut dyn Stepwise {
        match &mut self.kind {
            Kind::Cards(job) => &mut **job,
            Kind::Targets(search) => search,
            Kind::Level(job) => &mut **job,
            Kind::Deal(dealer) => &mut **dealer,
            Kind::Answers(job) => job,
            Kind::NewLevel(job) => job,
            Kind::Mark(job) => job,
            Kind::RightWays(job) => &mut **job,
        }
    }

    fn is_finished(&mut self) -> bool {
        self.search().is_finished() || self.most_ms.is_some_and(|most| self.busy_ms >= most.into())
    }

    /// The percentage of the search done or of the time limit used, whichever is greater.
    fn percent(&mut self) -> u8 {
        let of_time = self.most_ms.map_or(0.0, |most| 100.0 * self.busy_ms / f64::from(most));
        self.search().percent().max(of_time as u8).min(100)
    }

    fn has_answer(&self) -> bool {
        match &self.kind {
            Kind::Cards(job) => job.has_answer(),
            Kind::Level(job) => job.has_answer(),
            Kind::Deal(dealer) => dealer.is_finished(),
            Kind::Answers(job) => job.is_finished(),
            Kind::NewLevel(job) => job.is_finished(),
            Kind::Mark(job) => !job.news.is_empty(),
            Kind::RightWays(job) => !job.news.is_empty(),
            Kind::Targets(_) => true,
        }
    }

    fn report(&mut self, page: Range<usize>) -> Option<Report> {
        let is_finished = self.is_finished();
        match &mut self.kind {
            Kind::Cards(job) => job.report(page).map(Report::Cards),
            Kind::Targets(search) => Some(Report::Targets(search.map().into())),
            Kind::Level(job) => job.report(page).map(Report::Level),
            Kind::Deal(dealer) => is_finished.then(|| Report::Pool(dealer.pool().into())),
            Kind::Answers(job) => is_finished.then(|| Report::Answers(job.answers())),
            Kind::NewLevel(job) => job.level.clone().map(Report::NewLevel),
            Kind::Mark(job) => Some(Report::Findings(mem::take(&mut job.news))),
            Kind::RightWays(job) => Some(Report::RightWays(mem::take(&mut job.news))),
        }
    }
}

/// All that the worker holds: the one job under way.
#[derive(Default)]
pub struct Solver {
    job: Option<Job>,
}

impl Solver {
    /// `now` reads a clock in milliseconds.
    pub fn handle(&mut self, request: Request, now: &dyn Fn() -> f64) -> Reply {
        /// A job that will end within this time is not interrupted to show its first answer.
        const BLINK_MS: f64 = 8.0;

        let started = now();
        if let Some(task) = request.task {
            // The old job's memory must be free before the new one takes any.
            *self = Solver::default();
            self.job = Some(Job::new(task, true));
        }
        let mut reply =
            Reply { id: request.id, finished: true, percent: 100, is_heavy: false, report: None };
        let Some(job) = &mut self.job else { return reply };

        let had_answer = job.has_answer();
        while request.search && !job.is_finished() {
            job.search().step();
            let is_news = !had_answer && job.has_answer();
            if now() - started >= if is_news { BLINK_MS } else { SLICE_MS } {
                break;
            }
        }
        let searched = now();
        job.busy_ms += searched - started;
        reply.finished = job.is_finished();
        reply.percent = job.percent();
        reply.report = job.report(request.page);
        job.busy_ms += now() - searched;
        reply.is_heavy = job.busy_ms > HEAVY_MS;
        reply
    }
}
