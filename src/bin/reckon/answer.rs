//! From one line of text to its answer.

use reckon::{
    Status, TextError,
    app::protocol::{CardsReport, Job, LevelReport, Report, Task},
    app::words::Language,
    calculator::Level,
    cards::{self, Puzzle, Verdict, difficulty::Difficulty, hints},
};

use crate::options::{Command, Options};

pub enum Answer {
    Cards { puzzle: Puzzle, report: CardsReport, hints: Vec<String> },
    Level(Level, LevelReport),
    Check(Verdict),
    Invalid(String),
}

impl Answer {
    pub fn to(text: &str, options: &Options) -> Answer {
        let answer = match options.command {
            Command::Cards => solve_cards(text, options),
            Command::Calculator => solve_level(text, options),
            Command::Check => cards::check(text).map(Answer::Check),
        };
        answer.unwrap_or_else(|error| Answer::Invalid(error.to_string()))
    }

    pub fn exit_status(&self) -> u8 {
        match self {
            Answer::Cards { report, .. } => (report.status != Status::Solved).into(),
            Answer::Level(_, report) => (report.status != Status::Solved).into(),
            Answer::Check(verdict) => (!verdict.is_correct()).into(),
            Answer::Invalid(_) => crate::INVALID,
        }
    }
}

fn solve_cards(text: &str, options: &Options) -> Result<Answer, TextError> {
    let puzzle: Puzzle = text.parse()?;
    let task = Task::Cards(puzzle.clone(), options.extent);
    let Some(Report::Cards(mut report)) = Job::run(task, options.limit) else {
        unreachable!("a finished card task has a card report")
    };
    if options.difficulty && report.status == Status::Solved {
        report.difficulty = Difficulty::of(&puzzle);
    }
    let mut ladder = Vec::new();
    if options.hints {
        if let Some(first) = report.solutions.first() {
            let plainer = hints::without_needless_fraction(&puzzle, first);
            ladder = hints::ladder(&puzzle, plainer.as_ref().unwrap_or(first));
        }
        report.solutions.clear();
    }
    let hints = ladder.iter().map(|hint| Language::English.hint(hint)).collect();
    Ok(Answer::Cards { puzzle, report, hints })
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
