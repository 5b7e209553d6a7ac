//! Cuts written arithmetic into numbers, signs and brackets, whatever their spelling.

use std::ops::Range;

use super::{
    fault::AnswerFault, notation::Piece, read_puzzle::read_number, read_rules::op_spelled,
};
use crate::{
    cards::model::{Faces, MAX_WRITTEN, Number, Op},
    text::{
        self, ARROW, Sign, TextError, Typed,
        pasted::{is_full_stop, spelled_at},
        span_of,
    },
};

pub(crate) const BRACKETS: [(char, char); 5] =
    [('(', ')'), ('[', ']'), ('{', '}'), ('【', '】'), ('〔', '〕')];
const SUPERSCRIPTS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";

const SPELLED_OUT: [(&str, Kind); 5] = [
    ("\\times", Kind::Op(Op::Multiply)),
    ("\\cdot", Kind::Op(Op::Multiply)),
    ("\\div", Kind::Op(Op::Divide)),
    ("\\sqrt", Kind::Sqrt),
    ("sqrt", Kind::Sqrt),
];

/// A number as it was written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Literal {
    pub value: Number,
    pub spelling: Spelling,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Spelling {
    /// Digits and perhaps a point, which the house rules may take for several cards.
    Digits(String),
    /// `8/3`, read as one number. `[8/3]` is how a solution marks a card.
    Fraction { is_marked: bool },
    /// A rank, or a negative number.
    Other,
}

impl Literal {
    pub fn piece(&self) -> Piece {
        match &self.spelling {
            Spelling::Digits(digits) if digits.contains('.') => Piece::Digits(digits.clone()),
            _ => Piece::Number(self.value),
        }
    }

    pub fn is_fraction(&self) -> bool {
        matches!(self.spelling, Spelling::Fraction { .. })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Number(Literal),
    /// An exponent in raised digits.
    Raised(Literal),
    Op(Op),
    /// `√`, which takes what follows it.
    Root,
    /// `sqrt`, which takes a bracket.
    Sqrt,
    Factorial,
    /// An opening bracket, known by its partner.
    Open(char),
    Close(char),
    Equals,
    /// A comma or a full stop: the end of a step.
    Break,
}

/// The white space before a token.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Gap {
    None,
    Space,
    Line,
}

#[derive(Clone, Debug)]
pub(crate) struct Token {
    pub kind: Kind,
    pub span: Range<usize>,
    pub gap: Gap,
}

impl Token {
    pub fn ends_operand(&self) -> bool {
        matches!(self.kind, Kind::Number(_) | Kind::Raised(_) | Kind::Close(_) | Kind::Factorial)
    }
}

pub(crate) fn tokens(typed: &Typed, signs: &[Sign], faces: Faces) -> Result<Vec<Token>, TextError> {
    let mut tokens = Vec::new();
    let mut gap = Gap::None;
    let mut at = 0;
    while let Some(sign) = signs.get(at) {
        if sign.folded == ' ' {
            gap = gap.max(if typed.is_line_break(sign) { Gap::Line } else { Gap::Space });
            at += 1;
        } else {
            let divides = sign.folded == ':' && tokens.last().is_some_and(Token::ends_operand);
            let (kind, length) = if divides {
                (Kind::Op(Op::Divide), 1)
            } else {
                token_at(typed, signs, at, faces)?
            };
            tokens.push(Token { kind, span: span_of(&signs[at..at + length]), gap });
            gap = Gap::None;
            at += length;
        }
    }
    let is_number = |token: &&Token| matches!(token.kind, Kind::Number(_) | Kind::Raised(_));
    if tokens.iter().filter(is_number).count() > MAX_WRITTEN {
        return Err(AnswerFault::TooMuchWorking.into());
    }
    Ok(tokens)
}

/// The token that starts at `at`, and its length in signs.
fn token_at(
    typed: &Typed,
    signs: &[Sign],
    at: usize,
    faces: Faces,
) -> Result<(Kind, usize), TextError> {
    for (word, kind) in SPELLED_OUT {
        if let Some(length) = spelled_at(signs, at, word) {
            return Ok((kind, length));
        }
    }
    let first = signs[at].folded;
    if let Some(kind) = one_sign(first).or(is_full_stop(signs, at).then_some(Kind::Break)) {
        return Ok((kind, 1));
    }

    let is_raised = raised_digit(first).is_some();
    let continues = |at: &usize| match signs[*at].folded {
        sign if is_raised => raised_digit(sign).is_some(),
        '.' => !is_full_stop(signs, *at),
        _ if spelled_at(signs, *at, "sqrt").is_some() => false,
        // The letter x multiplies, so it ends a word.
        sign if first.is_ascii() => sign.is_ascii_alphanumeric() && sign != 'x',
        sign => sign.is_alphabetic(),
    };
    let could_be_word = first.is_alphanumeric() || matches!(first, '.' | '\\');
    let length = 1 + (at + 1..signs.len()).take_while(|at| could_be_word && continues(at)).count();
    let word = &signs[at..at + length];
    if !is_raised && !matches!(first, '0'..='9' | '.' | 'a' | 'j' | 'q' | 'k') {
        return Err(typed.error(AnswerFault::UnknownSign, &span_of(word)));
    }
    let text: String = word.iter().map(|s| raised_digit(s.folded).unwrap_or(s.folded)).collect();
    let value = read_number(&text, faces).map_err(|fault| {
        if first.is_alphabetic() {
            typed.error(AnswerFault::UnknownSign, &span_of(word))
        } else {
            typed.error(fault, &span_of(word))
        }
    })?;
    let is_digits = text::is_digits(&text.replace('.', ""));
    let spelling = if is_digits { Spelling::Digits(text) } else { Spelling::Other };
    let literal = Literal { value, spelling };
    Ok((if is_raised { Kind::Raised(literal) } else { Kind::Number(literal) }, length))
}

fn one_sign(sign: char) -> Option<Kind> {
    if let Some((open, close)) = BRACKETS.iter().find(|pair| pair.0 == sign || pair.1 == sign) {
        return Some(if sign == *open { Kind::Open(*close) } else { Kind::Close(*close) });
    }
    Some(match sign {
        '·' | '⋅' | '∙' | '•' | '・' => Kind::Op(Op::Multiply),
        '^' => Kind::Op(Op::Power),
        '√' => Kind::Root,
        '!' => Kind::Factorial,
        '=' | ARROW => Kind::Equals,
        ',' | ';' | '。' => Kind::Break,
        _ => Kind::Op(op_spelled(sign)?),
    })
}

pub(crate) fn raised_digit(sign: char) -> Option<char> {
    SUPERSCRIPTS.chars().zip('0'..='9').find(|(raised, _)| *raised == sign).map(|(_, digit)| digit)
}
