//! A card puzzle, its limits, and its text: `NUMBERS [= TARGET] [whole] [subset]`.

use std::{fmt, str::FromStr};

use super::{
    CardFault, Number, Rules,
    read_rules::{misspelt_rule, take_rules},
};
use crate::text::{self, ARROW, Fault, Sign, TextError, TextFault, Typed, Word, serde_as_text};

pub const MIN_NUMBERS: usize = 2;
pub const MAX_NUMBERS: usize = 8;
/// The largest numerator or denominator of a card.
pub const MAX_CARD: i128 = 9999;
/// The largest numerator or denominator of a target.
pub const MAX_TARGET: i128 = 99_999;
pub const DEFAULT_TARGET: i32 = 24;

/// Numbers, a target and rules, always within the limits. Parse one from text; `Display` gives
/// the canonical text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    numbers: Vec<Number>,
    target: Number,
    rules: Rules,
}

impl Puzzle {
    /// A puzzle without text. It is refused if it is past a limit, or breaks its own rules.
    pub fn new(numbers: Vec<Number>, target: Number, rules: Rules) -> Result<Self, TextError> {
        for &number in &numbers {
            check_card(number, rules).map_err(|fault| fault.about(number))?;
        }
        check_target(target, rules).map_err(|fault| fault.about(target))?;
        match numbers.len() {
            ..MIN_NUMBERS => Err(CardFault::TooFewNumbers.into()),
            MIN_NUMBERS..=MAX_NUMBERS => Ok(Puzzle { numbers, target, rules }),
            _ => Err(CardFault::TooManyNumbers.into()),
        }
    }

    /// The numbers, in the order given.
    pub fn numbers(&self) -> &[Number] {
        &self.numbers
    }

    /// The value to make.
    pub fn target(&self) -> Number {
        self.target
    }

    /// What a solution may do.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The same numbers and target under looser rules.
    pub(crate) fn relaxed(&self, rules: Rules) -> Puzzle {
        debug_assert!(self.rules.whole || !rules.whole);
        Puzzle { rules, ..self.clone() }
    }

    /// The same numbers and rules, aimed at a value that they are known to make.
    pub(super) fn aimed_at(&self, target: Number) -> Puzzle {
        Puzzle { target, ..self.clone() }
    }
}

pub(crate) fn check_card(number: Number, rules: Rules) -> Result<(), CardFault> {
    check(number, rules, MAX_CARD, CardFault::NumberTooLarge)
}

pub(crate) fn check_target(number: Number, rules: Rules) -> Result<(), CardFault> {
    check(number, rules, MAX_TARGET, CardFault::TargetTooLarge)
}

fn check(number: Number, rules: Rules, limit: i128, past: CardFault) -> Result<(), CardFault> {
    if !number.fits(limit) {
        Err(past)
    } else if rules.whole && !number.is_whole() {
        Err(CardFault::NotWhole)
    } else {
        Ok(())
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} = {}", text::spaced(&self.numbers), self.target)?;
        self.rules.words().iter().try_for_each(|word| write!(f, " {word}"))
    }
}

impl FromStr for Puzzle {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        let typed = Typed::new(text)?;
        let (numbers, target, rules) = read_parts(&typed, &typed.signs)?;
        Puzzle::new(numbers, target.unwrap_or(DEFAULT_TARGET.into()), rules)
    }
}

serde_as_text!(Puzzle);

/// The numbers, the target if one is given, and the rules.
pub(super) fn read_parts(
    typed: &Typed,
    signs: &[Sign],
) -> Result<(Vec<Number>, Option<Number>, Rules), TextError> {
    let is_suit = |sign: char| ('♠'..='♧').contains(&sign);
    let is_equals = |word: &Word| word.text.starts_with(['=', ARROW]);
    let mut words = text::words(signs, |_, sign| matches!(sign, '=' | ARROW) || is_suit(sign));
    words.retain(|word| !word.text.starts_with(is_suit));
    let rules = take_rules(typed, &mut words)?.unwrap_or_default();
    if words.is_empty() {
        return Err(TextFault::Empty.into());
    }

    let (hand, aim) = words.split_at(words.iter().position(is_equals).unwrap_or(words.len()));
    let card = |word: &Word| {
        let number = read_number(&word.text).and_then(|n| check_card(n, rules).map(|()| n));
        number.map_err(|fault| typed.error(fault, &word.span))
    };
    let numbers = match hand {
        [run] => read_run(&run.text).map_err(|fault| typed.error(fault, &run.span))?,
        _ => hand.iter().map(card).collect::<Result<_, _>>()?,
    };
    let target = match aim {
        [] => None,
        [_] => return Err(CardFault::TargetMissing.into()),
        [_, target] => Some(read_target(typed, target, rules)?),
        [_, target, extra, ..] => {
            read_target(typed, target, rules)?;
            let fault = misspelt_rule(&extra.text).unwrap_or(CardFault::AfterTarget);
            return Err(typed.error(fault, &extra.span));
        }
    };
    Ok((numbers, target, rules))
}

pub(super) fn read_target(typed: &Typed, word: &Word, rules: Rules) -> Result<Number, TextError> {
    let number = read_number(&word.text).and_then(|n| check_target(n, rules).map(|()| n));
    number.map_err(|fault| match fault {
        CardFault::NumberTooLarge => typed.error(CardFault::TargetTooLarge, &word.span),
        _ => typed.error(fault, &word.span),
    })
}

fn read_number(text: &str) -> Result<Number, CardFault> {
    text.parse().map_err(|fault| misspelt_rule(text).unwrap_or(fault))
}

/// Four cards with nothing between them, such as `3388` or `1010qk`.
pub(super) fn read_run(run: &str) -> Result<Vec<Number>, CardFault> {
    let mut cards = Vec::new();
    let mut rest = run;
    while let Some(first) = rest.chars().next() {
        let (card, after) =
            rest.split_at(if rest.starts_with("10") { 2 } else { first.len_utf8() });
        cards.push(
            card.parse().map_err(|_| read_number(run).err().unwrap_or(CardFault::NeedsSpaces))?,
        );
        rest = after;
    }
    if cards.len() == 4 { Ok(cards) } else { Err(CardFault::NeedsSpaces) }
}
