//! Cards being merged by hand: card, sign, card. The result stays selected, so nobody types a
//! bracket. The board refuses whatever the puzzle's rules forbid.

use crate::app::words::{Phrase, screens as t};
use crate::cards::{
    Expr, MAX_VALUE, Number, Op, Puzzle, Rule, Rules, Step, Undefined, hints::Extra,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    /// Taps the card at this position, counting from 0.
    Card(usize),
    Sign(Sign),
    /// A keyboard's character.
    Type(char),
    Undo,
    /// Takes back every move.
    Restart,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    Op(Op),
    Join,
    Root,
    Factorial,
    Point,
}

impl Sign {
    /// The signs that have a key under these rules.
    pub fn allowed_by(rules: Rules) -> Vec<Sign> {
        let sign_for = |extra| match extra {
            Extra::Power => Sign::Op(Op::Power),
            Extra::Root => Sign::Root,
            Extra::Factorial => Sign::Factorial,
            Extra::Join => Sign::Join,
            Extra::Point => Sign::Point,
        };
        let allowed = Rule::ALL.into_iter().filter(|rule| rules.has(*rule));
        let extras = allowed.filter_map(Rule::extra).map(sign_for);
        rules.signs.ops().map(Sign::Op).chain(extras).collect()
    }

    /// The character that stands for this sign, both on a keyboard and in stored data.
    pub fn letter(self) -> char {
        match self {
            Sign::Op(op) => op.ascii(),
            Sign::Join => '&',
            Sign::Root => 'r',
            Sign::Factorial => '!',
            Sign::Point => '.',
        }
    }

    pub fn lettered(letter: char, rules: Rules) -> Option<Sign> {
        Sign::allowed_by(rules).into_iter().find(|sign| sign.letter() == letter)
    }

    pub(super) fn typed(key: char, rules: Rules) -> Option<Sign> {
        Sign::lettered(if key == 'x' { '*' } else { key }, rules)
    }

    pub fn takes_two(self) -> bool {
        matches!(self, Sign::Op(_) | Sign::Join)
    }
}

/// One move: `from` is emptied and `to` holds the result. For a sign that takes one card, `from`
/// equals `to`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub from: usize,
    pub sign: Sign,
    pub to: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    DividesByZero,
    NotWhole,
    OutOfOrder,
    /// Only dealt cards can be joined, or take a point.
    NotDigits,
    /// An inexact root, a factorial of a fraction, or a value too large.
    NoValue,
    /// A number was typed that is not there.
    NotOnBoard,
}

impl Refusal {
    pub fn reason(self) -> Phrase {
        match self {
            Refusal::DividesByZero => t::STEP_DIVIDES_BY_ZERO,
            Refusal::NotWhole => t::STEP_NOT_WHOLE,
            Refusal::OutOfOrder => t::STEP_OUT_OF_ORDER,
            Refusal::NotDigits => t::STEP_NOT_DIGITS,
            Refusal::NoValue => t::STEP_HAS_NO_VALUE,
            Refusal::NotOnBoard => t::STEP_NOT_ON_BOARD,
        }
    }
}

/// The card, or the combined cards, at one position on the board.
#[derive(Clone, Debug, PartialEq)]
pub struct Pile {
    pub expr: Expr,
    pub value: Number,
    /// `Some` if the pile is only dealt cards written as digits. The inner value is how many stand
    /// before the decimal point, if there is one.
    digits: Option<Option<usize>>,
}

impl Pile {
    pub fn is_one_card(&self) -> bool {
        self.digits == Some(None) && self.expr.cards().count() == 1
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    pub puzzle: Puzzle,
    moves: Vec<Move>,
    pub selected: Option<usize>,
    pub sign: Option<Sign>,
    /// The start of a number that is being typed.
    pub typed: String,
    /// For each bracket that is open, the place and the sign that were waiting before it.
    pub(super) brackets: Vec<Option<(usize, Sign)>>,
    /// What the last tap did, if it tried a move.
    pub last: Option<Result<Move, Refusal>>,
}

impl Board {
    pub fn new(puzzle: Puzzle) -> Board {
        Board {
            puzzle,
            moves: Vec::new(),
            selected: None,
            sign: None,
            typed: String::new(),
            brackets: Vec::new(),
            last: None,
        }
    }

    /// The board after replaying `moves`. `None` if any move is illegal.
    pub fn after(puzzle: Puzzle, moves: Vec<Move>) -> Option<Board> {
        let mut piles = Board::new(puzzle.clone()).piles();
        for step in &moves {
            let is_held = |place| matches!(piles.get(place), Some(Some(_)));
            let has_its_cards = step.sign.takes_two() == (step.from != step.to);
            (is_held(step.from) && is_held(step.to) && has_its_cards).then_some(())?;
            make(&mut piles, *step, puzzle.rules()).ok()?;
        }
        Some(Board { moves, ..Board::new(puzzle) })
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The piles by position, with `None` where a card has been used.
    pub fn piles(&self) -> Vec<Option<Pile>> {
        self.piles_after(self.moves.len())
    }

    pub fn piles_after(&self, count: usize) -> Vec<Option<Pile>> {
        let card = |&value| Some(Pile { expr: Expr::card(value), value, digits: Some(None) });
        let mut piles: Vec<_> = self.puzzle.numbers().iter().map(card).collect();
        for step in &self.moves[..count] {
            make(&mut piles, *step, self.puzzle.rules()).expect("a move is kept only once made");
        }
        piles
    }

    /// The steps made so far, in order. Joining digits does not count as a step.
    pub fn steps(&self) -> Vec<Step> {
        let made = |(at, step): (usize, &Move)| self.piles_after(at + 1).swap_remove(step.to);
        let piles = self.moves.iter().enumerate().filter_map(made);
        piles.filter_map(|pile| pile.expr.steps().pop()).collect()
    }

    /// The one pile left, once every card is used.
    pub fn result(&self) -> Option<Pile> {
        let mut piles = self.piles().into_iter().flatten();
        piles.next().filter(|_| piles.next().is_none())
    }

    /// The pile that makes the target, and its place.
    pub fn winner(&self) -> Option<(usize, Pile)> {
        let may_stop = self.puzzle.rules().subset || self.result().is_some();
        let mut piles =
            self.piles().into_iter().enumerate().filter_map(|(at, pile)| Some((at, pile?)));
        piles.find(|(_, pile)| may_stop && pile.value == self.puzzle.target())
    }

    pub fn is_won(&self) -> bool {
        self.winner().is_some()
    }

    /// The puzzle of making the target from the current piles. `None` if one pile is left or a
    /// value exceeds the solver's limits. Joins and decimal points are off after a move, because
    /// the solver would treat results as dealt cards.
    pub fn remaining(&self) -> Option<Puzzle> {
        let mut rules = self.puzzle.rules();
        rules.join &= self.moves.is_empty();
        rules.point &= self.moves.is_empty();
        let numbers = self.piles().into_iter().flatten().map(|pile| pile.value).collect();
        Puzzle::new(numbers, self.puzzle.target(), rules).ok()
    }

    pub fn apply(&mut self, action: Action) {
        self.last = None;
        match action {
            Action::Type(_) => self.act(action),
            Action::Undo if !self.typed.is_empty() => self.typed.clear(),
            Action::Card(_) | Action::Sign(_) | Action::Undo | Action::Restart => {
                self.typed.clear();
                self.brackets.clear();
                self.act(action);
            }
        }
    }

    pub(super) fn act(&mut self, action: Action) {
        match (action, self.selected) {
            (Action::Type(key), _) => self.type_key(key),
            (Action::Card(place), _) if matches!(self.piles().get(place), Some(Some(_))) => {
                self.tap(place)
            }
            (Action::Sign(sign), Some(at))
                if Sign::allowed_by(self.puzzle.rules()).contains(&sign) =>
            {
                if !sign.takes_two() {
                    self.try_to(Move { from: at, sign, to: at });
                } else if self.result().is_none() {
                    self.sign = Some(sign).filter(|sign| self.sign != Some(*sign));
                }
            }
            (Action::Undo, _) => {
                self.moves.pop();
                self.selected = None;
                self.sign = None;
            }
            (Action::Restart, _) => *self = Board::new(self.puzzle.clone()),
            (Action::Card(_) | Action::Sign(_), _) => {}
        }
    }

    fn tap(&mut self, place: usize) {
        match (self.selected, self.sign) {
            (Some(from), Some(sign)) if from != place => {
                self.try_to(Move { from, sign, to: place })
            }
            _ => {
                self.selected = Some(place).filter(|place| self.selected != Some(*place));
                self.sign = None;
            }
        }
    }

    fn try_to(&mut self, step: Move) {
        let mut piles = self.piles();
        let before = piles[step.to].as_ref().map(|pile| pile.value);
        let made = make(&mut piles, step, self.puzzle.rules());
        // Ignore moves such as `1!` and `√1`, which change nothing but would still need undoing.
        if step.from == step.to && made.is_ok() && made.ok() == before && step.sign != Sign::Point {
            return;
        }
        if made.is_ok() {
            self.moves.push(step);
            self.selected = Some(step.to);
            self.sign = None;
        }
        self.last = Some(made.map(|_| step));
    }
}

/// Applies a move to `piles`, and returns the resulting value. Both of the move's positions must
/// hold a pile.
fn make(piles: &mut [Option<Pile>], step: Move, rules: Rules) -> Result<Number, Refusal> {
    let Move { from, sign, to } = step;
    let (Some(left), Some(right)) = (piles[from].clone(), &piles[to]) else {
        return Err(Refusal::NoValue);
    };
    let passes_a_card = || piles[from..to].iter().flatten().count() > 1;
    if rules.ordered && (from > to || (passes_a_card() && !rules.subset)) {
        return Err(Refusal::OutOfOrder);
    }
    let (expr, digits) = match sign {
        Sign::Op(op) => (left.expr.join(op, &right.expr), None),
        Sign::Root => (left.expr.root(), None),
        Sign::Factorial => (left.expr.factorial(), None),
        Sign::Join | Sign::Point => {
            let (expr, point) = written_as_digits(&left, sign, right).ok_or(Refusal::NotDigits)?;
            (expr, Some(point))
        }
    };
    let value = expr.value().map_err(|undefined| match undefined {
        Undefined::DividesByZero => Refusal::DividesByZero,
        _ => Refusal::NoValue,
    })?;
    if rules.whole && !value.is_whole() {
        return Err(Refusal::NotWhole);
    }
    if rules.has_extras() && !value.fits(MAX_VALUE) {
        return Err(Refusal::NoValue);
    }
    // When cards must be used in order, skipped cards can never be used, so they are removed too.
    piles[if rules.ordered { from..to } else { from..from + 1 }].fill(None);
    piles[to] = Some(Pile { expr, value, digits });
    Ok(value)
}

/// Writes cards as digits: `.4` from a 4, `44` from two 4s, or `4.4` from `4` and `.4`. Also
/// returns the position of the decimal point.
fn written_as_digits(left: &Pile, sign: Sign, right: &Pile) -> Option<(Expr, Option<usize>)> {
    let mut cards: Vec<Number> = left.expr.cards().collect();
    let point = match (sign, left.digits?, right.digits?) {
        (Sign::Point, None, _) => Some(0),
        (Sign::Join, None, point) => point.map(|at| cards.len() + at),
        (Sign::Join, point, None) => point,
        _ => return None,
    };
    if sign == Sign::Join {
        cards.extend(right.expr.cards());
    }
    Some((Expr::digits(&cards, point)?, point))
}
