//! `reckon cards`: a puzzle's answer, for people and as JSON.

use std::{
    borrow::Cow,
    cell::RefCell,
    io::{self, Write},
};

use reckon::{
    Extent, Status, Stepwise, TextError,
    app::{
        protocol::{CardJob, CardsReport},
        words::Language::English,
    },
    cards::{DEFAULT_TARGET, Expr, Puzzle, Rules, difficulty::Difficulty, hints},
};
use serde::{Serialize, Serializer};

use crate::options::Options;

pub struct CardsAnswer {
    puzzle: Puzzle,
    report: CardsReport,
    listing: Listing,
    hints: Vec<String>,
}

/// The solutions to print. They are made a page at a time as they are written, since half a
/// million of them would not fit in the memory that is promised.
struct Listing {
    first_page: Vec<Expr>,
    job: RefCell<CardJob>,
    count: usize,
}

impl Listing {
    const PAGE: usize = 1000;

    fn iter(&self) -> impl Iterator<Item = Cow<'_, Expr>> {
        let later = (Listing::PAGE..self.count).step_by(Listing::PAGE).flat_map(|start| {
            let report = self.job.borrow_mut().report(start..self.count.min(start + Listing::PAGE));
            report.map_or(Vec::new(), |report| report.solutions)
        });
        self.first_page.iter().map(Cow::Borrowed).chain(later.map(Cow::Owned))
    }
}

impl Serialize for Listing {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

/// The fields are a promise: add to them, but change none.
#[derive(Serialize)]
struct Line<'a> {
    puzzle: &'a Puzzle,
    status: Status,
    #[serde(skip_serializing_if = "Option::is_none")]
    count: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    complete: Option<bool>,
    solutions: &'a Listing,
    #[serde(skip_serializing_if = "Option::is_none")]
    nearest: Option<Nearest<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    relax: Vec<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    offer: Option<Puzzle>,
    #[serde(skip_serializing_if = "Option::is_none")]
    difficulty: Option<f64>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    hints: &'a [String],
}

#[derive(Serialize)]
struct Nearest<'a> {
    value: i128,
    solution: &'a Expr,
}

pub fn read_puzzle(text: &str, options: &Options) -> Result<Puzzle, TextError> {
    Puzzle::read_for(text, options.target.unwrap_or(DEFAULT_TARGET.into()))
}

impl CardsAnswer {
    pub fn to(puzzle: Puzzle, options: &Options) -> Self {
        let mut job = CardJob::new(puzzle.clone(), options.extent, false)
            .trying_house_rules(options.tries_house_rules());
        job.finish();
        let limit = if options.hints { 0 } else { options.limit };
        let mut report =
            job.report(0..limit.min(Listing::PAGE)).expect("a finished job has a report");
        let first_page = std::mem::take(&mut report.solutions);
        if options.difficulty && report.status == Status::Solved {
            report.difficulty = Difficulty::of(&puzzle);
        }
        let mut ladder = Vec::new();
        if let Some(first) = report.first.as_ref().filter(|_| options.hints) {
            let plainer = hints::without_needless_fraction(&puzzle, first);
            ladder = hints::ladder(&puzzle, plainer.as_ref().unwrap_or(first));
        }
        let hints = ladder.iter().map(|hint| English.hint(hint)).collect();
        let listing =
            Listing { first_page, job: RefCell::new(job), count: report.count.min(limit) };
        CardsAnswer { puzzle, report, listing, hints }
    }

    pub fn status(&self) -> Status {
        self.report.status
    }

    pub fn fits_one_page(&self) -> bool {
        self.listing.count <= Listing::PAGE
    }

    pub fn write_json(&self, out: &mut dyn Write, extent: Extent) -> io::Result<()> {
        let CardsAnswer { puzzle, report, listing, hints } = self;
        let is_counted = extent == Extent::All && report.counted;
        let nearest = report.nearest.as_ref();
        let house_rules = report.relaxed.iter().find(|looser| self.relaxed_words(looser).is_none());
        let line = Line {
            puzzle,
            status: report.status,
            count: is_counted.then_some(report.count),
            complete: is_counted.then_some(report.complete),
            solutions: listing,
            nearest: nearest
                .map(|(value, solution)| Nearest { value: value.numerator(), solution }),
            relax: report.relaxed.iter().filter_map(|looser| self.relaxed_words(looser)).collect(),
            offer: house_rules.and_then(|looser| self.under(*looser)),
            difficulty: report.difficulty.map(|difficulty| difficulty.share()),
            hints,
        };
        serde_json::to_writer(&mut *out, &line)?;
        writeln!(out)
    }

    /// `None` for a change to the house rules.
    fn relaxed_words(&self, looser: &Rules) -> Option<&'static str> {
        let rules = self.puzzle.rules();
        match (rules.whole != looser.whole, rules.subset != looser.subset) {
            (true, false) => Some("whole"),
            (false, true) => Some("subset"),
            (true, true) => Some("whole subset"),
            (false, false) => None,
        }
    }

    fn under(&self, rules: Rules) -> Option<Puzzle> {
        Puzzle::new(self.puzzle.numbers().to_vec(), self.puzzle.target(), rules).ok()
    }

    pub fn write_for_people(&self, out: &mut dyn Write, options: &Options) -> io::Result<()> {
        let CardsAnswer { puzzle, report, listing, hints } = self;
        match (report.status, options.extent) {
            (Status::Solved, Extent::First) => writeln!(out, "{puzzle}: solved")?,
            _ => writeln!(out, "{puzzle}: {}", English.card_count(report))?,
        }
        if let Some(difficulty) = report.difficulty {
            let grade = English.grade(difficulty.grade());
            writeln!(out, "  {grade}: difficulty {:.2}", difficulty.share())?;
        }
        for solution in listing.iter() {
            writeln!(out, "  {}", working(&solution))?;
        }
        let unlisted = report.count - listing.count;
        if unlisted > 0 && options.extent == Extent::All && !options.hints {
            writeln!(out, "  and {unlisted} more (see --limit)")?;
        }
        if let Some((value, solution)) = &report.nearest {
            writeln!(out, "  The nearest is {value}: {}", working(solution))?;
        }
        for looser in report.relaxed.iter().filter_map(|looser| self.under(*looser)) {
            let cause = English.blocking_rule(puzzle.rules(), looser.rules());
            let offer = English.relaxation(puzzle.rules(), looser.rules());
            writeln!(out, "  {cause} {offer} Try: {looser}")?;
        }
        hints.iter().try_for_each(|hint| writeln!(out, "  {hint}"))
    }
}

fn working(solution: &Expr) -> String {
    let steps: Vec<_> = solution.steps().iter().map(ToString::to_string).collect();
    format!("{:<24}  {}", solution.text(), steps.join(",  ")).trim_end().to_owned()
}
