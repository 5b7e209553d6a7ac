//! The counting search: every distinct solution over + − × ÷. `docs/card-search.md` follows one
//! hand through it, and defines its words.
//!
//! The [`value_index`] holds what small sets of cards can make. The [`form_finder`] works back from
//! the target through the five [`operand_roles`], and yields [`forms`]: expressions up to algebra.
//! [`distinct`] joins the forms that differ only by idle steps, [`rank`] puts them in order, and
//! [`arrange`] writes out the best of each. The [`search`] drives them by a [`plan`], within a
//! [`budget`].

mod arrange;
mod budget;
mod distinct;
mod form_finder;
mod forms;
mod magnitude;
mod operand_roles;
mod plan;
mod rank;
mod search;
mod value_index;

pub(crate) use arrange::Order;
pub(crate) use search::ALWAYS_COUNTED;
use search::CountingSearch;

use super::solutions::Solutions;
use crate::{
    cards::model::{Expr, Puzzle},
    search::Extent,
};

/// A search in 64-bit integers if they suffice, and otherwise in 128.
pub(crate) fn start(puzzle: &Puzzle, extent: Extent) -> Box<dyn Solutions> {
    in_64_bits(puzzle, extent)
        .unwrap_or_else(|| Box::new(CountingSearch::<i128>::new(puzzle, extent)))
}

/// `None` if a value might not fit.
pub(crate) fn in_64_bits(puzzle: &Puzzle, extent: Extent) -> Option<Box<dyn Solutions>> {
    magnitude::fits_64_bits(puzzle)
        .then(|| Box::new(CountingSearch::<i64>::new(puzzle, extent)) as _)
}

/// Every solution that differs by algebra, idle steps and all, best first. For small cards.
pub(crate) fn algebraic_solutions(puzzle: &Puzzle, order: Order) -> Vec<Expr> {
    debug_assert!(magnitude::fits_64_bits(puzzle));
    CountingSearch::<i64>::new(puzzle, Extent::All).algebraic_solutions(order)
}
