//! Checks an answer as a child writes it: one expression, a chain, steps or running steps.
//!
//! `lines` parts the text at its commas and equals signs, `steps` decides which steps those lines
//! hold, and `judge` follows the steps, taking each number out of a `pool`. `chain` says whether
//! one expression follows from another.

mod chain;
mod judge;
mod lines;
mod pool;
mod reasons;
mod steps;
mod verdict;

use std::ops::Range;

pub use verdict::{Flaw, Form, Left, Line, Mark, Maths, Score, Verdict};

use crate::{
    cards::{
        model::{CardFault, DEFAULT_TARGET, Game, Number, Op, Puzzle, Rules, puzzle::check_target},
        text::{
            fault::AnswerFault,
            read_puzzle::Stated,
            read_tokens::{self, Kind, Token, label_at},
        },
    },
    text::{self, Fault, Sign, TextError, TextFault, Typed},
};
use judge::{Conditions, Extent};
use steps::Doubtful;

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
/// # Ok::<(), reckon::TextError>(())
/// ```
pub fn check(text: &str) -> Result<Verdict, TextError> {
    check_within(text, Setting::Free { target: None }, Extent::Whole)
}

/// Like [`check`], with a target for an answer whose hand states none.
pub fn check_for(text: &str, target: Number) -> Result<Verdict, TextError> {
    check_within(text, Setting::Free { target: Some(target) }, Extent::Whole)
}

/// Checks an answer in `game`. If the text names no hand it answers `on_table`, and with nothing
/// on the table it is held to the game's target and rules.
pub fn check_in(text: &str, game: &Game, on_table: Option<&Puzzle>) -> Result<Verdict, TextError> {
    check_within(text, Setting::Game { game, on_table }, Extent::Whole)
}

/// Like [`check_in`], for an answer that may go on. Only its steps are judged, and not whether
/// they reach the target or use every card.
pub fn check_so_far(
    text: &str,
    game: &Game,
    on_table: Option<&Puzzle>,
) -> Result<Verdict, TextError> {
    check_within(text, Setting::Game { game, on_table }, Extent::SoFar)
}

/// Parts a page into its answers. Each starts at a line that names a hand, as `3 5 3 1: 3+5=8`
/// does, and takes in the lines after it. `None` unless the first line is such a line.
pub fn answers_on(page: &str) -> Option<Vec<&str>> {
    let mut answers: Vec<Range<usize>> = Vec::new();
    let mut start = 0;
    for line in page.split_inclusive(['\n', '\r']) {
        let end = start + line.len();
        match Typed::folding(line) {
            Ok(typed) if typed.signs.is_empty() => {}
            Ok(typed) if split_off_hand(&typed).1.is_none() => answers.last_mut()?.end = end,
            _ => answers.push(start..end),
        }
        start = end;
    }
    Some(answers.into_iter().map(|answer| page[answer].trim()).collect())
}

/// What is known apart from the text.
#[derive(Clone, Copy)]
enum Setting<'a> {
    Free { target: Option<Number> },
    Game { game: &'a Game, on_table: Option<&'a Puzzle> },
}

fn check_within(text: &str, setting: Setting, extent: Extent) -> Result<Verdict, TextError> {
    let (game, on_table) = match setting {
        Setting::Free { target } => (Game { target, ..Game::default() }, None),
        Setting::Game { game, on_table } => (*game, on_table),
    };
    let typed = Typed::folding(text)?;
    let (answer, hand_text) = split_off_hand(&typed);
    let stated = hand_text.map(|signs| read_hand(&typed, signs, &game)).transpose()?;
    let tokens = read_tokens::tokens(&typed, answer, game.faces)?;
    let lines = lines::read(&typed, answer, &tokens)?;

    let (hand, target, rules) = match (stated, on_table, setting) {
        (Some(stated), ..) => (Some(stated.numbers), stated.target.or(game.target), stated.rules),
        (None, Some(hand), _) => (Some(hand.numbers().to_vec()), Some(hand.target()), hand.rules()),
        (None, None, Setting::Game { .. }) => (None, game.target, game.rules),
        (None, None, Setting::Free { .. }) => (None, game.target, rules_allowing(&tokens)),
    };
    let hand_size = hand.as_ref().map(Vec::len);
    let steps = steps::read(&lines, hand_size, Doubtful::Chain);
    let claimed = steps.last().and_then(|last| last.result.as_ref()).map(|result| result.value);
    let target = match (target.or(claimed), setting) {
        (Some(target), _) => target,
        (None, Setting::Free { .. }) => DEFAULT_TARGET.into(),
        (None, Setting::Game { .. }) => return Err(CardFault::NoTarget.into()),
    };
    check_target(target, rules).map_err(|fault| fault.about(target))?;
    if let Some(hand) = &hand {
        Puzzle::new(hand.clone(), target, rules)?;
    }

    let conditions = Conditions { hand, target, rules, extent };
    let verdict = conditions.judge(&steps)?;
    if verdict.is_correct() {
        return Ok(verdict);
    }
    let as_running = conditions.judge(&steps::read(&lines, hand_size, Doubtful::Running));
    let progress = |verdict: &Verdict| {
        let ticks = verdict.lines.iter().filter(|line| line.mark == Mark::Right).count();
        (verdict.is_correct(), ticks, verdict.step)
    };
    Ok(as_running.ok().filter(|other| progress(other) > progress(&verdict)).unwrap_or(verdict))
}

/// The answer and the hand of `ANSWER with HAND`, or of `HAND: ANSWER`.
fn split_off_hand<'a>(typed: &'a Typed) -> (&'a [Sign], Option<&'a [Sign]>) {
    let signs = &typed.signs[..];
    let is_with = |run: &[Sign]| run.iter().map(|sign| sign.folded).eq("with".chars());
    if let Some(at) = signs.windows(4).position(is_with) {
        return (&signs[..at], Some(&signs[at + 4..]));
    }
    let label = (0..signs.len()).find(|at| label_at(signs, *at).is_some());
    let Some(colon) = signs[..label.unwrap_or(signs.len())].iter().rposition(|s| s.folded == ':')
    else {
        return (signs, None);
    };
    // Where a colon divides, as in `48:2`, what stands before it is nothing like a hand.
    let hand = &signs[..colon];
    let is_list = text::words(hand, |_, _| false).len() > 1;
    if is_list || Stated::read(typed, hand, &Game::default()).is_ok() {
        (&signs[colon + 1..], Some(hand))
    } else {
        (signs, None)
    }
}

fn read_hand(typed: &Typed, signs: &[Sign], game: &Game) -> Result<Stated, TextError> {
    typed.reject_thousands_commas(signs)?;
    match Stated::read(typed, signs, game) {
        Err(error) if error.is(TextFault::Empty) => Err(AnswerFault::HandMissing.into()),
        stated => stated,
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
