//! `reckon check --page`: a mark for each answer on one page.

use std::io::{self, BufWriter, Write};

use reckon::cards::{self, Game};
use serde::Serialize;

use crate::{
    answer::Answer,
    check,
    input::{Lines, NOT_UNICODE},
    json::InvalidLine,
    options::Options,
};

const MOST_BYTES: u64 = 1_000_000;

#[derive(Serialize)]
struct OnLine<T> {
    line: usize,
    #[serde(flatten)]
    answer: T,
}

/// Gives the worst exit status among the answers.
pub fn run(options: &Options) -> io::Result<u8> {
    let page = match &options.text {
        Some(text) => Some(text.clone()),
        None => Lines::new(io::stdin().lock())?.rest(MOST_BYTES)?,
    };
    let answers =
        answers_on(page.as_deref(), options).unwrap_or_else(|why| vec![(1, Answer::Invalid(why))]);
    let mut out = BufWriter::new(io::stdout().lock());
    for &(line, ref answer) in &answers {
        match answer {
            Answer::Check(verdict) if options.json => {
                write_json(&mut out, &OnLine { line, answer: check::Line::of(verdict) })?
            }
            Answer::Invalid(error) if options.json => {
                write_json(&mut out, &OnLine { line, answer: InvalidLine { error } })?
            }
            _ => {
                write!(out, "line {line}: ")?;
                crate::for_people::write(&mut out, answer, options, None)?;
            }
        }
    }
    out.flush().map(|()| answers.iter().map(|(_, it)| it.exit_status()).max().unwrap_or(0))
}

/// Each with its first line, or else why there are none.
fn answers_on(page: Option<&str>, options: &Options) -> Result<Vec<(usize, Answer)>, String> {
    let page = page.ok_or(format!("the page is too long: at most {MOST_BYTES} bytes"))?;
    if page.contains(char::REPLACEMENT_CHARACTER) {
        return Err(format!("the page {NOT_UNICODE}"));
    }
    let usual = Game::default();
    let markings =
        cards::check_page(page, &Game { target: options.target.or(usual.target), ..usual });
    let markings = markings.ok_or("no line names a hand: begin each answer with its cards")?;
    let answer = |it: cards::Marking| {
        (it.line, it.verdict.map_or_else(|error| Answer::Invalid(error.to_string()), Answer::Check))
    };
    Ok(markings.into_iter().filter(|it| !it.is_remark()).map(answer).collect())
}

fn write_json(out: &mut dyn Write, line: &impl Serialize) -> io::Result<()> {
    writeln!(out, "{}", serde_json::to_string(line)?)
}
