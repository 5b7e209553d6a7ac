//! The `--json` output. Its fields are a promise: add to them, but change none.

use std::io::{self, Write};

use serde::Serialize;

use crate::{answer::Answer, check, options::Options};

#[derive(Serialize)]
#[serde(tag = "status", rename = "invalid")]
pub struct InvalidLine<'a> {
    pub error: &'a str,
}

pub fn write(out: &mut dyn Write, answer: &Answer, options: &Options) -> io::Result<()> {
    let line = match answer {
        Answer::Cards(answer) => return answer.write_json(out, options.extent),
        Answer::Targets(answer) => answer.to_json(),
        Answer::Level(answer) => return answer.write_json(out),
        Answer::Check(verdict) => serde_json::to_string(&check::Line::of(verdict)),
        Answer::Invalid(error) => serde_json::to_string(&InvalidLine { error }),
    };
    writeln!(out, "{}", line?)
}
