//! Reads an arithmetic expression as people write it.

use std::ops::Range;

use super::{AnswerFault, Expr, Number, Op, expr::Term};
use crate::text::{Sign, TextError, TextFault, Typed, span_of};

pub const MAX_DEPTH: usize = 32;

const BRACKETS: [(char, char); 4] = [('(', ')'), ('[', ']'), ('{', '}'), ('【', '】')];

/// `is_card` says whether a fraction in square brackets is one card or a division.
pub(super) fn read(
    typed: &Typed,
    signs: &[Sign],
    is_card: &dyn Fn(Number) -> bool,
) -> Result<Expr, TextError> {
    let mut reader = Reader { typed, rest: signs, is_card, postfix: Vec::new() };
    if reader.peek().is_none() {
        return Err(TextFault::Empty.into());
    }
    reader.sum(0)?;
    match reader.peek() {
        None => Ok(Expr::from_postfix(reader.postfix)),
        Some(sign) if closes(sign) => Err(reader.error_here(AnswerFault::BracketNotOpened)),
        Some(_) => Err(reader.unexpected(AnswerFault::OperatorExpected)),
    }
}

struct Reader<'a> {
    typed: &'a Typed<'a>,
    rest: &'a [Sign],
    is_card: &'a dyn Fn(Number) -> bool,
    postfix: Vec<Term>,
}

fn closer_of(sign: char) -> Option<char> {
    BRACKETS.iter().find(|(open, _)| *open == sign).map(|(_, close)| *close)
}

fn closes(sign: char) -> bool {
    BRACKETS.iter().any(|(_, close)| *close == sign)
}

fn starts_number(sign: char) -> bool {
    sign.is_ascii_digit() || matches!(sign, '.' | 'a' | 'j' | 'q' | 'k')
}

fn text_of(signs: &[Sign]) -> String {
    signs.iter().map(|sign| sign.folded).filter(|sign| *sign != ' ').collect()
}

impl Reader<'_> {
    fn sum(&mut self, depth: usize) -> Result<(), TextError> {
        self.product(depth)?;
        loop {
            let op = match self.peek() {
                Some('+') => Op::Add,
                Some('-') => Op::Subtract,
                _ => return Ok(()),
            };
            self.take(1);
            self.product(depth)?;
            self.postfix.push(Term::Op(op));
        }
    }

    fn product(&mut self, depth: usize) -> Result<(), TextError> {
        let mut after_bracket = self.factor(depth)?;
        let mut division: Option<usize> = None;
        loop {
            let op = match self.peek() {
                Some('x') => Op::Multiply,
                Some('/') => Op::Divide,
                Some(sign)
                    if closer_of(sign).is_some() || (after_bracket && starts_number(sign)) =>
                {
                    if let Some(start) = division {
                        let span = start..self.rest[0].span.end;
                        return Err(self.typed.error(AnswerFault::AmbiguousDivision, &span));
                    }
                    after_bracket = self.factor(depth)?;
                    self.postfix.push(Term::Op(Op::Multiply));
                    continue;
                }
                _ => return Ok(()),
            };
            let sign = self.take(1);
            division = (op == Op::Divide).then_some(sign.start);
            after_bracket = self.factor(depth)?;
            self.postfix.push(Term::Op(op));
        }
    }

    /// Reads a number or a bracketed group, and says whether it was a group.
    fn factor(&mut self, depth: usize) -> Result<bool, TextError> {
        let sign = self.peek().ok_or(AnswerFault::EndsEarly)?;
        match closer_of(sign) {
            Some(closer) => self.group(closer, depth).map(|()| true),
            None => self.number().map(|()| false),
        }
    }

    fn group(&mut self, closer: char, depth: usize) -> Result<(), TextError> {
        if depth == MAX_DEPTH {
            return Err(self.error_here(AnswerFault::TooDeep));
        }
        if closer == ']' && self.fraction_card() {
            return Ok(());
        }
        let opener = self.take(1);
        self.sum(depth + 1)?;
        match self.peek() {
            Some(sign) if sign == closer => self.take(1),
            Some(sign) if closes(sign) => return Err(self.error_here(AnswerFault::BracketMismatch)),
            Some(_) => return Err(self.unexpected(AnswerFault::OperatorExpected)),
            None => return Err(self.typed.error(AnswerFault::BracketNotClosed, &opener)),
        };
        Ok(())
    }

    /// Takes `[1/2]` as one card, if that is what it is.
    fn fraction_card(&mut self) -> bool {
        let Some(end) = self.rest.iter().position(|sign| sign.folded == ']') else { return false };
        let inside = &self.rest[1..end];
        let is_digit = |sign: &Sign| sign.folded.is_ascii_digit();
        let runs = inside.split(|sign| !is_digit(sign)).filter(|run| !run.is_empty()).count();
        match text_of(inside).parse::<Number>() {
            Ok(number) if runs == 2 && number.is_fraction() && (self.is_card)(number) => {
                self.take(end + 1);
                self.postfix.push(Term::Card(number));
                true
            }
            _ => false,
        }
    }

    fn number(&mut self) -> Result<(), TextError> {
        let start = self.rest;
        if self.peek() == Some('-') {
            let minus = self.take(1);
            if closer_of(self.peek().ok_or(AnswerFault::EndsEarly)?).is_some() {
                let span = minus.start..self.rest[0].span.end;
                return Err(self.typed.error(AnswerFault::MinusBeforeBracket, &span));
            }
        }
        if !self.peek().is_some_and(starts_number) {
            return Err(self.unexpected(AnswerFault::NumberExpected));
        }
        self.take(self.word_length());
        let signs = &start[..start.len() - self.rest.len()];
        let number =
            text_of(signs).parse().map_err(|fault| self.typed.error(fault, &span_of(signs)));
        self.postfix.push(Term::Card(number?));
        Ok(())
    }

    /// The length of the number or word that comes next. The letter x multiplies, so it ends one.
    fn word_length(&self) -> usize {
        let in_word = |c: char| (c.is_alphanumeric() || c == '.') && c != 'x';
        self.rest.iter().take_while(|sign| in_word(sign.folded)).count().max(1)
    }

    fn peek(&mut self) -> Option<char> {
        while self.rest.first()?.folded == ' ' {
            self.rest = &self.rest[1..];
        }
        Some(self.rest[0].folded)
    }

    fn take(&mut self, count: usize) -> Range<usize> {
        let (taken, rest) = self.rest.split_at(count);
        self.rest = rest;
        span_of(taken)
    }

    fn error_here(&self, fault: AnswerFault) -> TextError {
        self.typed.error(fault, &span_of(&self.rest[..self.word_length()]))
    }

    /// `misplaced` if the next sign belongs in an expression at all.
    fn unexpected(&self, misplaced: AnswerFault) -> TextError {
        let sign = self.rest[0].folded;
        let known = starts_number(sign) || closes(sign) || matches!(sign, '+' | '-' | 'x' | '/');
        self.error_here(if known { misplaced } else { AnswerFault::UnknownSign })
    }
}
