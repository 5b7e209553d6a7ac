//! `reckon check`: a verdict, for people and as JSON.

use std::io::{self, Write};

use reckon::{
    TextError,
    cards::{self, Form, Mark, Number, Verdict},
};
use serde::Serialize;

use crate::options::Options;

/// The fields are a promise: add to them, but change none.
#[derive(Serialize)]
#[serde(tag = "status", rename_all = "snake_case")]
pub enum Line {
    Correct {
        #[serde(skip_serializing_if = "Option::is_none")]
        value: Option<Number>,
        #[serde(skip_serializing_if = "Option::is_none")]
        note: Option<&'static str>,
    },
    Wrong {
        #[serde(skip_serializing_if = "Option::is_none")]
        value: Option<Number>,
        reason: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        step: Option<usize>,
    },
}

pub fn judge(text: &str, options: &Options) -> Result<Verdict, TextError> {
    match options.target {
        Some(target) => cards::check_for(text, target),
        None => cards::check(text),
    }
}

impl Line {
    pub fn of(verdict: &Verdict) -> Line {
        if verdict.is_correct() {
            Line::Correct { value: verdict.value, note: verdict.note() }
        } else {
            Line::Wrong { value: verdict.value, reason: verdict.to_string(), step: verdict.step }
        }
    }
}

pub fn write_for_people(out: &mut dyn Write, verdict: &Verdict) -> io::Result<()> {
    writeln!(out, "{}: {verdict}", if verdict.is_correct() { "correct" } else { "wrong" })?;
    if verdict.form == Form::Expression {
        return verdict.working.iter().try_for_each(|step| writeln!(out, "  {step}"));
    }
    for line in &verdict.lines {
        let mark = match line.mark {
            Mark::Right => '✓',
            Mark::Wrong => '✗',
            Mark::Unread => ' ',
        };
        let sum = line.sum.as_ref().map(ToString::to_string).unwrap_or_default();
        writeln!(out, "  {mark} {sum} = {}", line.result)?;
    }
    verdict.note().iter().try_for_each(|note| writeln!(out, "  Note: {note}."))
}
