//! Writes a way out as a person would work it.

use super::{
    as_number,
    shelves::{NO_WAY, Shelves, WayId},
};
use crate::cards::{
    engines::chain::{self, Link},
    model::{Expr, Op, expr::Term},
};

const MOST_TERMS: usize = 2 * super::MOST_TILES;

pub(super) struct Writer<'a> {
    shelves: &'a Shelves,
    postfix: Vec<Term>,
    /// The operands of each sum and product that is being written, the innermost last.
    links: Vec<Link<u64>>,
}

impl<'a> Writer<'a> {
    pub fn new(shelves: &'a Shelves) -> Self {
        Writer { shelves, postfix: Vec::new(), links: Vec::with_capacity(MOST_TERMS) }
    }

    pub fn expr(&mut self, way: WayId) -> Expr {
        self.postfix.reserve_exact(MOST_TERMS);
        self.write(way);
        Expr::from_postfix(std::mem::take(&mut self.postfix))
    }

    fn write(&mut self, way: WayId) {
        let value = self.shelves.way(way).value;
        let Some((left, last_op, right)) = self.last_step(way) else {
            return self.postfix.push(Term::Card(as_number(value)));
        };
        let is_product = last_op.binds_tightly();
        let start = self.links.len();
        self.link(left, is_product, false);
        self.link(right, is_product, undoes(last_op));
        let (direct, inverse) = if is_product {
            chain::order_product(&mut self.links[start..], value);
            (Op::Multiply, Op::Divide)
        } else {
            chain::order_sum(&mut self.links[start..]);
            (Op::Add, Op::Subtract)
        };
        self.write(self.links[start].id);
        for at in start + 1..self.links.len() {
            let link = self.links[at];
            self.write(link.id);
            self.postfix.push(Term::Op(if link.is_inverse { inverse } else { direct }));
        }
        self.links.truncate(start);
    }

    /// Lists the terms or factors of `way`, opening brackets: a − (b − c) gives a, −b and c.
    fn link(&mut self, way: WayId, is_product: bool, is_inverse: bool) {
        match self.last_step(way).filter(|(_, op, _)| op.binds_tightly() == is_product) {
            Some((left, op, right)) => {
                self.link(left, is_product, is_inverse);
                self.link(right, is_product, is_inverse != undoes(op));
            }
            None => {
                self.links.push(Link { value: self.shelves.way(way).value, is_inverse, id: way });
            }
        }
    }

    /// `None` for a tile.
    #[inline]
    fn last_step(&self, way: WayId) -> Option<(WayId, Op, WayId)> {
        let way = self.shelves.way(way);
        let [first, second] = way.operands;
        if first == NO_WAY {
            return None;
        }
        let (a, b) = (self.shelves.way(first).value, self.shelves.way(second).value);
        let op = match way.value {
            value if value == a + b => Op::Add,
            value if value == a.abs_diff(b) => Op::Subtract,
            value if value == a * b => Op::Multiply,
            _ => Op::Divide,
        };
        Some(if a >= b { (first, op, second) } else { (second, op, first) })
    }
}

fn undoes(op: Op) -> bool {
    matches!(op, Op::Subtract | Op::Divide)
}
