//! What one line of a page is, going by its looks alone.

use super::{
    hand::Finder,
    no_solution,
    wrapping::{self, ends_operand, is_equals, is_operator},
};
use crate::{
    cards::{
        model::{Game, Number, Rules},
        text::numbered_hands::Setting,
    },
    text::{self, Sign, Typed, Word, digit_runs, head::Head, mark},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// It begins with a hand, and its answer may go on below.
    HandFirst,
    /// It ends with a hand, and its answer may have begun above.
    HandLast,
    Working,
    /// Numbers with only `-` or `/` between them: a sum, or a date.
    SumOrDate,
    /// A result, or the number of the page.
    Number,
    /// Four digits: a hand, or a result.
    Run,
    /// It has no mathematics.
    Remark,
}

pub(super) struct PageLine<'a> {
    /// From 1.
    pub number: usize,
    /// Its first byte in the page.
    pub start: usize,
    pub text: &'a str,
    /// How many of its bytes are the number of its question.
    pub numbering: usize,
    pub kind: Kind,
    pub head: Option<Head>,
    /// The byte after the head, if a full hand follows it.
    pub hand_after_head: Option<usize>,
}

impl<'a> PageLine<'a> {
    /// `None` for a line with nothing to see.
    pub fn read(number: usize, start: usize, text: &'a str, game: &Game) -> Option<PageLine<'a>> {
        let mut line = PageLine {
            number,
            start,
            text,
            numbering: 0,
            kind: Kind::Working,
            head: None,
            hand_after_head: None,
        };
        // A line that is too long is refused with its answer.
        let Ok(typed) = Typed::folding(text) else { return Some(line) };
        let signs = wrapping::plain(&typed);
        signs.iter().find(|sign| sign.folded != ' ')?;
        let finder = |signs| Finder { typed: &typed, signs, game, setting: Setting::NoGame };
        line.head = Head::of_line(&typed, &signs);
        line.hand_after_head = line.head.and_then(|head| {
            let rest = finder(&signs[head.end..]);
            let split = rest.split().ok().flatten().filter(|split| split.is_hand_first);
            let hand = split.map(|split| split.hand).or_else(|| rest.alone())?;
            (hand.numbers.len() == game.size).then(|| signs[head.end - 1].span.end)
        });
        let whole = finder(&signs);
        let looks = kind_by_looks(&typed, &signs, game.size);
        line.kind = match whole.split() {
            Ok(Some(split)) if split.is_hand_first => Kind::HandFirst,
            Ok(Some(_)) => Kind::HandLast,
            Err(_) if looks == Kind::Working => Kind::HandLast,
            _ if looks == Kind::Number
                && digit_runs(text).count() == 1
                && whole.alone().is_some() =>
            {
                Kind::Run
            }
            _ if whole.alone().is_some() || whole.fault_in_list().is_some() => Kind::HandFirst,
            _ => looks,
        };
        Some(line)
    }

    pub fn unnumbered(&self) -> &str {
        &self.text[self.numbering..]
    }

    pub fn has_hand(&self) -> bool {
        matches!(self.kind, Kind::HandFirst | Kind::HandLast)
    }
}

fn kind_by_looks(typed: &Typed, signs: &[Sign], size: usize) -> Kind {
    let solid: Vec<&Sign> = signs.iter().filter(|sign| sign.folded != ' ').collect();
    let joining: Vec<usize> = (0..solid.len()).filter(|at| joins(typed, &solid, *at)).collect();
    let bare = wrapping::bare(typed, signs, &[], Rules::default());
    let is_in_number =
        |sign: &Sign| matches!(sign.folded, '0'..='9' | '-' | ' ' | ';' | '.' | '。' | '!');
    let is_number =
        bare.iter().any(|sign| sign.folded.is_ascii_digit()) && bare.iter().all(is_in_number);
    let names_answer = signs.iter().any(|sign| sign.folded == mark::ANSWER);
    let is_in_date = |at: &usize| {
        let is_digit = |at: usize| solid.get(at).is_some_and(|sign| sign.folded.is_ascii_digit());
        matches!(typed.as_typed(&solid[*at].span), "-" | "/")
            && *at > 0
            && is_digit(at - 1)
            && is_digit(at + 1)
    };
    let is_between_dashes =
        matches!(solid[..], [first, .., last] if first.folded == '-' && last.folded == '-');
    if has_list(&bare, size) {
        // It is refused by the word that stands beside it, and must not join the answer above.
        Kind::HandFirst
    } else if is_between_dashes {
        Kind::Remark
    } else if !joining.is_empty() {
        let may_be_date = joining.len() <= 2 && joining.iter().all(is_in_date);
        if may_be_date { Kind::SumOrDate } else { Kind::Working }
    } else if no_solution::is_claimed(&bare) || is_number && names_answer {
        Kind::Working
    } else if is_number
        && !signs.iter().any(|sign| typed.is_letter(sign) && !sign.folded.is_ascii_digit())
    {
        Kind::Number
    } else {
        Kind::Remark
    }
}

/// Whether so many cards stand in a row, with no sign among them.
fn has_list(bare: &[Sign], size: usize) -> bool {
    let words = text::words(bare, |_, sign| !sign.is_ascii());
    let is_card = |word: &Word| {
        !word.text.contains('/') && word.text.trim_end_matches(':').parse::<Number>().is_ok()
    };
    words.split(|word| !is_card(word)).any(|run| run.len() >= size.max(3))
}

/// Whether the sign at `at` is one of arithmetic. A word or a dash is only between two numbers,
/// or at the head of a line that goes on from the one above.
fn joins(typed: &Typed, solid: &[&Sign], at: usize) -> bool {
    let is_operand = |at: usize| {
        solid.get(at).is_some_and(|sign| match sign.folded {
            'a' | 'j' | 'q' | 'k' => !is_in_word(solid, at),
            '(' | '[' | '√' | mark::FRACTION_START | mark::BRACKET => true,
            sign => ends_operand(sign) && sign != '!',
        })
    };
    let sign = solid[at].folded;
    let (before, after) = (at > 0 && is_operand(at - 1), is_operand(at + 1));
    // "A+" is a grade.
    let before = before && (after || !solid[at - 1].folded.is_alphabetic());
    let is_symbol = !typed.is_letter(solid[at]) && sign != '-';
    (is_operator(sign) || is_equals(sign) || matches!(sign, mark::IS | '\\'))
        && (before && after || is_symbol && (before || after) || at == 0 && after)
}

/// Whether a letter touches another that is no rank.
fn is_in_word(solid: &[&Sign], at: usize) -> bool {
    let is_word_with = |other: &&Sign| {
        let touches =
            other.span.end == solid[at].span.start || other.span.start == solid[at].span.end;
        touches && other.folded.is_ascii_alphabetic() && !"ajqkx".contains(other.folded)
    };
    solid[at.saturating_sub(1)..].iter().take(3).any(is_word_with)
}
