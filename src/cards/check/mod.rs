//! Checks an answer as a child writes it: one expression, a chain, steps, running steps, or
//! "no solution".
//!
//! `hand` sets the cards aside, and `wrapping` takes off whatever else is not mathematics. `lines`
//! parts the rest at its commas and equals signs, `steps` decides which steps those lines hold, and
//! `judge` follows the steps, taking each number out of a `pool`. Where any of them finds two
//! readings, `doubts` chooses, within a `budget`. `page` does all this for many answers.

mod budget;
mod chain;
mod doubts;
mod hand;
mod judge;
mod lines;
mod no_solution;
mod page;
mod pool;
mod reasons;
mod rereading;
mod steps;
mod verdict;
mod wrapping;

pub(crate) use no_solution::search_on_page;
pub use page::Marking;
pub use verdict::{Flaw, Form, Left, Line, Mark, Maths, Score, Verdict};

use crate::{
    cards::{
        model::{CardFault, DEFAULT_TARGET, Game, Number, Op, Puzzle, Rules, puzzle::check_target},
        text::{
            fault::AnswerFault,
            read_puzzle::Stated,
            read_tokens::{self, Kind, Token},
        },
    },
    search::Status,
    text::{Fault, Sign, TextError, Typed},
};
use budget::Budget;
use doubts::{Doubts, Outcome};
use judge::{Completeness, Conditions};

/// Checks an answer such as `(5-1/5)*5 = 24 with 1 5 5 5`, or `3+5=8, 8*3=24 with 3 5 3`.
///
/// Unless the hand states a target, it is the value that the answer ends on, or else 24.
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
/// unreadable line has an error in place of a verdict. `None` if no line names a hand.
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
    let entries = page::entries(page, Checker::new(&Game::default(), None, &|_| Status::GaveUp))?;
    let answers = entries.into_iter().filter(|entry| entry.kind.is_answer());
    Some(answers.map(|entry| &page[entry.span]).collect())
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
        self.check_within(text, Completeness::Whole, &Budget::default())
    }

    pub fn check_so_far(self, text: &str) -> Outcome {
        self.check_within(text, Completeness::SoFar, &Budget::default())
    }

    pub fn check_page(self, page: &str) -> Option<Vec<Marking>> {
        let entries = page::entries(page, Checker { on_table: None, ..self })?;
        Some(entries.into_iter().map(|entry| entry.marking).collect())
    }

    fn check_within(self, text: &str, completeness: Completeness, budget: &Budget) -> Outcome {
        budget.spend(0)?;
        let typed = Typed::folding(text)?;
        let signs = wrapping::without_markup(&typed);
        let attempt = |answer, stated| {
            let attempt =
                SplitAnswer { checker: self, typed: &typed, answer, stated, completeness, budget };
            doubts::best_reading(&|doubts| attempt.mark(doubts))
        };
        let splits = hand::splits(&typed, &signs, &self.game)?;
        let Some((first, others)) = splits.split_first() else {
            let in_list = |error| hand::fault_in_list(&typed, &signs, &self.game).unwrap_or(error);
            return attempt(&signs, None).map_err(in_list);
        };
        let mut best = attempt(first.answer, Some(&first.hand));
        for split in others {
            if !doubts::is_final(&best) {
                let other = attempt(split.answer, Some(&split.hand));
                if doubts::is_better(&other, &best) || best.is_err() && other.is_ok() {
                    best = other;
                }
            }
        }
        if first.may_divide && !doubts::is_final(&best) {
            let is_true = |it: &Verdict| it.is_sound() && it.states_result;
            let is_meant = |it: &Verdict| {
                is_true(it) || it.is_correct() && completeness == Completeness::Whole
            };
            return attempt(&signs, None).ok().filter(is_meant).map_or(best, Ok);
        }
        best
    }
}

/// An answer, apart from the hand that its text states.
struct SplitAnswer<'a> {
    checker: Checker<'a>,
    typed: &'a Typed<'a>,
    answer: &'a [Sign],
    stated: Option<&'a Stated>,
    completeness: Completeness,
    budget: &'a Budget,
}

impl SplitAnswer<'_> {
    fn mark(&self, doubts: &mut Doubts) -> Outcome {
        let SplitAnswer { checker, typed, completeness, budget, .. } = *self;
        let Checker { game, is_in_game, on_table, solver } = checker;
        let (hand, target, rules) = match (self.stated, on_table) {
            (Some(it), _) => (Some(&it.numbers[..]), it.target.or(game.target), Some(it.rules)),
            (None, Some(it)) => (Some(it.numbers()), Some(it.target()), Some(it.rules())),
            (None, None) => (None, game.target, is_in_game.then_some(game.rules)),
        };
        let or_default = |target: Option<Number>| {
            target.or((!is_in_game).then(|| DEFAULT_TARGET.into())).ok_or(CardFault::NoTarget)
        };

        budget.spend(self.answer.len())?;
        let signs = wrapping::bare(typed, self.answer, doubts);
        if no_solution::is_claimed(self.answer) || no_solution::is_claimed(&signs) {
            let (hand, rules) = hand.zip(rules).ok_or(AnswerFault::HandNeeded)?;
            let puzzle = Puzzle::new(hand.to_vec(), or_default(target)?, rules)?;
            return no_solution::judge(&puzzle, solver(&puzzle));
        }
        let tokens = read_tokens::tokens(typed, &signs, game.faces)?;
        let tokens = rereading::reread(typed, &tokens, doubts);
        let lines = lines::read(typed, &signs, &tokens, doubts, budget)?;
        let steps = steps::read(&lines, hand.map(<[Number]>::len), doubts);

        let claimed = steps.last().and_then(|last| last.result.as_ref()).map(|it| it.value);
        let target = or_default(target.or(claimed))?;
        let rules = rules.unwrap_or_else(|| rules_allowing(&tokens));
        check_target(target, rules).map_err(|fault| fault.about(target))?;
        if let Some(hand) = hand {
            Puzzle::new(hand.to_vec(), target, rules)?;
        }
        Conditions { hand, target, rules, completeness, budget }.judge(&steps)
    }
}

/// With no hand and no game, nothing forbids a sign.
fn rules_allowing(tokens: &[Token]) -> Rules {
    let mut rules = Rules::default();
    for token in tokens {
        match token.kind {
            Kind::Op(Op::Power) | Kind::Raised(_) => rules.powers = true,
            Kind::Root | Kind::Sqrt => rules.roots = true,
            Kind::Factorial => rules.factorial = true,
            _ => {}
        }
    }
    rules
}
