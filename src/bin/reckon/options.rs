//! The arguments.

use std::ffi::OsString;

use lexopt::prelude::*;
use reckon::{
    Extent,
    cards::{Number, Puzzle},
};

use crate::new_levels::NewLevels;

pub const USAGE: &str =
    "usage: reckon cards|targets|calculator|check [--json] [--first] [--limit N] \
                         [--target N] [--difficulty] [--hints] [--offer] [--page] [TEXT...]
       reckon levels [--grade easy|medium|hard] [--seed N] [--run] [--count N]";

const HELP: &str = "
  reckon cards 3 3 8 8
  reckon cards 25 50 75 100 3 6 = 952 countdown
  reckon cards 1 1 1 1 factorial
  reckon targets 4 4 4 4 = 1..100 powers roots factorial join
  reckon calculator level 180
  reckon calculator start 0 goal 8 moves 3 buttons +2 +3
  reckon check '(5-1/5)*5 with 1 5 5 5'
  reckon check --target 24 '3+5=8, 8*3=24 with 3 5 3'
  reckon check --page < homework.txt
  reckon levels --grade hard --count 5 | reckon calculator

Without TEXT, reads a puzzle a line from standard input, skipping blank lines and # comments.

  --json        print an object a line
  --first       stop at one solution, and leave out counts
  --limit N     list at most N solutions (10 by default, 0 for all)
  --target N    for cards and check, the target of every line that states none
  --difficulty  rate a four-card hand for 24, from 0 to 1
  --hints       for cards, give hints in place of solutions
  --offer       with --json, try house rules on impossible cards
  --page        for check, read all the input as one page of answers

levels makes new calculator levels, one a line. They are Reckon's own, and in neither game.

  --grade G     easy, medium or hard (medium by default)
  --seed N      the same seed gives the same levels (taken from the clock by default)
  --run         the app's run from its first level, in place of a grade and a seed
  --count N     how many, from 1 to 10000 (10 by default)

Exit status: 2 if any line was invalid, else 1 if any was not solved or correct, else 0.";

#[derive(Clone, Copy)]
pub enum Command {
    Cards,
    Targets,
    Calculator,
    Check,
}

pub struct Options {
    pub command: Command,
    pub json: bool,
    pub extent: Extent,
    pub limit: usize,
    pub target: Option<Number>,
    pub difficulty: bool,
    pub hints: bool,
    pub offer: bool,
    pub page: bool,
    pub text: Option<String>,
}

pub enum Invocation {
    Run(Options),
    Levels(NewLevels),
    Print(String),
}

impl Options {
    /// Whether an impossible hand is also tried under house rules.
    pub fn tries_house_rules(&self) -> bool {
        self.offer || !self.json
    }
}

impl Invocation {
    fn help() -> Invocation {
        Invocation::Print(format!("{USAGE}\n{HELP}"))
    }

    pub fn from_env() -> Result<Invocation, lexopt::Error> {
        let mut options = Options {
            command: Command::Cards,
            json: false,
            extent: Extent::All,
            limit: 10,
            target: None,
            difficulty: false,
            hints: false,
            offer: false,
            page: false,
            text: None,
        };
        let mut words = Vec::new();
        let mut parser = lexopt::Parser::from_env();
        if parser.raw_args()?.next_if(|word| word.eq_ignore_ascii_case("levels")).is_some() {
            return Ok(
                NewLevels::read(&mut parser)?.map_or_else(Invocation::help, Invocation::Levels)
            );
        }
        loop {
            if let Some(word) = puzzle_word_with_minus(&mut parser) {
                words.push(word.string()?);
                continue;
            }
            match parser.next()? {
                Some(Long("json")) => options.json = true,
                Some(Long("first")) => options.extent = Extent::First,
                Some(Long("limit")) => options.limit = read_limit(parser.value()?)?,
                Some(Long("target")) => options.target = Some(read_target(parser.value()?)?),
                Some(Long("difficulty")) => options.difficulty = true,
                Some(Long("hints")) => options.hints = true,
                Some(Long("offer")) => options.offer = true,
                Some(Long("page")) => options.page = true,
                Some(Long("help") | Short('h')) => return Ok(Invocation::help()),
                Some(Long("version") | Short('V')) => {
                    return Ok(Invocation::Print(format!("reckon {}", env!("CARGO_PKG_VERSION"))));
                }
                Some(Value(word)) => words.push(word.string()?),
                Some(other) => return Err(other.unexpected()),
                None => break,
            }
        }
        let (command, text) = words.split_first().ok_or("the command is missing")?;
        options.command = match command.to_lowercase().as_str() {
            "cards" => Command::Cards,
            "targets" => Command::Targets,
            "calculator" => Command::Calculator,
            "check" => Command::Check,
            "levels" => {
                return Err("levels takes only --grade, --seed, --run and --count, after it".into());
            }
            _ => return Err(format!("unknown command {command:?}").into()),
        };
        if options.target.is_some() && !matches!(options.command, Command::Cards | Command::Check) {
            return Err("--target is only for cards and check".into());
        }
        if options.page && !matches!(options.command, Command::Check) {
            return Err("--page is only for check".into());
        }
        options.text = (!text.is_empty()).then(|| text.join(" "));
        Ok(Invocation::Run(options))
    }
}

/// Takes a word such as `-3` or `->`, which belongs to the puzzle and is no option.
fn puzzle_word_with_minus(parser: &mut lexopt::Parser) -> Option<OsString> {
    parser.try_raw_args()?.next_if(|word| {
        let word = word.to_string_lossy();
        word.starts_with('-') && !word.starts_with("--") && !matches!(&*word, "-h" | "-V")
    })
}

fn read_target(value: OsString) -> Result<Number, lexopt::Error> {
    Puzzle::read_target(&value.string()?).map_err(|error| format!("--target: {error}").into())
}

fn read_limit(value: OsString) -> Result<usize, lexopt::Error> {
    match value.parse() {
        Ok(0) => Ok(usize::MAX),
        Ok(limit) => Ok(limit),
        Err(_) => Err(format!("--limit takes a whole number, 0 for all, not {value:?}").into()),
    }
}
