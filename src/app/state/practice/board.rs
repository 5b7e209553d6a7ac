//! Four cards being merged by hand: card, operator, card. The result stays selected, so nobody
//! types a bracket.

use serde::{Deserialize, Serialize};

use crate::cards::{DEFAULT_TARGET, Expr, Number, Op, Puzzle, Rules, deck::Hand};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    /// By its place, 0 to 3.
    Card(usize),
    Op(Op),
    Undo,
}

/// The first place is emptied, and the second holds the result.
type Merge = (usize, Op, usize);

/// What lies in one place.
#[derive(Clone, Debug, PartialEq)]
pub struct Pile {
    pub expr: Expr,
    pub value: Number,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Board {
    pub hand: Hand,
    merges: Vec<Merge>,
    pub selected: Option<usize>,
    pub op: Option<Op>,
    #[serde(skip)]
    pub tried_dividing_by_zero: bool,
}

fn merge(piles: &mut [Option<Pile>; 4], (from, op, to): Merge) -> Option<()> {
    let (left, right) =
        (piles.get(from)?.clone()?, piles.get(to).filter(|_| from != to)?.as_ref()?);
    let value = op.apply(left.value, right.value).ok()?;
    piles[to] = Some(Pile { expr: left.expr.join(op, &right.expr), value });
    piles[from] = None;
    Some(())
}

impl Board {
    pub fn new(hand: Hand) -> Board {
        Board { hand, merges: Vec::new(), selected: None, op: None, tried_dividing_by_zero: false }
    }

    pub fn piles(&self) -> [Option<Pile>; 4] {
        let mut piles =
            self.hand.numbers().map(|value| Some(Pile { expr: Expr::card(value), value }));
        for step in &self.merges {
            merge(&mut piles, *step);
        }
        piles
    }

    pub fn merge_count(&self) -> usize {
        self.merges.len()
    }

    /// The one pile left, once every card is used.
    pub fn result(&self) -> Option<Pile> {
        let mut piles = self.piles().into_iter().flatten();
        piles.next().filter(|_| piles.next().is_none())
    }

    pub fn is_won(&self) -> bool {
        self.result().is_some_and(|pile| pile.value == DEFAULT_TARGET.into())
    }

    /// Making 24 from here. `None` with one pile left.
    pub fn remaining(&self) -> Option<Puzzle> {
        let numbers = self.piles().into_iter().flatten().map(|pile| pile.value).collect();
        Puzzle::new(numbers, DEFAULT_TARGET.into(), Rules::default()).ok()
    }

    pub fn apply(&mut self, action: Action) {
        self.tried_dividing_by_zero = false;
        match action {
            Action::Card(place) if self.piles().get(place).is_some_and(Option::is_some) => {
                self.tap(place)
            }
            Action::Op(op) if self.selected.is_some() && self.result().is_none() => {
                self.op = Some(op).filter(|op| self.op != Some(*op));
            }
            Action::Undo => {
                self.merges.pop();
                (self.selected, self.op) = (None, None);
            }
            Action::Card(_) | Action::Op(_) => {}
        }
    }

    fn tap(&mut self, place: usize) {
        match (self.selected, self.op) {
            (Some(selected), _) if selected == place => self.selected = None,
            (Some(from), Some(op)) => {
                if merge(&mut self.piles(), (from, op, place)).is_none() {
                    self.tried_dividing_by_zero = true;
                    return;
                }
                self.merges.push((from, op, place));
                self.selected = Some(place);
            }
            _ => self.selected = Some(place),
        }
        self.op = None;
    }
}
