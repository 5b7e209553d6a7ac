//! Writes a way out as a person would work it.

use super::{
    as_number,
    shelves::{Shelves, WayId},
};
use crate::cards::{
    engines::chain::{self, Link},
    model::{Expr, SumOrProduct, expr::Term},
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
        let shelves = self.shelves;
        let value = shelves.way(way).value;
        let Some(kind) = shelves.last_step(way).and_then(|(_, op, _)| SumOrProduct::of(op)) else {
            return self.postfix.push(Term::Card(as_number(value)));
        };
        let start = self.links.len();
        kind.flatten((way, false), &|way| shelves.last_step(way), &mut |(id, is_inverse)| {
            self.links.push(Link { value: shelves.way(id).value, is_inverse, id });
        });
        match kind {
            SumOrProduct::Sum => chain::order_sum(&mut self.links[start..]),
            SumOrProduct::Product => chain::order_product(&mut self.links[start..], value),
        }
        self.write(self.links[start].id);
        for at in start + 1..self.links.len() {
            let link = self.links[at];
            self.write(link.id);
            self.postfix.push(Term::Op(kind.op(link.is_inverse)));
        }
        self.links.truncate(start);
    }
}
