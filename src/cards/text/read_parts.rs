//! Finds which words of a puzzle's text are its numbers, and which is its target.
//!
//! A label or `=` opens a part, and the text before the first of them is the numbers. Brackets,
//! quotes, full stops, colons and words that mean nothing may stand at the edges of a part. Inside
//! one they are refused, as the `1.` of `1. 3 3 8 8` is no card.

use super::read_rules::misspelt_rule;
use crate::{
    cards::model::{CardFault, DEFAULT_TARGET},
    text::{
        self, ARROW, Sign, TextError, Typed, Word, mark,
        pasted::{self, EDGE},
    },
};

/// One of these could be part of a number, but several in a word part its numbers: `2.4.6.8`.
const JOINERS: [char; 4] = ['.', '。', '-', '/'];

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
    let mut signs = pasted::mark_edges(typed, signs)?;
    for at in 0..signs.len() {
        signs[at].folded = meaning_at(&signs, at);
    }
    for run in signs
        .split_mut(|sign| !sign.folded.is_ascii_alphanumeric() && !JOINERS.contains(&sign.folded))
    {
        part_at_joiners(run);
    }
    let stands_alone =
        |sign| matches!(sign, '=' | ARROW | ':' | EDGE) || is_suit(sign) || mark::is_mark(sign);
    let mut words = text::words(&signs, |_, sign| stands_alone(sign));
    // The letter is an ace, but not twice over in "a 3, a 4 and a 5".
    let is_article = |pair: &[Word]| {
        typed.as_typed(&pair[0].span) == "a"
            && text::is_digits(&pair[1].text)
            && !pair[1].after_comma
    };
    let articles: Vec<_> =
        words.windows(2).filter(|pair| is_article(pair)).map(|pair| pair[0].clone()).collect();
    if articles.len() > 1 && articles.iter().any(|word| word.after_comma) {
        words.retain(|word| articles.iter().all(|article| article.span != word.span));
    }
    // The game's name says no more than "24点" does.
    if let Some(at) = words.iter().position(|word| word.is(mark::GAME_OF_24)) {
        let name = words[at].clone();
        let word = |text: String| Word { text, ..name.clone() };
        let has_target = words.iter().any(opens_target);
        let target = [mark::TARGET.into(), DEFAULT_TARGET.to_string()].map(word);
        words[at] = word(EDGE.into());
        words.splice(at..at, target.into_iter().filter(|_| !has_target));
    }
    Ok(words)
}

fn meaning_at(signs: &[Sign], at: usize) -> char {
    let is_digit = |sign: Option<&Sign>| sign.is_some_and(|sign| sign.folded.is_ascii_digit());
    let is_solid = |sign: &&Sign| sign.folded != ' ';
    match signs[at].folded {
        mark::IS
            if is_digit(signs[..at].iter().rfind(is_solid))
                && is_digit(signs[at + 1..].iter().find(is_solid)) =>
        {
            '='
        }
        mark::IS | mark::FILLER | mark::THEN | mark::ANSWER | mark::WAY | mark::NUMBERED => EDGE,
        mark::AND | '·' | '•' | '・' => ',',
        mark::FRACTION_START | mark::FRACTION_END => ' ',
        sign => sign,
    }
}

fn part_at_joiners(run: &mut [Sign]) {
    for joiner in JOINERS {
        // `9-5-2` is more likely a sum.
        let least_joiners = if matches!(joiner, '-' | '/') { 3 } else { 2 };
        let parts = || run.split(|sign| sign.folded == joiner);
        if parts().count() > least_joiners && parts().all(|part| (1..=3).contains(&part.len())) {
            run.iter_mut().filter(|sign| sign.folded == joiner).for_each(|sign| sign.folded = ' ');
        }
    }
}

fn is_equals(word: &Word) -> bool {
    word.text.starts_with(['=', ARROW])
}

fn is_label(word: &Word) -> bool {
    word.text.starts_with([mark::CARDS, mark::FROM, mark::TARGET, mark::MAKE])
}

fn opens_target(word: &Word) -> bool {
    is_equals(word) || word.text.starts_with([mark::TARGET, mark::MAKE])
}

fn opens_part(word: &Word) -> bool {
    is_equals(word) || is_label(word)
}

fn is_edge(word: &Word) -> bool {
    word.text.starts_with([EDGE, ':'])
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
    if let Some(at @ 1..) = words.iter().position(|word| word.is(mark::POINTS)) {
        let points = words[at].clone();
        words[at].text = EDGE.into();
        if !trim_edges(&words[..at - 1]).last().is_some_and(opens_target) {
            words.insert(at - 1, Word { text: mark::TARGET.into(), ..points });
        }
    }
    // In "怎么算1346" what follows is the hand.
    if let [verb, rest @ ..] = trim_edges(words)
        && typed.as_typed(&verb.span).ends_with('算')
        && let list = trim_edges(rest)
        && list.iter().all(|word| !opens_part(word) && !is_edge(word) && word.text != "24")
        && (list.len() == 4 || matches!(list, [run] if run.text.len() == 4))
    {
        words.retain(|word| !word.is(mark::MAKE));
    }
    // 24 is the target in "24 from 3 3 8 8".
    if let Some(at) = words.iter().position(opens_part)
        && let [target] = trim_edges(&words[..at])
        && words[at].is(mark::FROM)
        && !is_edge(&words[at - 1])
    {
        words.insert(at - 1, Word { text: mark::TARGET.into(), ..target.clone() });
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
            // "1346怎么算" asks how to make the usual target.
            if body.is_empty() && (is_stacked || !opens_target(opener) || opener.is(mark::MAKE)) {
                continue;
            } else if opens_target(opener) {
                parts.take_target(typed, opener, body)?;
            } else if parts.numbers.is_empty() {
                parts.numbers = body;
                numbers_label = Some(opener).filter(|opener| is_label(opener));
            } else if let Some(word) =
                parts.numbers.iter().chain(body).find(|word| is_unknown(word))
            {
                let fault = misspelt_rule(&word.text).unwrap_or(CardFault::NotANumber);
                return Err(typed.error(fault, &word.span));
            } else if numbers_label.is_none() {
                let span =
                    parts.numbers[0].span.start..parts.numbers[parts.numbers.len() - 1].span.end;
                return Err(typed.error(CardFault::BeforeLabel, &span));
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
