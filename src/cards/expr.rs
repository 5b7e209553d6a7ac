//! An expression over cards: its steps, and its text with only the brackets it needs.

use std::{fmt, str::FromStr};

use super::{Number, Op, Undefined, read_expr};
use crate::text::{TextError, Typed, serde_as_text};

/// A solution. `Display` gives its ASCII text, such as `8/(3-8/3)`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Expr {
    /// Never empty, and every operator has its two operands before it.
    postfix: Vec<Term>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Term {
    Card(Number),
    Op(Op),
}

/// One line of working: `left op right = result`.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub left: Number,
    pub op: Op,
    pub right: Number,
    pub result: Number,
}

/// One mark of the written expression, left to right.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Card(Number),
    Op(Op),
    Open,
    Close,
}

#[doc(hidden)]
impl Expr {
    pub(super) fn from_postfix(postfix: Vec<Term>) -> Self {
        Expr { postfix }
    }

    pub fn card(number: Number) -> Self {
        Expr { postfix: vec![Term::Card(number)] }
    }

    pub fn join(mut self, op: Op, right: &Expr) -> Self {
        self.postfix.extend(&right.postfix);
        self.postfix.push(Term::Op(op));
        self
    }

    pub fn cards(&self) -> impl Iterator<Item = Number> {
        self.postfix.iter().filter_map(|term| match term {
            Term::Card(number) => Some(*number),
            Term::Op(_) => None,
        })
    }

    /// The steps up to the first that has no value, and the value of the whole.
    pub fn evaluate(&self) -> (Vec<Step>, Result<Number, Undefined>) {
        let (mut steps, mut stack) = (Vec::new(), Vec::new());
        for term in &self.postfix {
            match *term {
                Term::Card(number) => stack.push(number),
                Term::Op(op) => {
                    let (left, right) = (stack[stack.len() - 2], stack[stack.len() - 1]);
                    let result = match op.apply(left, right) {
                        Ok(result) => result,
                        Err(undefined) => return (steps, Err(undefined)),
                    };
                    stack.truncate(stack.len() - 2);
                    stack.push(result);
                    steps.push(Step { left, op, right, result });
                }
            }
        }
        (steps, Ok(stack[0]))
    }

    pub fn steps(&self) -> Vec<Step> {
        self.evaluate().0
    }

    /// Whether the right operand of the last step is a single card.
    pub(super) fn ends_on_a_card(&self) -> bool {
        matches!(self.postfix[..], [.., Term::Card(_), Term::Op(_)])
    }

    pub fn for_each_mark(&self, mut visit: impl FnMut(Mark)) {
        write_marks(&self.postfix, &mut visit);
    }

    /// The ASCII text. This is `to_string` without the formatting machinery, which would take
    /// a fifth of the time to solve a four-card hand.
    pub fn text(&self) -> String {
        let mut text = String::with_capacity(3 * self.postfix.len());
        self.for_each_mark(|mark| match mark {
            Mark::Card(number) if number.is_whole() => push_digits(&mut text, number),
            Mark::Card(number) => text.push_str(&format!("[{number}]")),
            Mark::Op(op) => text.push(op.ascii()),
            Mark::Open => text.push('('),
            Mark::Close => text.push(')'),
        });
        text
    }
}

fn push_digits(text: &mut String, number: Number) {
    match u8::try_from(number.numerator()) {
        Ok(digit @ 0..10) => text.push((b'0' + digit).into()),
        Ok(pair @ 10..100) => text.extend([b'0' + pair / 10, b'0' + pair % 10].map(char::from)),
        _ => text.push_str(&number.to_string()),
    }
}

fn write_marks(postfix: &[Term], visit: &mut impl FnMut(Mark)) {
    let (op, operands) = match postfix {
        [operands @ .., Term::Op(op)] => (*op, operands),
        [.., Term::Card(number)] => return visit(Mark::Card(*number)),
        [] => return,
    };
    let (left, right) = operands.split_at(start_of_last(operands));
    let write_side = |side: &[Term], is_undone: bool, visit: &mut _| {
        let bracketed = matches!(side.last(), Some(Term::Op(inner)) if
            (op.binds_tightly() && !inner.binds_tightly())
                || (is_undone && op.binds_tightly() == inner.binds_tightly()));
        write_operand(side, bracketed, visit);
    };
    write_side(left, false, visit);
    visit(Mark::Op(op));
    write_side(right, matches!(op, Op::Subtract | Op::Divide), visit);
}

fn write_operand(postfix: &[Term], bracketed: bool, visit: &mut impl FnMut(Mark)) {
    if bracketed {
        visit(Mark::Open);
    }
    write_marks(postfix, visit);
    if bracketed {
        visit(Mark::Close);
    }
}

/// Where the last complete operand begins.
fn start_of_last(postfix: &[Term]) -> usize {
    let mut wanted = 1;
    let found = postfix.iter().rposition(|term| {
        wanted += if matches!(term, Term::Op(_)) { 1 } else { -1 };
        wanted == 0
    });
    found.unwrap_or(0)
}

impl fmt::Display for Expr {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text())
    }
}

/// Reads back what `Display` wrote, in which `[1/2]` is always one card.
#[doc(hidden)]
impl FromStr for Expr {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        let typed = Typed::new(text)?;
        read_expr::read(&typed, &typed.signs, &|_| true)
    }
}

serde_as_text!(Expr);
