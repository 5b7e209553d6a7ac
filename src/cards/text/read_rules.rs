//! Reads the rule words, which may stand anywhere in a puzzle's text.

use serde::{Deserialize, Deserializer, de::Error};

use crate::{
    cards::model::{CardFault, Game, GameKind, Op, Rule, Rules, Signs},
    text::{self, TextError, TextFault, Typed, Word},
};

/// The games whose name stands for their rules.
const GAME_WORDS: [(&str, GameKind); 2] =
    [("countdown", GameKind::Countdown), ("krypto", GameKind::Krypto)];

pub(super) fn game_named(word: &str) -> Option<GameKind> {
    GAME_WORDS.iter().find(|(name, _)| *name == word).map(|(_, kind)| *kind)
}

/// Takes the rule words out of `words`. `None` if there are none.
pub(super) fn take_rules(typed: &Typed, words: &mut Vec<Word>) -> Result<Option<Rules>, TextError> {
    let count = words.len();
    let mut rules = Rules::default();
    if let Some(signs) = take_signs(typed, words)? {
        rules.signs = signs;
    }
    words.retain(|word| !switch_on(&word.text, &mut rules));
    Ok((words.len() < count).then_some(rules))
}

pub(crate) fn is_rule_word(word: &str) -> bool {
    switch_on(word, &mut Rules::default())
}

/// Says whether `word` is a rule word.
fn switch_on(word: &str, rules: &mut Rules) -> bool {
    let named = match (Rule::named(word), game_named(word)) {
        (Some(rule), _) => Rules::default().with(rule, true),
        (None, Some(kind)) => Game::standard(kind).rules,
        (None, None) => return false,
    };
    *rules = named.in_force().fold(*rules, |rules, rule| rules.with(rule, true));
    true
}

/// Takes `only` and the signs after it, however they are spaced: `only+-`, `only + -`.
fn take_signs(typed: &Typed, words: &mut Vec<Word>) -> Result<Option<Signs>, TextError> {
    let after_only = |word: &Word| ops_in(word.text.strip_prefix("only")?);
    let Some(start) = words.iter().position(|word| after_only(word).is_some()) else {
        return Ok(None);
    };
    if words.get(start + 1).is_some_and(|word| word.text == ":") {
        words.remove(start + 1);
    }
    let mut lists: Vec<_> = after_only(&words[start]).into_iter().collect();
    lists.extend(words[start + 1..].iter().map_while(|word| ops_in(&word.text)));
    let signs = Signs::of(lists.concat())
        .ok_or_else(|| typed.error(CardFault::SignsMissing, &words[start].span))?;
    words.drain(start..start + lists.len());
    match words.iter().find(|word| after_only(word).is_some()) {
        Some(again) => Err(typed.error(TextFault::Repeated, &again.span)),
        None => Ok(Some(signs)),
    }
}

/// `None` if `text` holds anything but the four signs.
fn ops_in(text: &str) -> Option<Vec<Op>> {
    text.chars().map(op_spelled).collect()
}

/// The one of + − × ÷ that a folded character stands for.
pub(super) fn op_spelled(sign: char) -> Option<Op> {
    match sign {
        '+' => Some(Op::Add),
        '-' => Some(Op::Subtract),
        'x' => Some(Op::Multiply),
        '/' => Some(Op::Divide),
        _ => None,
    }
}

fn known_words() -> impl Iterator<Item = &'static str> + Clone {
    let games = GAME_WORDS.map(|(name, _)| name);
    Rule::ALL.map(Rule::word).into_iter().chain(["only"]).chain(games)
}

pub(super) fn misspelt_rule(text: &str) -> Option<CardFault> {
    text::closest(text, known_words()).map(|closest| CardFault::UnknownRule { closest })
}

/// The word that a [`CardFault::UnknownRule`] offers.
pub(in crate::cards) fn deserialize_word<'de, D: Deserializer<'de>>(
    from: D,
) -> Result<&'static str, D::Error> {
    let word = String::deserialize(from)?;
    known_words().find(|known| *known == word).ok_or_else(|| D::Error::custom("not a rule"))
}
