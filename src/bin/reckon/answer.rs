//! From one line of text to its answer.

use std::io::{self, Write};

use reckon::{Status, cards::Verdict};

use crate::{
    cards::{CardsAnswer, read_puzzle},
    check, for_people, json,
    levels::LevelAnswer,
    options::{Command, Options},
    targets::TargetsAnswer,
};

/// The most numbers in a hand that needs only a few megabytes, and the most under house rules.
const SMALL_HAND: usize = 6;
const SMALL_HOUSE_HAND: usize = 4;

pub enum Answer {
    Cards(Box<CardsAnswer>),
    Targets(TargetsAnswer),
    Level(Box<LevelAnswer>),
    Check(Verdict),
    Invalid(String),
}

impl Answer {
    pub fn to(text: &str, options: &Options) -> Answer {
        let answer = match options.command {
            Command::Cards => read_puzzle(text, options)
                .map(|it| Answer::Cards(CardsAnswer::to(it, options).into())),
            Command::Targets => TargetsAnswer::to(text, options).map(Answer::Targets),
            Command::Calculator => {
                LevelAnswer::to(text, options).map(|it| Answer::Level(it.into()))
            }
            Command::Check => check::judge(text, options).map(Answer::Check),
        };
        answer.unwrap_or_else(|error| Answer::Invalid(error.to_string()))
    }

    /// `None` for anything but a small hand of cards whose list is short enough to keep in memory.
    pub fn to_small_hand(text: &str, options: &Options) -> Option<Answer> {
        let is_cards = matches!(options.command, Command::Cards);
        let puzzle = is_cards.then(|| read_puzzle(text, options).ok())??;
        let uses_house_rules = puzzle.rules().has_house_rules() || options.tries_house_rules();
        let most = if uses_house_rules { SMALL_HOUSE_HAND } else { SMALL_HAND };
        let answer = (puzzle.numbers().len() <= most).then(|| CardsAnswer::to(puzzle, options))?;
        answer.fits_one_page().then(|| Answer::Cards(answer.into()))
    }

    /// `line` is the number of its line of input, if it came in a batch.
    pub fn write(
        &self,
        out: &mut dyn Write,
        options: &Options,
        line: Option<usize>,
    ) -> io::Result<()> {
        if options.json {
            json::write(out, self, options)
        } else {
            for_people::write(out, self, options, line)
        }
    }

    pub fn exit_status(&self) -> u8 {
        match self {
            Answer::Cards(answer) => (answer.status() != Status::Solved).into(),
            Answer::Targets(answer) => (answer.status() != Status::Solved).into(),
            Answer::Level(answer) => (answer.status() != Status::Solved).into(),
            Answer::Check(verdict) => (!verdict.is_correct()).into(),
            Answer::Invalid(_) => crate::INVALID,
        }
    }
}
