//! `reckon targets`: every target in a range, for people and as JSON.

use std::io::{self, Write};

use reckon::{
    Status, TextError,
    app::words::Language::English,
    cards::{self, Reach, TargetMap, Targets},
};
use serde::Serialize;

pub struct TargetsAnswer {
    targets: Targets,
    map: TargetMap,
}

/// The fields are a promise: add to them, but change none.
#[derive(Serialize)]
struct Line<'a> {
    puzzle: &'a Targets,
    status: Status,
    complete: bool,
    missing: Vec<i32>,
}

impl TargetsAnswer {
    pub fn to(text: &str) -> Result<Self, TextError> {
        let targets = text.parse()?;
        Ok(TargetsAnswer { map: cards::targets(&targets), targets })
    }

    pub fn status(&self) -> Status {
        self.map.status()
    }

    pub fn to_json(&self) -> serde_json::Result<String> {
        serde_json::to_string(&Line {
            puzzle: &self.targets,
            status: self.status(),
            complete: self.map.is_complete(),
            missing: self.map.missing().collect(),
        })
    }

    pub fn write_for_people(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "{}: {}", self.targets, English.targets_made(&self.map))?;
        let range = self.targets.range();
        let width = range.start().to_string().len().max(range.end().to_string().len());
        self.map.iter().try_for_each(|(target, reach)| match reach {
            Reach::Made(way) => writeln!(out, "  {target:>width$} = {way}"),
            Reach::Impossible => writeln!(out, "  {target:>width$}   no solution"),
            Reach::Unknown => writeln!(out, "  {target:>width$}   not settled"),
        })
    }
}
