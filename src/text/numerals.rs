//! Numbers in words, and the ways to write a fraction as one number.

use super::{
    Sign, span_of,
    vocabulary::mark::{FRACTION_END, FRACTION_START, MIXED, PARTS_OF},
};

const UNITS: &str = "zero one two three four five six seven eight nine ten eleven twelve thirteen \
    fourteen fifteen sixteen seventeen eighteen nineteen";
const TENS: &str = "twenty thirty forty fifty sixty seventy eighty ninety";
const CHINESE_DIGITS: &str = "零一二三四五六七八九";
const FRACTIONS: &str =
    "½1/2 ⅓1/3 ⅔2/3 ¼1/4 ¾3/4 ⅕1/5 ⅖2/5 ⅗3/5 ⅘4/5 ⅙1/6 ⅚5/6 ⅐1/7 ⅛1/8 ⅜3/8 ⅝5/8 ⅞7/8 ⅑1/9";

/// The length of a word, if it stands whole at a place.
type Spelled<'a> = &'a dyn Fn(usize, &str) -> Option<usize>;

/// The length of the number in words that begins at `at`, and its digits.
pub(super) fn number_at(signs: &[Sign], at: usize, spelled: Spelled) -> Option<(usize, String)> {
    let first = signs[at].folded;
    if first.is_ascii_alphabetic() {
        let (end, value) = english(at, spelled)?;
        return Some((end - at, value.to_string()));
    }
    if first.is_ascii() {
        return None;
    }
    if let Some(fraction) = FRACTIONS.split(' ').find_map(|it| it.strip_prefix(first)) {
        return Some((1, format!("{FRACTION_START}{fraction}{FRACTION_END}")));
    }
    let value_at = |at: usize| chinese_value(signs.get(at)?.folded);
    // A run that cannot be read has no part that can.
    if at > 0 && value_at(at - 1).is_some() {
        return None;
    }
    // The 四 of 四个数 counts the cards, and is not one of them.
    let counts = |at: &usize| signs.get(at + 1).is_some_and(|next| "个张".contains(next.folded));
    let run: Vec<u32> = (at..).take_while(|at| !counts(at)).map_while(value_at).collect();
    let is_list = run.iter().all(|it| *it < 10) || run.len() == 4 && run.iter().all(|it| *it <= 10);
    let digits = match chinese(&run) {
        Some(value) => value.to_string(),
        None => (is_list && !run.is_empty()).then(|| super::spaced(&run))?,
    };
    Some((run.len(), digits))
}

/// Up to 999. Gives the place after it, and its value.
fn english(at: usize, spelled: Spelled) -> Option<(usize, usize)> {
    let below_100 = |at: usize| {
        let one_of = |at: usize, words: &str| {
            words
                .split(' ')
                .enumerate()
                .find_map(|(nth, word)| Some((at + spelled(at, word)?, nth)))
        };
        let Some((end, nth)) = one_of(at, TENS) else { return one_of(at, UNITS) };
        let tens = 10 * (nth + 2);
        let units = one_of(end + spelled(end, "-").or(spelled(end, " "))?, UNITS);
        let units = units.filter(|(_, units)| (1..10).contains(units));
        Some(units.map_or((end, tens), |(end, units)| (end, tens + units)))
    };
    let (end, value) = below_100(at)?;
    let Some(length) = spelled(end, " hundred") else { return Some((end, value)) };
    let (end, hundreds) = (end + length, 100 * value);
    let rest = below_100(end + spelled(end, " and ").or(spelled(end, " "))?);
    Some(rest.map_or((end, hundreds), |(end, rest)| (end, hundreds + rest)))
}

fn chinese_value(sign: char) -> Option<u32> {
    match sign {
        '〇' => Some(0),
        '两' => Some(2),
        '十' => Some(10),
        '百' => Some(100),
        '千' => Some(1000),
        _ => CHINESE_DIGITS.chars().zip(0..).find(|(digit, _)| *digit == sign).map(|it| it.1),
    }
}

/// The value of a run that is one number. 一百二 is not, since it is said for 120.
fn chinese(run: &[u32]) -> Option<u32> {
    let below = |unit: u32, rest: &[u32]| match rest {
        [] => Some(0),
        [0, rest @ ..] if unit > 10 => chinese(rest).filter(|rest| *rest < unit / 10),
        _ => chinese(rest).filter(|rest| (unit / 10..unit).contains(rest)),
    };
    match *run {
        [digit @ 0..10] => Some(digit),
        [10, ref rest @ ..] => Some(10 + below(10, rest)?),
        [digit @ 1..10, unit @ 10..=1000, ref rest @ ..] => Some(digit * unit + below(unit, rest)?),
        _ => None,
    }
}

/// Rewrites 三分之八, 2又2/3 and 2⅔ as 8/3.
pub(super) fn with_plain_fractions(mut signs: Vec<Sign>) -> Vec<Sign> {
    for join in [PARTS_OF, MIXED, FRACTION_START] {
        for at in (1..signs.len()).rev() {
            if signs.get(at).is_some_and(|sign| sign.folded == join) {
                rewrite_fraction(&mut signs, at);
            }
        }
    }
    signs
}

/// `at` is the place of the sign that follows the first number.
fn rewrite_fraction(signs: &mut Vec<Sign>, at: usize) -> Option<()> {
    let is_digit = |sign: &&Sign| sign.folded.is_ascii_digit();
    let is = |at: usize, wanted| signs.get(at).is_some_and(|sign| sign.folded == wanted);
    let number = |start: usize| {
        let digits: String =
            signs.get(start..)?.iter().take_while(is_digit).map(|it| it.folded).collect();
        Some((start + digits.len(), u128::from(digits.parse::<u32>().ok()?)))
    };
    let start = at - signs[..at].iter().rev().take_while(is_digit).count();
    let (_, first) = number(start)?;
    let (end, above, below) = if is(at, PARTS_OF) {
        let (end, above) = number(at + 1)?;
        (end, above, first)
    } else {
        let opener = at + usize::from(is(at, MIXED));
        let (bar, above) = number(opener + usize::from(is(opener, FRACTION_START)))?;
        let (end, below) = number(bar + 1).filter(|_| is(bar, '/'))?;
        (end + usize::from(is(end, FRACTION_END)), first * below + above, below)
    };
    let span = span_of(&signs[start..end]);
    let fraction = format!("{FRACTION_START}{above}/{below}{FRACTION_END}");
    signs.splice(start..end, fraction.chars().map(|folded| Sign { folded, span: span.clone() }));
    Some(())
}
