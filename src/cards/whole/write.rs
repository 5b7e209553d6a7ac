//! Writes a way out as a person would work it.

use super::{
    as_number,
    shelves::{NO_WAY, Shelves, WayId},
};
use crate::cards::{
    Expr, Op,
    chain::{self, Link},
    expr::Term,
};

pub(super) fn expr(shelves: &Shelves, way: WayId) -> Expr {
    let terms = 2 * super::MOST_TILES;
    let mut writer =
        Writer { shelves, postfix: Vec::with_capacity(terms), links: Vec::with_capacity(terms) };
    writer.write(way);
    Expr::from_postfix(writer.postfix)
}

struct Writer<'a> {
    shelves: &'a Shelves,
    postfix: Vec<Term>,
    /// The operands of each sum and product that is being written, the innermost last.
    links: Vec<Link<u64>>,
}

impl Writer<'_> {
    fn write(&mut self, way: WayId) {
        let value = self.shelves.way(way).value;
        let Some((_, last_op, _)) = self.last_step(way) else {
            return self.postfix.push(Term::Card(as_number(value)));
        };
        let is_product = last_op.binds_tightly();
        let start = self.links.len();
        self.link(way, is_product, false);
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
                self.link(right, is_product, is_inverse != matches!(op, Op::Subtract | Op::Divide));
            }
            None => {
                self.links.push(Link { value: self.shelves.way(way).value, is_inverse, id: way });
            }
        }
    }

    /// `None` for a tile.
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
