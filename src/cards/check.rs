//! Checks an answer by exact evaluation: `EXPRESSION [= TARGET] [with CARDS-TEXT]`.

use super::{
    AnswerFault, CardFault, Expr, Faces, Game, Number, Puzzle, Rules, Step, Undefined,
    puzzle::DEFAULT_TARGET,
    read_expr,
    read_puzzle::{Stated, read_target},
};
use crate::text::{self, ARROW, Sign, TextError, TextFault, Typed};

/// What an answer comes to. `Display` gives the reason in English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    /// The value of the expression, unless it has none.
    pub value: Option<Number>,
    #[doc(hidden)]
    pub puzzle: Puzzle,
    #[doc(hidden)]
    pub steps: Vec<Step>,
    #[doc(hidden)]
    pub flaw: Option<Flaw>,
    /// False when the expression's own numbers stood in for a hand.
    #[doc(hidden)]
    pub had_hand: bool,
}

impl Verdict {
    /// Whether it makes exactly the target, with the hand's cards and rules.
    pub fn is_correct(&self) -> bool {
        self.flaw.is_none()
    }
}

#[doc(hidden)]
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Flaw {
    DividesByZero,
    WrongValue(Number),
    NotInHand(Number),
    UsedTooOften(Number),
    LeavesOut(Vec<Number>),
    NotWhole(Step),
}

/// Checks an answer such as `(5-1/5)*5 = 24 with 1 5 5 5`.
///
/// ```
/// assert!(reckon::cards::check("7*8-4*8 with 4 8 7 8")?.is_correct());
/// assert_eq!(reckon::cards::check("4*5")?.to_string(), "this makes 20, not 24");
/// # Ok::<(), reckon::TextError>(())
/// ```
pub fn check(text: &str) -> Result<Verdict, TextError> {
    check_against(text, None)
}

/// Like [`check`], with a hand to use when the text names none.
#[doc(hidden)]
pub fn check_against(text: &str, on_table: Option<&Puzzle>) -> Result<Verdict, TextError> {
    let typed = Typed::new(text)?;
    let (claim, hand_text) = split_at_with(&typed.signs);
    let (numbers, hand_target, rules) = match (hand_text, on_table) {
        (Some(signs), _) => {
            let Stated { numbers, target, rules } = Stated::read(&typed, signs, &Game::default())
                .map_err(|error| {
                if error.is(TextFault::Empty) { AnswerFault::HandMissing.into() } else { error }
            })?;
            (Some(numbers), target, rules)
        }
        (None, Some(hand)) => (Some(hand.numbers().to_vec()), Some(hand.target()), hand.rules()),
        (None, None) => (None, None, Rules::default()),
    };

    let is_equals = |sign: &Sign| matches!(sign.folded, '=' | ARROW);
    let equals = claim.iter().position(is_equals);
    let (expr_text, aim) = claim.split_at(equals.unwrap_or(claim.len()));
    if aim.iter().skip(1).any(is_equals) {
        return Err(AnswerFault::SeveralEquals.into());
    }
    let is_card = |number| numbers.as_ref().is_some_and(|hand| hand.contains(&number));
    let expr = read_expr::read(&typed, expr_text, &is_card)?;
    let target = read_claimed_target(&typed, aim, hand_target);
    // Homework that ends "= 15" is better told that it makes 15 than that two targets differ.
    if let (Err(_), None, Some(hand)) = (&target, hand_text, on_table)
        && read_claimed_target(&typed, aim, None).is_ok()
        && expr.evaluate().1 != Ok(hand.target())
    {
        return Ok(judge(&expr, hand.clone(), true));
    }
    let puzzle = Puzzle::new(numbers.unwrap_or_else(|| expr.cards().collect()), target?, rules)?;
    Ok(judge(&expr, puzzle, hand_text.is_some() || on_table.is_some()))
}

fn split_at_with(signs: &[Sign]) -> (&[Sign], Option<&[Sign]>) {
    let is_with = |run: &[Sign]| run.iter().map(|sign| sign.folded).eq("with".chars());
    match signs.windows(4).position(is_with) {
        Some(at) => {
            let end = signs[..at].iter().rposition(|sign| !matches!(sign.folded, ' ' | ',' | ';'));
            (&signs[..end.map_or(0, |last| last + 1)], Some(&signs[at + 4..]))
        }
        None => (signs, None),
    }
}

fn read_claimed_target(
    typed: &Typed,
    aim: &[Sign],
    of_hand: Option<Number>,
) -> Result<Number, TextError> {
    let [_equals, after @ ..] = aim else { return Ok(of_hand.unwrap_or(DEFAULT_TARGET.into())) };
    match &text::words(after, |_, _| false)[..] {
        [] => Err(CardFault::TargetMissing.into()),
        [word] => match read_target(typed, word, Faces::Ranked, Rules::default())? {
            claimed if of_hand.is_none_or(|target| target == claimed) => Ok(claimed),
            _ => Err(typed.error(AnswerFault::TargetsDiffer, &word.span)),
        },
        [_, extra, ..] => Err(typed.error(CardFault::AfterTarget, &extra.span)),
    }
}

fn judge(expr: &Expr, puzzle: Puzzle, had_hand: bool) -> Verdict {
    let (steps, value) = expr.evaluate();
    let flaw = match value {
        Err(Undefined::DividesByZero) => Some(Flaw::DividesByZero),
        Ok(value) if value != puzzle.target() => Some(Flaw::WrongValue(value)),
        // The hand's own cards cannot overflow, so one that does has a card at fault.
        Ok(_) | Err(_) => card_flaw(expr, &puzzle).or_else(|| {
            let broken = steps.iter().find(|step| puzzle.rules().whole && !step.result.is_whole());
            broken.copied().map(Flaw::NotWhole)
        }),
    };
    Verdict { value: value.ok(), puzzle, steps, flaw, had_hand }
}

fn card_flaw(expr: &Expr, puzzle: &Puzzle) -> Option<Flaw> {
    let mut unused = puzzle.numbers().to_vec();
    for card in expr.cards() {
        match unused.iter().position(|number| *number == card) {
            Some(at) => _ = unused.remove(at),
            None if puzzle.numbers().contains(&card) => return Some(Flaw::UsedTooOften(card)),
            None => return Some(Flaw::NotInHand(card)),
        }
    }
    (!unused.is_empty() && !puzzle.rules().subset).then_some(Flaw::LeavesOut(unused))
}
