//! From one line of text to its answer.

use reckon::{
    Status, TextError,
    app::protocol::{Job, LevelReport, Report, Task},
    calculator::Level,
    cards::{self, Verdict},
};

use crate::{
    cards::CardsAnswer,
    options::{Command, Options},
};

pub enum Answer {
    Cards(CardsAnswer),
    Level(Level, LevelReport),
    Check(Verdict),
    Invalid(String),
}

impl Answer {
    pub fn to(text: &str, options: &Options) -> Answer {
        let answer = match options.command {
            Command::Cards => CardsAnswer::to(text, options).map(Answer::Cards),
            Command::Calculator => solve_level(text, options),
            Command::Check => cards::check(text).map(Answer::Check),
        };
        answer.unwrap_or_else(|error| Answer::Invalid(error.to_string()))
    }

    pub fn exit_status(&self) -> u8 {
        match self {
            Answer::Cards(answer) => (answer.status() != Status::Solved).into(),
            Answer::Level(_, report) => (report.status != Status::Solved).into(),
            Answer::Check(verdict) => (!verdict.is_correct()).into(),
            Answer::Invalid(_) => crate::INVALID,
        }
    }
}

/// `--limit 0` on a level with billions of solutions must still end, and within its memory.
const MOST_ROUTES: usize = 100_000;

fn solve_level(text: &str, options: &Options) -> Result<Answer, TextError> {
    let level: Level = text.parse()?;
    let task = Task::Level { level: level.clone(), pressed: String::new(), extent: options.extent };
    let Some(Report::Level(report)) = Job::run(task, options.limit.min(MOST_ROUTES)) else {
        unreachable!("a finished level task has a level report")
    };
    if report.goals.iter().any(|goal| goal.count.min(options.limit as u64) > MOST_ROUTES as u64) {
        eprintln!("reckon: only the first {MOST_ROUTES} solutions of a goal are listed");
    }
    Ok(Answer::Level(level, report))
}
