use oorandom::Rand32;
use reckon::{
    Extent,
    app::protocol::{CardsReport, Job, LevelReport, Report, Task},
    calculator::{self, Level},
    cards::{self, Puzzle},
};

/// The rows of a table in `tests/data`, without its header.
pub fn table(name: &str) -> Vec<Vec<String>> {
    rows_of(&format!("{}/tests/data/{name}.tsv", env!("CARGO_MANIFEST_DIR")))
}

pub fn rows_of(path: &str) -> Vec<Vec<String>> {
    let text = std::fs::read_to_string(path).unwrap();
    text.lines().skip(1).map(|line| line.split('\t').map(String::from).collect()).collect()
}

pub fn puzzle(text: &str) -> Puzzle {
    text.parse().unwrap_or_else(|error| panic!("{text}: {error}"))
}

pub fn level(text: &str) -> Level {
    text.parse().unwrap_or_else(|error| panic!("{text}: {error}"))
}

pub fn solutions(text: &str) -> Vec<String> {
    let mut search = cards::solve(&puzzle(text), Extent::All);
    assert!(search.is_complete(), "{text}");
    let listed = search.solutions(usize::MAX);
    assert_eq!(listed.len(), search.count(), "{text}");
    listed.iter().map(ToString::to_string).collect()
}

pub fn routes(goal: &calculator::GoalResult, limit: usize) -> Vec<String> {
    goal.routes().take(limit).map(|route| route.to_string()).collect()
}

pub fn card_report(text: &str) -> CardsReport {
    match Job::run(Task::Cards(puzzle(text), Extent::All), 10) {
        Some(Report::Cards(report)) => report,
        other => panic!("{other:?}"),
    }
}

pub fn level_report(text: &str, pressed: &str) -> LevelReport {
    let from = calculator::Attempt::replay(&level(text), pressed).unwrap().position();
    let task = Task::Level { level: level(text), from, extent: Extent::All };
    match Job::run(task, 10) {
        Some(Report::Level(report)) => report,
        other => panic!("{other:?}"),
    }
}

pub struct Dice(Rand32);

impl Dice {
    pub fn seeded(seed: u64) -> Self {
        Dice(Rand32::new(seed))
    }

    pub fn below(&mut self, end: usize) -> usize {
        self.0.rand_range(0..end as u32) as usize
    }

    pub fn one_in(&mut self, odds: usize) -> bool {
        self.below(odds) == 0
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len())]
    }

    /// One of the space-separated `words`.
    pub fn word<'a>(&mut self, words: &'a str) -> &'a str {
        self.pick::<&str>(&words.split_whitespace().collect::<Vec<_>>())
    }
}
