//! From one line of text to its answer.

use reckon::{Status, cards::Verdict};

use crate::{
    cards::CardsAnswer,
    check,
    levels::LevelAnswer,
    options::{Command, Options},
    targets::TargetsAnswer,
};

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
            Command::Cards => CardsAnswer::to(text, options).map(|it| Answer::Cards(it.into())),
            Command::Targets => TargetsAnswer::to(text, options).map(Answer::Targets),
            Command::Calculator => {
                LevelAnswer::to(text, options).map(|it| Answer::Level(it.into()))
            }
            Command::Check => check::judge(text, options).map(Answer::Check),
        };
        answer.unwrap_or_else(|error| Answer::Invalid(error.to_string()))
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
