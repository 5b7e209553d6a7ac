//! `reckon targets`: every target in a range, for people and as JSON.

use std::io::{self, Write};

use reckon::{
    Status, TextError,
    app::words::Language::English,
    cards::{self, Gaps, Reach, TargetMap, Targets},
};
use serde::Serialize;

use crate::options::Options;

pub struct TargetsAnswer {
    targets: Targets,
    gaps: Gaps,
    /// `None` for JSON, which shows no ways.
    map: Option<TargetMap>,
}

/// The fields are a promise: add to them, but change none.
#[derive(Serialize)]
struct Line<'a> {
    puzzle: &'a Targets,
    status: Status,
    complete: bool,
    missing: &'a [i32],
}

impl TargetsAnswer {
    pub fn to(text: &str, options: &Options) -> Result<Self, TextError> {
        let targets = text.parse()?;
        let map = (!options.json).then(|| cards::targets(&targets));
        let gaps = map.as_ref().map_or_else(|| cards::gaps(&targets), Gaps::from);
        Ok(TargetsAnswer { targets, gaps, map })
    }

    pub fn status(&self) -> Status {
        self.gaps.status
    }

    pub fn to_json(&self) -> serde_json::Result<String> {
        serde_json::to_string(&Line {
            puzzle: &self.targets,
            status: self.status(),
            complete: self.gaps.complete,
            missing: &self.gaps.missing,
        })
    }

    pub fn write_for_people(&self, out: &mut dyn Write) -> io::Result<()> {
        let map = self.map.as_ref().expect("an answer for people has its ways");
        writeln!(out, "{}: {}", self.targets, English.targets_made(map))?;
        let range = self.targets.range();
        let width = range.start().to_string().len().max(range.end().to_string().len());
        map.iter().try_for_each(|(target, reach)| match reach {
            Reach::Made(way) => writeln!(out, "  {target:>width$} = {way}"),
            Reach::Impossible => writeln!(out, "  {target:>width$}   no solution"),
            Reach::Unknown => writeln!(out, "  {target:>width$}   not settled"),
        })
    }
}
