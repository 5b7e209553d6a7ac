//! "No solution" and "I don't know" as answers.

use super::{Flaw, Form, Left, Verdict};
use crate::{
    cards::{model::Puzzle, solve::search::Search, text::fault::AnswerFault},
    search::{Extent, Status, Stepwise},
    text::{Sign, TextError, mark},
};

/// Enough to settle a Countdown round, and nearly any hand of four under house rules.
const MOST_WORK: u64 = 300_000;
/// Fractions on the cards make each unit of work about this many times slower.
const COST_OF_FRACTIONS: u64 = 5;

/// Whether `signs` say that there is no solution, and nothing else.
pub(super) fn is_claimed(signs: &[Sign]) -> bool {
    say_only(signs, mark::NO_SOLUTION)
}

/// Whether `signs` say that the writer does not know, and nothing else.
pub(super) fn is_given_up(signs: &[Sign]) -> bool {
    say_only(signs, mark::GAVE_UP)
}

fn say_only(signs: &[Sign], word: char) -> bool {
    let is_idle = |sign: &char| {
        " ,;.。!()=".contains(*sign) || matches!(*sign, mark::FILLER | mark::IS | mark::ANSWER)
    };
    signs.iter().map(|sign| sign.folded).filter(|sign| !is_idle(sign)).eq([word])
}

/// `status` is what is known of the puzzle.
pub(crate) fn judge(puzzle: &Puzzle, status: Status) -> Result<Verdict, TextError> {
    let flaws = match status {
        Status::Solved => vec![Flaw::Solvable],
        Status::Impossible => Vec::new(),
        Status::GaveUp => return Err(AnswerFault::Unsettled.into()),
    };
    Ok(Verdict {
        value: None,
        form: Form::Expression,
        flaws,
        step: None,
        lines: Vec::new(),
        working: Vec::new(),
        left: puzzle.numbers().iter().copied().map(Left::Card).collect(),
        states_result: false,
        says_no_solution: true,
        is_from_fresh_hand: false,
        hand: puzzle.numbers().to_vec(),
        had_hand: true,
        target: puzzle.target(),
        rules: puzzle.rules(),
    })
}

/// What a short search finds out about a puzzle.
pub(super) fn search_briefly(puzzle: &Puzzle) -> Status {
    let mut search = Search::start(puzzle, Extent::First);
    let has_fractions = puzzle.numbers().iter().any(|card| card.is_fraction());
    let most_work = if has_fractions { MOST_WORK / COST_OF_FRACTIONS } else { MOST_WORK };
    while !search.is_finished() && search.count() == 0 && search.work() < most_work {
        search.step();
    }
    search.status()
}
