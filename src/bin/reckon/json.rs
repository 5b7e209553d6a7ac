//! The `--json` output. Its fields are a promise: add to them, but change none.

use std::io::{self, Write};

use reckon::cards::Number;
use serde::Serialize;

use crate::{answer::Answer, options::Options};

#[derive(Serialize)]
#[serde(tag = "status", rename_all = "snake_case")]
enum VerdictLine<'a> {
    Correct {
        value: Option<Number>,
    },
    Wrong {
        #[serde(skip_serializing_if = "Option::is_none")]
        value: Option<Number>,
        reason: String,
    },
    Invalid {
        error: &'a str,
    },
}

pub fn write(out: &mut dyn Write, answer: &Answer, options: &Options) -> io::Result<()> {
    let line = match answer {
        Answer::Cards(answer) => answer.to_json(options.extent),
        Answer::Targets(answer) => answer.to_json(),
        Answer::Level(answer) => return answer.write_json(out),
        Answer::Check(verdict) if verdict.is_correct() => {
            serde_json::to_string(&VerdictLine::Correct { value: verdict.value })
        }
        Answer::Check(verdict) => serde_json::to_string(&VerdictLine::Wrong {
            value: verdict.value,
            reason: verdict.to_string(),
        }),
        Answer::Invalid(error) => serde_json::to_string(&VerdictLine::Invalid { error }),
    };
    writeln!(out, "{}", line?)
}
