//! Reads `NUMBERS [= LOW..HIGH] [RULES]`. With `..HIGH` taken out, the rest is a puzzle's text.

use std::{ops::Range, str::FromStr};

use super::read_puzzle::{Stated, read_target};
use crate::{
    cards::model::{CardFault, Game, GameKind, Number, Targets},
    text::{Fault, Sign, TextError, Typed, Word, pasted, span_of},
};

/// What may stand between the two ends of a range. A longer one comes before its own beginning.
const LINKS: [&str; 8] = ["...", "..=", "..", "…", "~", "to", "到", "至"];

impl Targets {
    /// Reads targets in `game`, as [`Puzzle::read_in`](crate::cards::Puzzle::read_in) reads a puzzle.
    pub fn read_in(text: &str, game: &Game) -> Result<Targets, TextError> {
        let typed = Typed::new(text)?;
        let Some((link, high)) = find_upper_end(&typed.signs) else {
            return without_range(&typed, game);
        };
        let cut = span_of(&typed.signs[link..high.end]);
        let mut rest = typed.signs.clone();
        let ends_sentence = high.end < rest.len() && pasted::is_full_stop(&rest, high.end);
        let gap = (!ends_sentence).then(|| Sign { folded: ' ', span: cut.clone() });
        rest.splice(link..high.end, gap);

        let Stated { numbers, target, rules } =
            Stated::read(&typed, &typed.translate(&rest), game)?;
        let high = &typed.signs[high];
        let text = high.iter().map(|sign| sign.folded).collect();
        let word = Word { text, span: span_of(high), after_comma: false };
        let high = read_target(&typed, &word, game.faces, rules)?;
        let ends = target.and_then(as_integer).zip(as_integer(high));
        let (low, high) = ends.ok_or_else(|| typed.error(CardFault::RangeExpected, &cut))?;
        Targets::new(numbers, low..=high, rules)
    }

    /// Whether `text` has a range in it, and so is no text of a single puzzle.
    pub fn is_named_in(text: &str) -> bool {
        Typed::new(text).is_ok_and(|typed| find_upper_end(&typed.signs).is_some())
    }
}

impl FromStr for Targets {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        Targets::read_in(text, &Game::default())
    }
}

fn without_range(typed: &Typed, game: &Game) -> Result<Targets, TextError> {
    let Stated { numbers, target, rules } =
        Stated::read(typed, &typed.translate(&typed.signs), game)?;
    if let Some(single) = target {
        return Err(CardFault::RangeExpected.about(single));
    }
    let says_countdown = |at| pasted::keyword_at(&typed.signs, at, "countdown").is_some();
    let is_countdown = (0..typed.signs.len()).any(says_countdown);
    let kind = if is_countdown { GameKind::Countdown } else { game.kind };
    Targets::new(numbers, Targets::usual_for(kind.pieces()), rules)
}

fn as_integer(number: Number) -> Option<i32> {
    i32::try_from(number.numerator()).ok().filter(|_| !number.is_fraction())
}

/// Where the lower end of the first range stops, and where its upper end stands.
fn find_upper_end(signs: &[Sign]) -> Option<(usize, Range<usize>)> {
    let is = |at: usize, wanted: char| signs.get(at).is_some_and(|sign| sign.folded == wanted);
    let is_digit = |at: usize| signs.get(at).is_some_and(|sign| sign.folded.is_ascii_digit());
    let skip = |from: usize, skips: &dyn Fn(usize) -> bool| (from..).find(|at| !skips(*at));
    (1..signs.len()).filter(|at| is_digit(at - 1)).find_map(|low_end| {
        // A hyphen links only after "=", as in "= 1-100". Before it, it could be a minus sign.
        let link = skip(low_end, &|at| is(at, ' '))?;
        let is_hyphen = is(low_end, '-') && (0..low_end).any(|at| is(at, '='));
        let length = LINKS.iter().find_map(|word| pasted::keyword_at(signs, link, word));
        let start = skip(link + length.or(is_hyphen.then_some(1))?, &|at| is(at, ' '))?;
        let digits = start + usize::from(is(start, '-'));
        is_digit(digits).then_some((low_end, start..skip(digits, &is_digit)?))
    })
}
