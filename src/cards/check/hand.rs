//! Finds the hand in `ANSWER with HAND` and in `HAND: ANSWER`.

use super::wrapping;
use crate::{
    cards::{
        model::{Game, MIN_NUMBERS, Number},
        text::{fault::AnswerFault, read_puzzle::Stated},
    },
    text::{self, Sign, TextError, TextFault, Typed, pasted::spelled_at},
};

/// Enough for a heading, labels for the numbers, the target and the signs, and the hand's own.
const MOST_COLONS: usize = 6;
/// A number and a label, as in `3. Amy: 3 3 8 8`.
const MOST_HEADINGS: usize = 2;

/// One way to part a text.
pub(super) struct Split<'a> {
    pub hand: Stated,
    pub answer: &'a [Sign],
    /// Whether the hand could as well be the start of a division, as in `1200:50`.
    pub may_divide: bool,
}

/// The answer and the hand on each side of "with". A note in brackets may have that word too.
pub(super) fn around_with(signs: &[Sign]) -> Option<(&[Sign], &[Sign])> {
    let pairs = wrapping::bracket_pairs(signs);
    let is_with = |at: &usize| {
        spelled_at(signs, *at, "with").is_some() && !pairs.iter().any(|pair| pair.contains(at))
    };
    (0..signs.len()).rfind(is_with).map(|at| (&signs[..at], &signs[at + 4..]))
}

/// Every way to part `signs` whose hand can be read. A colon also divides, and may stand before a
/// target, so `9 3 8: 9:3×8` has two.
pub(super) fn splits<'a>(
    typed: &Typed,
    signs: &'a [Sign],
    game: &Game,
) -> Result<Vec<Split<'a>>, TextError> {
    if let Some((answer, hand)) = around_with(signs) {
        return Ok(vec![Split { hand: read(typed, hand, game)?, answer, may_divide: false }]);
    }
    let split = |colon: usize| {
        let stated =
            |hand| read(typed, hand, game).ok().filter(|it| it.numbers.len() >= MIN_NUMBERS);
        let (text, hand) = without_headings(typed, &signs[..colon])
            .find_map(|text| Some((text, stated(text)?)))?;
        Some(Split { hand, answer: &signs[colon + 1..], may_divide: !wrapping::has_word(text) })
    };
    Ok(colons(signs).filter_map(split).collect())
}

/// What is wrong with a list of numbers before a colon, which was surely meant as a hand.
pub(super) fn fault_in_list(typed: &Typed, signs: &[Sign], game: &Game) -> Option<TextError> {
    let is_list = |hand: &&[Sign]| {
        let words = text::words(hand, |_, _| false);
        words.len() > 1 && words[..2].iter().all(|word| word.text.parse::<Number>().is_ok())
    };
    let mut hands = colons(signs).flat_map(|colon| without_headings(typed, &signs[..colon]));
    read(typed, hands.find(is_list)?, game).err()
}

fn colons(signs: &[Sign]) -> impl Iterator<Item = usize> {
    (0..signs.len()).filter(|at| signs[*at].folded == ':').take(MOST_COLONS)
}

/// `hand` as it is, then with each heading in turn taken off.
fn without_headings<'a>(typed: &Typed, hand: &'a [Sign]) -> impl Iterator<Item = &'a [Sign]> {
    std::iter::successors(Some(hand), |hand| wrapping::after_heading(typed, hand))
        .take(MOST_HEADINGS + 1)
}

fn read(typed: &Typed, signs: &[Sign], game: &Game) -> Result<Stated, TextError> {
    typed.reject_thousands_commas(signs)?;
    match Stated::read(typed, signs, game) {
        Err(error) if error.is(TextFault::Empty) => Err(AnswerFault::HandMissing.into()),
        stated => stated,
    }
}
