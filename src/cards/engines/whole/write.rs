//! Writes a way out as a person would work it.

use super::{
    as_number,
    way_tables::{WayId, WayTables},
};
use crate::cards::{
    engines::part_order::{self, WholePart},
    model::{Expr, SumOrProduct, expr::Term},
};

const MOST_TERMS: usize = 2 * super::MOST_TILES;

pub(super) struct Writer<'a> {
    tables: &'a WayTables,
    postfix: Vec<Term>,
    /// The operands of each sum and product that is being written, the innermost last.
    whole_parts: Vec<WholePart<u64>>,
}

impl<'a> Writer<'a> {
    pub fn new(tables: &'a WayTables) -> Self {
        Writer { tables, postfix: Vec::new(), whole_parts: Vec::with_capacity(MOST_TERMS) }
    }

    pub fn expr(&mut self, way: WayId) -> Expr {
        self.postfix.reserve_exact(MOST_TERMS);
        self.write(way);
        Expr::from_postfix(std::mem::take(&mut self.postfix))
    }

    fn write(&mut self, way: WayId) {
        let tables = self.tables;
        let value = tables.way(way).value;
        let Some(kind) = tables.last_step(way).and_then(|(_, op, _)| SumOrProduct::of(op)) else {
            return self.postfix.push(Term::Card(as_number(value)));
        };
        let start = self.whole_parts.len();
        kind.flatten((way, false), &|way| tables.last_step(way), &mut |(id, is_inverse)| {
            self.whole_parts.push(WholePart { value: tables.way(id).value, is_inverse, id });
        });
        match kind {
            SumOrProduct::Sum => part_order::order_sum(&mut self.whole_parts[start..]),
            SumOrProduct::Product => {
                part_order::order_product(&mut self.whole_parts[start..], value)
            }
        }
        self.write(self.whole_parts[start].id);
        for at in start + 1..self.whole_parts.len() {
            let whole_part = self.whole_parts[at];
            self.write(whole_part.id);
            self.postfix.push(Term::Op(kind.op(whole_part.is_inverse)));
        }
        self.whole_parts.truncate(start);
    }
}
