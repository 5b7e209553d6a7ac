//! Checks an answer as a child writes it: one expression, a chain, steps, running steps, or
//! "no solution".
//!
//! Layout is settled first: `page` parts many answers, `hand` sets the cards aside, and `wrapping`
//! takes off whatever else is not mathematics. `lines` parts the rest at its commas and equals
//! signs, `steps` decides which steps those lines hold, and `judge` follows the steps, taking each
//! number out of a `pool`. Where the mathematics has two readings, `doubts` chooses, within a `budget`.

mod answer;
mod budget;
mod chain;
mod doubts;
mod hand;
mod judge;
mod lines;
mod no_solution;
mod page;
mod page_line;
mod pool;
mod reasons;
mod rereading;
mod steps;
mod trial;
mod verdict;
mod wrapping;

pub(crate) use no_solution::judge as judge_no_solution;
pub use page::Marking;
pub(crate) use page::{Passage, passages};
pub use verdict::{Flaw, Form, Left, Line, Mark, Maths, Score, Verdict};

use crate::{
    cards::{
        model::{Game, Number, Puzzle},
        text::{fault::AnswerFault, numbered_hands::Setting},
    },
    search::Status,
    text::{TextError, Typed},
};
use answer::Answer;
use budget::Budget;
use doubts::Outcome;
use judge::Completeness;

/// Checks an answer such as `(5-1/5)*5 = 24 with 1 5 5 5`, or `3+5=8, 8*3=24 with 3 5 3`.
///
/// A hand that states no target is for 24. With no hand, the target is the value that the answer
/// ends on, or else 24.
///
/// ```
/// use reckon::cards::check;
///
/// assert!(check("7*8-4*8 with 4 8 7 8")?.is_correct());
/// assert_eq!(check("4*5")?.to_string(), "this makes 20, not 24");
/// assert_eq!(check("4+5=9, 9*3=24")?.to_string(), "step 2: 9 × 3 is 27, not 24");
/// assert!(check("1 1 1 1: no solution")?.is_correct());
/// # Ok::<(), reckon::TextError>(())
/// ```
pub fn check(text: &str) -> Result<Verdict, TextError> {
    Checker::outside_game(None).check(text)
}

/// Like [`check`], with a target for an answer whose hand states none.
pub fn check_for(text: &str, target: Number) -> Result<Verdict, TextError> {
    Checker::outside_game(Some(target)).check(text)
}

/// Checks an answer in `game`. If the text names no hand it answers `on_table`, and with nothing
/// on the table it is held to the game's target and rules.
pub fn check_in(text: &str, game: &Game, on_table: Option<&Puzzle>) -> Result<Verdict, TextError> {
    Checker::new(game, on_table, &no_solution::search_briefly).check(text)
}

/// Like [`check_in`], for an answer that may go on. Only its steps are judged, and not whether
/// they reach the target or use every card.
pub fn check_so_far(
    text: &str,
    game: &Game,
    on_table: Option<&Puzzle>,
) -> Result<Verdict, TextError> {
    Checker::new(game, on_table, &no_solution::search_briefly).check_so_far(text)
}

/// Marks a page on which each answer names its hand, as `3 5 3 1: 3+5=8` does. A heading or an
/// unreadable answer has an error in place of a verdict. `None` if no line names a hand.
///
/// ```
/// use reckon::cards::{Game, check_page};
///
/// let page = check_page("Name: Amy\n1. 3 5 3: 3+5=8\n8×3=24\n2. 4 6: 4+6", &Game::default());
/// let marks: Vec<_> = page.iter().flatten().map(|it| it.verdict.as_ref().ok()).collect();
/// assert!(matches!(marks[..], [None, Some(a), Some(b)] if a.is_correct() && !b.is_correct()));
/// ```
pub fn check_page(page: &str, game: &Game) -> Option<Vec<Marking>> {
    Checker::new(game, None, &no_solution::search_briefly).check_page(page)
}

/// The stretch of the page that each answer of [`check_page`] covers.
pub fn answers_on(page: &str) -> Option<Vec<&str>> {
    let entries = page::entries(page, &Game::default())?;
    Some(entries.iter().filter(|entry| entry.has_hand()).map(|entry| &page[entry.span()]).collect())
}

/// What is known apart from the text.
#[derive(Clone, Copy)]
pub(crate) struct Checker<'a> {
    game: Game,
    /// Outside a game, an answer with no hand may use any sign, and the target falls back on 24.
    is_in_game: bool,
    on_table: Option<&'a Puzzle>,
    /// Judges "no solution".
    solver: &'a dyn Fn(&Puzzle) -> Status,
}

impl<'a> Checker<'a> {
    pub fn new(
        game: &Game,
        on_table: Option<&'a Puzzle>,
        solver: &'a dyn Fn(&Puzzle) -> Status,
    ) -> Self {
        Checker { game: *game, is_in_game: true, on_table, solver }
    }

    fn outside_game(target: Option<Number>) -> Self {
        let game = Game { target, ..Game::default() };
        Checker { game, is_in_game: false, on_table: None, solver: &no_solution::search_briefly }
    }

    pub fn check(self, text: &str) -> Outcome {
        self.check_from(text, 0)
    }

    /// The bytes before `start` are numbering.
    fn check_from(self, text: &str, start: usize) -> Outcome {
        self.check_within(text, start, Completeness::Whole)
    }

    pub fn check_so_far(self, text: &str) -> Outcome {
        self.check_within(text, 0, Completeness::SoFar)
    }

    /// The puzzle that `text` states or else the one on the table, even if the answer cannot be read.
    pub fn puzzle_of(self, text: &str) -> Option<Puzzle> {
        let typed = &Typed::folding(text).ok()?;
        let (signs, game) = (&wrapping::plain(typed), &self.game);
        let finder = hand::Finder { typed, signs, game, setting: Setting::Game };
        let Some(stated) = finder.split().ok()?.map(|split| split.hand).or_else(|| finder.alone())
        else {
            return self.on_table.cloned();
        };
        Puzzle::new(stated.numbers, stated.target.or(game.target)?, stated.rules).ok()
    }

    pub fn check_page(self, page: &str) -> Option<Vec<Marking>> {
        let checker = Checker { on_table: None, ..self };
        Some(page::entries(page, &self.game)?.iter().map(|entry| entry.mark(checker)).collect())
    }

    fn check_within(self, text: &str, start: usize, completeness: Completeness) -> Outcome {
        let (typed, budget) = (&Typed::folding(text)?, &Budget::default());
        let plain = wrapping::plain(typed);
        let signs = &plain[plain.partition_point(|sign| sign.span.start < start)..];
        let setting = if self.is_in_game { Setting::Game } else { Setting::NoGame };
        let finder = hand::Finder { typed, signs, game: &self.game, setting };
        let answer = |stated| Answer { checker: self, typed, stated, completeness, budget };
        let Some(split) = finder.split()? else {
            if self.on_table.is_none() && finder.alone().is_some() {
                return Err(AnswerFault::AnswerMissing.into());
            }
            return answer(None)
                .mark(signs)
                .map_err(|error| finder.fault_in_list().unwrap_or(error));
        };
        let outcome = answer(Some(&split.hand)).mark(&split.answer);
        if split.may_divide && !doubts::is_final(&outcome) {
            let is_meant = |it: &Verdict| {
                it.is_sound() && it.states_result
                    || it.is_correct() && completeness == Completeness::Whole
            };
            return answer(None).mark(signs).ok().filter(is_meant).map_or(outcome, Ok);
        }
        outcome
    }
}
