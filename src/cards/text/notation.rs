//! How an expression is written: as ASCII text, and as pieces to draw. Both are read in the very
//! order in which the expression is worked.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::cards::model::{
    Expr, Number, Op, Operation, Step,
    expr::{Shape, Term, View},
};

/// A piece of mathematics to draw. A list of them reads from left to right, and already holds
/// every bracket that it needs, such as those round a negative operand.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Piece {
    /// A card or a result, which may be negative or a fraction.
    Number(Number),
    /// Joined cards, or cards with a decimal point: `44`, `.4`.
    Digits(String),
    /// One of + − × ÷.
    Sign(Op),
    /// What stands in a pair of brackets.
    Bracketed(Vec<Piece>),
    /// The exponent of the piece before it.
    Raised(Vec<Piece>),
    /// What stands under a root sign.
    Root(Vec<Piece>),
    /// The `!` after the piece before it.
    Factorial,
}

impl Expr {
    /// How to draw it as mathematics.
    pub fn layout(&self) -> Vec<Piece> {
        layout(self.view())
    }

    /// The ASCII text. This is `to_string` without the formatting machinery, which would take
    /// a fifth of the time to solve a four-card hand.
    pub fn text(&self) -> String {
        let mut text = String::with_capacity(3 * self.postfix().len());
        push_text(&mut text, self.view());
        text
    }
}

impl Operation {
    /// How to draw it.
    pub fn layout(self) -> Vec<Piece> {
        let expr = match self {
            Operation::Binary(left, op, right) => Expr::card(left).join(op, &Expr::card(right)),
            Operation::Root(operand) => Expr::card(operand).root(),
            Operation::Factorial(operand) => Expr::card(operand).factorial(),
        };
        expr.layout()
    }
}

impl Step {
    /// How to draw what stands before the equals sign.
    pub fn layout(self) -> Vec<Piece> {
        self.operation.layout()
    }
}

impl fmt::Display for Expr {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text())
    }
}

impl fmt::Display for Operation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_on_one_line(f, &self.layout())
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} = ", self.operation)?;
        write_on_one_line(f, &[Piece::Number(self.result)])
    }
}

/// How firmly an expression holds together, loosest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Binding {
    Sum,
    Product,
    Power,
    Function,
    Number,
}

impl Binding {
    fn of(expr: View) -> Binding {
        match expr.top() {
            Term::Op(Op::Add | Op::Subtract) => Binding::Sum,
            Term::Op(Op::Multiply | Op::Divide) => Binding::Product,
            Term::Op(Op::Power) => Binding::Power,
            Term::Root | Term::Factorial => Binding::Function,
            Term::Card(_) | Term::Digits { .. } => Binding::Number,
        }
    }

    /// The loosest that the left and right operands of `op` may be without brackets. A power
    /// of a power always has them, since people disagree on how to read `2^3^2`.
    fn needed_beside(op: Op) -> (Binding, Binding) {
        match op {
            Op::Add | Op::Subtract => (Binding::Sum, Binding::Product),
            Op::Multiply | Op::Divide => (Binding::Product, Binding::Power),
            Op::Power => (Binding::Function, Binding::Function),
        }
    }
}

fn push_text(text: &mut String, expr: View) {
    match expr.shape() {
        Shape::Card(number) if number.is_whole() => push_digits(text, number),
        Shape::Card(number) => text.push_str(&format!("[{number}]")),
        Shape::Digits(digits) => text.push_str(&digits),
        Shape::Binary(left, op, right) => {
            let (on_left, on_right) = Binding::needed_beside(op);
            push_operand(text, left, on_left);
            text.push(op.ascii());
            push_operand(text, right, on_right);
        }
        Shape::Root(operand) => {
            text.push_str("sqrt(");
            push_text(text, operand);
            text.push(')');
        }
        Shape::Factorial(operand) => {
            push_operand(text, operand, Binding::Number);
            text.push('!');
        }
    }
}

fn push_operand(text: &mut String, operand: View, needed: Binding) {
    if Binding::of(operand) < needed {
        text.push('(');
        push_text(text, operand);
        text.push(')');
    } else {
        push_text(text, operand);
    }
}

fn push_digits(text: &mut String, number: Number) {
    match u8::try_from(number.numerator()) {
        Ok(digit @ 0..10) => text.push((b'0' + digit).into()),
        Ok(pair @ 10..100) => text.extend([b'0' + pair / 10, b'0' + pair % 10].map(char::from)),
        _ => text.push_str(&number.to_string()),
    }
}

pub(crate) fn layout(expr: View) -> Vec<Piece> {
    match expr.shape() {
        Shape::Card(number) => vec![Piece::Number(number)],
        Shape::Digits(digits) => vec![Piece::Digits(digits)],
        Shape::Binary(base, Op::Power, exponent) => {
            let mut pieces = lay_out_operand(base, Binding::needed_beside(Op::Power).0);
            pieces.push(Piece::Raised(layout(exponent)));
            pieces
        }
        Shape::Binary(left, op, right) => {
            let (on_left, on_right) = Binding::needed_beside(op);
            let mut pieces = lay_out_operand(left, on_left);
            pieces.push(Piece::Sign(op));
            pieces.extend(lay_out_operand(right, on_right));
            pieces
        }
        Shape::Root(operand) => vec![Piece::Root(layout(operand))],
        Shape::Factorial(operand) => {
            let mut pieces = lay_out_operand(operand, Binding::Number);
            pieces.push(Piece::Factorial);
            pieces
        }
    }
}

fn lay_out_operand(operand: View, needed: Binding) -> Vec<Piece> {
    let is_bracketed = match operand.top() {
        Term::Card(card) => card.is_negative() || card.is_fraction() && needed > Binding::Power,
        _ => Binding::of(operand) < needed,
    };
    if is_bracketed { vec![Piece::Bracketed(layout(operand))] } else { layout(operand) }
}

/// Pieces in a schoolbook's signs, where nothing can be raised or drawn over.
pub(crate) fn write_on_one_line(f: &mut fmt::Formatter<'_>, pieces: &[Piece]) -> fmt::Result {
    pieces.iter().try_for_each(|piece| match piece {
        Piece::Number(number) => f.write_str(&number.to_string().replace('-', "−")),
        Piece::Digits(digits) => f.write_str(digits),
        Piece::Sign(op) => write!(f, " {} ", op.symbol()),
        Piece::Bracketed(inside) => write_bracketed(f, inside),
        Piece::Raised(exponent) => write_after(f, "^", exponent),
        Piece::Root(operand) => write_after(f, "√", operand),
        Piece::Factorial => f.write_str("!"),
    })
}

fn write_after(f: &mut fmt::Formatter<'_>, sign: &str, operand: &[Piece]) -> fmt::Result {
    f.write_str(sign)?;
    match operand {
        [Piece::Number(number)] if number.is_whole() => write!(f, "{number}"),
        _ => write_bracketed(f, operand),
    }
}

fn write_bracketed(f: &mut fmt::Formatter<'_>, inside: &[Piece]) -> fmt::Result {
    f.write_str("(")?;
    write_on_one_line(f, inside)?;
    f.write_str(")")
}
