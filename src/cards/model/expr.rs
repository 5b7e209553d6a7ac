//! An expression over cards, and its steps.

use serde::{Deserialize, Serialize};

use super::{
    number::{Number, Undefined},
    op::{Extra, Op},
    step::{Operation, Step},
};

/// A solution, or any other expression. `Display` gives its ASCII text, such as `8/(3-8/3)`.
///
/// ```
/// use reckon::cards::{Expr, Op};
///
/// let two = Expr::card(2.into());
/// let expr = two.clone().join(Op::Power, &two).factorial();
/// assert_eq!(expr.to_string(), "(2^2)!");
/// assert_eq!(expr.value(), Ok(24.into()));
/// assert_eq!(expr.steps()[1].to_string(), "4! = 24");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Expr {
    /// Never empty, and every term has its operands before it.
    postfix: Vec<Term>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Term {
    Card(Number),
    Op(Op),
    Root,
    Factorial,
    /// The cards just before it, written as one number, with a point after `point` of them.
    Digits {
        cards: u8,
        point: Option<u8>,
    },
}

impl Term {
    fn operand_count(self) -> usize {
        match self {
            Term::Card(_) => 0,
            Term::Root | Term::Factorial => 1,
            Term::Op(_) => 2,
            Term::Digits { cards, .. } => cards.into(),
        }
    }
}

impl Expr {
    pub(crate) fn from_postfix(postfix: Vec<Term>) -> Self {
        Expr { postfix }
    }

    /// One card alone.
    pub fn card(number: Number) -> Self {
        Expr { postfix: vec![Term::Card(number)] }
    }

    /// Whole cards written side by side, with a decimal point after `point` of them: 4 and 4 give
    /// `44` with `None`, `.44` with `Some(0)` and `4.4` with `Some(1)`.
    ///
    /// `None` if a card is not whole, if no card follows the point, or if the number would begin
    /// with a needless 0, as `04` does.
    pub fn digits(cards: &[Number], point: Option<usize>) -> Option<Self> {
        if let ([card], None) = (cards, point) {
            return card.is_whole().then(|| Expr::card(*card));
        }
        let before_point = point.unwrap_or(cards.len());
        let is_padded = cards.first()?.is_zero() && before_point > 1;
        if is_padded || point >= Some(cards.len()) || !cards.iter().all(|card| card.is_whole()) {
            return None;
        }
        let count = u8::try_from(cards.len()).ok()?;
        let digits = Term::Digits { cards: count, point: point.map(|at| at as u8) };
        Some(Expr { postfix: cards.iter().copied().map(Term::Card).chain([digits]).collect() })
    }

    /// This expression, then `op`, then `right`.
    pub fn join(mut self, op: Op, right: &Expr) -> Self {
        self.postfix.extend(&right.postfix);
        self.postfix.push(Term::Op(op));
        self
    }

    /// The square root of this expression.
    pub fn root(mut self) -> Self {
        self.postfix.push(Term::Root);
        self
    }

    /// The factorial of this expression.
    pub fn factorial(mut self) -> Self {
        self.postfix.push(Term::Factorial);
        self
    }

    /// The cards that it uses, from left to right. `44` made of two fours gives both.
    pub fn cards(&self) -> impl Iterator<Item = Number> {
        cards_in(&self.postfix)
    }

    /// How many signs beyond + − × ÷ it has. Each power, root, factorial and point counts one,
    /// and so does each seam between joined cards.
    pub fn extra_signs(&self) -> usize {
        self.extras().count()
    }

    /// Each sign beyond + − × ÷, as often as it is used.
    pub(crate) fn extras(&self) -> impl Iterator<Item = Extra> {
        self.postfix.iter().flat_map(|term| {
            let (seams, sign) = match *term {
                Term::Card(_) => (0, None),
                Term::Op(op) => (0, op.extra()),
                Term::Root => (0, Some(Extra::Root)),
                Term::Factorial => (0, Some(Extra::Factorial)),
                Term::Digits { cards, point } => (cards - 1, point.map(|_| Extra::Point)),
            };
            std::iter::repeat_n(Extra::Join, seams.into()).chain(sign)
        })
    }

    /// The steps up to the first that has no value, and the value of the whole.
    pub fn evaluate(&self) -> (Vec<Step>, Result<Number, Undefined>) {
        let mut steps = Vec::new();
        let value = self.view().evaluate(&mut |step| steps.push(step));
        (steps, value)
    }

    /// Its exact value.
    pub fn value(&self) -> Result<Number, Undefined> {
        self.view().value()
    }

    /// Its working, one sign a step. Joining cards and placing a point are not steps.
    pub fn steps(&self) -> Vec<Step> {
        self.evaluate().0
    }

    pub(crate) fn postfix(&self) -> &[Term] {
        &self.postfix
    }

    pub(crate) fn view(&self) -> View<'_> {
        View(&self.postfix)
    }
}

/// An expression or a part of one, borrowed.
#[derive(Clone, Copy)]
pub(crate) struct View<'a>(&'a [Term]);

/// The top of an expression's tree.
pub(crate) enum Shape<'a> {
    Card(Number),
    /// Joined cards, or cards with a point, as they are written.
    Digits(String),
    Binary(View<'a>, Op, View<'a>),
    Root(View<'a>),
    Factorial(View<'a>),
}

impl<'a> View<'a> {
    /// The term that is worked last.
    pub fn top(self) -> Term {
        self.0[self.0.len() - 1]
    }

    /// `None` unless it is one card alone.
    pub fn card(self) -> Option<Number> {
        if let Term::Card(card) = self.top() { Some(card) } else { None }
    }

    /// `None` unless its last step has two operands.
    pub fn last_step(self) -> Option<(View<'a>, Op, View<'a>)> {
        if let Shape::Binary(left, op, right) = self.shape() {
            Some((left, op, right))
        } else {
            None
        }
    }

    pub fn shape(self) -> Shape<'a> {
        let operands = &self.0[..self.0.len() - 1];
        match self.top() {
            Term::Card(number) => Shape::Card(number),
            Term::Root => Shape::Root(View(operands)),
            Term::Factorial => Shape::Factorial(View(operands)),
            Term::Op(op) => {
                let (left, right) = operands.split_at(start_of_last(operands));
                Shape::Binary(View(left), op, View(right))
            }
            Term::Digits { point, .. } => {
                let mut text = String::new();
                for (at, card) in cards_in(operands).enumerate() {
                    if point.map(usize::from) == Some(at) {
                        text.push('.');
                    }
                    text.push_str(&card.to_string());
                }
                Shape::Digits(text)
            }
        }
    }

    pub fn value(self) -> Result<Number, Undefined> {
        self.evaluate(&mut |_| {})
    }

    fn evaluate(self, visit: &mut dyn FnMut(Step)) -> Result<Number, Undefined> {
        let operation = match self.shape() {
            Shape::Card(number) => return Ok(number),
            Shape::Digits(text) => return text.parse().map_err(|_| Undefined::Overflow),
            Shape::Binary(left, op, right) => {
                Operation::Binary(left.evaluate(visit)?, op, right.evaluate(visit)?)
            }
            Shape::Root(operand) => Operation::Root(operand.evaluate(visit)?),
            Shape::Factorial(operand) => Operation::Factorial(operand.evaluate(visit)?),
        };
        let step = operation.work_out()?;
        visit(step);
        Ok(step.result)
    }
}

fn cards_in(postfix: &[Term]) -> impl Iterator<Item = Number> {
    postfix.iter().filter_map(|term| if let Term::Card(card) = term { Some(*card) } else { None })
}

/// Where the last complete operand begins.
fn start_of_last(postfix: &[Term]) -> usize {
    let mut wanted = 1;
    let found = postfix.iter().rposition(|term| {
        wanted = wanted + term.operand_count() - 1;
        wanted == 0
    });
    found.unwrap_or(0)
}

/// Whether every term has its operands, and one value is left at the end.
pub(crate) fn is_well_formed(postfix: &[Term]) -> bool {
    let stacked = postfix.iter().try_fold(0usize, |stacked, term| match term {
        Term::Digits { cards: 0, .. } => None,
        _ => Some(stacked.checked_sub(term.operand_count())? + 1),
    });
    stacked == Some(1)
}
