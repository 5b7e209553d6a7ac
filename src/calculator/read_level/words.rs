//! Splits the text of a level into keywords and values, however it is spaced and labelled.

use crate::{
    calculator::{
        keywords::{self, AFTER_NUMBER, LABELS, Part, part_named},
        read_button::PREFIXES,
    },
    text::{self, ARROW, Sign, Typed, Word, is_digits, mark, pasted::spelled_at},
};

const LIST_BRACKETS: [(char, char); 4] = [('[', ']'), ('(', ')'), ('{', '}'), ('【', '】')];

/// The signs, with numbers and signs in words written plainly, and without the words that mean
/// nothing. A goal may be any English word, so there the table is not used, unless the word is in
/// small letters and no button could spell it.
pub(super) fn translated(typed: &Typed) -> Vec<Sign> {
    let signs = &typed.signs;
    let is_classic = signs.iter().find(|sign| sign.folded != ' ');
    let mut is_in_goals =
        is_classic.is_some_and(|it| it.folded.is_ascii_digit() || it.folded == '-');
    let may_spell = (0..signs.len()).any(|at| spelled_at(signs, at, "abc").is_some());
    let is_capital = |sign: &Sign| typed.as_typed(&sign.span).starts_with(char::is_uppercase);
    let mut may_be_goal = Vec::with_capacity(signs.len());
    let is_latin = |sign: &Sign| sign.folded.is_ascii_alphabetic();
    for run in signs.chunk_by(|a, b| is_latin(a) == is_latin(b)) {
        let text: String = run.iter().map(|sign| sign.folded).collect();
        may_be_goal.extend(
            run.iter().map(|sign| is_in_goals && is_latin(sign) && (may_spell || is_capital(sign))),
        );
        let names_goals = text == "target" || text.contains("目标");
        is_in_goals = part_named(&text).map_or(is_in_goals || names_goals, |it| it == Part::Goal);
    }
    let is_dropped =
        |sign| matches!(sign, mark::FILLER | mark::ANSWER | mark::WAY | mark::IS | '?');
    let is_wanted = |at: usize, sign: char| {
        let is_name = matches!(sign, mark::CALCULATOR | mark::CALCULATOR_2 | mark::LEVEL);
        !may_be_goal[at] && (is_name || is_dropped(sign) || "0123456789+-x/".contains(sign))
    };
    let mut translated = typed.translate_where(signs, is_wanted);
    for at in 0..translated.len() {
        // A Chinese title stands in 《》.
        let is_title = |it: Option<&Sign>| {
            it.is_some_and(|it| matches!(it.folded, mark::CALCULATOR | mark::CALCULATOR_2))
        };
        let is_quote = match translated[at].folded {
            '<' => is_title(translated.get(at + 1)),
            '>' => is_title(translated[..at].last()),
            _ => false,
        };
        if is_quote || is_dropped(translated[at].folded) {
            translated[at].folded = ' ';
        }
    }
    translated
}

/// The words, with each label turned into its keyword, and without the `:` or `=` after one.
pub(super) fn split(signs: &[Sign]) -> Vec<Word> {
    let stands_alone = |so_far: &str, sign| {
        mark::is_mark(sign) || matches!(sign, ':' | '=') && so_far.chars().all(char::is_alphabetic)
    };
    let mut words: Vec<Word> = Vec::new();
    let mut portal_label = None;
    for mut word in text::words(&space_chinese_keywords(signs), stands_alone) {
        if word.is(mark::LEVEL) {
            word.text = "level".into();
        }
        let is_dropped = match word.text.as_str() {
            ":" | "=" => {
                let is_keyword = end_with_keyword(&mut words);
                let last = words.last().filter(|last| part_named(&last.text) == Some(Part::Portal));
                portal_label = last.map(|last| last.span.start).or(portal_label);
                is_keyword
            }
            AFTER_NUMBER if words.len() == 1 => {
                words.insert(0, Word { text: "level".into(), ..word.clone() });
                true
            }
            AFTER_NUMBER => {
                let is_name =
                    |word: &Word| word.is(mark::CALCULATOR) || word.is(mark::CALCULATOR_2);
                matches!(&words[..], [.., before, _] if part_named(&before.text) == Some(Part::Level) || is_name(before))
            }
            _ => false,
        };
        if !is_dropped {
            words.push(word);
        }
    }
    // "3 moves" is "moves 3".
    if let Some(at @ 2..) =
        words.iter().position(|word| part_named(&word.text) == Some(Part::Moves))
        && words.get(at + 1).is_none_or(|next| part_named(&next.text).is_some())
        && is_digits(&words[at - 1].text)
        && part_named(&words[at - 2].text).is_none()
    {
        words.swap(at - 1, at);
    }
    let may_spell = words.iter().any(|word| word.text.contains("abc"));
    let mut plain = Vec::with_capacity(words.len());
    for run in words.chunk_by(|_, next| part_named(&next.text).is_none()) {
        let (first, mut values) = (&run[0], run[1..].to_vec());
        remove_brackets(&mut values);
        remove_conjunctions(&mut values, part_named(&first.text) == Some(Part::Goal), may_spell);
        let is_empty = values.iter().all(|word| matches!(&*word.text, "none" | "无"));
        if !(is_empty && portal_label == Some(first.span.start)) {
            plain.push(first.clone());
            plain.extend(values);
        }
    }
    plain
}

/// Takes the brackets from round a list, and the quotes from round each of its values.
fn remove_brackets(values: &mut Vec<Word>) {
    let (Some(first), Some(last)) = (values.first(), values.last()) else { return };
    // The button `[+]1` and the classic solver's `{` have brackets of their own.
    let is_button = first.text.starts_with("[+]") || first.text == "{";
    let is_pair =
        |(open, close): &(char, char)| first.text.starts_with(*open) && last.text.ends_with(*close);
    if is_button || !LIST_BRACKETS.iter().any(is_pair) {
        return;
    }
    values[0].text.remove(0);
    values.last_mut().and_then(|last| last.text.pop());
    values.retain_mut(|word| {
        word.text = word.text.trim_matches(['"', '\'']).into();
        !word.text.is_empty()
    });
}

/// "and" parts values as a comma does. Among goals it is a word, unless it follows a number in a
/// level that has no button for spelling.
fn remove_conjunctions(values: &mut Vec<Word>, are_goals: bool, may_spell: bool) {
    let mut after_conjunction = false;
    values.dedup_by(|next, word| {
        next.after_comma |= after_conjunction;
        after_conjunction =
            next.text == "and" && (!are_goals || is_number(&word.text) && !may_spell);
        after_conjunction
    });
}

/// Puts a space on each side of a Chinese keyword. Of 关 and 关卡, the longer is meant.
fn space_chinese_keywords(mut signs: &[Sign]) -> Vec<Sign> {
    let mut spaced = Vec::with_capacity(signs.len());
    while let Some(first) = signs.first() {
        let is_next = |keyword: &&str| {
            keyword.chars().eq(signs.iter().take(keyword.chars().count()).map(|sign| sign.folded))
        };
        let keyword = if first.folded.is_ascii() {
            None
        } else {
            keywords::chinese().filter(is_next).map(|keyword| keyword.chars().count()).max()
        };
        let (piece, rest) = signs.split_at(keyword.unwrap_or(1));
        let space = keyword.map(|_| Sign { folded: ' ', span: first.span.clone() });
        spaced.extend(space.iter().chain(piece).chain(&space).cloned());
        signs = rest;
    }
    spaced
}

/// Turns a label at the end of `words` into its keyword, and says whether they end with a keyword.
fn end_with_keyword(words: &mut Vec<Word>) -> bool {
    for (label, keyword) in LABELS {
        let Some(at) = words.len().checked_sub(label.len()) else { continue };
        if words[at..].iter().map(|word| &word.text).eq(label) {
            words[at].text = keyword.into();
            words[at].span.end = words[words.len() - 1].span.end;
            words.truncate(at + 1);
        }
    }
    words.last().is_some_and(|word| part_named(&word.text).is_some())
}

pub(super) fn is_number(text: &str) -> bool {
    is_digits(text.strip_prefix('-').unwrap_or(text))
}

/// Puts back together what was typed with spaces in it, such as `× -2` or `39 => 93`.
pub(super) fn join_pieces(mut words: Vec<Word>) -> Vec<Word> {
    let is_lone_angle = |text: &str| matches!(text, "<" | ">");
    type Rule<'a> = &'a dyn Fn(&str, &str) -> bool;
    let rules: [Rule; 5] = [
        &|a, b| is_digits(a) && b.starts_with(ARROW),
        &|a, b| {
            (a.ends_with(ARROW) || matches!(a, "inv" | "x^" | "xxx") || PREFIXES.contains(&a))
                && is_digits(b)
        },
        &|a, b| match a {
            "x" | "/" => b.starts_with('-') && is_number(b),
            "digit" => b.strip_prefix(['+', '-']).is_some_and(is_digits),
            _ => false,
        },
        &|a, b| matches!(a, "sort" | "shift") && is_lone_angle(b),
        &|a, b| is_lone_angle(a) && b == "shift",
    ];
    for joins in rules {
        let mut part = None;
        words.dedup_by(|next, word| {
            part = part_named(&word.text).or(part);
            // Among the goals, CUT and X are words.
            let may_join = part == Some(Part::Buttons) || matches!(&*word.text, "+" | "-");
            let joined = may_join && !next.after_comma && joins(&word.text, &next.text);
            if joined {
                word.text.push_str(&next.text);
                word.span.end = next.span.end;
            }
            joined
        });
    }
    words
}
