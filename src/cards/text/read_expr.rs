//! Reads one arithmetic expression. `!` binds tightest, then `√`, then `^` from the right.

use std::{ops::Range, str::FromStr};

use super::{
    fault::AnswerFault,
    notation::Piece,
    read_tokens::{self, Kind, Literal, Spelling, Token},
};
use crate::{
    cards::model::{Expr, Faces, MAX_DEPTH, Op, expr::Term},
    text::{TextError, TextFault, Typed},
};

/// One way to read an expression.
#[derive(Clone, Debug)]
pub(crate) struct Reading {
    /// Each of its cards is one written number.
    pub expr: Expr,
    /// Those numbers, from left to right.
    pub numbers: Vec<Literal>,
    /// The expression with the writer's own brackets.
    pub pieces: Vec<Piece>,
}

/// Reads back what `Display` wrote. Text does not say which cards a number was made of, so
/// `[1/2]`, `44` and `.4` are each read as one card.
impl FromStr for Expr {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        let typed = Typed::new(text)?;
        let tokens = read_tokens::tokens(&typed, &typed.signs, Faces::Ranked)?;
        if tokens.is_empty() {
            return Err(TextFault::Empty.into());
        }
        let marked = Spelling::Fraction { is_marked: true };
        let is_card = |at| fraction_at(&tokens, at).is_some_and(|one| one.spelling == marked);
        Ok(read(&typed, &with_fractions(&tokens, is_card))?.expr)
    }
}

/// The fraction that the three tokens from `at` spell, unless it comes to an integer.
pub(crate) fn fraction_at(tokens: &[Token], at: usize) -> Option<Literal> {
    let kind = |at: usize| tokens.get(at).map(|token| &token.kind);
    let (Kind::Number(above), Kind::Op(Op::Divide), Kind::Number(below)) =
        (kind(at)?, kind(at + 1)?, kind(at + 2)?)
    else {
        return None;
    };
    let value = Op::Divide.apply(above.value, below.value).ok()?;
    let mut before = tokens[..at].iter().rev().map(|token| &token.kind);
    let opener = before.find(|kind| **kind != Kind::Op(Op::Subtract));
    let is_marked = opener == Some(&Kind::Open(']')) && kind(at + 3) == Some(&Kind::Close(']'));
    (value.is_fraction() && above.value.is_whole() && below.value.is_whole())
        .then_some(Literal { value, spelling: Spelling::Fraction { is_marked } })
}

/// `tokens`, with one number for each fraction that starts at a chosen place.
pub(crate) fn with_fractions(tokens: &[Token], is_chosen: impl Fn(usize) -> bool) -> Vec<Token> {
    let mut merged = Vec::with_capacity(tokens.len());
    let mut at = 0;
    while let Some(token) = tokens.get(at) {
        if is_chosen(at)
            && let Some(fraction) = fraction_at(tokens, at)
        {
            let span = token.span.start..tokens[at + 2].span.end;
            merged.push(Token { kind: Kind::Number(fraction), span, gap: token.gap });
            at += 3;
        } else {
            merged.push(token.clone());
            at += 1;
        }
    }
    merged
}

pub(crate) fn read(typed: &Typed, tokens: &[Token]) -> Result<Reading, TextError> {
    let mut reader = Reader { typed, tokens, at: 0, postfix: Vec::new(), numbers: Vec::new() };
    let pieces = reader.sum(0)?;
    match reader.peek() {
        None => {
            let expr = Expr::from_postfix(reader.postfix);
            Ok(Reading { expr, numbers: reader.numbers, pieces })
        }
        Some(Kind::Close(_)) => Err(reader.error_here(AnswerFault::BracketNotOpened)),
        Some(_) => Err(reader.error_here(AnswerFault::OperatorExpected)),
    }
}

struct Reader<'a> {
    typed: &'a Typed<'a>,
    tokens: &'a [Token],
    at: usize,
    postfix: Vec<Term>,
    numbers: Vec<Literal>,
}

type Layout = Result<Vec<Piece>, TextError>;

impl<'a> Reader<'a> {
    fn sum(&mut self, depth: usize) -> Layout {
        let mut pieces = self.product(depth)?;
        while let Some(&Kind::Op(op @ (Op::Add | Op::Subtract))) = self.peek() {
            self.take();
            pieces.push(Piece::Sign(op));
            pieces.extend(self.product(depth)?);
            self.postfix.push(Term::Op(op));
        }
        Ok(pieces)
    }

    fn product(&mut self, depth: usize) -> Layout {
        let mut pieces = self.power(depth)?;
        let mut division: Option<Range<usize>> = None;
        loop {
            let op = match self.peek() {
                Some(&Kind::Op(op @ (Op::Multiply | Op::Divide))) => {
                    division = Some(self.take()).filter(|_| op == Op::Divide);
                    op
                }
                _ if !self.multiplies_unsigned() => return Ok(pieces),
                _ => match &division {
                    Some(sign) => return Err(self.error_from(AnswerFault::AmbiguousDivision, sign)),
                    None => Op::Multiply,
                },
            };
            pieces.push(Piece::Sign(op));
            pieces.extend(self.power(depth)?);
            self.postfix.push(Term::Op(op));
        }
    }

    /// Whether a factor comes next with no sign before it, as in `3(4+4)`, `(4+4)3` and `8√9`.
    fn multiplies_unsigned(&self) -> bool {
        match self.peek() {
            Some(Kind::Open(_) | Kind::Root | Kind::Sqrt) => true,
            Some(Kind::Number(_)) => matches!(self.tokens[self.at - 1].kind, Kind::Close(_)),
            _ => false,
        }
    }

    fn power(&mut self, depth: usize) -> Layout {
        let mut pieces = self.root(depth)?;
        let exponent = match self.peek() {
            Some(Kind::Raised(exponent)) => {
                self.take();
                vec![self.push_number(exponent.clone())]
            }
            Some(Kind::Op(Op::Power)) => {
                let depth = self.deeper(depth)?;
                without_brackets(self.power(depth)?)
            }
            _ => return Ok(pieces),
        };
        pieces.push(Piece::Raised(exponent));
        self.postfix.push(Term::Op(Op::Power));
        Ok(pieces)
    }

    fn root(&mut self, depth: usize) -> Layout {
        if self.peek() != Some(&Kind::Root) {
            return self.factorial(depth);
        }
        let depth = self.deeper(depth)?;
        let operand = self.root(depth)?;
        Ok(vec![self.push_root(operand)])
    }

    fn factorial(&mut self, depth: usize) -> Layout {
        let mut pieces = vec![self.operand(depth)?];
        if self.peek() == Some(&Kind::Factorial) {
            let first = self.take();
            if self.peek() == Some(&Kind::Factorial) {
                return Err(self.error_from(AnswerFault::DoubleFactorial, &first));
            }
            pieces.push(Piece::Factorial);
            self.postfix.push(Term::Factorial);
        }
        Ok(pieces)
    }

    fn operand(&mut self, depth: usize) -> Result<Piece, TextError> {
        match self.peek().ok_or(AnswerFault::EndsEarly)? {
            Kind::Open(closer) => self.group(*closer, depth),
            Kind::Op(Op::Subtract) => self.negative_number(),
            Kind::Sqrt => {
                let depth = self.deeper(depth)?;
                let operand = self.operand(depth)?;
                Ok(self.push_root(vec![operand]))
            }
            Kind::Number(number) => {
                self.take();
                Ok(self.push_number(number.clone()))
            }
            _ => Err(self.error_here(AnswerFault::NumberExpected)),
        }
    }

    fn group(&mut self, closer: char, depth: usize) -> Result<Piece, TextError> {
        let opener = &self.tokens[self.at].span;
        let depth = self.deeper(depth)?;
        let inside = self.sum(depth)?;
        match self.peek() {
            Some(Kind::Close(found)) if *found == closer => self.take(),
            Some(Kind::Close(_)) => return Err(self.error_here(AnswerFault::BracketMismatch)),
            Some(_) => return Err(self.error_here(AnswerFault::OperatorExpected)),
            None => return Err(self.typed.error(AnswerFault::BracketNotClosed, opener)),
        };
        Ok(Piece::Bracketed(inside))
    }

    /// The game has no unary minus, so a minus sign where a number is due belongs to that number.
    fn negative_number(&mut self) -> Result<Piece, TextError> {
        let minus = self.take();
        let number = match self.peek().ok_or(AnswerFault::EndsEarly)? {
            Kind::Number(number) => number,
            Kind::Open(_) | Kind::Root | Kind::Sqrt => {
                return Err(self.error_from(AnswerFault::MinusBeforeBracket, &minus));
            }
            _ => return Err(self.error_here(AnswerFault::NumberExpected)),
        };
        self.take();
        if let Some(Kind::Op(Op::Power) | Kind::Raised(_) | Kind::Factorial) = self.peek() {
            return Err(self.error_from(AnswerFault::AmbiguousMinus, &minus));
        }
        let spelling = if number.is_fraction() { number.spelling.clone() } else { Spelling::Other };
        Ok(self.push_number(Literal { value: number.value.negated(), spelling }))
    }

    fn push_number(&mut self, number: Literal) -> Piece {
        let piece = number.piece();
        self.postfix.push(Term::Card(number.value));
        self.numbers.push(number);
        piece
    }

    fn push_root(&mut self, operand: Vec<Piece>) -> Piece {
        self.postfix.push(Term::Root);
        Piece::Root(without_brackets(operand))
    }

    /// Takes a token that opens one level more.
    fn deeper(&mut self, depth: usize) -> Result<usize, TextError> {
        if depth == MAX_DEPTH {
            return Err(self.error_here(AnswerFault::TooDeep));
        }
        self.take();
        Ok(depth + 1)
    }

    fn peek(&self) -> Option<&'a Kind> {
        self.tokens.get(self.at).map(|token| &token.kind)
    }

    fn take(&mut self) -> Range<usize> {
        self.at += 1;
        self.tokens[self.at - 1].span.clone()
    }

    fn error_here(&self, fault: AnswerFault) -> TextError {
        self.typed.error(fault, &self.tokens[self.at].span)
    }

    /// Quotes everything from `start` to the next token.
    fn error_from(&self, fault: AnswerFault, start: &Range<usize>) -> TextError {
        self.typed.error(fault, &(start.start..self.tokens[self.at].span.end))
    }
}

/// An exponent, or what stands under a root sign, needs no brackets of its own.
fn without_brackets(pieces: Vec<Piece>) -> Vec<Piece> {
    match &pieces[..] {
        [Piece::Bracketed(inside)] => inside.clone(),
        _ => pieces,
    }
}
