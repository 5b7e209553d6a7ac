//! Finds which words of a puzzle's text are its numbers, and which is its target.
//!
//! A label or `=` opens a part, and the text before the first of them is the numbers. Brackets,
//! quotes, full stops and colons may stand at the edges of a part. Inside one they are refused,
//! as the `1.` of `1. 3 3 8 8` is no card.

use super::read_rules::misspelt_rule;
use crate::{
    cards::model::CardFault,
    text::{
        self, ARROW, Sign, TextError, Typed, Word,
        pasted::{self, EDGE},
    },
};

const NUMBERS_LABELS: [&str; 12] = [
    "numbers", "cards", "tiles", "digits", "hand", "from", "using", "use", "数字", "牌", "手牌",
    "用",
];
const TARGET_LABELS: [&str; 10] =
    ["target", "goal", "make", "目标", "目标数", "算", "算出", "计算", "凑", "凑成"];
/// These may stand before a label, as in "use the cards … to make".
const FILLERS: [&str; 3] = ["the", "these", "to"];
/// These part the numbers as a comma does.
const CONJUNCTIONS: [&str; 2] = ["and", "和"];
/// Follows a target, as in `24点`.
const POINTS: &str = "点";

#[derive(Default)]
pub(super) struct Parts<'a> {
    pub numbers: &'a [Word],
    pub target: Option<&'a Word>,
}

pub(super) fn is_suit(sign: char) -> bool {
    ('♠'..='♧').contains(&sign)
}

/// The words of a puzzle, in which each label, suit, `=` and edge stands alone.
pub(super) fn words(typed: &Typed, signs: &[Sign]) -> Result<Vec<Word>, TextError> {
    let keywords = [&NUMBERS_LABELS[..], &TARGET_LABELS, &CONJUNCTIONS, &[POINTS]].concat();
    let signs = pasted::set_apart(&pasted::mark_edges(typed, signs)?, &keywords);
    let mut words =
        text::words(&signs, |_, sign| matches!(sign, '=' | ARROW | ':') || is_suit(sign));
    words.dedup_by(|next, word| {
        let is_conjunction = CONJUNCTIONS.contains(&&*word.text);
        let is_dropped = is_conjunction || FILLERS.contains(&&*word.text) && is_label(next);
        if is_dropped {
            *word = Word { after_comma: is_conjunction || word.after_comma, ..next.clone() };
        }
        is_dropped
    });
    Ok(words)
}

/// Chinese has no spaces, so its label may be the end of a longer run.
pub(crate) fn is_target_label(word: &str) -> bool {
    TARGET_LABELS.iter().any(|label| word == *label || !label.is_ascii() && word.ends_with(label))
}

fn is_equals(word: &Word) -> bool {
    word.text.starts_with(['=', ARROW])
}

fn is_label(word: &Word) -> bool {
    NUMBERS_LABELS.contains(&&*word.text) || TARGET_LABELS.contains(&&*word.text)
}

fn opens_target(word: &Word) -> bool {
    is_equals(word) || TARGET_LABELS.contains(&&*word.text)
}

fn opens_part(word: &Word) -> bool {
    is_equals(word) || is_label(word)
}

fn is_edge(word: &Word) -> bool {
    word.text == EDGE || word.text == ":"
}

fn trim_edges(words: &[Word]) -> &[Word] {
    let start = words.iter().position(|word| !is_edge(word)).unwrap_or(words.len());
    let end = words.iter().rposition(|word| !is_edge(word)).map_or(start, |last| last + 1);
    &words[start..end]
}

/// Rewrites `words` so that exactly one word opens each part.
pub(super) fn one_opener_each(typed: &Typed, words: &mut Vec<Word>) {
    words.dedup_by(|next, word| is_label(word) && is_equals(next));
    // "24点" is "目标 24", unless the 24 has a label already.
    if let Some(at @ 1..) = words.iter().position(|word| word.text == POINTS) {
        let points = words[at].clone();
        words[at].text = EDGE.into();
        if !trim_edges(&words[..at - 1]).last().is_some_and(opens_target) {
            words.insert(at - 1, Word { text: "目标".into(), ..points });
        }
    }
    if let Some(at @ 1..) = words.iter().rposition(|word| word.text == ":")
        && let [last] = trim_edges(&words[at..])
        && !words.iter().any(opens_target)
        && !trim_edges(&words[..at]).last().is_none_or(is_label)
    {
        // With no space at all, as in `3:4`, it could be a ratio or a division.
        let between = typed.as_typed(&(words[at - 1].span.end..last.span.start));
        if between != ":" {
            words[at].text = "=".into();
        }
    }
}

fn is_unknown(word: &Word) -> bool {
    !is_edge(word)
        && word.text.contains(|sign: char| !sign.is_ascii_digit() && !"ajqk+-/.".contains(sign))
}

/// Chinese numbers an exercise as `1、`. So that is a card only if a list goes on in the same way.
fn reject_numbering(typed: &Typed, list: &[Word]) -> Result<(), TextError> {
    let [first, second, rest @ ..] = list else { return Ok(()) };
    let between = |a: &Word, b: &Word| typed.as_typed(&(a.span.end..b.span.start.max(a.span.end)));
    let goes_on = match rest.first() {
        Some(third) => between(second, third).contains(|s: char| s == '、' || s.is_alphabetic()),
        // Four characters could be a whole hand.
        None => second.text.len() < 4,
    };
    if text::is_digits(&first.text) && between(first, second).trim() == "、" && !goes_on {
        return Err(typed.error(CardFault::MayBeNumbering, &first.span));
    }
    Ok(())
}

impl<'a> Parts<'a> {
    pub fn find(typed: &Typed, words: &'a [Word]) -> Result<Self, TextError> {
        let mut parts = Parts::default();
        let mut numbers_label = None;
        let mut runs = words.chunk_by(|_, next| !opens_part(next)).peekable();
        while let Some(part) = runs.next() {
            let opener = &part[0];
            let body = trim_edges(&part[usize::from(opens_part(opener))..]);
            // Labels may stack, as in "make the target 24".
            let is_stacked = is_label(opener) && runs.peek().is_some_and(|it| opens_target(&it[0]));
            if body.is_empty() && (is_stacked || !opens_target(opener)) {
                continue;
            } else if opens_target(opener) {
                parts.take_target(typed, opener, body)?;
            } else if parts.numbers.is_empty() {
                parts.numbers = body;
                numbers_label = Some(opener).filter(|opener| is_label(opener));
            } else if let Some(word) = parts.numbers.iter().find(|word| is_unknown(word)) {
                let fault = misspelt_rule(&word.text).unwrap_or(CardFault::NotANumber);
                return Err(typed.error(fault, &word.span));
            } else {
                return Err(typed.repeated(numbers_label, opener));
            }
        }
        reject_numbering(typed, parts.numbers)?;
        match parts.numbers.iter().find(|word| is_edge(word)) {
            Some(edge) => Err(typed.error(CardFault::InsideList, &edge.span)),
            None => Ok(parts),
        }
    }

    fn take_target(
        &mut self,
        typed: &Typed,
        opener: &Word,
        body: &'a [Word],
    ) -> Result<(), TextError> {
        let (target, after) = match (self.target, body.split_first()) {
            (Some(known), Some(found)) if is_label(opener) && known.text == found.0.text => found,
            (Some(_), _) if is_equals(opener) => {
                return Err(typed.error(CardFault::AfterTarget, &opener.span));
            }
            (Some(_), _) => return Err(typed.error(CardFault::SecondTarget, &opener.span)),
            (None, None) if is_equals(opener) => return Err(CardFault::TargetMissing.into()),
            (None, None) => return Err(CardFault::NoTarget.into()),
            (None, Some(found)) => found,
        };
        self.target = Some(target);
        let rest = trim_edges(after);
        let Some(extra) = rest.first() else { return Ok(()) };
        // The numbers may follow a labelled target, once that has clearly ended.
        let has_ended = after[0].after_comma || is_edge(&after[0]);
        if has_ended && is_label(opener) && self.numbers.is_empty() {
            self.numbers = rest;
            return Ok(());
        }
        let fault = misspelt_rule(&extra.text).unwrap_or(CardFault::AfterTarget);
        Err(typed.error(fault, &extra.span))
    }
}
